#include "space/floor_map.h"

#include "base/memory.h"
#include "base/sort.h"
#include "math/vec.h"

#include <stdlib.h>

enum { PATCH_SIDE = 16 };   // Larger patches are quicker to search, but give longer walks.
#define FARTHEST_POINT 4e6f // From the origin. Floats are too coarse beyond it.

// The way from one patch to another: a step from `here` to `there`.
typedef struct FloorLink {
    FloorPatch *to;
    vec3s here, there;
} FloorLink;

static int tile_of(int point)
{
    return (point - (point & (FIELD_SIDE - 1))) / FIELD_SIDE;
}

static FloorTile *tile_at(FloorMap *map, int x, int z);

// The floors at a point run from the result up to `end`. `tile` is a guess.
ALWAYS_INLINE FloorSpot column_at(FloorMap *map, FloorTile *tile, int x, int z, const Floor **end)
{
    if (!tile || tile->x != tile_of(x) || tile->z != tile_of(z)) {
        tile = tile_at(map, tile_of(x), tile_of(z));
    }
    const HeightField *field = &tile->field;
    const int *first = &field->first[(z & (FIELD_SIDE - 1)) * FIELD_SIDE + (x & (FIELD_SIDE - 1))];
    const bool has_floor = first[0] < first[1];
    *end = has_floor ? &field->floors[first[1]] : NULL;
    return (FloorSpot){tile, has_floor ? &field->floors[first[0]] : NULL, x, z};
}

ALWAYS_INLINE FloorSpot nearest_floor(FloorMap *map, FloorTile *tile, int x, int z, float y)
{
    const Floor *end;
    FloorSpot spot = column_at(map, tile, x, z, &end);
    while (spot.floor && spot.floor + 1 < end &&
           fabsf(spot.floor[1].y - y) < fabsf(spot.floor->y - y)) {
        spot.floor++;
    }
    return spot;
}

// Gives no floor unless the step is open and ends somewhere safe.
ALWAYS_INLINE FloorSpot stepped(FloorMap *map, FloorSpot from, FieldWay way)
{
    if (!from.floor || !(from.floor->exits >> way & 1)) {
        return (FloorSpot){0};
    }
    const FloorSpot to = nearest_floor(map, from.tile, from.x + field_dx[way],
                                       from.z + field_dz[way], from.floor->y);
    return to.floor && to.floor->is_safe ? to : (FloorSpot){0};
}

vec3s floor_map_place(const FloorMap *map, FloorSpot spot)
{
    return VEC3((float)spot.x * map->walker.spacing, spot.floor->y,
                (float)spot.z * map->walker.spacing);
}

static bool is_unclaimed(FloorSpot spot)
{
    return spot.floor && spot.floor->is_safe && !spot.floor->patch;
}

// The row to the south, if all of it is unclaimed and joined.
static bool advance_row(FloorMap *map, FloorSpot *row, int width)
{
    for (int i = 0; i < width; i++) {
        const FloorSpot next = stepped(map, row[i], FIELD_SOUTH);
        if (!is_unclaimed(next) ||
            (i > 0 && stepped(map, row[i - 1], FIELD_EAST).floor != next.floor)) {
            return false;
        }
        row[i] = next;
    }
    return true;
}

// Greedy meshing: as far east as it can, and then as far south.
static void grow_patch(FloorMap *map, FloorSpot corner)
{
    FloorTile *tile = corner.tile;
    FloorSpot row[PATCH_SIDE];
    row[0] = corner;
    FloorPatch patch = {tile, corner.x, corner.z, 1, 0, corner.floor->y};
    for (; (patch.x + patch.width) % PATCH_SIDE; patch.width++) {
        const FloorSpot next = stepped(map, row[patch.width - 1], FIELD_EAST);
        if (!is_unclaimed(next)) {
            break;
        }
        row[patch.width] = next;
    }
    vec3s middles[PATCH_SIDE];
    do {
        middles[patch.depth++] = floor_map_place(map, row[patch.width / 2]);
        for (int i = 0; i < patch.width; i++) {
            row[i].floor->patch = (uint16_t)(tile->patches_count + 1);
        }
    } while ((patch.z + patch.depth) % PATCH_SIDE && advance_row(map, row, patch.width));
    patch.middle = middles[patch.depth / 2];
    APPEND(tile->patches, patch);
}

static void build_tile(FloorMap *map, FloorTile *tile, Box area)
{
    height_field_begin(&map->builder, &map->walker, tile->x, tile->z);
    map->add_shapes(map->context, area, &map->builder);
    height_field_end(&map->builder, &tile->field);
    tile->build = ++map->builds;
    tile->patches_count = 0;
    for (int i = 0; i < FIELD_SIDE * FIELD_SIDE; i++) {
        const Floor *end;
        FloorSpot spot = column_at(map, tile, tile->x * FIELD_SIDE + i % FIELD_SIDE,
                                   tile->z * FIELD_SIDE + i / FIELD_SIDE, &end);
        for (; spot.floor != end; spot.floor++) {
            spot.floor->is_safe &= spot.floor->patch || tile->patches_count < UINT16_MAX;
            if (is_unclaimed(spot)) {
                grow_patch(map, spot);
            }
        }
    }
}

