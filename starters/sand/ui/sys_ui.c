// The menus, and the panel beside the board: materials above, discoveries below.
#include "core.h"
#include "rules.h"

enum {
    PANEL_LEFT = 480,
    PANEL_WIDTH = 150,
    MENU_WIDTH = 120, // Short of the web page's full-screen button.
    BOARD_MIDDLE = BOARD_LEFT + BOARD_WIDTH * TILE_SIZE / 2
};
enum { PAGE_OPTIONS = 1 }; // Of game->ui.page, which ui_reset() clears.

static void banner(Game *game, float y, float largest, const char *text)
{
    const float scale = glm_clamp(floorf(420 / canvas_text_size(text).x), 1, largest);
    ui_text(game, VEC2(BOARD_MIDDLE, y), UI_ACCENT, ALIGN_CENTER, scale, "%s", text);
}

static bool menu_button(Game *game, int row, const char *label)
{
    return BUTTON(game, {PANEL_LEFT, 130 + 28 * (float)row, MENU_WIDTH, 24}, label);
}

static void show_title(Game *game)
{
    banner(game, 50, 7, GAME_TITLE);
    banner(game, 140, 1, "Pour things on other things. Find every reaction.");
    if (menu_button(game, 0, "Play")) {
        game->state.discovered = 0;
        game->outcome = OUTCOME_PLAYING;
        scene_change(game, SCENE_BOARD);
    }
    game->quit |= menu_button(game, 1, "Quit");
}

static void show_pause(Game *game)
{
    if (game->ui.page == PAGE_OPTIONS) {
        const bool is_done =
            ui_options_with(game, OPTIONS_USUAL & ~(OPTION_QUALITY | OPTION_SHAKE));
        game->ui.page = is_done || input_pressed(&game->input, INPUT_PAUSE) ? 0 : PAGE_OPTIONS;
        return;
    }
    banner(game, 100, 4, "Paused");
    bool done = menu_button(game, 0, "Resume") || input_pressed(&game->input, INPUT_PAUSE);
    if (menu_button(game, 1, "Fresh board")) {
        scene_change(game, SCENE_BOARD);
        done = true;
    }
    if (menu_button(game, 2, "Title")) {
        scene_change(game, SCENE_TITLE);
        done = true;
    }
    game->ui.page = menu_button(game, 3, "Options") ? PAGE_OPTIONS : 0;
    game->state.paused = !done;
}

static void swatch(Canvas *canvas, float x, float y, TileMaterial material)
{
    canvas_panel(canvas, (Rect){x, y, 10, 10}, materials[material].colors[0],
                 materials[material].colors[1]);
}

// Returns the y below it.
static float show_palette(Game *game)
{
    Canvas *canvas = &game->resources->canvas;
    Rect rect = {PANEL_LEFT, BOARD_TOP, 73, 20};
    for (int i = 1; i <= TILE_MATERIAL_COUNT; i++) {
        const TileMaterial material = i % TILE_MATERIAL_COUNT; // The eraser comes last.
        if (BUTTON(game, rect, materials[material].name, .note = "", .pointer_only = true)) {
            game->state.brush = material;
        }
        if (game->state.brush == material) {
            canvas_panel(canvas, rect, color_fade(UI_ACCENT, 0.2f), UI_ACCENT);
        }
        swatch(canvas, rect.x + 57, rect.y + 5, material);
        rect.x = i % 2 ? PANEL_LEFT + 77 : PANEL_LEFT;
        rect.y += i % 2 && i < TILE_MATERIAL_COUNT ? 0 : 24;
    }
    return rect.y;
}

// A reaction that isn't discovered yet shows only its first material.
static void show_discoveries(Game *game, float y)
{
    Canvas *canvas = &game->resources->canvas;
    const uint32_t discovered = game->state.discovered;
    canvas_text(canvas, VEC2(PANEL_LEFT, y), (TextStyle){UI_ACCENT}, "Reactions: %d of %d",
                count_discovered(discovered), reaction_count);
    const float spacing = MIN(18, (306 - y) / (float)reaction_count);
    for (int row = 0; row < reaction_count; row++) {
        const Reaction *reaction = &reactions[row];
        const bool known = discovered >> row & 1;
        const TextStyle style = {known ? UI_TEXT : UI_DIM};
        y += spacing;
        swatch(canvas, PANEL_LEFT, y + 1, reaction->from[0]);
        swatch(canvas, PANEL_LEFT + 24, y + 1, known ? reaction->from[1] : MATERIAL_AIR);
        canvas_text(canvas, VEC2(PANEL_LEFT + 14, y), style, "+");
        canvas_text(canvas, VEC2(PANEL_LEFT + 44, y), style, "%s", known ? reaction->name : "?");
    }
}

static void show_board(Game *game)
{
    State *state = &game->state;
    show_discoveries(game, show_palette(game) + 6);
    if (state->cursor.x < PANEL_LEFT - 10) {
        canvas_panel(&game->resources->canvas,
                     (Rect){state->cursor.x - 13, state->cursor.y - 13, 26, 26},
                     color_fade(UI_TEXT, 0.1f), materials[state->brush].colors[1]);
    }
    state->news = MAX(state->news - TICK, 0);
    if (state->news > 0) {
        banner(game, 30, 3, reactions[clamp_int(state->newest, 0, reaction_count - 1)].name);
    }
    if (game->outcome == OUTCOME_WON) {
        banner(game, 70, 2, "You found them all!");
    } else if (!state->discovered) {
        const KeyHint hint =
            ui_device_hint(game, "Click: pour  ·  Right click: erase  ·  Wheel: material",
                           "{confirm}: pour  ·  {erase}: erase  ·  {previous}, {next}: material",
                           "Touch the board to pour  ·  Tap a material to pick it");
        banner(game, 30, 1, hint.text);
    }
    if (BUTTON(game, {PANEL_LEFT, 330, PANEL_WIDTH, 20}, "Menu", .pointer_only = true) ||
        input_pressed(&game->input, INPUT_PAUSE) || game->input.focus_lost) {
        state->paused = true;
        ui_reset(game);
    }
}

void sys_ui(Game *game)
{
    if (game->state.paused) {
        show_pause(game);
    } else if (game->scene == SCENE_TITLE) {
        show_title(game);
    } else {
        show_board(game);
    }
    if (game->resources->widgets.event == UI_USED) {
        audio_play(game, SOUND_CLICK);
    }
}
