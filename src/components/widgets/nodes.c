// Adds nodes to this tick's tree, and tells each what the player did to it.
#include "tree.h"

#include "base/text.h"

#include <stdio.h>

UiNode *ui_node_add(Game *game, UiNode added)
{
    UiTree *tree = ui_tree(game);
    UiNode *node = &tree->spare_node;
    if (tree->tick.node_count < MAX_UI_NODES) {
        node = &tree->nodes[tree->tick.node_count++];
    } else {
        log_warning_once("the UI is too large to show whole: raise MAX_WIDGETS (%d)", MAX_WIDGETS);
    }
    *node = added;
    node->theme = game->resources->widgets.theme;
    node->parent = tree->tick.open;
    node->end = node + 1;
    node->list = node->parent ? node->parent->list : 0;
    node->count_before = game->ui.count;
    node->anchor = game->resources->canvas.anchor;
    tree->tick.last = node;

    if (!node->parent && !node->box.columns) { // It is placed by hand.
        Rect *rect = &node->rect;
        rect->width = node->box.width > 0 ? node->box.width : node->wanted.x;
        rect->height = node->box.height > 0 ? node->box.height
                       : node->height_at    ? node->height_at(game, node, rect->width)
                                            : node->wanted.y;
        node->wanted.y = rect->height;
    }
    return node;
}

void ui_node_finish(Game *game, UiNode *node)
{
    if (!node->parent) {
        node->size = VEC2(node->rect.width, node->rect.height);
        ui_draw_tree(game, node, VEC2(node->rect.x, node->rect.y));
    }
}

// `length` is what snprintf() returned for the next text.
static const char *take_text(UiTree *tree, int length)
{
    char *text = tree->text + tree->tick.text_size;
    const int room = MAX_UI_TEXT - 1 - tree->tick.text_size;
    if (length < 0 || length > room) {
        log_warning_once("a text is cut short: raise MAX_UI_TEXT (%d)", MAX_UI_TEXT);
        text[length < 0 ? 0 : text_valid_bytes(text, (size_t)room)] = '\0';
    }
    tree->tick.text_size += clamp_int(length, 0, room - 1) + (room > 0);
    return text;
}

const char *ui_keep_format(Game *game, const char *format, va_list arguments)
{
    UiTree *tree = ui_tree(game);
    const int used = tree->tick.text_size;
    return take_text(tree,
                     vsnprintf(tree->text + used, (size_t)(MAX_UI_TEXT - used), format, arguments));
}

const char *ui_keep_text(Game *game, const char *text)
{
    UiTree *tree = ui_tree(game);
    const int used = tree->tick.text_size;
    return text ? take_text(tree,
                            snprintf(tree->text + used, (size_t)(MAX_UI_TEXT - used), "%s", text))
                : NULL;
}

UiSpot *ui_node_spot(Game *game, UiNode *node)
{
    UiTree *tree = ui_tree(game);
    if (node->spot) {
        return node->spot;
    }
    if (tree->tick.spot_count < MAX_WIDGETS) {
        node->spot = &tree->spots[tree->tick.spot_count++];
    } else {
        log_warning_once("input will miss some widgets: raise MAX_WIDGETS (%d)", MAX_WIDGETS);
        node->spot = &tree->spare_spot;
    }
    *node->spot = (UiSpot){.list = node->parent ? node->parent->list : 0};
    return node->spot;
}

static void take_focus_if_pointed(Game *game)
{
    Ui *ui = &game->ui;
    const bool is_pointed =
        input_pressed(&game->input, INPUT_CLICK) ||
        (game->resources->widgets.pointer_moved && !ui->editing && !ui->screen.has_left);
    const bool is_free = !ui->dragged && game->resources->widgets.event < UI_USED;
    if (is_pointed && is_free && !ui_last_has_focus(game)) {
        ui->focus = ui->screen.followed = ui->count - 1; // No list scrolls away from the pointer.
        ui_raise_event(game, UI_MOVED);
    }
}

UiSense ui_node_sense(Game *game, UiNode *node, const char *label, bool takes_focus)
{
    Ui *ui = &game->ui;
    struct UiTick *tick = &ui_tree(game)->tick;
    UiSpot *spot = ui_node_spot(game, node);
    ui->count += takes_focus;
    spot->number = ++tick->widget_count;
    spot->focus = takes_focus ? ui->count : 0;
    spot->label = node->is_disabled ? 0 : ui_label_hash(label);

    UiSense sense = {.rect = node->rect, .pointer = ui_anchored_pointer(game, node->anchor)};
    if (node->parent || node->box.columns) {
        const UiSpot *seen = ui_spot_numbered(&ui->screen, spot->number);
        sense.rect = seen ? seen->rect : (Rect){0};
        sense.pointer = seen ? ui_anchored_pointer(game, seen->anchor) : sense.pointer;
        sense.hovered = tick->hovered == spot->number;
    } else {
        sense.hovered = rect_contains(sense.rect, sense.pointer);
    }
    ui->over_widget |= sense.hovered;
    if (ui->carried) { // Until it is put down, input is the drag's.
        return (UiSense){.rect = sense.rect, .pointer = sense.pointer};
    }

    if (sense.hovered && takes_focus && !spot->is_text) {
        take_focus_if_pointed(game);
    }
    sense.focused = takes_focus && ui_last_has_focus(game);
    sense.confirmed = sense.focused && ui_keys(game).pressed >> INPUT_CONFIRM & 1;
    if (sense.focused) {
        if (tick->focused) { // The pointer has just taken the focus from it.
            tick->focused->is_lit = false;
        }
        tick->focused = node;
    }
    node->is_lit = takes_focus ? sense.focused : sense.hovered;

    // Where a press may be the start of a drag, the click comes with the release.
    const bool pressed = sense.hovered && input_pressed(&game->input, INPUT_CLICK);
    const bool may_drag = spot->list || spot->item;
    if (pressed && may_drag && game->resources->widgets.event < UI_USED) {
        ui->dragged = spot->number;
    }
    sense.clicked = may_drag ? tick->released == spot->number : pressed;
    return sense;
}

bool ui_node_use(Game *game, const UiNode *node, UiSense sense)
{
    if (!(sense.clicked || sense.confirmed) || game->resources->widgets.event >= UI_USED) {
        return false;
    }
    ui_raise_event(game, node->is_disabled ? UI_REFUSED : UI_USED);
    return !node->is_disabled;
}

int ui_sideways(Game *game)
{
    const UiNode *focused = ui_tree(game)->tick.focused;
    if (!focused || !focused->spot || !ui_last_has_focus(game)) {
        return 0;
    }
    focused->spot->keeps_sideways = true;
    const Input keys = ui_keys(game);
    return input_pressed(&keys, INPUT_RIGHT) - input_pressed(&keys, INPUT_LEFT);
}