static FloorTile *tile_at(FloorMap *map, int x, int z)
{
    FloorTile **link = &map->buckets[((uint32_t)x + 37 * (uint32_t)z) % FLOOR_TILE_BUCKETS];
    while (*link && ((*link)->x != x || (*link)->z != z)) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = memory_new(sizeof(FloorTile));
        (*link)->x = x;
        (*link)->z = z;
        map->tiles_count++;
    }
    FloorTile *tile = *link;
    if (tile->version != map->version) {
        const Box area = height_field_area(&map->walker, x, z);
        const uint64_t checksum = map->checksum(map->context, area);
        tile->version = map->version;
        if (!tile->build || tile->checksum != checksum) {
            tile->checksum = checksum;
            build_tile(map, tile, area);
        }
    }
    return tile;
}

// Whole numbers are points of the grid.
static vec2s on_grid(const FloorMap *map, vec3s place)
{
    return glms_vec2_clamp(glms_vec2_divs(VEC2(place.x, place.z), map->walker.spacing),
                           -FARTHEST_POINT, FARTHEST_POINT);
}

// How far above a walker's feet its floor may be, as it may rest on the side of a slope.
static float most_lift(const FieldWalker *walker)
{
    return fminf(walker->step + tanf(walker->slope) * glms_vec2_norm(walker->half),
                 0.75f * walker->height);
}

FloorSpot floor_map_spot(FloorMap *map, vec3s place)
{
    const FieldWalker *walker = &map->walker;
    const vec2s at = on_grid(map, place);
    const float lift = most_lift(walker);
    FloorSpot best = {0};
    FloorSpot spot = {0};
    const float width = 2 * fmaxf(walker->half.x, walker->half.y);
    float least = INFINITY;
    for (int ring = 0; ((float)ring - 0.5f) * walker->spacing < fminf(least, width); ring++) {
        for (int z = -ring; z <= ring; z++) {
            for (int x = -ring; x <= ring; x += abs(z) == ring ? 1 : 2 * ring) {
                const Floor *end;
                spot =
                    column_at(map, spot.tile, (int)lroundf(at.x) + x, (int)lroundf(at.y) + z, &end);
                for (; spot.floor != end; spot.floor++) {
                    const vec3s there = floor_map_place(map, spot);
                    const float above = place.y - there.y;
                    const float cost = level_distance(place, there) + fabsf(above) / 4;
                    const float eyes = there.y + walker->height / 2;
                    if (spot.floor->is_safe && cost < least && above >= -lift &&
                        above <= 1.5f * walker->height &&
                        !map->is_hidden(map->context, VEC3(there.x, eyes, there.z),
                                        VEC3(place.x, fmaxf(eyes, place.y), place.z))) {
                        least = cost;
                        best = spot;
                    }
                }
            }
        }
    }
    return best;
}

// Goes to a point that is near, along X and then Z, or else the other way round.
ALWAYS_INLINE FloorSpot moved_to(FloorMap *map, FloorSpot from, int x, int z)
{
    FloorSpot at = {0};
    for (int z_first = 0; z_first < 2 && !at.floor; z_first++) {
        for (at = from; at.floor && (at.x != x || at.z != z);) {
            const bool along_z = at.x == x || (z_first && at.z != z);
            at = stepped(map, at,
                         along_z ? (z > at.z ? FIELD_SOUTH : FIELD_NORTH)
                                 : (x > at.x ? FIELD_EAST : FIELD_WEST));
        }
    }
    return at;
}

// Whether the two steps that are left lead to the fourth corner.
ALWAYS_INLINE bool closes_square(FloorMap *map, FloorSpot east, FloorSpot south)
{
    const Floor *fourth = stepped(map, east, FIELD_SOUTH).floor;
    return fourth && fourth == stepped(map, south, FIELD_EAST).floor;
}

