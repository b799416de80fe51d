// The boxes of all four kinds of cell stand on a lattice of columns and rows. An orthogonal map has
// a cell at every point of it. The others have one at every second point, as on a chessboard.
#include "tiled/grid.h"

enum {
    FARTHEST = 1 << 27
}; // Columns or rows. It is outside any map, and doubles with no overflow.

typedef struct {
    int column, row;
} Node;

typedef struct {
    vec2s origin; // Of the box at column 0 and row 0.
    vec2s step;
    vec2s size; // Of a box.
} Lattice;

static Lattice lattice_of(const TiledMap *map)
{
    const vec2s size = {(float)map->tile_width, (float)map->tile_height};
    if (map->orientation == TILED_ORTHOGONAL) {
        return (Lattice){.step = size, .size = size};
    }
    if (map->orientation == TILED_ISOMETRIC) {
        return (Lattice){{map->origin_x - size.x / 2, 0}, glms_vec2_scale(size, 0.5f), size};
    }
    Lattice lattice = {0};
    for (int axis = 0; axis < 2; axis++) {
        const int even = MAX((axis ? map->tile_height : map->tile_width) & ~1, 2);
        const int side = map->stagger_x == (axis == 0) ? MIN(map->hex_side, even) : 0;
        const int step = (even - side) / 2 + side;
        lattice.size.raw[axis] = (float)even;
        lattice.step.raw[axis] = (float)step;
    }
    return lattice;
}

// 1 for a row or a column that is shifted by half a cell, and otherwise 0.
static int shift_of(const TiledMap *map, int index)
{
    return (index & 1) ^ map->stagger_even;
}

static Node node_of(const TiledMap *map, MapCell cell)
{
    const int x = clamp_int(cell.x, -FARTHEST, FARTHEST);
    const int y = clamp_int(cell.y, -FARTHEST, FARTHEST);
    if (map->orientation == TILED_ORTHOGONAL) {
        return (Node){x, y};
    }
    if (map->orientation == TILED_ISOMETRIC) {
        return (Node){x - y, x + y};
    }
    return map->stagger_x ? (Node){x, 2 * y + shift_of(map, x)}
                          : (Node){2 * x + shift_of(map, y), y};
}

static bool has_cell(const TiledMap *map, Node node)
{
    const bool is_odd = map->orientation != TILED_ISOMETRIC && map->stagger_even;
    return map->orientation == TILED_ORTHOGONAL || ((node.column + node.row) & 1) == is_odd;
}

static MapCell cell_of(const TiledMap *map, Node node)
{
    if (map->orientation == TILED_ORTHOGONAL) {
        return (MapCell){node.column, node.row};
    }
    if (map->orientation == TILED_ISOMETRIC) {
        return (MapCell){(node.row + node.column) / 2, (node.row - node.column) / 2};
    }
    return map->stagger_x ? (MapCell){node.column, (node.row - shift_of(map, node.column)) / 2}
                          : (MapCell){(node.column - shift_of(map, node.row)) / 2, node.row};
}

static vec2s corner_of(Lattice lattice, Node node)
{
    return VEC2(lattice.origin.x + (float)node.column * lattice.step.x,
                lattice.origin.y + (float)node.row * lattice.step.y);
}

// The last column and row that start at or before a point. NaN gives one far outside the map.
static Node node_before(Lattice lattice, vec2s point)
{
    const vec2s steps = glms_vec2_div(glms_vec2_sub(point, lattice.origin), lattice.step);
    const float most = (float)FARTHEST;
    return (Node){(int)fminf(fmaxf(floorf(steps.x), -most), most),
                  (int)fminf(fmaxf(floorf(steps.y), -most), most)};
}

TiledBox tiled_cell_box(const TiledMap *map, MapCell cell)
{
    const Lattice lattice = lattice_of(map);
    return (TiledBox){corner_of(lattice, node_of(map, cell)), lattice.size};
}

