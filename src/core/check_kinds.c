// --check: finds the file's kind among the rows of CHECKS in world.h, and calls that row's
// function.
#include "check_kinds.h"
#include "core.h"

#include "base/path.h"
#include "base/text.h"
#include "data/json.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#ifndef CHECKS
#define CHECKS(X)
#endif

#define DECLARE_CHECK(function, kind) \
    CheckFunction function;           \
    extern const CheckKind kind;
CHECKS(DECLARE_CHECK)

typedef struct {
    CheckFunction *function; // NULL in the row that ends the table.
    const CheckKind *kind;
} CheckRow;
#define AS_CHECK_ROW(function, kind) {function, &(kind)},
static const CheckRow rows[] = {CHECKS(AS_CHECK_ROW){0}};

// Fails with the names of all the kinds that the game reads.
static bool fail_unknown(const char *start, const char *end, Error *error)
{
    char list[512] = "";
    const char *last = rows[0].kind->title;
    for (const CheckRow *row = rows; row->function; row++) {
        if (strcmp(row->kind->title, last) != 0 && !strstr(list, row->kind->title)) {
            SDL_strlcat(list, list[0] ? ", " : "", sizeof list);
            SDL_strlcat(list, last, sizeof list);
            last = row->kind->title;
        }
    }
    return fail(error, "%sit isn't %s%s%s%s", start, list, list[0] ? " or " : "", last, end);
}

// How deep in the path the innermost folder of this name is, or 0 if there is none.
static int folder_place(const char *path, const char *folder)
{
    int place = 0;
    for (const char *at = path; folder && (at = strstr(at, folder)); at++) {
        const char after = at[strlen(folder)];
        if ((at == path || strchr("/\\", at[-1])) && (after == '/' || after == '\\')) {
            place = (int)(at - path) + 1;
        }
    }
    return place;
}

// Keys count for more than "format", and that for more than the folder. 0 is no match.
static int json_score(const CheckKind *kind, const cJSON *json, const char *path)
{
    int score = folder_place(path, kind->folder);
    const char *format = cJSON_GetStringValue(cJSON_GetObjectItem(json, "format"));
    if (format && kind->format && names_match(format, kind->format)) {
        score += MAX_PATH_BYTES;
    }
    for (int i = 0; i < COUNT(kind->keys) && kind->keys[i]; i++) {
        score += cJSON_HasObjectItem(json, kind->keys[i]) ? 2 * MAX_PATH_BYTES : 0;
    }
    return score;
}

static const CheckRow *find_json_row(Bytes text, const char *path, Error *error)
{
    cJSON *json = json_parse((const char *)text.data, text.size, 1, JSON_LEVEL, error);
    if (!json) {
        return NULL;
    }
    const CheckRow *best = NULL;
    int best_score = 0;
    for (const CheckRow *row = rows; row->function; row++) {
        const int score = json_score(row->kind, json, path);
        best = score > best_score ? row : best;
        best_score = MAX(score, best_score);
    }
    cJSON_Delete(json);
    if (!best) {
        fail_unknown("", ": its keys, its \"format\" and its folder match none of them", error);
    }
    return best;
}

static const CheckRow *find_matching_row(Bytes bytes, const char *path)
{
    for (const CheckRow *row = rows; row->function; row++) {
        const CheckKind *kind = row->kind;
        if ((kind->extension && path_has_extension(path, kind->extension)) ||
            (kind->matches && kind->matches(bytes))) {
            return row;
        }
    }
    return NULL;
}

static const CheckRow *find_text_row(Bytes bytes, const char *path, Error *error)
{
    const CheckRow *matching = find_matching_row(bytes, path);
    if (matching) {
        return matching;
    }
    bool reads_json = false;
    for (const CheckRow *row = rows; row->function; row++) {
        reads_json |= row->kind->keys[0] != NULL;
    }
    const char *text = (const char *)bytes.data;
    const char first = text[strspn(text, " \t\r\n")];
    if (reads_json && first && (strchr("{[/", first) || strstr(path, ".json"))) {
        return find_json_row(bytes, path, error);
    }
    fail_unknown(bytes.size ? "" : "it is empty, so ", "", error);
    return NULL;
}

bool check_by_kind(Game *game, const char *path, Error *error)
{
    if (!rows[0].function) {
        return fail(error, "%s: CHECKS in world.h has no rows", path);
    }
    Bytes bytes;
    if (!file_read(path, &bytes, error)) {
        return false;
    }
    // First as it is, since a binary file may begin with the bytes of a byte order mark.
    const CheckRow *row = find_matching_row(bytes, path);
    if (!row && text_to_utf8(&bytes, error)) {
        row = find_text_row(bytes, path, error);
    }
    free(bytes.data);
    world_clear(&game->world);
    const bool ok =
        row ? row->function(game, path, error) : fail(error, "%s: %s", path, error->text);
    transform_update(&game->world);
    return ok;
}
