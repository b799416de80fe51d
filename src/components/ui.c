// The start and the end of the widgets' tick. widgets/tree.h explains what happens between.
#include "widgets/tree.h"

#include "base/memory.h"

#include <stdlib.h>

#ifndef UI_THEME
#define UI_THEME
#endif

enum { CLICK_WOBBLE = 6 }; // Canvas units. A pointer that moves farther while it is down drags.

static const UiTheme game_theme = {UI_TEXT, UI_DIM,   UI_ACCENT, UI_BUTTON,
                                   UI_RIM,  UI_PANEL, UI_THEME};

UiTree *ui_tree(const Game *game)
{
    Widgets *widgets = &game->resources->widgets;
    if (!widgets->tree) {
        widgets->tree = memory_new(sizeof(UiTree));
        widgets->theme = game_theme;
    }
    return widgets->tree;
}

void widgets_free(Widgets *widgets)
{
    free(widgets->tree);
}

void ui_raise_event(Game *game, UiEvent event)
{
    Widgets *widgets = &game->resources->widgets;
    widgets->event = MAX(widgets->event, event);
}

bool ui_uses_keys(const Game *game)
{
    return game->input.device == DEVICE_KEYBOARD || game->input.device == DEVICE_GAMEPAD;
}

void ui_reset(Game *game)
{
    Ui *ui = &game->ui;
    *ui = (Ui){.count = ui->count,
               .pointer = ui->pointer,
               .over_widget = ui->over_widget,
               .pointer_is_taken = ui->pointer_is_taken};
    struct UiTick *tick = &ui_tree(game)->tick;
    tick->hovered = tick->released = 0;
    tick->is_stale = tick->widget_count > 0;
}

static bool is_widget(const Ui *ui, const UiSpot *spot)
{
    (void)ui;
    return spot->number != 0;
}

static void follow_pointer(Game *game)
{
    Ui *ui = &game->ui;
    struct UiTick *tick = &ui_tree(game)->tick;
    const Input *input = &game->input;
    const bool pressed = input_pressed(input, INPUT_CLICK);
    const UiSpot *pointed = ui_spot_pointed(game, is_widget);
    tick->hovered = pointed ? pointed->number : 0;
    game->resources->widgets.pointer_moved = !glms_vec2_eqv(ui->pointer, input->pointer);
    if (!pressed && glms_vec2_distance(input->pointer, ui->screen.press) > CLICK_WOBBLE) {
        ui->screen.has_left |= ui->dragged || ui->screen.held_list;
    }
    ui_drag_begin(game);
    if (pressed || !input_held(input, INPUT_CLICK)) {
        tick->released = ui->screen.has_left ? 0 : ui->dragged;
        ui->dragged = ui->screen.held_list = 0;
        ui->screen.has_left = false;
        ui->screen.press = pressed ? input->pointer : VEC2(0, 0);
    }
    ui_scroll_by_pointer(game, ui->pointer);
    ui->pointer = input->pointer;
}

void ui_begin(Game *game)
{
    Ui *ui = &game->ui;
    Widgets *widgets = &game->resources->widgets;
    ui_tree(game)->tick = (struct UiTick){0};
    widgets->event = UI_QUIET;
    widgets->theme = game_theme;

    ui_move_focus(game);
    follow_pointer(game);
    ui->count = 0;
    ui->players = 0;
    ui->pointer_is_taken = ui->over_widget || ui->carried || ui->dragged || ui->screen.held_list;
    ui->over_widget = false;
}

void ui_end(Game *game)
{
    UiTree *tree = ui_tree(game);
    while (tree->tick.open) { // A `return` has left it.
        ui_close(game);
    }
    ui_draw_carried(game);
    ui_draw_tooltip(game);

    UiScreen *screen = &game->ui.screen;
    screen->count = tree->tick.spot_count;
    screen->is_stale = tree->tick.is_stale;
    memset(screen->spots, 0, sizeof screen->spots);
    memcpy(screen->spots, tree->spots, (size_t)screen->count * sizeof(UiSpot));

    const bool is_typing = tree->tick.is_typing && game->ui.editing;
    game->ui.editing = is_typing ? game->ui.editing : 0;
    game->ui.cursor = is_typing ? game->ui.cursor : 0;
    if (is_typing || tree->typing.is_active) { // Otherwise it is the game's to set.
        game->resources->wants_text = is_typing;
    }
    tree->typing.is_active = is_typing;
}

bool ui_last_has_focus(const Game *game)
{
    return game->ui.focus == game->ui.count - 1;
}
