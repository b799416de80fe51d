// The title, the HUD, the map and the menus.
#include "core.h"

#define MIDDLE (CANVAS_WIDTH / 2.0f)
enum { PAGE_OPTIONS = 1 }; // Of game->ui.page, which ui_reset() clears.

// The map has its own camera, and the first that is switched on is the one that is used.
static void open_screen(Game *game, Screen screen)
{
    World *world = &game->world;
    const Entity cameras[] = {entity_with(world, HAS_ORBIT), named_find(world, "map")};
    world->signature[cameras[screen != SCREEN_MAP]] &= ~HAS_CAMERA;
    world->signature[cameras[screen == SCREEN_MAP]] |= HAS_CAMERA;
    game->state.screen = screen;
    ui_reset(game);
}

static void show_controls(Game *game, const char *keys, const char *gamepad, const char *touch)
{
    Canvas *canvas = &game->resources->canvas;
    canvas->anchor = VEC2(0, 1);
    ui_text(game, VEC2(MIDDLE, 340), UI_TEXT, ALIGN_CENTER, 1, "%s",
            ui_device_hint(game, keys, gamepad, touch).text);
    canvas->anchor = VEC2(0);
}

static void show_title(Game *game)
{
    const float fit = 560 / canvas_text_size(GAME_TITLE).x; // To fit any title.
    const float scale = fit < 1 ? fit : floorf(fminf(fit, 5));
    ui_text(game, VEC2(40, 76 - 12 * scale), UI_ACCENT, ALIGN_LEFT, scale, "%s", GAME_TITLE);
    ui_text(game, VEC2(42, 80), UI_TEXT, ALIGN_LEFT, 1, "Bring the stars to the lighthouse.");
    if (BUTTON(game, {40, 260, 120, 24}, "Play")) {
        scene_change(game, SCENE_ISLANDS);
    }
    game->quit |= BUTTON(game, {40, 290, 120, 24}, "Quit");
}

static void show_crowd(Game *game)
{
    ui_text(game, VEC2(40, 20), UI_TEXT, ALIGN_LEFT, 2, "%d entities", game->world.count);
    if (BUTTON(game, {40, 290, 120, 24}, "Title")) {
        scene_change(game, SCENE_TITLE);
    }
}

static void show_hud(Game *game)
{
    const State *state = &game->state;
    Canvas *canvas = &game->resources->canvas;
    canvas->anchor = VEC2(-1, -1);
    ui_text(game, VEC2(12, 6), UI_ACCENT, ALIGN_LEFT, 2, "★ %u/%u", state->stars, state->all_stars);
    if (state->stars == state->all_stars) {
        ui_text(game, VEC2(12, 32), UI_TEXT, ALIGN_LEFT, 1, "To the lighthouse!");
    }
    const float right =
        game->input.device == DEVICE_TOUCH ? touch_layout[TOUCH_START].face.x : CANVAS_WIDTH;
    canvas->anchor = VEC2(1, -1);
    ui_text(game, VEC2(right - 12, 6), UI_TEXT, ALIGN_RIGHT, 2, "%.0f:%02.0f",
            floorf(state->seconds / 60), floorf(fmodf(state->seconds, 60)));
    canvas->anchor = VEC2(0);
    if (state->stars == 0) {
        show_controls(game,
                      "{up}{left}{down}{right}: run  ·  Mouse: look  ·  {jump}: jump  ·  "
                      "{view}: first person  ·  {map}: map",
                      "Left stick: run  ·  Right stick: look  ·  {jump}: jump  ·  "
                      "{view}: first person  ·  {map}: map",
                      "Arrows: run  ·  Drag: look");
    }
    ui_touch_arrows(game);
    ui_touch_button(game, TOUCH_A, "Jump");
    ui_touch_button(game, TOUCH_X, "View");
    ui_touch_button(game, TOUCH_Y, "Map");
    ui_touch_button(game, TOUCH_START, NULL);
}

