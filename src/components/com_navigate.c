#include "core.h"

#include <stdlib.h>

enum { PATH_LOOK_AHEAD = 20 }; // Points of a path to try as the next corner.

float navigate_clearance(const World *world, Entity e)
{
#ifdef NAVIGATE_CLEARANCE
    (void)world, (void)e;
    return NAVIGATE_CLEARANCE;
#else
    const vec3s size = world->collide[e].size;
    return fmaxf(0.52f * fmaxf(size.x, size.z), 0.01f); // A little over half its width.
#endif
}

static float spacing_for(float clearance)
{
#ifdef NAVIGATE_SPACING
    (void)clearance;
    return NAVIGATE_SPACING;
#else
    // Rounded down to a power of two, so that the grid's points line up with tiles.
    return ldexpf(1, ilogbf(clearance));
#endif
}

// A little smaller than the collider, so that touching a wall doesn't count as being inside it.
static Box slim_box(const World *world, Entity e)
{
    const Box box = collide_box(world, e);
    return (Box){box.center, glms_vec3_scale(box.half, 0.98f)};
}

void navigate_to(World *world, Entity e, vec3s destination)
{
    Navigate *navigate = &world->navigate[e];
    const float spacing = spacing_for(navigate_clearance(world, e));
    const float change = level_distance(navigate->destination, destination);
    if (!navigate->walking && navigate->replan > 0 && change < spacing) {
        return; // It has just given up on this place, and a search that fails visits the whole map.
    }
    if (!navigate->walking || change > 2 * spacing) {
        navigate->replan = 0;
        navigate->sidesteps = 0;
    }
    navigate->walking = true;
    navigate->destination = destination;
}

void navigate_stop(World *world, Entity e)
{
    world->navigate[e].walking = false;
    world->navigate[e].replan = 0;
    world->navigate[e].stalled = 0;
    world->move[e].direction = VEC3(0);
}

void paths_free(Paths *paths)
{
    path_grid_free(&paths->grid);
}

// Whether each terrain on `layers` has floor all along a straight walk.
static bool has_floor(const Game *game, uint32_t layers, vec3s from, vec3s to, float half_width)
{
    for (int i = 0; collide_terrains[i]; i++) {
        const CollideTerrain *terrain = collide_terrains[i];
        if (terrain->is_walkable && !terrain->is_walkable(game, layers, from, to, half_width)) {
            return false;
        }
    }
    return true;
}

static void block_all_but_floor(const Game *game, uint32_t layers, PathGrid *grid, float clearance)
{
    for (int i = 0; i < grid->width * grid->height; i++) {
        const div_t at = div(i, grid->width);
        const vec3s point = {(float)(grid->left + at.rem) * grid->spacing, 0,
                             (float)(grid->top + at.quot) * grid->spacing};
        grid->points[i].blocked = !has_floor(game, layers, point, point, clearance);
    }
}

// The floor under a walker and the roof over it aren't in its way.
static bool is_in_the_way(Box body, uint32_t layers, Box box, uint32_t layer)
{
    return layer & layers && fabsf(box.center.y - body.center.y) <= box.half.y + body.half.y;
}

