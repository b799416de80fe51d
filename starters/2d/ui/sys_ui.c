// The title's menu, the HUD, and the pause and winning screens. They are on the 640 by 360 canvas.
#include "core.h"

#define MIDDLE (CANVAS_WIDTH / 2.0f)
enum { HINT_SECONDS = 10 };
enum { PAGE_OPTIONS = 1 }; // Of game->ui.page, which ui_reset() clears.

// The settings of a UI_COLUMN that is a dialog.
#define DIALOG                                                                \
    .width = 220, .padding = 12, .gap = 6, .align = UI_MIDDLE, .panel = true, \
    .color = color_fade(UI_PANEL, 0.92f)

static bool menu_button(Game *game, const char *label)
{
    return BUTTON(game, {.width = 120, .height = 24}, label);
}

static void restart(Game *game, Scene scene)
{
    game->state = (State){0}; // Keep here whatever should outlive a run, such as a best score.
    game->outcome = OUTCOME_PLAYING;
    scene_change(game, scene);
}

// It dims the scene too.
static void dialog_heading(Game *game, const char *heading)
{
    canvas_fill(&game->resources->canvas, color_fade(UI_PANEL, 0.4f));
    ui_label(game, (UiText){UI_ACCENT, .size = 24}, "%s", heading);
}

static void show_title(Game *game)
{
    ui_text(game, VEC2(MIDDLE, 114), UI_TEXT, ALIGN_CENTER, 1,
            "Gather the fireflies. Light the beacons.");
    // "Play" is in the middle, where an idle pointer takes the focus.
    UI_COLUMN (game, .at = {MIDDLE - 60, 166}, .gap = 6) {
        if (menu_button(game, "Play")) {
            restart(game, (Scene)(SCENE_TITLE + 1));
        }
        game->quit |= menu_button(game, "Quit");
    }
}

static void show_hud(const Game *game, Canvas *canvas)
{
    const Entity hero = entity_with(&game->world, HAS_HERO);
    if (!hero) {
        ui_text(game, VEC2(MIDDLE, 174), UI_TEXT, ALIGN_CENTER, 1,
                "This level's map is bad, or has no hero.");
        return;
    }
    canvas->anchor = VEC2(-1, -1);
    for (int i = 0; i < HERO_HEARTS; i++) {
        const Color color = i < game->world.health[hero].hp ? 0xf0566e : UI_BUTTON;
        ui_text(game, VEC2(12 + 18 * (float)i, 6), color, ALIGN_LEFT, 2, "♥");
    }
    ui_text(game, VEC2(80, 6), UI_ACCENT, ALIGN_LEFT, 2, "★ %u/%u", game->state.fireflies,
            game->state.fireflies_seen);
    if (game->state.ticks < HINT_SECONDS * TICKS_PER_SECOND) {
        canvas->anchor = VEC2(0, 1);
        const char *keys = "{left} {right}: run  ·  {jump}: jump";
        const KeyHint hint = ui_device_hint(game, keys, "Left stick: run  ·  {jump}: jump", keys);
        ui_text(game, VEC2(MIDDLE, 340), UI_TEXT, ALIGN_CENTER, 1, "%s", hint.text);
    }
    canvas->anchor = VEC2(0, 0);
}

static void show_pause(Game *game)
{
    if (game->ui.page == PAGE_OPTIONS) {
        canvas_fill(&game->resources->canvas, color_fade(UI_PANEL, 0.4f));
        game->ui.page = ui_options_with(game, OPTIONS_USUAL & ~OPTION_QUALITY) ? 0 : PAGE_OPTIONS;
        return;
    }
    UI_COLUMN (game, DIALOG) {
        dialog_heading(game, "Paused");
        game->state.paused = !menu_button(game, "Resume");
        game->ui.page = menu_button(game, "Options") ? PAGE_OPTIONS : 0;
        if (menu_button(game, "Give up")) {
            restart(game, SCENE_TITLE);
        }
    }
}

static void show_ending(Game *game)
{
    const State *state = &game->state;
    const uint32_t seconds = state->ticks / TICKS_PER_SECOND;
    UI_COLUMN (game, DIALOG) {
        dialog_heading(game, "All aglow!");
        ui_label(game, (UiText){.align = ALIGN_CENTER},
                 "Fireflies: %u of %u\nTime: %u:%02u\nFaints: %u\n", state->fireflies,
                 state->fireflies_seen, seconds / 60, seconds % 60, state->faints);
        if (menu_button(game, "Play again")) {
            restart(game, (Scene)(SCENE_TITLE + 1));
        }
        if (menu_button(game, "Title")) {
            restart(game, SCENE_TITLE);
        }
    }
}

void sys_ui(Game *game)
{
    State *state = &game->state;
    if (game->scene == SCENE_TITLE) {
        show_title(game);
    } else if (state->finished) {
        show_ending(game);
    } else {
        if (input_pressed(&game->input, INPUT_PAUSE) || game->input.focus_lost) {
            state->paused = !state->paused || game->input.focus_lost;
            ui_reset(game);
        }
        show_hud(game, &game->resources->canvas);
        if (state->paused) {
            show_pause(game);
        }
    }
    if (game->resources->widgets.event != UI_QUIET) {
        audio_play(game, SOUND_CLICK);
    }
    if (game->world.ticks == 1 && game->ticks > 1) { // The first scene doesn't fade in.
        scene_reveal(game, .color = UI_PANEL, .seconds = 1 / 3.0f);
    }
}
