// Cuts the shapes of a map into convex pieces, and finds those in an area.
#include "tiled/solids.h"

#include "base/hash.h"
#include "base/memory.h"
#include "math/ear_clip.h"
#include "tiled/grid.h"

#include <stdlib.h>

enum { ELLIPSE_SIDES = 16 }; // Of the polygon that stands in for an ellipse that isn't a circle.

static const TiledQuad plain_axes = {.across = {1, 0}, .down = {0, 1}};

static TiledQuad triangle(vec2s a, vec2s b, vec2s c)
{
    return (TiledQuad){a, glms_vec2_sub(b, a), glms_vec2_sub(c, a)};
}

static TiledQuad rectangle(vec2s corner, vec2s size)
{
    return (TiledQuad){corner, {size.x, 0}, {0, size.y}};
}

static bool is_empty(Solid solid)
{
    return solid.kind == SOLID_LINE ? glms_vec2_eq(solid.quad.across, 0)
                                    : glms_vec2_cross(solid.quad.across, solid.quad.down) == 0;
}

static bool has_room(const MapSolids *solids)
{
    if (solids->pieces_count >= MAX_SOLID_PIECES) {
        log_warning_once(
            "a map's shapes make more pieces than the limit of %d, so some aren't solid",
            MAX_SOLID_PIECES);
    }
    return solids->pieces_count < MAX_SOLID_PIECES;
}

static void add_piece(MapSolids *solids, TiledQuad axes, Solid solid)
{
    solid.quad = tiled_quad_within(axes, solid.quad);
    if (!is_empty(solid)) {
        APPEND(solids->pieces, solid);
    }
}

static void add_polygon(MapSolids *solids, TiledQuad axes, const vec2s *points, int count,
                        uint32_t layer)
{
    vec4s *corners = memory_new((size_t)count * sizeof *corners);
    int *indices = memory_new((size_t)count * 3 * sizeof *indices);
    for (int i = 0; i < count; i++) {
        corners[i] = (vec4s){points[i].x, points[i].y, 0, 1};
    }
    ear_clip(corners, count, ear_clip_area(corners, count, 0, 1) < 0 ? -1 : 1, indices);
    for (int i = 0; i < 3 * (count - 2); i += 3) {
        const TiledQuad quad =
            triangle(points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]);
        add_piece(solids, axes, (Solid){SOLID_TRIANGLE, quad, layer});
    }
    free(corners);
    free(indices);
}

static void add_shape(MapSolids *solids, const TiledObject *shape, uint32_t layer)
{
    const TiledQuad axes = {shape->position, shape->across, shape->down};
    const int count = shape->points_count;
    const bool is_closed = shape->shape == TILED_POLYGON;
    if (is_closed && count >= 3 && count <= MAX_POLYGON_POINTS) {
        add_polygon(solids, axes, shape->points, count, layer);
    } else if (is_closed || shape->shape == TILED_POLYLINE) {
        if (is_closed && count > MAX_POLYGON_POINTS) {
            log_warning_once("a map's polygon has more points than the limit of %d, so only its "
                             "outline is solid",
                             MAX_POLYGON_POINTS);
        }
        for (int i = 0; i < count - !is_closed; i++) {
            const vec2s from = shape->points[i];
            const TiledQuad quad = triangle(from, shape->points[(i + 1) % count], from);
            add_piece(solids, axes, (Solid){SOLID_LINE, quad, layer});
        }
    } else {
        const SolidKind kind = shape->shape == TILED_ELLIPSE   ? SOLID_ELLIPSE
                               : shape->shape == TILED_CAPSULE ? SOLID_CAPSULE
                                                               : SOLID_BOX;
        add_piece(solids, axes, (Solid){kind, rectangle(shape->corner, shape->size), layer});
    }
}

// A tile of plain colour has no image to measure.
static vec2s image_size(const TiledTile *tile)
{
    return tile->width && tile->height ? VEC2((float)tile->width, (float)tile->height) : tile->size;
}

