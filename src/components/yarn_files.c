#include "yarn_files.h"

#include "base/assets.h"
#include "base/folder.h"
#include "base/memory.h"
#include "base/path.h"
#include "check_kinds.h"
#include "core.h"
#include "data/json.h"
#include "yarn/link.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

#define YARN_FOLDER "dialogue"

static const Names action_names = NAMES(ACTIONS);

// The names of assets.
typedef struct {
    Path *names;
    int names_count, names_capacity;
} YarnFiles;

// Editors and macOS leave hidden copies beside a file.
static void add_if_yarn(const char *path, void *context)
{
    YarnFiles *files = context;
    Path name;
    SDL_snprintf(name.text, sizeof name.text, YARN_FOLDER "/%s", path_base_name(path));
    if (path_has_extension(path, ".yarn") && path_base_name(path)[0] != '.') {
        APPEND(files->names, name);
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Path *)a)->text, ((const Path *)b)->text);
}

// They are sorted, since a folder's order differs between machines.
static YarnFiles list_files(void)
{
    YarnFiles files = {0};
    for (int i = 0; assets_folder(i); i++) {
        AssetPath folder;
        SDL_snprintf(folder.text, sizeof folder.text, "%s/" YARN_FOLDER, assets_folder(i));
        folder_visit(folder.text, add_if_yarn, &files);
    }
    if (files.names_count) {
        qsort(files.names, (size_t)files.names_count, sizeof(Path), compare_names);
    }
    return files;
}

// `except` is a name to leave out, or "".
static void add_files(YarnScript *script, const char *except)
{
    const YarnFiles files = list_files();
    for (int i = 0; i < files.names_count; i++) {
        const char *name = files.names[i].text;
        if (strcmp(name, except) == 0 || (i && strcmp(name, files.names[i - 1].text) == 0)) {
            continue; // Several folders of assets may have the same name.
        }
        Bytes bytes;
        Error error;
        if (!asset_read(name, &bytes, &error) || !yarn_add_file(script, name, bytes, &error)) {
            asset_warn(name, &error);
            script->fault = script->fault.text[0] ? script->fault : error;
        }
    }
    free(files.names);
}

ImageId portrait_named(const char *name)
{
    char row[sizeof(Name)];
    SDL_snprintf(row, sizeof row, "portrait_%s", name);
    for (char *at = row; (at = strpbrk(at, " .'-"));) {
        *at = '_';
    }
    return image_named(row);
}

static void check_portrait(const Game *game, YarnScript *script, const YarnStep *line)
{
    const ImageId image = portrait_named(line->portrait[0] ? line->portrait : line->name);
    if (image_is_none(image) && line->portrait[0] && strcmp(line->portrait, "none") != 0) {
        yarn_warn(script, line, "IMAGES in ids.h has no portrait \"%s\"", line->portrait);
    } else if (line->mood[0] && image_is_none(image)) {
        yarn_warn(script, line, "the line has a mood, but no portrait to show it");
    } else if (line->mood[0] &&
               aseprite_find_tag(&image_sheet(game, image)->aseprite, line->mood) < 0) {
        yarn_warn(script, line, "the portrait has no clip \"%s\", for the mood", line->mood);
    }
}

static void check_icons(YarnScript *script, const YarnStep *step)
{
    for (const char *at = step->text; (at = strstr(at, "[icon"));) {
        const bool is_escaped = at > step->text && at[-1] == '\\';
        at += strlen("[icon");
        at += strspn(at, " \t=\"");
        Name name;
        SDL_strlcpy(name.text, at, MIN(strcspn(at, "\"/ ") + 1, sizeof name));
        if (!is_escaped && image_is_none(image_named(name.text))) {
            yarn_warn(script, step, "IMAGES in ids.h has no icon \"%s\"", name.text);
        }
    }
}

YarnValue yarn_call_game(void *game, const char *name, const YarnValue *arguments)
{
    return game_dialogue_function(game, name, arguments);
}

