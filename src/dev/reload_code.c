// Reloads each new build of the game's code, and carries the running game over to it.
#include "dev.h"

#include "base/folder.h"
#include "base/text.h"
#include "kit/module.h"
#include "snapshot.h"
#include "tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const products[] = {PRODUCTS}; // dev.cmake explains them.

static uint64_t hash_fields(uint64_t hash, Fields fields)
{
    for (const Field *field = fields.rows; field && field->name; field++) {
        const uint64_t numbers[] = {field->offset, field->size, field->kind, field->step};
        hash = hash_fields(hash_text(hash, field->name), field->inner);
        for (int i = 0; i < COUNT(numbers); i++) {
            hash = hash_number(hash, numbers[i]);
        }
        for (int i = 0; i < field->names.count; i++) {
            hash = hash_text(hash, field->names.rows[i]);
        }
    }
    return hash;
}

static uint64_t hash_tables(uint64_t hash, const Table *table)
{
    for (; table->name; table++) {
        hash = hash_fields(hash_number(hash_text(hash, table->name), table->offset), table->fields);
    }
    return hash;
}

// Equal in two builds only if every byte of a Game means the same to both.
static uint64_t layout_hash(void)
{
    const Fields input_fields = FIELDS(FIELD_MASK(Input, pressed, INPUTS));
    uint64_t hash = hash_tables(hash_tables(sizeof(Game), component_tables), pool_tables);
    for (int i = 0; i < blueprint_names.count; i++) {
        hash = hash_text(hash, blueprint_names.rows[i]);
    }
    return hash_fields(hash_fields(hash_fields(hash, world_fields), game_fields), input_fields);
}

// Restarts the scene, and keeps all of the State that still fits.
static void restart_scene(Game *game, const cJSON *snapshot)
{
    Error ignored;
    memset(game, 0, offsetof(Game, resources));
    fields_fill_defaults(state_fields, &game->state);
    json_salvage_fields(cJSON_GetObjectItem(snapshot, "game"), game_fields, game, "the old game",
                        &ignored);
    // Keep the generation count, or a Ref in the State could match a new entity.
    const cJSON *spawned = cJSON_GetObjectItem(cJSON_GetObjectItem(snapshot, "world"), "spawned");
    game->world.spawned = cJSON_IsNumber(spawned) ? (uint32_t)spawned->valuedouble : 0;
    scene_repeat(game);
    game_begin(game, game->scene);
}

static void move_by_name(Game *game, const cJSON *snapshot)
{
    Error error;
    const JsonNode *root = JSON_ROOT(snapshot, "the old game", &error);
    snapshot_read(root, game);
    if (json_ok(root)) {
        dev_notice("reloaded the code, and moved the data over by name");
    } else {
        restart_scene(game, snapshot);
        dev_notice("reloaded the code, and restarted the scene, because of %s", error.text);
    }
}

static const char restart_path[] = BUILD_FOLDER "/restart.json";
static const Fields session_fields =
    FIELDS(FIELD(DevSession, is_paused), FIELD(DevSession, is_slow),
           FIELD_ENUM(DevSession, tool, DEV_TOOLS));

void code_leave_for_restart(const Dev *dev)
{
    cJSON *json = json_new_document("world", 1);
    json_add_fields(cJSON_AddObjectToObject(json, "session"), session_fields, &dev_session);
    snapshot_write(cJSON_AddObjectToObject(json, "data"), dev->app.game);
    char *text = cJSON_PrintUnformatted(json);
    Error error;
    if (!text || !file_write(restart_path, text, strlen(text), &error)) {
        log_warning("the game will start over: %s", text ? error.text : "its world is too large");
    }
    cJSON_free(text);
    cJSON_Delete(json);
}

