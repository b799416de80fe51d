// Checks that a file from an earlier release loses nothing on its way through today's game.
#pragma once

#include "play.h"

#include "app/app.h"
#include "base/path.h"
#include "data/json.h"

// The caller frees it.
static inline char *read_text(const char *path)
{
    Bytes bytes;
    Error error;
    if (!file_read(path, &bytes, &error)) {
        FAIL("%s", error.text);
    }
    return (char *)bytes.data;
}

// The game gets a copy, since it writes to its save folder.
static inline void copy_to_scratch(const char *path)
{
    Error error;
    char *text = read_text(path);
    assert_true(file_write(scratch_path(path_base_name(path)), text, strlen(text), &error));
    free(text);
}

// An object may have gained members. All else must be equal.
static inline void assert_keeps(const cJSON *now, const cJSON *old, const char *where)
{
    if (!now || now->type != old->type ||
        (cJSON_IsArray(old) && cJSON_GetArraySize(now) != cJSON_GetArraySize(old)) ||
        (!old->child && !cJSON_IsObject(old) && !cJSON_Compare(now, old, true))) {
        FAIL("%s was %s, and is now %s", where, cJSON_PrintUnformatted(old),
             now ? cJSON_PrintUnformatted(now) : "missing");
    }
    int index = 0;
    for (const cJSON *part = old->child; part; part = part->next, index++) {
        char inner[256];
        if (part->string) {
            SDL_snprintf(inner, sizeof inner, "%s.%s", where, part->string);
            assert_keeps(cJSON_GetObjectItemCaseSensitive(now, part->string), part, inner);
        } else {
            SDL_snprintf(inner, sizeof inner, "%s[%d]", where, index);
            assert_keeps(cJSON_GetArrayItem(now, index), part, inner);
        }
    }
}

// An array of the values in a file. A save has one, and a replay has one a line.
static inline cJSON *read_values(const char *path)
{
    cJSON *values = cJSON_CreateArray();
    char *text = read_text(path);
    for (const char *at = text; at[strspn(at, "\n")];) {
        assert_true(cJSON_AddItemToArray(values, cJSON_ParseWithOpts(at, &at, false)));
    }
    free(text);
    // A later release may raise the version of what it writes.
    cJSON_DeleteItemFromObject(values->child, "version");
    return values;
}

// The scratch folder has a file of the same name, which today's game wrote.
static inline void assert_written_again(const char *path)
{
    const char *name = path_base_name(path);
    cJSON *old = read_values(path);
    cJSON *now = read_values(scratch_path(name));
    assert_keeps(now, old, name);
    cJSON_Delete(now);
    cJSON_Delete(old);
}

// Its checkpoints may differ, since they are sure to match only in the build that made them.
static inline void assert_replay_opens_and_plays(const char *path, uint32_t seed, uint32_t ticks)
{
    Replay replay;
    Error error;
    stderr_begin();
    const bool loaded = replay_load(&replay, path, &error);
    assert_string_equal(stderr_end(), "");
    if (!loaded || !replay_save(&replay, scratch_path(path_base_name(path)), &error)) {
        FAIL("%s", error.text);
    }
    replay_free(&replay);
    assert_written_again(path);

    static App app;
    assets_add_folder(STARTER_ASSETS);
    stderr_begin();
    for (bool going = app_open(&app, (Flags){.headless = true, .replay = path}, "today"); going;) {
        going = app_step(&app);
    }
    const uint32_t seed_played = app.game->seed;
    const uint32_t ticks_played = app.game->ticks;
    const Scene last_scene = app.game->scene;
    const int status = app_close(&app);
    const char *said = stderr_end();
    if (count_occurrences(said, "\n") != count_occurrences(said, "differs; another build")) {
        FAIL("%s", said);
    }
    assert_int_equal(status, 0);
    assert_int_equal(seed_played, seed);
    assert_int_equal(ticks_played, ticks);
    assert_int_not_equal(last_scene, SCENE_TITLE); // Its first click still starts the game.
}

// Where the entity with these components was at the end of the replay, in the build that made it.
static inline void assert_replay_ends_at(const char *path, uint32_t components, vec3s place,
                                         float tolerance)
{
    static App app;
    stderr_begin();
    for (bool going = app_open(&app, (Flags){.headless = true, .replay = path}, "today"); going;) {
        going = app_step(&app);
    }
    const vec3s end = position_of(&app.game->world, entity_with(&app.game->world, components));
    app_close(&app);
    stderr_end();
    assert_near(glms_vec3_distance(end, place), 0, tolerance);
}
