#include "yarn/scan.h"

#include "base/text.h"

#include <SDL_stdinc.h>

// Yarn has only plain decimals. strtod() would take more, and follow the locale.
static YarnValue read_number(const char **at)
{
    const bool is_negative = **at == '-';
    const char *end = *at + is_negative;
    double digits = 0;
    double divisor = 1;
    for (; SDL_isdigit(*end); end++) {
        digits = digits * 10 + (*end - '0');
    }
    if (*end == '.' && SDL_isdigit(end[1])) {
        for (end++; SDL_isdigit(*end); end++) {
            digits = digits * 10 + (*end - '0');
            divisor *= 10;
        }
    }
    if (end - *at > 30) {
        return (YarnValue){0};
    }
    *at = end;
    return yarn_number((float)((is_negative ? -digits : digits) / divisor));
}

static YarnValue read_quoted(const char **at)
{
    YarnValue value = {YARN_TEXT};
    const char *end = *at + 1;
    for (int length = 0; *end != '"'; length++) {
        end += *end == '\\' && (end[1] == '"' || end[1] == '\\');
        if (!*end || length == MAX_YARN_WORD - 1) {
            return (YarnValue){0};
        }
        value.text[length] = *end++;
    }
    *at = end + 1;
    return value;
}

YarnValue yarn_read_literal(const char **at)
{
    if (**at == '"') {
        return read_quoted(at);
    }
    if (SDL_isdigit((*at)[**at == '-'])) {
        return read_number(at);
    }
    const bool is_true = yarn_skip_word(at, "true");
    return is_true || yarn_skip_word(at, "false") ? yarn_bool(is_true) : (YarnValue){0};
}

// Above ASCII, it leaves out the spaces, dashes and quotes that word processors put in.
static bool is_letter(uint32_t code)
{
    if (code < 0x80) {
        return code == '_' || (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
    }
    return code >= 0xc0 && !(code >= 0x2000 && code <= 0x3003) && code != 0xfeff;
}

size_t yarn_name_length(const char *text)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        const bool is_later_digit = next > text && SDL_isdigit(*next);
        if (!is_letter(text_next(&next)) && !is_later_digit) {
            break;
        }
    }
    return (size_t)(end - text);
}

bool yarn_skip_symbol(const char **at, const char *symbol)
{
    const char *start = *at + yarn_spaces(*at);
    const bool is_found = yarn_starts_with(start, symbol);
    *at = is_found ? start + strlen(symbol) : *at;
    return is_found;
}

bool yarn_skip_word(const char **at, const char *word)
{
    const char *end = *at;
    const bool is_found = word && word[0] && yarn_skip_symbol(&end, word) &&
                          yarn_name_length(end - strlen(word)) == strlen(word);
    *at = is_found ? end : *at;
    return is_found;
}

Name yarn_quote(const char *text)
{
    char start[32];
    const bool is_cut = SDL_utf8strlcpy(start, text, sizeof start) < strlen(text);
    Name quoted;
    SDL_snprintf(quoted.text, sizeof quoted.text, "\"%s%s\"", start, is_cut ? "..." : "");
    return quoted;
}
