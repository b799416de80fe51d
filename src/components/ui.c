#include "core.h"

#include "gfx/font.h"

#include <SDL.h>

enum { BUTTON_PADDING = 8 }; // Around a button's text, and between its label and its note.

void ui_reset(Game *game)
{
    game->ui.focus = 0;
    game->ui.dragged = 0;
    game->ui.page = 0;
}

void ui_begin(Game *game)
{
    Ui *ui = &game->ui;
    Widgets *widgets = &game->resources->widgets;
    const Input *input = &game->input;
    widgets->count = 0;
    widgets->event = UI_QUIET;
    widgets->pointer_moved = !glms_vec2_eqv(ui->pointer, input->pointer);

    const int step = input_pressed(input, INPUT_DOWN) - input_pressed(input, INPUT_UP);
    if (ui->count > 0) {
        ui->focus = (MIN(ui->focus, ui->count - 1) + step + ui->count) % ui->count;
        widgets->event = step && ui->count > 1 ? UI_MOVED : UI_QUIET;
    }
    const bool still_down = input_held(input, INPUT_CLICK) && !input_pressed(input, INPUT_CLICK);
    *ui = (Ui){ui->focus, .dragged = still_down ? ui->dragged : 0, .page = ui->page,
               .pointer = input->pointer, .pointer_is_taken = ui->over_widget};
}

void ui_end(Game *game)
{
    (void)game;
}

void widgets_free(Widgets *widgets)
{
    (void)widgets;
}

bool ui_last_has_focus(const Game *game)
{
    return game->ui.focus == game->ui.count - 1;
}

// The pointer, in the coordinates of a widget that is drawn with the canvas's current anchor.
static vec2s anchored_pointer(const Game *game)
{
    const vec2s shift = glms_vec2_mul(game->input.margin, game->resources->canvas.anchor);
    return glms_vec2_sub(game->input.pointer, shift);
}

// Where a button's label and note go at some scale.
typedef struct {
    char note[MAX_CANVAS_TEXT]; // With line breaks.
    float note_top;             // Under the label's top, at scale 1.
    vec2s size;                 // Of both together.
} UiButtonText;

static void lay_out_text(UiButtonText *text, UiButton button, float scale)
{
    const float room = (button.rect.width - 2 * BUTTON_PADDING) / scale;
    const vec2s label = canvas_text_size(button.label);
    SDL_utf8strlcpy(text->note, button.note, sizeof text->note);
    const bool is_beside =
        !button.note[0] || label.x + BUTTON_PADDING + canvas_text_size(button.note).x <= room;
    canvas_wrap(text->note, room);
    const vec2s note = canvas_text_size(text->note);
    text->note_top = is_beside ? 0 : label.y;
    text->size = glms_vec2_scale(VEC2(fmaxf(label.x, note.x), text->note_top + note.y), scale);
}

float ui_button_height(UiButton button)
{
    if (!button.note) {
        return button.rect.height;
    }
    UiButtonText text;
    lay_out_text(&text, button, 1);
    return fmaxf(button.rect.height, text.size.y + BUTTON_PADDING);
}

static void draw_label_and_note(Canvas *canvas, UiButton button, Color color)
{
    const Rect rect = button.rect;
    UiButtonText text;
    float scale = 1;
    lay_out_text(&text, button, scale);
    while (scale > 0.25f && text.note_top > 0 &&
           (text.size.y > rect.height - 2 || text.size.x > rect.width - 2 * BUTTON_PADDING)) {
        scale -= 0.125f;
        lay_out_text(&text, button, scale);
    }
    const float y = rect.y + floorf((rect.height - text.size.y) / 2);
    canvas_text(canvas, VEC2(rect.x + BUTTON_PADDING, y), (TextStyle){color, .scale = scale}, "%s",
                button.label);
    canvas_text(canvas, VEC2(rect.x + rect.width - BUTTON_PADDING, y + text.note_top * scale),
                (TextStyle){color, .align = ALIGN_RIGHT, .scale = scale}, "%s", text.note);
}