// The axes along which a tile's image is measured, where its picture fills `quad`.
static TiledQuad image_axes(const TiledTile *tile, TiledQuad quad)
{
    const vec2s size = glms_vec2_maxv(image_size(tile), VEC2(1, 1));
    return (TiledQuad){quad.corner, glms_vec2_divs(quad.across, size.x),
                       glms_vec2_divs(quad.down, size.y)};
}

static TileSolids add_tile(MapSolids *solids, const TiledMap *map, const TiledTile *tile,
                           SolidLayer *of_class)
{
    const uint32_t layer = of_class(tile->type);
    TileSolids own = {.first = solids->pieces_count};
    for (int i = 0; i < tile->shapes_count && has_room(solids); i++) {
        const uint32_t of_shape = of_class(tile->shapes[i].type);
        add_shape(solids, &tile->shapes[i], of_shape ? of_shape : layer);
    }
    own.fills_cell = !tile->shapes_count && map->orientation != TILED_ORTHOGONAL;
    if (own.fills_cell) {
        vec2s corners[6];
        const int count = tiled_cell_outline(map, corners);
        for (int i = 2; i < count; i++) {
            const TiledQuad quad = triangle(corners[0], corners[i - 1], corners[i]);
            add_piece(solids, plain_axes, (Solid){SOLID_TRIANGLE, quad, layer});
        }
    } else if (!tile->shapes_count) {
        add_piece(solids, plain_axes,
                  (Solid){SOLID_BOX, rectangle(VEC2(0), image_size(tile)), layer});
    }
    own.count = solids->pieces_count - own.first;
    for (int i = own.first; i < solids->pieces_count; i++) {
        own.layers |= solids->pieces[i].layer;
    }
    return own;
}

static void add_object(MapSolids *solids, const TiledMap *map, const TiledObject *object,
                       uint32_t layer)
{
    const TiledTile *tile = &map->tiles[object->cell.tile];
    if (object->shape != TILED_TILE) {
        add_shape(solids, object, layer);
        return;
    }
    TiledQuad quad = tiled_object_quad(object);
    quad.corner = glms_vec2_add(quad.corner, object->position);
    if (!tile->shapes_count) {
        add_piece(solids, plain_axes, (Solid){SOLID_BOX, quad, layer});
        return;
    }
    const TileSolids own = solids->tiles[object->cell.tile];
    for (int i = 0; i < own.count; i++) {
        const Solid piece = solids->pieces[own.first + i];
        add_piece(solids, image_axes(tile, quad), (Solid){piece.kind, piece.quad, layer});
    }
}

static TiledBox bounds_of(Solid solid)
{
    vec2s low = solid.quad.corner;
    vec2s high = low;
    for (int i = 1; i < (solid.kind == SOLID_TRIANGLE ? 3 : 4); i++) {
        const vec2s point = tiled_quad_point(solid.quad, VEC2(i & 1 ? 1 : 0, i & 2 ? 1 : 0));
        low = glms_vec2_minv(low, point);
        high = glms_vec2_maxv(high, point);
    }
    return (TiledBox){low, glms_vec2_sub(high, low)};
}

static Box as_box(TiledBox box)
{
    const vec3s half = {box.size.x / 2, box.size.y / 2, 0.5f};
    return (Box){{box.corner.x + half.x, box.corner.y + half.y}, half};
}

static TiledQuad cell_axes(const MapSolids *solids, const TiledMap *map, MapCell cell,
                           TiledCell placed)
{
    if (solids->tiles[placed.tile].fills_cell) {
        return rectangle(tiled_cell_box(map, cell).corner, VEC2(1, 1));
    }
    return image_axes(&map->tiles[placed.tile], tiled_cell_quad(map, cell, placed));
}

