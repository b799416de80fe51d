// Lists that scroll: by the wheel, by dragging the content or the bar, and to follow the focus. A
// list is known from tick to tick by its number among the lists.
#include "tree.h"

enum { WHEEL_SCROLL = 30, BAR_GAP = 2, SCROLL_BAR_WIDTH = 3, LEAST_THUMB = 12 }; // Canvas units.

// Lists are numbered from 1. It returns NULL if there is no such list.
static UiSpot *list_numbered(UiScreen *screen, int number)
{
    for (int i = 0; i < screen->count && !screen->is_stale; i++) {
        if (screen->spots[i].is_list && --number == 0) {
            return &screen->spots[i];
        }
    }
    return NULL;
}

static int number_of_list(const UiSpot *spots, const UiSpot *list)
{
    int number = 0;
    for (const UiSpot *spot = spots; spot <= list; spot++) {
        number += spot->is_list;
    }
    return number;
}

static bool can_scroll(const Ui *ui, const UiSpot *spot)
{
    (void)ui;
    return spot->is_list && spot->reach > 0;
}

static float thumb_height(const UiSpot *list)
{
    const float height = list->rect.height;
    return fminf(fmaxf(roundf(height * height / (height + list->reach)), LEAST_THUMB), height);
}

static void drag_list(Game *game, UiSpot *list, vec2s last_pointer)
{
    const UiScreen *screen = &game->ui.screen;
    const vec2s pointer = ui_anchored_pointer(game, list->anchor);
    const float press = screen->press.x + pointer.x - game->input.pointer.x;
    if (press >= list->rect.x + list->rect.width - UI_BAR_ROOM) { // The thumb goes to the pointer.
        const float thumb = thumb_height(list);
        const float travel = fmaxf(list->rect.height - thumb, 1);
        list->scroll = (pointer.y - list->rect.y - thumb / 2) / travel * list->reach;
    } else if (screen->has_left) {
        list->scroll -= game->input.pointer.y - last_pointer.y;
    }
}

void ui_scroll_by_pointer(Game *game, vec2s last_pointer)
{
    UiScreen *screen = &game->ui.screen;
    const UiSpot *pointed = ui_spot_pointed(game, can_scroll);
    const int number = pointed ? number_of_list(screen->spots, pointed) : 0;
    if (pointed) {
        list_numbered(screen, number)->scroll -= (float)game->input.wheel * WHEEL_SCROLL;
    }
    if (input_pressed(&game->input, INPUT_CLICK) && game->resources->widgets.event < UI_USED) {
        screen->held_list = number;
    }
    UiSpot *held = screen->held_list > 0 ? list_numbered(screen, screen->held_list) : NULL;
    if (held) {
        drag_list(game, held, last_pointer);
    }
}

// Whether the keys can go to any of these nodes.
static bool has_stop(const UiNode *node, const UiNode *end)
{
    while (node < end && !(node->spot && (node->spot->focus || node->spot->target))) {
        node++;
    }
    return node < end;
}

// Scrolls as little as will show the focus. For the list's first and last widgets it goes on toward
// the end, so that the keys can bring any text beyond them into view.
static float scroll_to_focus(const UiNode *list, const UiNode *focused, float scroll)
{
    float top = focused->at.y - list->box.padding;
    for (const UiNode *box = focused->parent; box != list; box = box->parent) {
        top += box->at.y - box->scroll;
    }
    const bool is_first = !has_stop(list + 1, focused);
    const bool is_last = !has_stop(focused + 1, list->end);
    const float least = top + focused->size.y - (list->size.y - 2 * list->box.padding);
    return fminf(fmaxf(is_first ? 0 : is_last ? top : scroll, least), top);
}

static void scroll_list(Game *game, UiNode *list, const UiNode *focused)
{
    const UiTree *tree = ui_tree(game);
    const UiSpot *seen = list_numbered(&game->ui.screen, number_of_list(tree->spots, list->spot));
    float scroll = seen ? seen->scroll : 0;
    if (focused && focused > list && focused < list->end) {
        scroll = scroll_to_focus(list, focused, scroll);
    }
    float bottom = 0;
    EACH_UI_CHILD (child, list) {
        bottom = fmaxf(bottom, child->at.y + child->size.y);
    }
    list->spot->reach = fmaxf(bottom + list->box.padding - list->size.y, 0);
    list->spot->scroll = fminf(fmaxf(scroll, 0), list->spot->reach);
    list->scroll = roundf(list->spot->scroll); // Or text would blur.
}

// What the lists must bring into view, or NULL: a focus that has moved, or where the keys have
// taken an item.
static const UiNode *node_to_follow(const Game *game)
{
    const Ui *ui = &game->ui;
    const struct UiTick *tick = &ui_tree(game)->tick;
    if (ui->carried) {
        const UiNode *place = ui->target > 0 ? tick->aimed : tick->carried;
        return ui_uses_keys(game) && !ui->dragged ? place : NULL;
    }
    const bool has_moved = tick->focused && tick->focused->spot->focus == ui->focus + 1 &&
                           ui->screen.followed != ui->focus;
    return has_moved ? tick->focused : NULL;
}

void ui_scroll_lists(Game *game, UiNode *root)
{
    const UiNode *followed = node_to_follow(game);
    for (int i = (int)(root->end - root) - 1; i >= 0; i--) { // The inner ones first.
        if (root[i].box.scrolls && root[i].spot->is_list) {
            scroll_list(game, &root[i], followed);
        }
    }
    if (followed && followed >= root && followed < root->end) {
        game->ui.screen.followed = game->ui.carried ? -1 : game->ui.focus;
    }
}

void ui_draw_scroll_bar(Game *game, const UiNode *list)
{
    const UiSpot *spot = list->spot;
    if (!(spot->reach > 0)) {
        return;
    }
    Canvas *canvas = &game->resources->canvas;
    const Rect window = spot->rect;
    const float x = window.x + window.width - UI_BAR_ROOM + BAR_GAP;
    const float thumb = thumb_height(spot);
    const float top = window.y + roundf((window.height - thumb) * spot->scroll / spot->reach);
    canvas_rect(canvas, (Rect){x, window.y, SCROLL_BAR_WIDTH, window.height},
                color_fade(list->theme.dim, 0.25f));
    canvas_rect(canvas, (Rect){x, top, SCROLL_BAR_WIDTH, thumb},
                list->is_lit ? list->theme.accent : list->theme.dim);
}
