// Drag and drop. A pointer drags an item to a target, or clicks one and then the other. With keys
// or a gamepad, Confirm picks it up, the directions choose a target, and Confirm puts it down.
#include "tree.h"

enum { CARRY_LIFT = 10 }; // Canvas units, so that the target shows under a carried item.

static bool is_carried(const Ui *ui, const UiSpot *spot)
{
    return spot->item == ui->carried;
}

static bool is_any_target(const Ui *ui, const UiSpot *spot)
{
    return spot->target && !is_carried(ui, spot);
}

static bool is_chosen_target(const Ui *ui, const UiSpot *spot)
{
    return is_any_target(ui, spot) && spot->target == ui->target;
}

// The keys can also take an item back to where it came from.
static bool is_target_or_home(const Ui *ui, const UiSpot *spot)
{
    return spot->target || is_carried(ui, spot);
}

void ui_cancel_drag(Game *game)
{
    game->ui.dragged = game->ui.carried ? 0 : game->ui.dragged;
    game->ui.carried = game->ui.target = 0;
}

// In a list, a finger that moves up or down scrolls instead.
static void pick_up_if_dragged(Game *game)
{
    Ui *ui = &game->ui;
    const UiSpot *held = ui_spot_numbered(&ui->screen, ui->dragged);
    if (!held || !held->item || !ui->screen.has_left) {
        return;
    }
    const vec2s moved = glms_vec2_sub(game->input.pointer, ui->screen.press);
    if (ui->screen.held_list && game->input.device == DEVICE_TOUCH &&
        fabsf(moved.y) > fabsf(moved.x)) {
        ui->dragged = 0;
    } else {
        ui->carried = held->item;
        ui->screen.held_list = 0;
    }
}

static void choose_target(Game *game, const UiSpot *home)
{
    Ui *ui = &game->ui;
    const UiSpot *before = ui_spot_first(ui, is_chosen_target);
    const UiSpot *keyed = ui_spot_toward(game, before ? before : home, is_target_or_home);
    const UiSpot *chosen = keyed ? keyed : before;
    if (ui->dragged || game->resources->widgets.pointer_moved ||
        input_pressed(&game->input, INPUT_CLICK)) {
        chosen = ui_spot_pointed(game, is_any_target);
    } else if (ui->target < 0) {
        chosen = ui_spot_first(ui, is_any_target);
    }
    chosen = chosen == home ? NULL : chosen;
    if (chosen != before && ui->target >= 0) {
        ui_raise_event(game, UI_MOVED);
    }
    ui->target = chosen ? chosen->target : 0;
}

void ui_drag_begin(Game *game)
{
    Ui *ui = &game->ui;
    const Input *input = &game->input;
    if (!ui->carried) {
        pick_up_if_dragged(game);
    }
    const UiSpot *home = ui->carried ? ui_spot_first(ui, is_carried) : NULL;
    if (!home) {
        ui_cancel_drag(game);
        return;
    }
    choose_target(game, home);
    if (input_pressed(input, INPUT_CLICK) || ui_keys(game).pressed >> INPUT_CONFIRM & 1 ||
        (ui->dragged && !input_held(input, INPUT_CLICK))) {
        struct UiTick *tick = &ui_tree(game)->tick;
        tick->dropped = ui->target ? ui->carried : 0;
        tick->target = ui->target;
        ui_raise_event(game, ui->target ? UI_USED : UI_REFUSED);
        ui_cancel_drag(game);
    }
}

void ui_drag_pick_up(Game *game, UiNode *node, UiSense sense)
{
    Ui *ui = &game->ui;
    if (ui_node_use(game, node, sense)) {
        ui->carried = node->spot->item;
        ui->target = sense.confirmed ? -1 : 0;
    }
    if (ui->carried == node->spot->item) {
        ui_tree(game)->tick.carried = node;
        node->is_lit = true;
    }
}

void ui_draw_carried(Game *game)
{
    UiTree *tree = ui_tree(game);
    UiNode *node = tree->tick.carried;
    if (!node) {
        return;
    }
    const Ui *ui = &game->ui;
    Canvas *canvas = &game->resources->canvas;
    const vec2s anchor = canvas->anchor;
    canvas->anchor = node->anchor;
    vec2s at = {node->rect.x, node->rect.y - CARRY_LIFT};
    if (ui->dragged) {
        const vec2s moved = glms_vec2_sub(game->input.pointer, ui->screen.press);
        at = VEC2(node->rect.x + roundf(moved.x), node->rect.y + roundf(moved.y));
    }
    for (int i = 0; i < tree->tick.spot_count && !ui->dragged; i++) {
        const UiSpot *spot = &tree->spots[i];
        if (is_chosen_target(ui, spot)) { // It hangs from the target's middle.
            canvas->anchor = spot->anchor;
            at = VEC2(spot->rect.x + floorf((spot->rect.width - node->size.x) / 2),
                      spot->rect.y + floorf(spot->rect.height / 2) + CARRY_LIFT);
            at.y = fminf(at.y, CANVAS_HEIGHT - node->size.y);
        }
    }
    tree->tick.carried = NULL;
    node->spot = NULL; // That stays where the item came from.
    node->at = VEC2(0, 0);
    node->box.lift = 0;
    node->box.offset = VEC2(0, 0);
    node->box.drop = -1;
    node->box.scrolls = false;
    ui_draw_tree(game, node, at);
    canvas->anchor = anchor;
}

bool ui_dropped(const Game *game, int *item, int *target)
{
    const struct UiTick *tick = &ui_tree(game)->tick;
    *item = tick->dropped - 1;
    *target = tick->target - 1;
    return tick->dropped;
}

int ui_carried(const Game *game)
{
    return game->ui.carried - 1;
}