// The grid covers the fixed colliders. It is made again when they change, and for a walker that
// has another width or other walls.
static PathGrid *grid_for(const Game *game, Entity e)
{
    colliders_update(game, FIND_FIXED);
    const ColliderList *fixed = &game->resources->colliders.fixed.items;
    const Box body = slim_box(&game->world, e);
    const uint32_t layers = game->world.collide[e].blocked_by;
    const float clearance = navigate_clearance(&game->world, e);
    uint64_t walls = 0;
    for (int i = 0; i < fixed->list_count; i++) {
        if (is_in_the_way(body, layers, convex_bounds(&fixed->list[i].shape),
                          fixed->list[i].layer)) {
            walls += hash_number(0, (uint64_t)i);
        }
    }
    Paths *paths = &game->resources->paths;
    if (paths->grid.points && paths->builds == (uint32_t)colliders_version(game) &&
        paths->layers == layers && paths->clearance == clearance && paths->walls == walls) {
        return &paths->grid;
    }
    *paths = (Paths){paths->grid, (uint32_t)colliders_version(game), layers, clearance, walls};

    Box area = fixed->list_count ? convex_bounds(&fixed->list[0].shape) : (Box){0};
    for (int i = 0; i < fixed->list_count; i++) {
        area = box_around(area, convex_bounds(&fixed->list[i].shape));
    }
    for (int i = 0; collide_terrains[i]; i++) {
        Box bounds;
        area = collide_terrains[i]->measure(game, &bounds) > 0 ? box_around(area, bounds) : area;
    }
    float spacing = spacing_for(clearance);
    area.half = glms_vec3_adds(area.half, clearance + 2 * spacing);
    // A wide map gets a coarser grid, while that still can't step over a wall.
    while (2 * fmaxf(area.half.x, area.half.z) > (MAX_PATH_GRID_SIDE - 2) * spacing &&
           spacing <= clearance) {
        spacing *= 2;
    }
    path_grid_reset(&paths->grid, area, spacing);
    if (collide_terrains[0]) {
        block_all_but_floor(game, layers, &paths->grid, clearance);
    }
    for (int i = 0; i < fixed->list_count; i++) {
        const Box box = convex_bounds(&fixed->list[i].shape);
        if (is_in_the_way(body, layers, box, fixed->list[i].layer)) {
            path_grid_block(&paths->grid, (Box){box.center, glms_vec3_adds(box.half, clearance)});
        }
    }
    return &paths->grid;
}

// Where a path should begin or end for a place. The nearest point may be blocked, and the nearest
// free one may be behind a thin wall.
static vec3s free_point_near(const Game *game, Entity e, const PathGrid *grid, vec3s place)
{
    const Box body = slim_box(&game->world, e);
    const Box line = {{place.x, body.center.y, place.z}, {0, body.half.y, 0}};
    const vec3s nearest = {roundf(place.x / grid->spacing) * grid->spacing, place.y,
                           roundf(place.z / grid->spacing) * grid->spacing};
    vec3s best = place;
    float least = INFINITY;
    for (int z = -2; z <= 2; z++) {
        for (int x = -2; x <= 2; x++) {
            const vec3s point = vec3_along(nearest, VEC3((float)x, 0, (float)z), grid->spacing);
            const float distance = level_distance(place, point);
            if (distance >= least || path_grid_is_blocked(grid, point)) {
                continue;
            }
            const bool hidden = collide_cast(game, line, glms_vec3_sub(point, place),
                                             game->world.collide[e].blocked_by) < INFINITY;
            const float cost = hidden ? distance + 4 * grid->spacing : distance;
            best = cost < least ? point : best;
            least = fminf(least, cost);
        }
    }
    return best;
}

// Leaves the path in the resource's grid.
static bool find_path(const Game *game, Entity e, vec3s destination)
{
    PathGrid *grid = grid_for(game, e);
    const vec3s from = free_point_near(game, e, grid, position_of(&game->world, e));
    return path_grid_find(grid, from, free_point_near(game, e, grid, destination));
}

static bool can_walk_straight(const Game *game, Entity e, vec3s to)
{
    const Box box = slim_box(&game->world, e);
    const vec3s motion = {to.x - box.center.x, 0, to.z - box.center.z};
    const uint32_t layers = game->world.collide[e].blocked_by;
    colliders_update(game, FIND_FIXED);
    const ColliderList *near = colliders_find(game, box_swept(box, motion), layers, FIND_FIXED);
    for (int i = 0; i < near->list_count; i++) {
        if (has(&game->world, near->list[i].entity, HAS_COLLIDE) &&
            box_cast(box, motion, convex_bounds(&near->list[i].shape)) < INFINITY) {
            return false;
        }
    }
    return has_floor(game, layers, box.center, to, box.half.x);
}

vec3s navigate_next_corner(const Game *game, Entity e, vec3s destination)
{
    if (can_walk_straight(game, e, destination)) {
        return destination;
    }
    find_path(game, e, destination);
    const PathGrid *grid = &game->resources->paths.grid;
    const int start = grid->path_count - 1;
    for (int i = MAX(start - PATH_LOOK_AHEAD, 0); i < start; i++) {
        if (can_walk_straight(game, e, grid->path[i])) {
            return grid->path[i];
        }
    }
    return grid->path[start];
}

bool navigate_can_reach(const Game *game, Entity e, vec3s destination)
{
    return find_path(game, e, destination);
}
