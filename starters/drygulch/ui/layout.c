// The pieces that the screens are made of.
#include "ui/screens.h"

#include "base/format.h"

enum { ROW_HEIGHT = 22, ROW_GAP = 4, MARGIN = 14 };

Rect column_next(Column *column)
{
    const Rect rect = {column->x, column->y, column->width, ROW_HEIGHT};
    column->y += ROW_HEIGHT + ROW_GAP;
    return rect;
}

void column_text(Game *game, Column *column, Color color, const char *format, ...)
{
    char text[256];
    FORMAT_INTO(text, format);
    canvas_text(&game->resources->canvas, VEC2(column->x + column->width / 2, column->y),
                (TextStyle){color, .align = ALIGN_CENTER}, "%s", text);
    column->y += canvas_text_size(text).y + 2 * ROW_GAP;
}

void column_tally(Game *game, Column *column)
{
    const Run *run = &game->state.run;
    column_text(game, column, UI_TEXT, "%d of %d bounties\n%d bandits\n$%d in pocket",
                run->bounties, BOUNTIES, run->kills, run_attribute(run, ATTRIBUTE_GOLD));
    column_text(game, column, UI_ACCENT, "Score %d on seed %u", run_points(run), run->seed);
}

void headline(Game *game, vec2s at, float scale, const char *text)
{
    Canvas *canvas = &game->resources->canvas;
    ui_text(game, VEC2(at.x, at.y + scale), 0x8a2c20, ALIGN_CENTER, scale, "%s", text);
    canvas_text(canvas, at, canvas_style(UI_ACCENT, NO_OUTLINE, ALIGN_CENTER, scale), "%s", text);
}

Column dialog(Game *game, const char *heading, float width, float height)
{
    Canvas *canvas = &game->resources->canvas;
    const Rect rect = {(CANVAS_WIDTH - width) / 2, (CANVAS_HEIGHT - height) / 2, width, height};
    canvas_fill(canvas, color_fade(UI_PANEL, 0.5f));
    canvas_panel(canvas, rect, UI_PANEL, UI_RIM);
    headline(game, VEC2(CANVAS_WIDTH / 2.0f, rect.y + 8), 2, heading);
    return (Column){rect.x + MARGIN, rect.y + 40, width - 2 * MARGIN};
}

bool back_button(Game *game, Rect rect, const char *label)
{
    return BUTTON(game, rect, label) || input_pressed(&game->input, INPUT_BACK);
}

void leave_for(Game *game, Scene scene)
{
    game->state.screen = game->state.next_screen = SCREEN_NONE;
    scene_change(game, scene);
}