// Registers a widget, and draws its panel and its text. Returns whether the pointer is over it.
static bool add_widget(Game *game, UiButton button)
{
    Widgets *widgets = &game->resources->widgets;
    const Rect rect = button.rect;
    const bool hovered = rect_contains(rect, anchored_pointer(game));
    game->ui.over_widget |= hovered;
    game->ui.count += !button.pointer_only;
    const bool pointed = widgets->pointer_moved || input_pressed(&game->input, INPUT_CLICK);
    const bool is_free = !game->ui.dragged && widgets->event < UI_USED;
    if (hovered && pointed && is_free && !button.pointer_only && !ui_last_has_focus(game)) {
        game->ui.focus = game->ui.count - 1;
        widgets->event = UI_MOVED;
    }
    if (!button.disabled && widgets->count == MAX_WIDGETS) {
        log_warning_once("ui_find() will miss some widgets: raise MAX_WIDGETS (%d)", MAX_WIDGETS);
    } else if (!button.disabled) {
        widgets->enabled[widgets->count].rect = rect;
        widgets->enabled[widgets->count++].label = hash_text(0, button.label);
    }

    Canvas *canvas = &game->resources->canvas;
    const bool lit = button.pointer_only ? hovered : ui_last_has_focus(game);
    const bool filled = lit && !button.disabled;
    canvas_panel(canvas, rect, filled ? UI_ACCENT : UI_BUTTON, lit ? UI_TEXT : UI_RIM);
    const Color color = button.disabled ? UI_DIM : filled ? UI_BUTTON & 0xffffff : UI_TEXT;
    if (button.note) {
        draw_label_and_note(canvas, button, color);
    } else {
        const float y = rect.y + floorf((rect.height - FONT_HEIGHT) / 2);
        canvas_text(canvas, VEC2(rect.x + rect.width / 2, y),
                    (TextStyle){color, .align = ALIGN_CENTER}, "%s", button.label);
    }
    return hovered;
}

bool ui_button(Game *game, UiButton button)
{
    const bool hovered = add_widget(game, button);
    const bool focused = !button.pointer_only && ui_last_has_focus(game);
    Widgets *widgets = &game->resources->widgets;
    const bool used = (hovered && input_pressed(&game->input, INPUT_CLICK)) ||
                      (focused && input_pressed(&game->input, INPUT_CONFIRM));
    if (!used ||
        widgets->event >= UI_USED) { // One press works one button, even if the focus moves.
        return false;
    }
    widgets->event = button.disabled ? UI_REFUSED : UI_USED;
    return !button.disabled;
}

// From 0 to 1.
static float nearest_tenth(float value)
{
    return roundf(glm_clamp(value, 0, 1) * 10) / 10;
}

void ui_slider(Game *game, Rect rect, const char *label, float *value)
{
    const Input *input = &game->input;
    const bool hovered = add_widget(game, (UiButton){rect, label, .note = ""});
    const Rect track = {rect.x + rect.width / 2, rect.y + rect.height / 2 - 3, rect.width / 2 - 8,
                        6};

    // Only a new click starts a drag: the one that opened this menu may still be down.
    Widgets *widgets = &game->resources->widgets;
    const float along = anchored_pointer(game).x - track.x;
    if (hovered && input_pressed(input, INPUT_CLICK) && along > -8 && widgets->event < UI_USED) {
        game->ui.dragged = game->ui.count;
    }
    const int step = input_pressed(input, INPUT_RIGHT) - input_pressed(input, INPUT_LEFT);
    const float before = *value;
    if (game->ui.dragged == game->ui.count) {
        *value = nearest_tenth(along / track.width);
    } else if (step && ui_last_has_focus(game)) {
        *value = nearest_tenth(*value + (float)step / 10);
    }
    if (*value != before) {
        widgets->event = MAX(widgets->event, UI_MOVED);
    }
    Canvas *canvas = &game->resources->canvas;
    canvas_rect(canvas, track, UI_PANEL);
    canvas_rect(canvas, (Rect){track.x + 1, track.y + 1, (track.width - 2) * *value, 4}, UI_TEXT);
}

bool ui_find(const Game *game, const char *label, vec2s *point)
{
    const Widgets *widgets = &game->resources->widgets;
    for (int i = 0; i < widgets->count; i++) {
        const Rect rect = widgets->enabled[i].rect;
        if (widgets->enabled[i].label == hash_text(0, label)) {
            *point = VEC2(rect.x + rect.width / 2, rect.y + rect.height / 2);
            return true;
        }
    }
    return false;
}
