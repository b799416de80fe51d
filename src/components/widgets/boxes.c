// Opens and closes boxes, and draws a finished tree.
#include "tree.h"

enum { PANEL_PADDING = 8 };

static const Fields box_fields =
    FIELDS(FIELD(UiBox, anchor), FIELD_OR(UiBox, at, {NAN, NAN}), FIELD_OR(UiBox, gap, 4),
           FIELD_OR(UiBox, padding, -1), FIELD_OPTIONAL_COLOR(UiBox, color),
           FIELD_OR(UiBox, drag, -1), FIELD_OR(UiBox, drop, -1));

void ui_draw_rim(Canvas *canvas, Rect rect, Color color)
{
    canvas_panel(canvas, rect, color_fade(color, 0), color);
}

void ui_draw_panel(Canvas *canvas, const UiTheme *theme, Rect rect, Color color)
{
    if (theme->panel_skin) {
        ui_image_draw(canvas, rect, theme->panel_skin, 0, color ? color : 0xffffff);
    } else {
        canvas_panel(canvas, rect, color ? color : theme->panel, theme->rim);
    }
}

static void paint_box(Game *game, const UiNode *node, Rect rect)
{
    Canvas *canvas = &game->resources->canvas;
    const UiBox *box = &node->box;
    if (box->skin) {
        ui_image_draw(canvas, rect, box->skin, 0, box->color ? box->color : 0xffffff);
    } else if (box->panel) {
        ui_draw_panel(canvas, &node->theme, rect, box->color);
    } else if (box->color) {
        canvas_rect(canvas, rect, box->color);
    }
}

// A rim shows the focus. While an item is carried, it shows where that can go.
static void mark_box(Game *game, const UiNode *node)
{
    Canvas *canvas = &game->resources->canvas;
    const Ui *ui = &game->ui;
    const Color accent = node->theme.accent;
    const bool is_target = ui->carried && node->box.drop >= 0;
    if (is_target && node->box.drop == ui->target - 1) {
        canvas_panel(canvas, node->rect, color_fade(accent, 0.2f), accent);
    } else if (is_target) {
        ui_draw_rim(canvas, node->rect, color_fade(accent, 0.45f));
    } else if (node->is_lit && !node->box.scrolls) {
        ui_draw_rim(canvas, node->rect, accent);
    }
}

static bool is_lifted(const UiNode *node)
{
    return node->is_lit && node->box.lift != 0;
}

static void draw_children(Game *game, UiNode *node)
{
    const vec2s origin = {node->rect.x, node->rect.y - node->scroll};
    UiNode *lifted = NULL; // It goes in front of those that it overlaps.
    EACH_UI_CHILD (child, node) {
        if (is_lifted(child) && !lifted) {
            lifted = child;
        } else {
            ui_draw_tree(game, child, origin);
        }
    }
    if (lifted) {
        ui_draw_tree(game, lifted, origin);
    }
}

static bool is_clipped_away(Rect rect, Rect clip)
{
    return !bytes_are_zero(&clip, sizeof clip) && !(ui_rect_within(rect, clip).height > 0);
}

// The part of a list in which its content shows, with its scroll bar.
static Rect list_window(const UiNode *node)
{
    const Rect rect = node->rect;
    const float padding = node->box.padding;
    return (Rect){rect.x, rect.y + padding, rect.width - padding + UI_BAR_ROOM,
                  fmaxf(rect.height - 2 * padding, 0)};
}

static void note_place(Game *game, UiNode *node)
{
    UiSpot *spot = node->spot;
    spot->rect = node->box.scrolls ? list_window(node) : node->rect;
    spot->rect.height += is_lifted(node) ? node->box.lift : 0; // Or it would slip off the pointer.
    spot->anchor = node->anchor;
    const vec2s pointer = ui_anchored_pointer(game, node->anchor);
    game->ui.over_widget |=
        (spot->is_panel && rect_contains(node->rect, pointer)) ||
        (spot->is_list && rect_contains(ui_spot_shown(ui_tree(game)->spots, spot), pointer));
}