bool floor_map_is_straight(FloorMap *map, FloorSpot start, vec3s from, vec3s to, bool loose)
{
    const vec2s a = on_grid(map, from);
    const vec2s b = on_grid(map, to);
    const float length = glms_vec2_distance(a, b);
    const float slack = loose ? 0.5f : 0.05f;
    const int samples = 1 + (int)(loose ? length : 4 * length);
    FloorSpot at = length < (float)map->limit * FIELD_SIDE / 8 ? start : (FloorSpot){0};
    int last[4] = {INT32_MAX};
    for (int i = 0; i <= samples && at.floor; i++) {
        const vec2s point = glms_vec2_lerp(a, b, (float)i / (float)samples);
        // The square of points round the sample. Along a line of the grid it has no width.
        const int x = (int)floorf(point.x + slack);
        const int z = (int)floorf(point.y + slack);
        const int square[] = {x, z, point.x - (float)x > slack, point.y - (float)z > slack};
        if (memcmp(square, last, sizeof last) != 0) {
            memcpy(last, square, sizeof last);
            at = moved_to(map, at, x, z);
            const FloorSpot east = square[2] ? stepped(map, at, FIELD_EAST) : at;
            const FloorSpot south = square[3] ? stepped(map, at, FIELD_SOUTH) : at;
            if (!east.floor || !south.floor ||
                (square[2] && square[3] && !closes_square(map, east, south))) {
                return false;
            }
        }
    }
    return at.floor && fabsf(at.floor->y - to.y) < map->walker.height;
}

static FloorPatch *patch_of(FloorSpot spot)
{
    return &spot.tile->patches[spot.floor->patch - 1];
}

static FloorSpot first_spot(FloorMap *map, const FloorPatch *patch)
{
    return nearest_floor(map, patch->tile, patch->x, patch->z, patch->corner_y);
}

// The place of a point, or the patch's middle if the point isn't in it.
static vec3s place_in(FloorMap *map, const FloorPatch *patch, int x, int z)
{
    const FloorSpot spot = moved_to(map, first_spot(map, patch), x, z);
    return spot.floor ? floor_map_place(map, spot) : patch->middle;
}

static void add_link(FloorMap *map, FloorPatch *patch, FloorSpot here, FloorSpot there)
{
    APPEND(patch->tile->links,
           (FloorLink){patch_of(there), floor_map_place(map, here), floor_map_place(map, there)});
    patch->links_count++;
}

// Goes round the patch. Each stretch of a side that meets one other patch gets a link in its
// middle, and each corner gets a diagonal.
static void link_patch(FloorMap *map, FloorPatch *patch)
{
    patch->is_linked = true;
    patch->first_link = patch->tile->links_count;
    patch->links_count = 0;
    FloorSpot at = first_spot(map, patch);
    for (FieldWay way = 0; way < FIELD_WAYS; way++) {
        const FieldWay out = (way + 3) % FIELD_WAYS;
        const int length = way % 2 ? patch->depth : patch->width;
        FloorSpot inner[PATCH_SIDE];
        FloorSpot outer[PATCH_SIDE + 1] = {0};
        for (int i = 0; i < length; i++) {
            inner[i] = at = i ? stepped(map, at, way) : at;
            outer[i] = stepped(map, at, out);
        }
        for (int i = 0, first = 0; i < length; i++) {
            if (!outer[i].floor) {
                first = i + 1;
            } else if (!outer[i + 1].floor || patch_of(outer[i + 1]) != patch_of(outer[i])) {
                add_link(map, patch, inner[(first + i) / 2], outer[(first + i) / 2]);
                first = i + 1;
            }
        }
        const FloorSpot across = stepped(map, outer[length - 1], way);
        if (across.floor && across.floor == stepped(map, stepped(map, at, way), out).floor) {
            add_link(map, patch, at, across);
        }
    }
}

// A search's first visit to a tile. Its links are dropped if a tile that they lead to was rebuilt.
static void enter_tile(FloorMap *map, FloorTile *tile)
{
    tile->search = map->search;
    map->visited_tiles++;
    uint32_t newest = 0;
    for (int i = 0; i < 9; i++) {
        const uint32_t build = tile_at(map, tile->x + i % 3 - 1, tile->z + i / 3 - 1)->build;
        newest = MAX(newest, build);
    }
    if (tile->newest_near != newest) {
        tile->newest_near = newest;
        tile->links_count = 0;
        for (int i = 0; i < tile->patches_count; i++) {
            tile->patches[i].is_linked = false;
        }
    }
}

// `to` is NULL for a flow field.
static void relax(FloorMap *map, FloorPatch *patch, FloorPatch *parent, int link, const vec3s *to)
{
    const float cost =
        parent ? parent->cost + glms_vec3_distance(parent->middle, patch->middle) : 0;
    if (patch->search != map->search || (!patch->done && cost < patch->cost)) {
        patch->search = map->search;
        patch->cost = cost;
        patch->goal = parent ? parent->goal : link;
        patch->parent = parent;
        patch->parent_link = link;
        patch->done = false;
        const float whole = cost + (to ? glms_vec3_distance(patch->middle, *to) : 0);
        path_heap_push(&map->open, (PathEntry){sort_key_of_float(whole), .node = patch});
    }
}

