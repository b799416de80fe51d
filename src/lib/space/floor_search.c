// Links the patches of a floor map, and searches them.
#include "space/floor_spots.h"

#include "base/memory.h"
#include "base/sort.h"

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
        const uint32_t build =
            floor_map_tile_at(map, tile->x + i % 3 - 1, tile->z + i / 3 - 1)->build;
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
    bool found = wanted && nearest == wanted;
    float least = INFINITY;
    floor_map_begin_flow(map);
    relax(map, patch_of(start), NULL, 0, &to);
    while (!found && map->open.entries_count > 0 && map->visited_tiles < map->limit) {
        const FloorPatch *patch = visit_next(map, &to);
        const float distance = glms_vec3_distance2(nearest_in(map, patch, at), place);
        found = wanted && patch == wanted;
        if (distance < least || found) {
            least = distance;
            nearest = patch;
        }
    }
    const vec2s end = on_grid(map, nearest_in(map, nearest, at));
    map->path_count = 0;
    APPEND(map->path, found ? floor_map_place(map, goal)
                            : place_in(map, nearest, (int)lroundf(end.x), (int)lroundf(end.y)));
    trace_back(map, nearest);
    APPEND(map->path, floor_map_place(map, start));
    for (int i = 0, j = map->path_count - 1; i < j; i++, j--) {
        const vec3s swapped = map->path[i];
        map->path[i] = map->path[j];
        map->path[j] = swapped;
    }
    return found ? PATH_FOUND : map->open.entries_count ? PATH_GAVE_UP : PATH_NO_WAY;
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

void floor_map_outline(FloorMap *map, const FloorPatch *patch, vec3s corners[FIELD_WAYS])
{
    for (int i = 0; i < FIELD_WAYS; i++) {
        corners[i] = place_in(map, patch, patch->x + (i % 3 ? patch->width - 1 : 0),
                              patch->z + (i < 2 ? 0 : patch->depth - 1));
    }
}