static void resume_after_restart(Dev *dev)
{
    if (!file_exists(restart_path)) {
        return;
    }
    Bytes bytes;
    Error error;
    cJSON *json = file_read_up_to(restart_path, MAX_STATE_BYTES, &bytes, &error)
                      ? json_parse_file(&bytes, JSON_STATE, &error)
                      : NULL;
    free(bytes.data);
    folder_entry_remove(restart_path);
    Flags *flags = &dev->app.flags;
    if (flags->record || flags->gif) { // It has been written, and a new one would replace it.
        log_warning("%s: the recording ends at this restart", flags->record ? "--record" : "--gif");
        flags->record = flags->gif = NULL;
    }
    if (!json || !json_check_document(json, "world", 1, &error) ||
        !json_salvage_fields(cJSON_GetObjectItem(json, "session"), session_fields, &dev_session,
                             "session", &error)) {
        dev_notice("the game starts over, because of %s: %s", restart_path, error.text);
    } else if (!dev->app.flags.replay) {
        move_by_name(dev->app.game, cJSON_GetObjectItem(json, "data"));
        game_drop_caches(dev->app.game);
        dev_edited(dev);
    }
    cJSON_Delete(json);
}

void code_start_watching(Dev *dev)
{
    if (!SDL_getenv("WATCH_FOLDER")) {
        return;
    }
    for (int i = 0; i < COUNT(products); i++) {
        dev_session.products[i] = watcher_hash_product(products[i]);
    }
    dev_session.watcher =
        (FileWatcher){{PROJECT "/src", GAME_FOLDER}, GAME_ID "_program", BUILD_FOLDER};
    Error error;
    if (!watcher_start(&dev_session.watcher, &error)) {
        log_warning("%s", error.text);
    }
    resume_after_restart(dev);
}

// Keeps the build's output from its first error on, with paths made relative to the project.
static void show_build_error(const char *output)
{
    static const char *const marks[] = {"undefined reference", "multiple definition",
                                        "error:", "Error"};
    const char *at = NULL;
    for (int i = 0; i < COUNT(marks) && !at; i++) {
        at = strstr(output, marks[i]);
    }
    for (at = at ? at : output; at > output && at[-1] != '\n';) {
        at--;
    }
    size_t length = 0;
    while (*at && length < sizeof dev_session.build_fault - 1 && strncmp(at, "\nninja: ", 8) != 0) {
        at += strncmp(at, PROJECT "/", sizeof PROJECT) == 0 ? sizeof PROJECT : 0;
        dev_session.build_fault[length++] = *at;
        at += *at != '\0';
    }
    dev_session.build_fault[text_valid_bytes(dev_session.build_fault, length)] = '\0';
    dev_notice("the build failed, so the old code goes on");
}

static ReloadResult take_build(void)
{
    bool is_new = false;
    for (int i = 0; i < COUNT(products); i++) {
        const uint64_t hash = watcher_hash_product(products[i]);
        if (hash != dev_session.products[i] && (i > 0 || !module_is_running())) {
            return CODE_NEEDS_RESTART;
        }
        is_new |= hash != dev_session.products[i];
        dev_session.products[i] = hash;
    }
    Error error;
    if (is_new && !module_load(products[0], &error)) {
        show_build_error(error.text);
        return CODE_SAME;
    }
    return is_new ? CODE_LOADED : CODE_SAME;
}

// A software renderer would take the cores from the compiler. So once a frame has said "building",
// the next waits for the end of the build, or for the player.
static void give_way_to_build(Dev *dev)
{
    FileWatcher *watcher = &dev_session.watcher;
    const bool should_wait = dev->was_building && window_is_software();
    while (should_wait && watcher_state(watcher) == WATCHER_BUILDING &&
           !SDL_WaitEventTimeout(NULL, 5)) {
    }
    dev->was_building = watcher_state(watcher) == WATCHER_BUILDING;
}

ReloadResult code_poll(Dev *dev)
{
    give_way_to_build(dev);
    const WatcherState state = watcher_state(&dev_session.watcher);
    if (state != WATCHER_PASSED && state != WATCHER_FAILED) {
        return CODE_SAME;
    }
    const char *output = dev_session.watcher.output;
    if (state == WATCHER_FAILED || strstr(output, "warning:")) {
        fputs(output, stderr);
    }
    ReloadResult result = CODE_SAME;
    dev_session.build_fault[0] = '\0';
    if (state == WATCHER_FAILED) {
        show_build_error(output);
    } else {
        result = take_build();
    }
    watcher_go_on(&dev_session.watcher);
    return result;
}

