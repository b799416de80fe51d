#include "yarn/words.h"

#include "base/text.h"
#include "yarn/scan.h"

#include <SDL_stdinc.h>

typedef struct {
    char *text;
    size_t size, length;
    bool is_full;
} Output;

static Output output_to(char *text, size_t size)
{
    memset(text, 0, size);
    return (Output){text, size};
}

// Adds all of it or none, so that no character or marker is cut in two.
static void put(Output *output, const char *bytes, size_t count)
{
    output->is_full |= output->length + count >= output->size;
    if (!output->is_full) {
        memcpy(output->text + output->length, bytes, count);
        output->length += count;
    }
}

static void put_character(Output *output, const char **at)
{
    const char *start = *at;
    text_next(at);
    if (*start == '[') {
        put(output, "[[", 2);
    } else {
        put(output, *start == '\t' ? " " : start, (size_t)(*at - start));
    }
}

static void put_plain(Output *output, const char *text)
{
    while (*text) {
        put_character(output, &text);
    }
}

// Reads `=word` or `="word"`, and allows a colour's \# before the word.
static bool read_property(const char **at, char word[MAX_YARN_NAME])
{
    if (!yarn_skip_symbol(at, "=")) {
        return false;
    }
    const bool is_quoted = yarn_skip_symbol(at, "\"");
    yarn_skip_symbol(at, "\\#");
    const size_t length = strcspn(*at, "\"/[] ");
    if (!length || length >= MAX_YARN_NAME) {
        return false;
    }
    SDL_strlcpy(word, *at, length + 1);
    *at += length;
    return !is_quoted || yarn_skip_symbol(at, "\"");
}

// Yarn leaves the meaning of markers to the game. `open` is the name of the one in force, or "".
static bool put_marker(Output *output, const char **at, const char **open, Error *error)
{
    const char *start = (*at)++;
    const char *opens = "";
    char word[MAX_YARN_NAME];
    char marker[MAX_YARN_NAME + 4] = "";
    const bool closes = yarn_skip_symbol(at, "/");
    if (closes) {
        yarn_skip_word(at, *open);
        SDL_strlcpy(marker, (*open)[0] ? "[/]" : "", sizeof marker);
    } else if (yarn_skip_word(at, opens = "accent") || yarn_skip_word(at, opens = "dim")) {
        SDL_snprintf(marker, sizeof marker, "[%s]", opens);
    } else if (yarn_skip_word(at, opens = "color")) {
        if (read_property(at, word) && strlen(word) == 6 &&
            strspn(word, "0123456789abcdefABCDEF") == 6) {
            SDL_snprintf(marker, sizeof marker, "[#%s]", word);
        }
    } else if (yarn_skip_word(at, "icon") && read_property(at, word) && yarn_skip_symbol(at, "/")) {
        SDL_snprintf(marker, sizeof marker, "[%s]", word);
        opens = NULL;
    }
    if (!marker[0] || !yarn_skip_symbol(at, "]")) {
        return closes ? fail(error, "%s closes no marker that is open", yarn_quote(start).text)
                      : fail(error,
                             "%s isn't [accent], [dim], [color=ff8800] or [icon=coin/]; for a "
                             "bracket, write \\[",
                             yarn_quote(start).text);
    }
    if (opens && opens[0] && (*open)[0]) {
        return fail(error, "close [%s] before [%s] opens", *open, opens);
    }
    *open = opens ? opens : *open;
    put(output, marker, strlen(marker));
    return true;
}

// Steps past the closing brace.
static bool read_braces(const YarnContext *context, const char **at, YarnValue *value, Error *error)
{
    ++*at;
    const bool ok = yarn_evaluate(context, at, '}', value, error);
    *at += **at == '}';
    return ok;
}

bool yarn_format(const YarnContext *context, const char *source, char *text, size_t size,
                 Error *error)
{
    Output output = output_to(text, size);
    const char *open = "";
    Error later; // Only the first mistake is reported.
    bool ok = true;
    for (const char *at = source; *at;) {
        if (*at == '{') {
            YarnValue value;
            ok &= read_braces(context, &at, &value, ok ? error : &later);
            put_plain(&output, yarn_as_text(value).text);
        } else if (*at == '[') {
            ok &= put_marker(&output, &at, &open, ok ? error : &later);
        } else if (*at == '\\' && (!at[1] || !strchr("\\<>{}#/[]:", at[1]))) {
            return ok &&
                   fail(error, "%s is no escape; for a backslash, write two", yarn_quote(at).text);
        } else {
            at += *at == '\\';
            put_character(&output, &at);
        }
    }
    if (ok && open[0]) {
        return fail(error, "[%s] needs its [/%s] on the same line", open, open);
    }
    return ok && (!output.is_full || fail(error, "the text is over %d bytes", (int)size - 1));
}

static bool read_argument(const YarnContext *context, const char **at, YarnValue *argument,
                          Error *error)
{
    Output output = output_to(argument->text, sizeof argument->text);
    bool is_quoted = false;
    while (**at && (is_quoted || !yarn_spaces(*at))) {
        YarnValue value;
        if (**at == '"') {
            is_quoted = !is_quoted;
            ++*at;
        } else if (**at != '{') {
            *at += is_quoted && **at == '\\' && ((*at)[1] == '"' || (*at)[1] == '\\');
            const char *start = *at;
            text_next(at);
            put(&output, start, (size_t)(*at - start));
        } else if (read_braces(context, at, &value, error)) {
            value = yarn_as_text(value);
            put(&output, value.text, strlen(value.text));
        } else {
            return false;
        }
    }
    YarnValue lower = *argument; // So that the True of a {bool} is read as true.
    const char *rest = SDL_strlwr(lower.text) + (lower.text[0] == '+');
    const YarnValue literal = yarn_read_literal(&rest);
    const bool is_text = *rest || literal.type == YARN_UNSET;
    argument->type = is_text ? YARN_TEXT : literal.type;
    argument->number = is_text ? 0 : literal.number;
    return !output.is_full || fail(error, "a command's word is over %d bytes", MAX_YARN_WORD - 1);
}

bool yarn_read_arguments(const YarnContext *context, const char *source,
                         YarnValue arguments[MAX_YARN_ARGUMENTS], Error *error)
{
    memset(arguments, 0, MAX_YARN_ARGUMENTS * sizeof *arguments);
    for (int count = 0; *(source += yarn_spaces(source)); count++) {
        if (count == MAX_YARN_ARGUMENTS) {
            return fail(error, "a command takes at most %d words; put several in quotes",
                        MAX_YARN_ARGUMENTS);
        }
        if (!read_argument(context, &source, &arguments[count], error)) {
            return false;
        }
    }
    return true;
}