// Tries the tile with each of its flips and turns.
static void extend_reach(MapSolids *solids, const TiledMap *map, unsigned tile)
{
    const TiledBox cell = tiled_cell_box(map, (MapCell){0});
    const TileSolids own = solids->tiles[tile];
    for (unsigned bits = 0; bits < 16; bits++) {
        const TiledCell placed = {tile, bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3 & 1};
        const TiledQuad axes = cell_axes(solids, map, (MapCell){0}, placed);
        for (int i = 0; i < own.count; i++) {
            Solid piece = solids->pieces[own.first + i];
            piece.quad = tiled_quad_within(axes, piece.quad);
            const TiledBox box = bounds_of(piece);
            const vec2s before = glms_vec2_sub(cell.corner, box.corner);
            const vec2s after = glms_vec2_sub(glms_vec2_sub(box.size, cell.size), before);
            solids->reach = glms_vec2_maxv(solids->reach, glms_vec2_maxv(before, after));
        }
    }
}

static uint64_t hash_more(uint64_t hash, const void *bytes, size_t size)
{
    return hash_number(hash, hash_bytes(bytes, size));
}

static uint64_t checksum_of(const MapSolids *solids, const TiledMap *map)
{
    uint64_t sum = hash_more(0, solids->pieces, (size_t)solids->pieces_count * sizeof(Solid));
    const TiledBox cells[] = {tiled_cell_box(map, (MapCell){0}),
                              tiled_cell_box(map, (MapCell){1, 1})};
    sum = hash_more(sum, cells, sizeof cells);
    for (int i = 0; i < map->tiles_count; i++) {
        const vec2s place[] = {map->tiles[i].size, map->tiles[i].offset};
        sum = hash_more(hash_number(sum, (uint64_t)solids->tiles[i].count), place, sizeof place);
    }
    for (int i = 0; i < map->layers_count; i++) {
        const TiledLayer *layer = &map->layers[i];
        const TiledArea area = tiled_layer_area(layer);
        sum = hash_more(hash_number(sum, solids->layer_layers[i]), &area, sizeof area);
        sum = hash_more(sum, &layer->offset, sizeof layer->offset);
        sum = hash_more(sum, layer->cells, (size_t)area.width * (size_t)area.height * 4);
    }
    return sum;
}

void solids_build(MapSolids *solids, const TiledMap *map, SolidLayer *of_class,
                  SolidLayer *of_object)
{
    *solids = (MapSolids){.tiles = memory_new((size_t)map->tiles_count * sizeof(TileSolids)),
                          .layer_layers = memory_new((size_t)map->layers_count * sizeof(uint32_t))};
    for (int i = 0; i < map->layers_count; i++) {
        const TiledLayer *layer = &map->layers[i];
        solids->layer_layers[i] = layer->kind == TILED_TILE_LAYER ? of_class(layer->type) : 0;
        solids->layers |= solids->layer_layers[i];
    }
    const bool has_solid_layer = solids->layers != 0;
    for (int i = 1; i < map->tiles_count; i++) {
        solids->tiles[i] = add_tile(solids, map, &map->tiles[i], of_class);
        solids->layers |= solids->tiles[i].layers;
        if (has_solid_layer || solids->tiles[i].layers) {
            extend_reach(solids, map, (unsigned)i);
        }
    }
    const int first = solids->pieces_count;
    for (int i = 0; i < map->objects_count; i++) {
        const uint32_t layer = of_object(map->objects[i].type);
        if (layer && has_room(solids)) {
            add_object(solids, map, &map->objects[i], layer);
        }
    }
    for (int i = first; i < solids->pieces_count; i++) {
        const Box box = as_box(bounds_of(solids->pieces[i]));
        box_tree_add(&solids->objects, box, i, solids->pieces[i].layer);
        solids->objects_bounds = i > first ? box_around(solids->objects_bounds, box) : box;
        solids->layers |= solids->pieces[i].layer;
    }
    box_tree_build(&solids->objects);
    solids->checksum = checksum_of(solids, map);
}

void solids_free(MapSolids *solids)
{
    free(solids->pieces);
    free(solids->tiles);
    free(solids->layer_layers);
    box_tree_free(&solids->objects);
    *solids = (MapSolids){0};
}

