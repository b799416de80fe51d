#include "base/names.h"

#include <SDL_stdinc.h>

// Unlike tolower(), it is the same in every locale, and quick enough for millions of keys.
static char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

Name names_get(Names names, int index)
{
    Name name = {0};
    if (index < 0 || index >= names.count) {
        return name;
    }
    const char *row = names.rows[index];
    const char *underscore = SDL_strchr(row, '_');
    int length = 0;
    for (const char *at = underscore ? underscore + 1 : row; *at && length < 62; at++) {
        if (length > 0 && SDL_isupper(*at) && SDL_islower(at[-1])) {
            name.text[length++] = '_'; // A type's name: EmitParticles is emit_particles.
        }
        name.text[length++] = lower(*at);
    }
    return name;
}

bool names_match(const char *a, const char *b)
{
    for (;; a++, b++) {
        while (*a == '_') {
            a++;
        }
        while (*b == '_') {
            b++;
        }
        if (lower(*a) != lower(*b)) {
            return false;
        }
        if (!*a) {
            return true;
        }
    }
}

int names_find(Names names, const char *name)
{
    for (int i = 0; i < names.count; i++) {
        if (names_match(names_get(names, i).text, name)) {
            return i;
        }
    }
    return -1;
}

// In lower case, without underscores, and cut short to fit.
static Name normalized(const char *text)
{
    Name name = {0};
    for (int length = 0; *text && length < COUNT(name.text) - 1; text++) {
        if (*text != '_') {
            name.text[length++] = lower(*text);
        }
    }
    return name;
}

// The edit distance.
static int distance(const char *a, const char *b)
{
    const Name from = normalized(a);
    const Name to = normalized(b);
    int costs[COUNT(to.text)]; // One row of the Levenshtein table.
    for (int j = 0; j < COUNT(costs); j++) {
        costs[j] = j;
    }
    for (int i = 0; from.text[i]; i++) {
        int diagonal = costs[0]++;
        for (int j = 0; to.text[j]; j++) {
            const int changed = diagonal + (from.text[i] != to.text[j]);
            diagonal = costs[j + 1];
            costs[j + 1] = MIN(changed, MIN(costs[j], diagonal) + 1);
        }
    }
    return costs[SDL_strlen(to.text)];
}

void names_keep_nearer(Name *nearest, const char *name, const char *candidate)
{
    if (!nearest->text[0] ||
        (candidate[0] && distance(name, candidate) < distance(name, nearest->text))) {
        SDL_utf8strlcpy(nearest->text, candidate, sizeof nearest->text);
    }
}

Name names_nearest(Names names, const char *name)
{
    Name nearest = {0};
    for (int i = 0; i < names.count; i++) {
        names_keep_nearer(&nearest, name, names_get(names, i).text);
    }
    return nearest;
}

Hint names_hint(const char *name, const char *nearest)
{
    Hint hint = {""};
    const int letters =
        (int)MAX(SDL_strlen(normalized(name).text), SDL_strlen(normalized(nearest).text));
    const int most = MAX(MIN(letters / 2, 2), letters / 3); // Two swapped letters count as 2.
    if (nearest[0] && distance(name, nearest) <= most && !names_match(nearest, "none")) {
        SDL_snprintf(hint.text, sizeof hint.text, "; the nearest is \"%s\"", nearest);
    }
    return hint;
}

void names_join(Names names, char *text, size_t size)
{
    text[0] = '\0';
    for (int i = 0; i < names.count; i++) {
        const Name name = names_get(names, i);
        if (i > 0 || names.count == 1 || !names_match(name.text, "none")) {
            SDL_strlcat(text, text[0] ? ", " : "", size);
            SDL_strlcat(text, name.text, size);
        }
    }
}
