// Parses text into a cJSON tree. A first pass turns comments and trailing commas into spaces, and
// checks the limits. Every byte keeps its place, so an error's line and column are the file's own.
#include "data/json.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// A function that takes `at` moves it past what it reads, or to the place of an error.

static bool skip_string(char **at, Error *error)
{
    char *end = *at + 1;
    for (; *end != '"'; end++) {
        if (!*end || *end == '\n') {
            return fail(error, "this text has no closing quote on its line");
        }
        if (*end == '\\' && end[1] && !strchr("\"\\/bfnrtu", *++end)) {
            *at = end - 1;
            return fail(error, "a backslash in text must be doubled; in a path, / works too");
        }
    }
    *at += text_valid_bytes(*at, (size_t)(end - *at));
    if (*at != end) {
        return fail(error, "this character isn't UTF-8: save the file in that encoding");
    }
    ++*at;
    return true;
}

static bool blank_comment(char **at, Error *error)
{
    size_t length = 2;
    if ((*at)[1] == '/') {
        length = strcspn(*at, "\r\n");
    } else {
        for (; strncmp(*at + length, "*/", 2) != 0; length++) {
            if (!(*at)[length]) {
                return fail(error, "this comment has no closing */");
            }
        }
        length += 2;
    }
    memset(*at, ' ', length);
    *at += length;
    return true;
}

typedef struct {
    char open[MAX_JSON_DEPTH + 1]; // The brackets around this place, from index 1.
    int depth;
    int values, max_values;
    char *last; // The start of the token before this one, or NULL.
} Nesting;

static bool take_token(Nesting *nesting, char *token, Error *error)
{
    const bool after_comma = nesting->last && *nesting->last == ',';
    const bool after_brace = nesting->last && *nesting->last == '{';
    if (*token == ']' || *token == '}') {
        nesting->depth -= nesting->depth > 0;
        if (after_comma) {
            *nesting->last = ' ';
        }
    } else if (nesting->open[nesting->depth] == '{' && (after_comma || after_brace) &&
               *token != '"') {
        return fail(error, "expected a name in double quotes");
    } else if (*token == '[' || *token == '{') {
        if (nesting->depth == MAX_JSON_DEPTH) {
            return fail(error, "nested deeper than the limit of %d", MAX_JSON_DEPTH);
        }
        nesting->open[++nesting->depth] = *token;
    }
    nesting->last = token;
    nesting->values += *token == ',' || *token == '[' || *token == '{';
    return nesting->values <= nesting->max_values ||
           fail(error, "more values than the limit of %d", nesting->max_values);
}

// Stops at the first zero byte.
static bool blank_extras(char **at, int max_values, Error *error)
{
    Nesting nesting = {.max_values = max_values};
    bool ok = true;
    while (ok && **at) {
        if (**at == '/' && ((*at)[1] == '/' || (*at)[1] == '*')) {
            ok = blank_comment(at, error);
        } else if (**at == '"') {
            ok = take_token(&nesting, *at, error) && skip_string(at, error);
        } else {
            ok = (uint8_t) * *at <= ' ' || take_token(&nesting, *at, error);
            *at += ok;
        }
    }
    return ok;
}

// `text` is a copy that ends in a zero. `stop` is set to the offset of an error.
static cJSON *parse_copy(char *text, size_t size, int max_values, size_t *stop, Error *error)
{
    char *at = text;
    const bool scanned = blank_extras(&at, max_values, error) &&
                         (at == text + size || fail(error, "a zero byte, which no JSON text has"));
    if (!scanned) {
        *stop = (size_t)(at - text);
        return NULL;
    }
    const char *end = text;
    cJSON *json = cJSON_ParseWithLengthOpts(text, size + 1, &end, false);
    *stop = (size_t)(end - text) + strspn(end, " \t\r\n");
    if (json && *stop == size) {
        return json;
    }
    if (*stop == size) {
        fail(error, "the JSON is cut short, or lacks a closing bracket");
    } else {
        const char *word = text + *stop;
        const size_t length = text_valid_bytes(word, MIN(strcspn(word, " \t\r\n"), 20));
        fail(error, "%s: %.*s", json ? "more text after the JSON value" : "not valid JSON",
             (int)length, word);
    }
    cJSON_Delete(json);
    return NULL;
}

cJSON *json_parse(const char *text, size_t size, int first_line, JsonLimit limit, Error *error)
{
    static const int max_values[] = {MAX_JSON_VALUES, MAX_LEVEL_VALUES, MAX_STATE_BYTES};
    const int max_bytes = limit == JSON_CONTENT ? MAX_JSON_BYTES : MAX_STATE_BYTES;
    if (size > (size_t)max_bytes) {
        fail(error, "larger than the limit of %d MB for JSON", max_bytes >> 20);
        return NULL;
    }
    char *copy = memcpy(memory_new(size + 1), text, size);
    size_t stop = 0;
    cJSON *json = parse_copy(copy, size, max_values[limit], &stop, error);
    free(copy);
    if (!json) {
        int line = first_line;
        int column = 1; // In characters.
        for (size_t i = 0; i < stop; i++) {
            line += text[i] == '\n';
            column = text[i] == '\n' ? 1 : column + ((text[i] & 0xc0) != 0x80);
        }
        fail(error, "line %d, column %d: %s", line, column, error->text);
    }
    return json;
}

cJSON *json_parse_file(Bytes *text, JsonLimit limit, Error *error)
{
    return text_to_utf8(text, error) ? json_parse((char *)text->data, text->size, 1, limit, error)
                                     : NULL;
}

bool json_has_comments(Bytes text)
{
    bool in_string = false;
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '/' && !in_string) {
            return true;
        }
        in_string ^= text.data[i] == '"';
        i += text.data[i] == '\\';
    }
    return false;
}
