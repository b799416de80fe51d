#include "obj/obj_text.h"

#include "base/format.h"
#include "base/path.h"
#include "base/text.h"

#include <SDL_stdinc.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t"
#define LARGEST 1e9 // Beyond it, the arithmetic of normals could overflow.

bool obj_text_start(ObjText *text, Error *error)
{
    const char *path = text->path;
    text->next_line = 1;
    text->error = error;
    if (!text_to_utf8(&text->bytes, error)) {
        return fail(error, "%s: %s", path, error->text);
    }
    text->next = (char *)text->bytes.data;
    return strlen(text->next) == text->bytes.size ||
           fail(error, "%s: it isn't text: byte %d is a zero", path, (int)strlen(text->next));
}

// Ends the next line with a zero. A backslash at its end continues it on the line after.
static void cut_line(ObjText *text)
{
    text->at = text->next;
    text->line = text->next_line;
    for (bool joined = true; joined;) {
        char *end = text->next + strcspn(text->next, "\r\n");
        const size_t ending = end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0';
        joined = ending && end > text->next && end[-1] == '\\' &&
                 text->at[strspn(text->at, SPACES)] != '#';
        text->next = end + ending;
        text->next_line++;
        memset(end - joined, joined ? ' ' : '\0', ending + joined);
    }
}

const char *obj_text_line(ObjText *text)
{
    while (!text->failed && *text->next) {
        cut_line(text);
        const char *word = obj_text_word(text);
        if (*word) {
            return word;
        }
    }
    return NULL;
}

const char *obj_text_word(ObjText *text)
{
    char *word = text->at + strspn(text->at, SPACES);
    if (*word == '#') {
        *word = '\0';
    }
    text->at = word + strcspn(word, SPACES);
    if (*text->at) {
        *text->at++ = '\0';
    }
    return word;
}

const char *obj_text_rest(ObjText *text)
{
    char *rest = text->at + strspn(text->at, SPACES);
    text->at = rest + strlen(rest);
    while (text->at > rest && strchr(SPACES, text->at[-1])) {
        *--text->at = '\0';
    }
    if (text->at - rest >= 2 && rest[0] == '"' && strchr(rest + 1, '"') == text->at - 1) {
        *--text->at = '\0';
        rest++;
    }
    return rest;
}

bool obj_text_number(const char *word, float *number)
{
    char text[512];
    if (word[strspn(word, "0123456789+-.eE")] ||
        SDL_strlcpy(text, word, sizeof text) >= sizeof text) {
        return false;
    }
    char *point = strchr(text, '.');
    if (point) {
        *point = *localeconv()->decimal_point; // strtod() follows the locale.
    }
    char *end;
    const double value = strtod(text, &end);
    if (end == text || *end || fabs(value) > LARGEST) {
        return false;
    }
    *number = (float)value;
    return true;
}

int obj_text_numbers(ObjText *text, float *numbers, int least, int most)
{
    int count = 0;
    for (const char *word; !text->failed && *(word = obj_text_word(text)); count++) {
        if (count == most) {
            obj_text_fail(text, "expected at most %d numbers", most);
        } else if (!obj_text_number(word, &numbers[count])) {
            obj_text_fail(text, "expected a number such as -1.5, up to %g, not \"%.40s\"", LARGEST,
                          word);
        }
    }
    if (count < least) {
        obj_text_fail(text, "expected %d numbers, not %d", least, count);
    }
    return text->failed ? 0 : count;
}

bool obj_text_has_nan(const ObjText *text)
{
    for (const char *at = text->at; *(at += strspn(at, SPACES "+-")) && *at != '#';) {
        if (SDL_strncasecmp(at, "nan", 3) == 0 || SDL_strncasecmp(at, "inf", 3) == 0 ||
            strncmp(at, "1.#", 3) == 0) { // Windows's older library prints "-1.#IND00".
            return true;
        }
        at += strcspn(at, SPACES);
    }
    return false;
}

void obj_text_fail(ObjText *text, const char *format, ...)
{
    Error cause;
    FORMAT_INTO(cause.text, format);
    if (!text->failed) {
        fail(text->error, "%s:%d: %s", text->path, text->line, cause.text);
    }
    text->failed = true;
}

bool obj_text_find(const ObjText *text, const char *name, FileReader *read,
                   char path[MAX_PATH_BYTES], Bytes *bytes)
{
    const int folder = (int)(path_base_name(text->path) - text->path);
    // Exporters often keep the artist's own folders in the name.
    const char *names[] = {name, path_base_name(name)};
    Error errors[COUNT(names)];
    for (int i = 0; i < COUNT(names); i++) {
        snprintf(path, MAX_PATH_BYTES, "%.*s%s", folder, text->path, names[i]);
        for (char *slash = path; (slash = strchr(slash, '\\'));) {
            *slash = '/';
        }
        if (read(path, bytes, &errors[i])) {
            return true;
        }
    }
    return fail(text->error, "%s:%d: %s", text->path, text->line, errors[0].text);
}
