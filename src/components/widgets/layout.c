// Sizes and places a tree of boxes. Every box is a grid: a column has one column, and a row has as
// many as it needs. Widths are settled first, since the height of wrapped text depends on them. For
// each axis, one pass up the tree finds what each node wants, and one pass down shares out the
// room.
#include "tree.h"

enum { LEAST_LIST_HEIGHT = 36, BISECTIONS = 24 };

static float fixed_size(const UiNode *node, int axis)
{
    return axis ? node->box.height : node->box.width;
}

static int track_of(const UiNode *box, int child, int axis)
{
    return axis ? child / box->box.columns : child % box->box.columns;
}

// Whether a box's children follow one another along an axis, as a row's do along X.
static bool runs_along(const UiNode *box, int axis)
{
    return box->box.columns != (axis ? INT16_MAX : 1);
}

static bool is_grid(const UiNode *box)
{
    return runs_along(box, 0) && runs_along(box, 1);
}

// Returns how many there are.
static int gather_tracks(UiTrack *tracks, UiNode *box, int axis)
{
    int count = 0;
    int index = 0;
    EACH_UI_CHILD (child, box) {
        UiTrack *track = &tracks[track_of(box, index++, axis)];
        if (track == &tracks[count]) {
            tracks[count++] = (UiTrack){0};
        }
        track->wanted = fmaxf(track->wanted, child->wanted.raw[axis]);
        track->least = fmaxf(track->least, child->least.raw[axis]);
        track->grows |= child->box.grow;
    }
    // Columns that are still empty keep their room, so that cells stay put as a grid fills.
    const int columns = axis == 0 && is_grid(box) ? MIN(box->box.columns, MAX_UI_NODES) : 0;
    for (; count > 0 && count < columns; count++) {
        tracks[count] = (UiTrack){tracks[count - 1].wanted, tracks[count - 1].least};
    }
    return count;
}

// All of a box that its tracks don't get.
static float overhead(const UiNode *box, int track_count)
{
    return 2 * box->box.padding + box->box.gap * (float)MAX(track_count - 1, 0);
}

static void measure(Game *game, UiNode *node, int axis)
{
    float *wanted = &node->wanted.raw[axis];
    float *least = &node->least.raw[axis];
    if (node->box.columns) {
        UiTrack *tracks = ui_tree(game)->tracks;
        const int count = gather_tracks(tracks, node, axis);
        *wanted = *least = overhead(node, count);
        for (int i = 0; i < count; i++) {
            *wanted += tracks[i].wanted;
            *least += tracks[i].least;
        }
        *least = node->box.scrolls && axis == 1 ? fminf(*wanted, LEAST_LIST_HEIGHT) : *least;
    } else if (axis == 1 && node->height_at) {
        *wanted = *least = node->height_at(game, node, node->size.x);
    }
    if (fixed_size(node, axis) > 0) {
        *wanted = *least = fixed_size(node, axis);
    }
}

// Returns the sum of their sizes.
static float cap_tracks(UiTrack *tracks, int count, float cap)
{
    float sum = 0;
    for (int i = 0; i < count; i++) {
        tracks[i].size = fmaxf(tracks[i].least, fminf(tracks[i].wanted, floorf(cap)));
        sum += tracks[i].size;
    }
    return sum;
}

// The largest shrink first, so that a long text wraps before the button beside it does.
static void shrink_tracks(UiTrack *tracks, int count, float room)
{
    float fits = 0;
    float too_large = room + 1;
    for (int i = 0; i < BISECTIONS; i++) {
        const float cap = (fits + too_large) / 2;
        *(cap_tracks(tracks, count, cap) <= room ? &fits : &too_large) = cap;
    }
    cap_tracks(tracks, count, fits);
}

static float aligned(UiAlign align, float spare)
{
    return floorf(align == UI_END ? spare : align == UI_MIDDLE ? spare / 2 : 0);
}

static void size_tracks(UiTrack *tracks, int count, const UiNode *box, int axis)
{
    const float room = box->size.raw[axis] - overhead(box, count);
    float spare = room - cap_tracks(tracks, count, INFINITY);
    if (spare < 0 && !(box->box.scrolls && axis == 1)) {
        shrink_tracks(tracks, count, room);
    }
    spare = fmaxf(spare, 0);

    // A grid's columns fill it, and so does the single track across a row or a column.
    int growers = 0;
    for (int i = 0; i < count; i++) {
        growers += tracks[i].grows;
    }
    const bool all_grow = !growers && (!runs_along(box, axis) || (is_grid(box) && axis == 0));
    growers = all_grow ? count : growers;
    float start = box->box.padding + (growers ? 0 : aligned(box->box.justify, spare));
    for (int i = 0; i < count; i++) {
        if (tracks[i].grows || all_grow) {
            const float share = floorf(spare / (float)growers--);
            tracks[i].size += share;
            spare -= share;
        }
        tracks[i].start = start;
        start += tracks[i].size + box->box.gap;
    }
}

static void place_children(Game *game, UiNode *box, int axis)
{
    UiTrack *tracks = ui_tree(game)->tracks;
    size_tracks(tracks, gather_tracks(tracks, box, axis), box, axis);
    const bool is_main_axis = runs_along(box, axis) && !runs_along(box, !axis);
    const UiAlign align = is_main_axis ? UI_STRETCH : box->box.align;
    int index = 0;
    EACH_UI_CHILD (child, box) {
        const UiTrack *track = &tracks[track_of(box, index++, axis)];
        const bool stretches = align == UI_STRETCH && !(fixed_size(child, axis) > 0);
        const float size = stretches ? track->size : fminf(child->wanted.raw[axis], track->size);
        child->size.raw[axis] = size;
        child->at.raw[axis] =
            track->start + aligned(align == UI_STRETCH ? UI_MIDDLE : align, track->size - size);
    }
}

static void place_root(UiNode *root, int axis)
{
    const Rect area = root->box.viewport;
    const float whole = axis ? CANVAS_HEIGHT : CANVAS_WIDTH;
    const float canvas = floorf(whole * (axis ? area.height : area.width));
    const float given = root->box.at.raw[axis];
    const float start = isnan(given) ? UI_EDGE_MARGIN : given;
    const float room = canvas - UI_EDGE_MARGIN - start;
    const float wanted =
        root->box.grow && !(fixed_size(root, axis) > 0) ? room : root->wanted.raw[axis];
    const float size = fmaxf(root->least.raw[axis], fminf(wanted, room));
    const float share = isnan(given) ? (root->box.anchor.raw[axis] + 1) / 2 : 0;
    root->size.raw[axis] = size;
    root->at.raw[axis] =
        ceilf(whole * (axis ? area.y : area.x)) + start + floorf((room - size) * share);
}

void ui_lay_out(Game *game, UiNode *root)
{
    const int count = (int)(root->end - root);
    for (int axis = 0; axis < 2; axis++) {
        for (int i = count - 1; i >= 0; i--) {
            measure(game, &root[i], axis);
        }
        place_root(root, axis);
        for (int i = 0; i < count; i++) {
            if (root[i].box.columns) {
                place_children(game, &root[i], axis);
            }
        }
    }
}
