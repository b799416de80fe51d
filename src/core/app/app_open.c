// The start of the program. app.c runs and ends it.
#include "app/app.h"

#include "data/json_node.h"

#include <stdio.h>

static void find_saves(App *app)
{
    char *folder = app->game->resources->save_folder;
    if (app->flags.save_dir) {
        snprintf(folder, MAX_PATH_BYTES, "%s", app->flags.save_dir);
    } else if (flags_have_player(&app->flags)) { // A bot or a replay must not touch the saves.
        char *path = SDL_GetPrefPath("", GAME_ID);
        if (path) {
            snprintf(folder, MAX_PATH_BYTES, "%.*s", (int)SDL_strlen(path) - 1, path);
        } else {
            log_warning("nothing will be saved, as there is no data folder: %s", SDL_GetError());
        }
        SDL_free(path);
    }
    save_folder_open(folder);
    if (app->flags.scene != 0 || app->playing.scene != 0) { // A game starts in its first scene.
        save_folder_protect();
    }
}

static bool open_window(App *app, Error *error)
{
    const Flags *flags = &app->flags;
    const int width = flags->headless ? 16 : flags->width;
    const int height = flags->headless ? 16 : flags->height;
    if (!window_open(&app->window, GAME_TITLE, width, height, flags->headless, error)) {
        return false;
    }
    if (!painter_open(&app->game->resources->painter)) {
        return fail(error, "the game can't draw without its shaders, in the assets folder");
    }
    if (!flags->headless) {
        app->game->resources->controls->layout = key_layout_read();
        speakers_open(app->game->resources);
        if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
            log_warning("gamepads won't work: %s", SDL_GetError());
        }
    }
    return true;
}

static void load_options(App *app)
{
    Options *options = &app->game->resources->options;
    if (!app->flags.headless && !app->flags.screenshot && window_is_software()) {
        options->quality = QUALITY_LOW;
    }
    save_load(app->game, &options_format, options);
    options->effects_volume = fminf(fmaxf(options->effects_volume, 0), 1); // People edit the file.
    options->music_volume = fminf(fmaxf(options->music_volume, 0), 1);
    if (app->flags.has_quality) {
        options->quality = app->flags.quality;
    }
    app->game->resources->kept_options = *options;
}

static bool follow_replay(App *app, Error *error)
{
    Game *game = app->game;
    Flags *flags = &app->flags;
    Replay *replay = &app->playing;
    app->is_same_build = SDL_strcmp(replay->build, app->build) == 0;
    game->seed = replay->seed;
    game->state = replay->state;
    flags->scene = replay->scene;
    Misfits misfits = {0};
    const JsonNode *snapshot = JSON_ROOT(replay->snapshot, "snapshot", error, .misfits = &misfits);
    if (replay->snapshot) {
        snapshot_read(snapshot, game);
    }
    if (!json_ok(snapshot)) {
        return fail(error, "%s: %s", flags->replay, error->text);
    }
    misfits_warn(&misfits);
    if (game->ticks > replay->ticks) {
        return fail(error, "%s: the snapshot is from after the replay's end", flags->replay);
    }
    replay_seek(replay, game->ticks);
    flags->ticks = MIN(flags->has_ticks ? flags->ticks : UINT32_MAX, replay->ticks - game->ticks);
    flags->has_ticks = true;
    return true;
}

static bool begin_game(App *app, Error *error)
{
    Game *game = app->game;
    Flags *flags = &app->flags;
    game_start(game);
    if (flags->replay && !follow_replay(app, error)) {
        return false;
    }
    replay_start(&app->recording, game, flags->scene, app->build);
    app->recording.snapshot = cJSON_Duplicate(app->playing.snapshot, true);
    // Check now that the file can be written, and not after an hour of play.
    if ((flags->record && !file_can_write(flags->record, error)) || !recorder_open(app, error)) {
        return false;
    }
    if (flags->check) { // No scene begins, so that only this file's faults are reported.
        const vec2s pixels = {(float)flags->width, (float)flags->height};
        game->resources->check_canvas = glms_vec2_divs(pixels, canvas_scale(pixels));
        game->resources->scenes++;
        flags->ticks = 0;
        flags->has_ticks = true;
        return game_check(game, flags->check, error);
    }
    if (app->playing.snapshot) {
        game_drop_caches(game);
    } else {
        game_begin(game, flags->scene);
    }
    stats_add_scene(&app->stats, game->scene);
    return true;
}

static bool start(App *app, Error *error)
{
    Flags *flags = &app->flags;
    if (flags->replay && !replay_load(&app->playing, flags->replay, error)) {
        return false;
    }
    if (flags->screenshot && !file_can_write(flags->screenshot, error)) {
        return false;
    }
    flags->headless |= flags->check != NULL;
    if (!flags->headless && !window_display_exists()) {
        flags->headless = true;
        if (!flags->screenshot && !flags->gif) {
            return fail(error, "there is no display to open a window on; --headless and "
                               "--screenshot work without one");
        }
    }
    if (flags->headless && !flags->has_ticks && !flags->autoplay && !flags->replay) {
        flags->ticks = 1; // Only a picture is wanted.
        flags->has_ticks = true;
    }
    if ((!flags->headless || flags->screenshot || flags->gif) && !open_window(app, error)) {
        // Someone who double-clicked the game sees no terminal. A browser's page shows the log.
        if (!flags->headless && !IN_BROWSER) {
            log_error("%s", error->text);
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, GAME_TITLE, error->text, NULL);
            error->text[0] = '\0';
        }
        return false;
    }
    find_saves(app);
    load_options(app);
    keymap_load(app->game);
    return begin_game(app, error);
}

bool app_open(App *app, Flags flags, const char *build)
{
    *app = (App){.flags = flags, .build = build, .game = game_new(flags.seed)};
    Error error;
    app->failed = !start(app, &error);
    if (app->failed && error.text[0]) {
        log_error("%s", error.text);
    }
    return !app->failed;
}