static void show_map(Game *game)
{
    const World *world = &game->world;
    EACH (world, e, HAS_COLLIDE) {
        const vec2s place = camera_project(world, position_of(world, e));
        const vec2s at = {roundf(place.x), roundf(place.y) - 14};
        if (has(world, e, HAS_PLAYER)) {
            ui_text(game, at, UI_TEXT, ALIGN_CENTER, 1, "You");
        } else if (world->collide[e].layer == LAYER_STAR) {
            ui_text(game, at, UI_ACCENT, ALIGN_CENTER, 2, "★");
        }
    }
    show_controls(game, "{map}: back", "X: back", "");
    ui_touch_button(game, TOUCH_Y, "Back");
}

static void show_pause(Game *game)
{
    canvas_fill(&game->resources->canvas, color_fade(UI_PANEL, 0.55f));
    if (game->ui.page == PAGE_OPTIONS) {
        game->ui.page = ui_options_with(game, OPTIONS_USUAL & ~OPTION_SHAKE) ? 0 : PAGE_OPTIONS;
        return;
    }
    ui_text(game, VEC2(MIDDLE, 70), UI_TEXT, ALIGN_CENTER, 3, "Paused");
    const Rect row = {.width = 160, .height = 24};
    UI_COLUMN (game, .at = {240, 120}, .gap = 6) {
        if (BUTTON(game, row, "Resume")) {
            open_screen(game, SCREEN_NONE);
        }
        game->ui.page = BUTTON(game, row, "Options") ? PAGE_OPTIONS : 0;
        if (BUTTON(game, row, "Give up")) {
            scene_change(game, SCENE_TITLE);
        }
    }
}

static void show_won(Game *game)
{
    ui_text(game, VEC2(40, 30), UI_ACCENT, ALIGN_LEFT, 3, "The light is back!");
    ui_text(game, VEC2(40, 68), UI_TEXT, ALIGN_LEFT, 2, "%u stars in %.1f seconds",
            game->state.stars, game->state.seconds);
    if (game->outcome != OUTCOME_WON) { // Not yet, or a last jump would press a button.
        return;
    }
    if (BUTTON(game, {40, 260, 120, 24}, "Play again")) {
        scene_change(game, SCENE_ISLANDS);
    }
    if (BUTTON(game, {40, 290, 120, 24}, "Title")) {
        scene_change(game, SCENE_TITLE);
    }
}

static void switch_screens(Game *game)
{
    const Input *input = &game->input;
    const Screen screen = game->state.screen;
    const bool pause = input_pressed(input, INPUT_PAUSE);
    const bool map = input_pressed(input, INPUT_MAP);
    if (screen == SCREEN_NONE && (pause || map || input->focus_lost)) {
        open_screen(game, map ? SCREEN_MAP : SCREEN_PAUSE);
    } else if ((screen == SCREEN_PAUSE && pause) || (screen == SCREEN_MAP && (pause || map))) {
        open_screen(game, SCREEN_NONE);
    }
}

static void show_scene(Game *game)
{
    // clang-format off
    switch (game->scene) {
    case SCENE_TITLE: show_title(game); break;
    case SCENE_CROWD: show_crowd(game); break;
    default:          show_hud(game); break;
    }
    // clang-format on
}

void sys_ui(Game *game)
{
    const bool is_level = game->scene == SCENE_ISLANDS;
    if (is_level) {
        switch_screens(game);
    }
    // clang-format off
    switch (game->state.screen) {
    case SCREEN_NONE:  show_scene(game); break;
    case SCREEN_PAUSE: show_pause(game); break;
    case SCREEN_MAP:   show_map(game); break;
    case SCREEN_WON:   show_won(game); break;
    }
    // clang-format on
    game->resources->capture_mouse = is_level && game->state.screen == SCREEN_NONE;
    if (game->resources->widgets.event != UI_QUIET) {
        audio_play(game, SOUND_CLICK);
    }
}