static void link_to_game(Game *game, YarnScript *script)
{
    // The nodes and variables of a file that is left out aren't missing, so warn of none.
    if (script->fault.text[0]) {
        script->warnings = MAX_YARN_WARNINGS + 1;
    }
    yarn_link(script, (YarnContext){.game = game, .call = yarn_call_game});
    for (int i = 0; i < script->steps_count && script->warnings <= MAX_YARN_WARNINGS; i++) {
        const YarnStep *step = &script->steps[i];
        if (step->kind == YARN_COMMAND && names_find(action_names, step->name) < 0) {
            yarn_warn(script, step, "ACTIONS in ids.h has no action \"%s\"%s", step->name,
                      names_hint(step->name, names_nearest(action_names, step->name).text).text);
        } else if (step->kind == YARN_LINE || step->kind == YARN_CHOICE) {
            check_portrait(game, script, step);
            check_icons(script, step);
        }
    }
}

void yarn_load(Game *game, YarnScript *script)
{
    add_files(script, "");
    link_to_game(game, script);
}

// The rest is for --check.

const CheckKind yarn_file_kind = {"dialogue", .extension = ".yarn"};

// The list lets a writer spot a name that is misspelt, or that a stray colon has made.
static void add_speaker(cJSON *speakers, const char *name)
{
    enum { MOST_SPEAKERS = 100 };
    int count = 0;
    for (const cJSON *known = speakers->child; known; known = known->next, count++) {
        if (strcmp(known->valuestring, name) == 0) {
            return;
        }
    }
    if (name[0] && count < MOST_SPEAKERS) {
        cJSON_AddItemToArray(speakers, cJSON_CreateString(name));
    }
}

// The hash is of what the script says and does, however its file is laid out or encoded.
static cJSON *describe(const YarnScript *script)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "format", "dialogue");
    cJSON_AddNumberToObject(json, "nodes", script->nodes_count);
    cJSON *speakers = cJSON_AddArrayToObject(json, "speakers");
    int counts[YARN_STOP + 1] = {0};
    uint64_t hash = 0;
    for (int i = 0; i < script->steps_count; i++) {
        const YarnStep *step = &script->steps[i];
        counts[step->kind]++;
        add_speaker(speakers, step->kind == YARN_LINE ? step->name : "");
        const char *const parts[] = {step->name, step->text, step->portrait, step->mood,
                                     step->condition};
        hash = hash_number(hash_number(hash, step->kind), (uint64_t)step->target);
        hash = hash_number(hash_number(hash, (uint64_t)step->operation), step->once != 0);
        for (int part = 0; part < COUNT(parts); part++) {
            hash = hash_text(hash, parts[part]);
        }
    }
    cJSON_AddNumberToObject(json, "lines", counts[YARN_LINE]);
    cJSON_AddNumberToObject(json, "choices", counts[YARN_CHOICE]);
    json_add_hash(json, "hash", hash);
    return json;
}

bool yarn_check(Game *game, const char *path, YarnScript *script, Error *error)
{
    Bytes bytes;
    if (!file_read(path, &bytes, error) || !yarn_add_file(script, path, bytes, error)) {
        return false;
    }
    if (!script->nodes_count) {
        return fail(error, "%s: it has no node, which starts like \"title: Start\"", path);
    }
    json_print_line(describe(script));

    // One of the game's own files is checked together with the others, which it may jump to.
    const Where name = where_is(YARN_FOLDER "/%s", path_base_name(path));
    AssetPath own;
    Error ignored;
    if (asset_find(name.text, &own, &ignored) && file_is_same(own.text, path)) {
        add_files(script, name.text);
    }
    link_to_game(game, script);
    return true;
}

bool yarn_file_check(Game *game, const char *path, Error *error)
{
    YarnScript script = {0};
    const bool ok = yarn_check(game, path, &script, error);
    yarn_script_free(&script);
    return ok;
}
