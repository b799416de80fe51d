// Shows the open screen, or else the scene's own menu or HUD.
#include "ui/screens.h"

// After this many seconds without a key or a click, a click walks again. Never during a fight.
#define KEYS_TIMEOUT 5.0f

static void follow_device(Game *game)
{
    State *state = &game->state;
    const Input *input = &game->input;
    const vec2s stick = input_stick(input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    const bool walks = glms_vec2_norm2(stick) > 0;
    const bool is_busy = walks || input->pressed || input_held(input, INPUT_CLICK);
    const bool may_fight = game->scene == SCENE_DESERT || game->scene == SCENE_MINE;
    state->idle = is_busy || may_fight ? 0 : state->idle + TICK;
    if (input->device == DEVICE_GAMEPAD) {
        state->scheme = SCHEME_GAMEPAD;
    } else if (walks && !game->ui.count) { // The same keys move through menus.
        state->scheme = SCHEME_KEYS;
    } else if (state->scheme == SCHEME_GAMEPAD || input->device == DEVICE_TOUCH ||
               state->idle > KEYS_TIMEOUT) {
        state->scheme = SCHEME_MOUSE;
    }
}

static void show_scene_ui(Game *game)
{
    // clang-format off
    switch (game->scene) {
    case SCENE_TITLE:  ui_title(game); break;
    case SCENE_POSTER: ui_poster(game); break;
    case SCENE_STORE:  ui_store(game); break;
    case SCENE_ENDING: ui_ending(game); break;
    default:           ui_hud(game); break;
    }
    // clang-format on
}

void sys_ui(Game *game)
{
    // clang-format off
    switch (game->state.screen) {
    case SCREEN_NONE:    show_scene_ui(game); break;
    case SCREEN_PAUSE:   ui_pause(game); break;
    case SCREEN_OPTIONS: ui_options_screen(game); break;
    case SCREEN_RESTART: ui_restart(game); break;
    case SCREEN_RUNS:    ui_runs(game); break;
    case SCREEN_SCORES:  ui_scores(game); break;
    case SCREEN_SEED:    ui_seed(game); break;
    case SCREEN_REWARD:  ui_reward(game); break;
    case SCREEN_DEAD:    ui_dead(game); break;
    }
    // clang-format on

    follow_device(game);
    game->resources->wants_text = game->state.screen == SCREEN_SEED;

    static const Sound sounds[] = {
        [UI_MOVED] = SOUND_FOCUS, [UI_USED] = SOUND_CLICK, [UI_REFUSED] = SOUND_DENIED};
    if (game->resources->widgets.event != UI_QUIET) {
        audio_play(game, sounds[game->resources->widgets.event]);
    }
    if (game->world.ticks == 1 && game->ticks > 1) { // The first scene doesn't fade in.
        scene_reveal(game, .color = UI_PANEL);
    }
    if (game->scene_ending) {
        game->state.last_scene = game->scene;
    }
}
