// The widgets that change a value: the slider, the checkbox and the choice.
#include "tree.h"

enum {
    LEAST_TRACK_WIDTH = 56,
    TRACK_REACH = 8, // How far left of its track a press still takes hold of a slider.
    CHECK_SIDE = 11,
    ARROW_WIDTH = 4,
    ARROW_ROOM = 10,
};

// With a label, the track is in the right half, so that the tracks of a menu line up.
static Rect slider_track(const UiNode *node, Rect rect)
{
    const Rect control = ui_button_control(node, rect);
    const float x = node->text[0] ? rect.x + rect.width / 2 : control.x;
    return (Rect){x, rect.y + rect.height / 2 - 3, control.x + control.width - x, 6};
}

static void paint_slider(Game *game, const UiNode *node, Rect control)
{
    (void)control;
    Canvas *canvas = &game->resources->canvas;
    const Rect track = slider_track(node, node->rect);
    canvas_rect(canvas, track, node->theme.panel);
    canvas_rect(canvas, (Rect){track.x + 1, track.y + 1, (track.width - 2) * node->value, 4},
                node->is_disabled ? node->theme.dim : node->theme.text);
}

// From 0 to 1.
static float nearest_tenth(float value)
{
    return roundf(fminf(fmaxf(value, 0), 1) * 10) / 10;
}

bool ui_slider_with(Game *game, float *value, UiButton button)
{
    Ui *ui = &game->ui;
    UiNode *node = ui_button_add(game, button, paint_slider, 0);
    const float half = fmaxf(node->wanted.x - TRACK_REACH, LEAST_TRACK_WIDTH + TRACK_REACH);
    node->wanted.x = node->least.x = 2 * half;
    if (!node->parent && !(button.rect.width > 0)) {
        node->rect.width = node->wanted.x;
    }
    const UiSense sense = ui_node_sense(game, node, button.label, !button.pointer_only);
    const Rect track = slider_track(node, sense.rect);
    const float along = sense.pointer.x - track.x;

    // Only a new click starts a drag: the one that opened this menu may still be down.
    const int number = node->spot->number;
    if (sense.hovered && input_pressed(&game->input, INPUT_CLICK) &&
        game->resources->widgets.event < UI_USED) {
        const bool takes_hold = along > -TRACK_REACH && !button.disabled;
        ui->dragged = takes_hold ? number : 0;
        ui->screen.held_list = takes_hold ? 0 : ui->screen.held_list;
    }
    const int step = sense.focused && !button.disabled ? ui_sideways(game) : 0;
    const float before = *value;
    if (ui->dragged == number && !ui->carried && track.width > 0) {
        *value = nearest_tenth(along / track.width);
    } else if (step) {
        *value = nearest_tenth(*value + (float)step / 10);
    }
    ui_raise_event(game, *value != before ? UI_MOVED : UI_QUIET);
    node->value = fminf(fmaxf(*value, 0), 1);
    ui_node_finish(game, node);
    return *value != before;
}

void ui_slider(Game *game, Rect rect, const char *label, float *value)
{
    UI_SLIDER(game, value, rect, label);
}

static void paint_checkbox(Game *game, const UiNode *node, Rect control)
{
    Canvas *canvas = &game->resources->canvas;
    const Rect box = {control.x + control.width - CHECK_SIDE,
                      control.y + floorf((control.height - CHECK_SIDE) / 2), CHECK_SIDE,
                      CHECK_SIDE};
    canvas_panel(canvas, box, node->theme.panel, node->style.color);
    static const float tick_tops[] = {4, 5, 6, 5, 4, 3, 2}; // Of each of its columns.
    for (int i = 0; i < COUNT(tick_tops) && node->value > 0; i++) {
        canvas_rect(canvas, (Rect){box.x + 2 + (float)i, box.y + tick_tops[i], 1, 3},
                    node->is_disabled ? node->theme.dim : node->theme.text);
    }
}

bool ui_checkbox(Game *game, bool *value, UiButton button)
{
    UiNode *node = ui_button_add(game, button, paint_checkbox, CHECK_SIDE);
    const bool used =
        ui_node_use(game, node, ui_node_sense(game, node, button.label, !button.pointer_only));
    *value = *value != used;
    node->value = *value;
    ui_node_finish(game, node);
    return used;
}

// The arrows are drawn, since a game's font may have none.
static void paint_choice(Game *game, const UiNode *node, Rect control)
{
    Canvas *canvas = &game->resources->canvas;
    const float middle = control.y + floorf(control.height / 2);
    for (int i = 0; i < ARROW_WIDTH; i++) {
        const float x = (float)i;
        canvas_rect(canvas, (Rect){control.x + x, middle - x, 1, 2 * x + 1}, node->style.color);
        canvas_rect(canvas, (Rect){control.x + control.width - 1 - x, middle - x, 1, 2 * x + 1},
                    node->style.color);
    }
    UiText style = node->style;
    style.align = ALIGN_CENTER;
    control.y +=
        floorf((control.height - ui_text_size(game, &style, node->shown, control.width).y) / 2);
    ui_text_draw(game, &node->theme, &style, node->shown, control);
}

bool ui_choice(Game *game, int *index, const char *const *names, UiButton button)
{
    const UiText style = ui_style_themed(&game->resources->widgets.theme, (UiText){0});
    float widest = 0; // So that its size doesn't change with the choice.
    int count = 0;
    while (names[count]) {
        widest = fmaxf(widest, ui_text_size(game, &style, names[count++], INFINITY).x);
    }
    UiNode *node = ui_button_add(game, button, paint_choice, widest + 2 * ARROW_ROOM);
    const UiSense sense = ui_node_sense(game, node, button.label, !button.pointer_only);
    const Rect control = ui_button_control(node, sense.rect);
    const float along = sense.pointer.x - control.x;
    const bool is_on_left_arrow = sense.clicked && along > -ARROW_ROOM && along < control.width / 3;
    int step = sense.focused && !button.disabled ? ui_sideways(game) : 0;
    ui_raise_event(game, step ? UI_MOVED : UI_QUIET);
    if (ui_node_use(game, node, sense)) {
        step = is_on_left_arrow ? -1 : 1;
    }
    const int before = *index;
    *index = count ? (clamp_int(*index, 0, count - 1) + step + count) % count : 0;
    node->shown = ui_keep_text(game, count ? names[*index] : "");
    ui_node_finish(game, node);
    return *index != before;
}