Box solids_bounds(const MapSolids *solids, const TiledMap *map, TiledArea cells, vec3s origin)
{
    Box bounds = as_box(tiled_area_box(map, cells));
    bounds = solids->objects_bounds.half.z ? box_around(bounds, solids->objects_bounds) : bounds;
    for (int i = 0; i < map->layers_count; i++) {
        const TiledLayer *layer = &map->layers[i];
        if (layer->kind == TILED_TILE_LAYER) {
            Box box =
                as_box(tiled_area_box(map, tiled_area_around(cells, tiled_layer_area(layer))));
            box.center = glms_vec3_add(box.center, VEC3(layer->offset.x, layer->offset.y, 0));
            box.half = glms_vec3_add(box.half, VEC3(solids->reach.x, solids->reach.y, 0));
            bounds = box_around(bounds, box);
        }
    }
    bounds.center = VEC3(origin.x + bounds.center.x, origin.y - bounds.center.y, origin.z);
    return bounds;
}

// From here on, the pieces go to a search.

static vec3s in_world(const SolidSearch *search, TiledQuad quad, float across, float down)
{
    const vec2s point = tiled_quad_point(quad, VEC2(across, down));
    return VEC3(search->origin.x + point.x, search->origin.y - point.y, search->origin.z);
}

static void offer(const SolidSearch *search, Convex shape, uint32_t layer)
{
    shape.flat = true;
    if (box_overlaps(convex_bounds(&shape), search->area)) {
        search->found(search->list, &shape, layer);
    }
}

static void offer_box(const SolidSearch *search, Solid solid)
{
    const TiledQuad quad = solid.quad;
    const vec3s center = in_world(search, quad, 0.5f, 0.5f);
    const vec2s size = {fabsf(quad.across.x) + fabsf(quad.down.x),
                        fabsf(quad.across.y) + fabsf(quad.down.y)};
    const float slack = 1e-5f * (size.x + size.y); // What a quarter turn's rounding leaves.
    if (MIN(fabsf(quad.across.x), fabsf(quad.across.y)) <= slack &&
        MIN(fabsf(quad.down.x), fabsf(quad.down.y)) <= slack) {
        offer(search, convex_box((Box){center, {size.x / 2, size.y / 2, 0.5f}}), solid.layer);
        return;
    }
    const vec3s half = {glms_vec2_norm(quad.across) / 2, glms_vec2_norm(quad.down) / 2, 0.5f};
    const vec2s x = glms_vec2_normalize(quad.across);
    Convex shape = convex_box((Box){center, half});
    shape.axes[0] = VEC3(x.x, -x.y, 0);
    shape.axes[1] = VEC3(x.y, x.x, 0);
    shape.turned = true;
    offer(search, shape, solid.layer);
}

// A fan of triangles, for an ellipse, or for a capsule that is slanted. `round` is the share of the
// quad that each round end takes, along each of its sides.
static void offer_oval(const SolidSearch *search, Solid solid, vec2s round)
{
    vec3s corners[ELLIPSE_SIDES];
    for (int i = 0; i < ELLIPSE_SIDES; i++) {
        const float angle = 2 * GLM_PIf * (float)i / ELLIPSE_SIDES;
        const vec2s out = {cosf(angle), sinf(angle)};
        corners[i] =
            in_world(search, solid.quad, (out.x < 0 ? round.x : 1 - round.x) + out.x * round.x,
                     (out.y < 0 ? round.y : 1 - round.y) + out.y * round.y);
    }
    const vec3s middle = in_world(search, solid.quad, 0.5f, 0.5f);
    for (int i = 0; i < ELLIPSE_SIDES; i++) {
        offer(search, convex_triangle(middle, corners[i], corners[(i + 1) % ELLIPSE_SIDES]),
              solid.layer);
    }
}