vec2s tiled_cell_center(const TiledMap *map, MapCell cell)
{
    const TiledBox box = tiled_cell_box(map, cell);
    return glms_vec2_add(box.corner, glms_vec2_scale(box.size, 0.5f));
}

// A distance from a box's middle that is the same all along the slanted sides of its cell.
static float slant_distance(Lattice lattice, Node node, vec2s point)
{
    const vec2s middle =
        glms_vec2_add(corner_of(lattice, node), glms_vec2_scale(lattice.size, 0.5f));
    const vec2s slant = glms_vec2_sub(lattice.size, lattice.step);
    return fabsf(point.x - middle.x) * slant.y + fabsf(point.y - middle.y) * slant.x;
}

MapCell tiled_cell_at(const TiledMap *map, vec2s point)
{
    const Lattice lattice = lattice_of(map);
    const Node node = node_before(lattice, point);
    if (map->orientation == TILED_ORTHOGONAL) {
        return cell_of(map, node);
    }
    // Two cells' boxes may hold the point: one that starts in this row, and one in the row before.
    const int back = !has_cell(map, node);
    const Node lower = {node.column - back, node.row};
    const Node upper = {node.column - !back, node.row - 1};
    const bool is_lower =
        slant_distance(lattice, lower, point) <= slant_distance(lattice, upper, point);
    return cell_of(map, is_lower ? lower : upper);
}

int tiled_cell_outline(const TiledMap *map, vec2s corners[6])
{
    const Lattice lattice = lattice_of(map);
    const vec2s size = lattice.size;
    const vec2s far = lattice.step;
    const vec2s near = glms_vec2_sub(size, far);
    // An octagon, in which some corners fall together.
    const vec2s all[] = {{near.x, 0},     {far.x, 0},       {size.x, near.y}, {size.x, far.y},
                         {far.x, size.y}, {near.x, size.y}, {0, far.y},       {0, near.y}};
    int count = 0;
    for (int i = 0; i < COUNT(all) && count < 6; i++) {
        if (!glms_vec2_eqv(all[i], all[(i + 1) % COUNT(all)])) {
            corners[count++] = all[i];
        }
    }
    return count;
}

// The first and last columns and rows of an area that isn't empty.
static void span_of(const TiledMap *map, TiledArea area, Node *first, Node *last)
{
    *first = *last = node_of(map, (MapCell){area.x, area.y});
    // The second row or column may stick out further than the outer ones.
    const int xs[] = {0, MIN(1, area.width - 1), area.width - 1};
    const int ys[] = {0, MIN(1, area.height - 1), area.height - 1};
    for (int i = 0; i < 9; i++) {
        const Node node = node_of(map, (MapCell){area.x + xs[i % 3], area.y + ys[i / 3]});
        *first = (Node){MIN(first->column, node.column), MIN(first->row, node.row)};
        *last = (Node){MAX(last->column, node.column), MAX(last->row, node.row)};
    }
}

TiledBox tiled_area_box(const TiledMap *map, TiledArea area)
{
    if (area.width <= 0 || area.height <= 0) {
        return (TiledBox){0};
    }
    const Lattice lattice = lattice_of(map);
    Node first;
    Node last;
    span_of(map, area, &first, &last);
    const vec2s corner = corner_of(lattice, first);
    return (TiledBox){corner,
                      glms_vec2_add(glms_vec2_sub(corner_of(lattice, last), corner), lattice.size)};
}

