// The pieces that the screens are made of.
#include "ui/screens.h"

#include "base/format.h"

enum { SHADOW = 0x8a2c20 };

void column_text(Game *game, Color color, const char *format, ...)
{
    char text[256];
    FORMAT_INTO(text, format);
    UI_COLUMN (game, .padding = 2) {
        ui_label(game, (UiText){color, .align = ALIGN_CENTER}, "%s", text);
    }
}

void column_tally(Game *game)
{
    const Run *run = &game->state.run;
    column_text(game, UI_TEXT, "%d of %d bounties\n%d bandits\n$%d in pocket", run->bounties,
                BOUNTIES, run->kills, run_attribute(run, ATTRIBUTE_GOLD));
    column_text(game, UI_ACCENT, "Score %d on seed %u", run_points(run), run->seed);
}

void headline(Game *game, vec2s at, float scale, const char *text)
{
    Canvas *canvas = &game->resources->canvas;
    ui_text(game, VEC2(at.x, at.y + scale), SHADOW, ALIGN_CENTER, scale, "%s", text);
    canvas_text(canvas, at, canvas_style(UI_ACCENT, NO_OUTLINE, ALIGN_CENTER, scale), "%s", text);
}

// The letters overlap their shadow, which is 2 lower.
void column_heading(Game *game, const char *heading)
{
    UI_COLUMN (game, .gap = -26, .height = 26, .align = UI_MIDDLE) {
        ui_label(game, (UiText){SHADOW, .size = 24, .outline = UI_PANEL}, "%s", heading);
        ui_label(game, (UiText){UI_ACCENT, .size = 24}, "%s", heading);
    }
}

void dialog_heading(Game *game, const char *heading)
{
    canvas_fill(&game->resources->canvas, color_fade(UI_PANEL, 0.5f));
    column_heading(game, heading);
}

bool back_button(Game *game, const char *label)
{
    return BUTTON(game, .label = label) || input_pressed(&game->input, INPUT_BACK);
}

void leave_for(Game *game, Scene scene)
{
    game->state.screen = game->state.next_screen = SCREEN_NONE;
    scene_change(game, scene);
}