void ui_draw_tree(Game *game, UiNode *node, vec2s origin)
{
    const vec2s at = glms_vec2_add(glms_vec2_add(origin, node->at), node->box.offset);
    node->rect =
        (Rect){at.x, at.y - (is_lifted(node) ? node->box.lift : 0), node->size.x, node->size.y};
    node->clip = ui_tree(game)->tick.clip;
    node->anchor = game->resources->canvas.anchor;
    if (node->spot) {
        note_place(game, node);
    }
    if (node == ui_tree(game)->tick.carried) { // It is drawn last of all.
        return;
    }
    const bool shows = !is_clipped_away(node->rect, node->clip);
    if (shows && node->paint) {
        node->paint(game, node, node->rect);
    }
    if (node->box.scrolls) {
        const bool is_clipped = !bytes_are_zero(&node->clip, sizeof(Rect));
        ui_set_clip(game,
                    is_clipped ? ui_rect_within(list_window(node), node->clip) : list_window(node));
    }
    draw_children(game, node);
    if (node->box.scrolls) {
        ui_set_clip(game, node->clip);
    }
    if (shows && node->box.scrolls) {
        ui_draw_scroll_bar(game, node);
    }
    if (shows && node->box.columns) {
        mark_box(game, node);
    }
}

static bool is_in_carried_item(const UiTree *tree, const UiNode *node)
{
    while (node && node != tree->tick.carried) {
        node = node->parent;
    }
    return node != NULL;
}

// Gives the box a spot, if input can reach it.
static void sense_box(Game *game, UiNode *node)
{
    UiTree *tree = ui_tree(game);
    const UiBox *box = &node->box;
    if (!node->parent && (box->panel || box->skin || box->color)) {
        ui_node_spot(game, node)->is_panel = true;
    }
    if (box->drop >= 0 && !is_in_carried_item(tree, node)) {
        ui_node_spot(game, node)->target = box->drop + 1;
        node->spot->label = ui_label_hash(box->label);
        tree->tick.aimed = node->spot->target == game->ui.target ? node : tree->tick.aimed;
    }
    if (box->drag >= 0) {
        ui_node_spot(game, node)->item = box->drag + 1;
        ui_drag_pick_up(game, node, ui_node_sense(game, node, box->label, true));
    } else if (box->selectable) {
        node->is_used = ui_node_use(game, node, ui_node_sense(game, node, box->label, true));
    }
    if (box->scrolls && ui_node_spot(game, node) != &tree->spare_spot) {
        node->spot->is_list = true;
        node->list = (int)(node->spot - tree->spots) + 1;
    }
}

bool ui_open(Game *game, int columns, const char *call, UiBox written)
{
    UiBox box = written;
    initializer_fill_defaults(box_fields, &box, &written, call);
    box.columns = box.columns > 0 ? MIN(box.columns, INT16_MAX) : columns;
    if (!(box.viewport.width > 0 && box.viewport.height > 0)) {
        box.viewport = (Rect){0, 0, 1, 1};
    }
    if (box.padding < 0) {
        box.padding = box.panel || box.skin ? PANEL_PADDING : 0;
    }
    UiTree *tree = ui_tree(game);
    UiNode *node = ui_node_add(game, (UiNode){paint_box, .box = box});
    if (node == &tree->spare_node) {
        tree->tick.lost_boxes++;
    } else {
        sense_box(game, node);
        tree->tick.open = node;
    }
    return true;
}

bool ui_close(Game *game)
{
    UiTree *tree = ui_tree(game);
    UiNode *node = tree->tick.open;
    if (tree->tick.lost_boxes > 0 || !node) {
        tree->tick.lost_boxes = MAX(tree->tick.lost_boxes - 1, 0);
        return false;
    }
    node->end = &tree->nodes[tree->tick.node_count];
    tree->tick.open = node->parent;
    tree->tick.last = node;
    game->resources->widgets.theme = node->theme;
    if (node->box.scrolls && game->ui.count == node->count_before) { // For the keys to scroll it.
        node->spot->is_text = true;
        ui_node_sense(game, node, node->box.label, true);
    }
    if (!node->parent) {
        Canvas *canvas = &game->resources->canvas;
        const vec2s anchor = canvas->anchor;
        const Rect area = node->box.viewport;
        canvas->anchor = VEC2(2 * area.x + area.width - 1 + node->box.anchor.x * area.width,
                              2 * area.y + area.height - 1 + node->box.anchor.y * area.height);
        ui_lay_out(game, node);
        ui_scroll_lists(game, node);
        ui_draw_tree(game, node, VEC2(0, 0));
        canvas->anchor = anchor;
    }
    return false;
}

void ui_spacer(Game *game)
{
    ui_node_add(game, (UiNode){.box.grow = true});
}

bool ui_box_used(const Game *game)
{
    const UiNode *node = ui_tree(game)->tick.open;
    while (node && !node->box.selectable) {
        node = node->parent;
    }
    return node && node->is_used;
}