static FloorPatch *visit_next(FloorMap *map, const vec3s *to)
{
    FloorPatch *patch = path_heap_pop(&map->open).node;
    if (!patch->done) {
        patch->done = true;
        map->visited++;
        if (patch->tile->search != map->search) {
            enter_tile(map, patch->tile);
        }
        if (!patch->is_linked) {
            link_patch(map, patch);
        }
        for (int i = patch->first_link; i < patch->first_link + patch->links_count; i++) {
            relax(map, patch->tile->links[i].to, patch, i, to);
        }
    }
    return patch;
}

void floor_map_begin_flow(FloorMap *map)
{
    map->search++;
    map->open.entries_count = 0;
    map->visited = map->visited_tiles = 0;
}

void floor_map_add_goal(FloorMap *map, FloorSpot goal, int id)
{
    relax(map, patch_of(goal), NULL, id, NULL);
}

// Adds the places from a patch back to where the search began.
static void trace_back(FloorMap *map, const FloorPatch *patch)
{
    for (; patch->parent; patch = patch->parent) {
        const FloorLink *link = &patch->parent->tile->links[patch->parent_link];
        APPEND(map->path, link->there);
        APPEND(map->path, link->here);
    }
}

// The point of a patch that is nearest to a place, at the height of the patch's middle.
static vec3s nearest_in(const FloorMap *map, const FloorPatch *patch, vec2s at)
{
    const float x = glm_clamp(at.x, (float)patch->x, (float)(patch->x + patch->width - 1));
    const float z = glm_clamp(at.y, (float)patch->z, (float)(patch->z + patch->depth - 1));
    return VEC3(x * map->walker.spacing, patch->middle.y, z * map->walker.spacing);
}

PathResult floor_map_find(FloorMap *map, FloorSpot start, FloorSpot goal, vec3s place)
{
    const FloorPatch *wanted = goal.floor ? patch_of(goal) : NULL;
    const vec3s to = wanted ? wanted->middle : place;
    const vec2s at = on_grid(map, place);
    const FloorPatch *nearest = patch_of(start);
    float least = INFINITY;
    floor_map_begin_flow(map);
    relax(map, patch_of(start), NULL, 0, &to);
    while (nearest != wanted && map->open.entries_count > 0 && map->visited_tiles < map->limit) {
        const FloorPatch *patch = visit_next(map, &to);
        const float distance = glms_vec3_distance2(nearest_in(map, patch, at), place);
        if (distance < least || patch == wanted) {
            least = distance;
            nearest = patch;
        }
    }
    const vec2s end = on_grid(map, nearest_in(map, nearest, at));
    map->path_count = 0;
    APPEND(map->path, goal.floor && nearest == wanted
                          ? floor_map_place(map, goal)
                          : place_in(map, nearest, (int)lroundf(end.x), (int)lroundf(end.y)));
    trace_back(map, nearest);
    APPEND(map->path, floor_map_place(map, start));
    for (int i = 0, j = map->path_count - 1; i < j; i++, j--) {
        const vec3s swapped = map->path[i];
        map->path[i] = map->path[j];
        map->path[j] = swapped;
    }
    return nearest == wanted ? PATH_FOUND : map->open.entries_count ? PATH_GAVE_UP : PATH_NO_WAY;
}

PathResult floor_map_follow(FloorMap *map, FloorSpot start, float range, int *id)
{
    const FloorPatch *patch = patch_of(start);
    while (patch->search != map->search || !patch->done) {
        if (!map->open.entries_count || map->open.entries[0].order > sort_key_of_float(range)) {
            return PATH_NO_WAY;
        }
        if (map->visited_tiles >= map->limit) {
            return PATH_GAVE_UP;
        }
        visit_next(map, NULL);
    }
    *id = patch->goal;
    map->path_count = 0;
    APPEND(map->path, floor_map_place(map, start));
    trace_back(map, patch);
    return patch->cost <= range ? PATH_FOUND : PATH_NO_WAY;
}

const FloorTile *floor_map_tile(FloorMap *map, vec3s place)
{
    const vec2s at = on_grid(map, place);
    return tile_at(map, tile_of((int)at.x), tile_of((int)at.y));
}

void floor_map_outline(FloorMap *map, const FloorPatch *patch, vec3s corners[FIELD_WAYS])
{
    for (int i = 0; i < FIELD_WAYS; i++) {
        corners[i] = place_in(map, patch, patch->x + (i % 3 ? patch->width - 1 : 0),
                              patch->z + (i < 2 ? 0 : patch->depth - 1));
    }
}

void floor_map_free(FloorMap *map)
{
    for (int i = 0; i < FLOOR_TILE_BUCKETS; i++) {
        for (FloorTile *tile; (tile = map->buckets[i]);) {
            map->buckets[i] = tile->next;
            free(tile->field.floors);
            free(tile->patches);
            free(tile->links);
            free(tile);
        }
    }
    free(map->path);
    free(map->builder.spans);
    free(map->open.entries);
}