static cJSON *describe(const void *game)
{
    return snapshot_write(cJSON_CreateObject(), game);
}

static void release(void *old)
{
    Dev *dev = old;
    dev_free(dev);
    recorder_close(&dev->app);
    game_free(dev->app.game);
    replay_free(&dev->app.playing);
    replay_free(&dev->app.recording);
    stats_free(&dev->app.stats);
    free(dev);
}

void code_hand_over(Dev *dev)
{
    App *app = &dev->app;
    const Resources *resources = app->game->resources;
    ReloadState *reload = &dev_session.reload;
    *reload = (ReloadState){
        dev,
        app->game,
        layout_hash(),
        describe,
        release,
        json_add_fields(cJSON_CreateObject(), options_format.fields, &resources->options),
        .window = app->window,
        .controls = *resources->controls,
        .mixer = resources->mixer,
        .fullscreen = app->fullscreen,
        .ticks = app->ticks,
    };
    memcpy(reload->save_folder, resources->save_folder, MAX_PATH_BYTES);
    if (app->flags.record) {
        Error error;
        const bool saved = app_save_recording(app, &error);
        log_warning("%s", saved ? "--record: the recording ends at this reload" : error.text);
    }
}

static void take_over_app(App *app, const ReloadState *reload)
{
    Resources *resources = app->game->resources;
    Error error;
    json_salvage_fields(reload->options, options_format.fields, &resources->options, "options",
                        &error);
    resources->kept_options = resources->options;
    memcpy(resources->save_folder, reload->save_folder, MAX_PATH_BYTES);
    resources->mixer = reload->mixer;
    painter_open(&resources->painter);
    app->window = reload->window;
    app->fullscreen = reload->fullscreen;
    app->ticks = reload->ticks;
    app->flags.record = NULL;

    *resources->controls = reload->controls;
    keymap_load(app->game);
    if (memcmp(&resources->controls->keymap, &reload->controls.keymap, sizeof(Keymap)) != 0) {
        controls_release(resources->controls);
    }
}

// The replay goes on from the same tick, under the new code.
static void take_over_replay(App *app)
{
    Error error;
    if (!replay_load(&app->playing, app->flags.replay, &error)) {
        dev_notice("%s", error.text);
        app->flags.replay = NULL;
        return;
    }
    replay_seek(&app->playing, app->game->ticks);
    const uint32_t end = app->ticks + app->playing.ticks - app->game->ticks;
    app->flags.ticks = app->flags.has_ticks ? MIN(app->flags.ticks, end) : end;
    app->flags.has_ticks = true;
}

void code_take_over(Dev *dev)
{
    ReloadState *reload = &dev_session.reload;
    Game *game = dev->app.game = game_new(0);
    take_over_app(&dev->app, reload);
    if (reload->layout == layout_hash()) {
        memcpy(game, reload->game, offsetof(Game, resources));
        dev_notice("reloaded the code");
    } else {
        cJSON *snapshot = reload->describe(reload->game);
        move_by_name(game, snapshot);
        cJSON_Delete(snapshot);
    }
    reload->release(reload->dev);
    cJSON_Delete(reload->options);
    *reload = (ReloadState){0};
    Error unused; // There is no replay yet, whose trace could be faulty.
    recorder_open(&dev->app, &unused);
    if (dev->app.flags.replay) {
        take_over_replay(&dev->app);
    }
    game_drop_caches(game);
    dev_edited(dev);
    crashes_catch(dev); // recorder_close() has removed the handler.
    if (dev_session.crash.text[0]) {
        dev_session.crash.text[0] = '\0';
        dev_notice("F5 plays on, and F4 starts the scene again");
    }
}