void tiled_visit(const TiledMap *map, TiledArea area, vec2s low, vec2s high, TiledVisitor *visit,
                 void *context)
{
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    const Lattice lattice = lattice_of(map);
    Node first;
    Node last;
    span_of(map, area, &first, &last);
    const Node from = node_before(lattice, glms_vec2_sub(low, lattice.size));
    const Node to = node_before(lattice, high);
    const int top = MAX(first.row, from.row + 1);
    const int bottom = MIN(last.row, to.row);
    for (int row = top; row <= bottom; row++) {
        if (map->orientation == TILED_ISOMETRIC) { // Only the part of the row inside the diamond.
            first.column = MAX(2 * area.x - row, row - 2 * (area.y + area.height - 1));
            last.column = MIN(2 * (area.x + area.width - 1) - row, row - 2 * area.y);
        }
        const int left = MAX(first.column, from.column + 1);
        const int right = MIN(last.column, to.column);
        for (int column = left; column <= right; column++) {
            const Node node = {map->draw_leftward ? left + right - column : column,
                               map->draw_upward ? top + bottom - row : row};
            if (has_cell(map, node)) {
                visit(context, cell_of(map, node));
            }
        }
    }
}

// Fills a box. `swapped` exchanges the picture's X and Y, before the flips.
static TiledQuad flipped(TiledBox box, TiledCell placed, bool swapped)
{
    const vec2s along_x = {placed.flip_x ? -box.size.x : box.size.x, 0};
    const vec2s along_y = {0, placed.flip_y ? -box.size.y : box.size.y};
    const vec2s corner = {box.corner.x + (placed.flip_x ? box.size.x : 0),
                          box.corner.y + (placed.flip_y ? box.size.y : 0)};
    return (TiledQuad){corner, swapped ? along_y : along_x, swapped ? along_x : along_y};
}

TiledQuad tiled_cell_quad(const TiledMap *map, MapCell cell, TiledCell placed)
{
    // A tile stands on the bottom left of its cell's box, even when it is flipped onto its side.
    const TiledTile *tile = &map->tiles[placed.tile];
    const TiledBox own = tiled_cell_box(map, cell);
    const bool is_hex = map->orientation == TILED_HEXAGONAL;
    const bool swapped = placed.flip_diagonal && !is_hex;
    const vec2s size = swapped ? VEC2(tile->size.y, tile->size.x) : tile->size;
    const vec2s corner = {own.corner.x + tile->offset.x,
                          own.corner.y + own.size.y - size.y + tile->offset.y};
    TiledQuad quad = flipped((TiledBox){corner, size}, placed, swapped);
    const int sixths = is_hex ? placed.flip_diagonal + 2 * placed.turn_120 : 0;
    if (sixths) {
        const vec2s middle = tiled_quad_point(quad, VEC2(0.5f, 0.5f));
        quad.across = glms_vec2_rotate(quad.across, glm_rad(60.0f * (float)sixths));
        quad.down = glms_vec2_rotate(quad.down, glm_rad(60.0f * (float)sixths));
        quad.corner = middle;
        quad.corner = tiled_quad_point(quad, VEC2(-0.5f, -0.5f));
    }
    return quad;
}

TiledQuad tiled_object_quad(const TiledObject *object)
{
    const TiledBox box = {object->corner, object->size};
    return tiled_quad_within((TiledQuad){.across = object->across, .down = object->down},
                             flipped(box, object->cell, object->cell.flip_diagonal));
}

bool tiled_area_fits(const TiledMap *map, TiledArea area)
{
    const int64_t across = MAX(-(int64_t)area.x, (int64_t)area.x + area.width);
    const int64_t down = MAX(-(int64_t)area.y, (int64_t)area.y + area.height);
    return (int64_t)area.width * area.height <= TILED_MAX_CELLS &&
           across * map->tile_width <= TILED_MAX_PIXELS &&
           down * map->tile_height <= TILED_MAX_PIXELS;
}

TiledArea tiled_area_around(TiledArea a, TiledArea b)
{
    if (a.width <= 0 || a.height <= 0) {
        return b;
    }
    if (b.width <= 0 || b.height <= 0) {
        return a;
    }
    const int x = MIN(a.x, b.x);
    const int y = MIN(a.y, b.y);
    return (TiledArea){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                       MAX(a.y + a.height, b.y + b.height) - y};
}