static void offer_piece(const SolidSearch *search, Solid solid)
{
    const TiledQuad quad = solid.quad;
    if (!(solid.layer & search->layers) || is_empty(solid)) {
        return;
    }
    const vec2s size = {glms_vec2_norm(quad.across), glms_vec2_norm(quad.down)};
    const bool is_square = fabsf(glms_vec2_dot(quad.across, quad.down)) <= 1e-4f * size.x * size.y;
    const vec3s corner = in_world(search, quad, 0, 0);
    const vec3s right = in_world(search, quad, 1, 0);
    const vec3s below = in_world(search, quad, 0, 1);
    if (solid.kind == SOLID_BOX && is_square) {
        offer_box(search, solid);
    } else if (solid.kind == SOLID_BOX || solid.kind == SOLID_TRIANGLE) {
        offer(search, convex_triangle(corner, right, below), solid.layer);
        if (solid.kind == SOLID_BOX) {
            offer(search, convex_triangle(in_world(search, quad, 1, 1), below, right), solid.layer);
        }
    } else if (solid.kind == SOLID_LINE) {
        offer(search, convex_capsule(corner, right, 0), solid.layer);
    } else {
        const float radius = MIN(size.x, size.y) / 2;
        const vec2s round = {radius / size.x, radius / size.y};
        if (is_square && (solid.kind == SOLID_CAPSULE || MIN(round.x, round.y) > 0.499f)) {
            offer(search,
                  convex_capsule(in_world(search, quad, round.x, round.y),
                                 in_world(search, quad, 1 - round.x, 1 - round.y), radius),
                  solid.layer);
        } else {
            offer_oval(search, solid, solid.kind == SOLID_CAPSULE ? round : VEC2(0.5f, 0.5f));
        }
    }
}

typedef struct {
    const MapSolids *solids;
    const TiledMap *map;
    const SolidSearch *search;
    int layer; // An index into the map's.
} LayerSearch;

static void offer_cell(void *context, MapCell cell)
{
    const LayerSearch *in = context;
    const SolidSearch *search = in->search;
    const TiledCell placed = search->cell_at(search->context, in->layer, cell);
    const TileSolids *own = &in->solids->tiles[placed.tile];
    const uint32_t given = in->solids->layer_layers[in->layer];
    if (!own->count || !((own->layers | given) & search->layers)) {
        return;
    }
    TiledQuad axes = cell_axes(in->solids, in->map, cell, placed);
    axes.corner = glms_vec2_add(axes.corner, in->map->layers[in->layer].offset);
    for (int i = 0; i < own->count; i++) {
        const Solid piece = in->solids->pieces[own->first + i];
        offer_piece(search, (Solid){piece.kind, tiled_quad_within(axes, piece.quad),
                                    piece.layer ? piece.layer : given});
    }
}

void solids_find(const MapSolids *solids, const TiledMap *map, const SolidSearch *search)
{
    if (!(solids->layers & search->layers)) {
        return;
    }
    // A little more than the area, against rounding. offer() makes the exact test.
    const vec2s half = glms_vec2_adds(glms_vec2(search->area.half), 0.125f);
    const vec2s middle = {search->area.center.x - search->origin.x,
                          search->origin.y - search->area.center.y};
    const vec2s reach = glms_vec2_add(half, solids->reach);
    for (int i = 0; i < map->layers_count; i++) {
        const TiledLayer *layer = &map->layers[i];
        const vec2s at = glms_vec2_sub(middle, layer->offset);
        if (layer->kind == TILED_TILE_LAYER) {
            tiled_visit(map, tiled_area_around(search->cells, tiled_layer_area(layer)),
                        glms_vec2_sub(at, reach), glms_vec2_add(at, reach), offer_cell,
                        &(LayerSearch){solids, map, search, i});
        }
    }
    const Box area = {{middle.x, middle.y}, {half.x, half.y, 1}};
    TreeSearch objects;
    box_tree_find(&objects, &solids->objects, area, search->layers);
    for (int id; box_tree_next(&objects, &id);) {
        offer_piece(search, solids->pieces[id]);
    }
}
