#include "space/floor_map.h"

#include "base/memory.h"
#include "space/floor_spots.h"

#include <stdlib.h>
#include <string.h>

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

FloorTile *floor_map_tile_at(FloorMap *map, int x, int z)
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

const FloorTile *floor_map_tile(FloorMap *map, vec3s place)
{
    const vec2s at = on_grid(map, place);
    return floor_map_tile_at(map, tile_of((int)at.x), tile_of((int)at.y));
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
