#include "core.h"

enum { PATH_LOOK_AHEAD = 20 }; // Points of a path to try as the next corner.

#ifndef NAVIGATORS
#define NAVIGATORS(X)
#endif
#define AS_NAVIGATOR(name) extern const Navigator name;
NAVIGATORS(AS_NAVIGATOR)
extern const Navigator move_navigator;

const Navigator *navigator_of(const World *world, Entity e)
{
    static const Navigator *const added[] = {NAVIGATORS(AS_ADDRESS) NULL};
    for (int i = 0; added[i]; i++) {
        if (added[i]->takes(world, e)) {
            return added[i];
        }
    }
    return &move_navigator;
}

void navigate_to(World *world, Entity e, vec3s destination)
{
    Navigate *navigate = &world->navigate[e];
    if (!vec3_is_finite(destination)) {
        log_warning_once("navigate_to() was given a place that isn't finite, and ignores it");
        return;
    }
    const float change =
        navigator_of(world, e) == &move_navigator
            ? glms_vec3_norm(walk_between(walk_axis(world, e), navigate->destination, destination))
            : glms_vec3_distance(navigate->destination, destination);
    if (!navigate->walking && navigate->replan > 0 && change < navigate->clearance) {
        return; // It has just given up on this place, and a search that fails is slow.
    }
    if (!navigate->walking || navigate->chases || change > 2 * navigate->clearance) {
        navigate->replan = 0;
        navigate->sidesteps = 0;
    }
    navigate->walking = true;
    navigate->destination = destination;
    navigate->chases = 0;
}

void navigate_stop(World *world, Entity e)
{
    world->navigate[e].walking = false;
    world->navigate[e].chases = 0;
    world->navigate[e].replan = 0;
    world->navigate[e].stalled = 0;
    navigator_of(world, e)->steer(world, e, VEC3(0));
}

vec3s navigate_next_corner(const Game *game, Entity e, vec3s destination)
{
    Navigate route = {.destination = destination};
    navigator_of(&game->world, e)->plan(game, e, &route);
    return route.corner;
}

bool navigate_can_reach(const Game *game, Entity e, vec3s destination)
{
    return navigator_of(&game->world, e)->can_reach(game, e, destination);
}

void navigate_take_later_corner(Navigate *navigate)
{
    navigate->corner = navigate->later[0];
    memmove(navigate->later, navigate->later + 1, sizeof navigate->later - sizeof(vec3s));
    navigate->later_count--;
}

// The rest is for a walker with a Move, on a flat grid.

static void warn_of_limit(PathResult result)
{
    if (result == PATH_GAVE_UP) {
        log_warning_once("a search for a path gave up: raise MAX_PATH_POINTS (%d), or give chasers "
                         "a `range`",
                         MAX_PATH_POINTS);
    }
}

// The walker's position once its middle is at a place.
static vec3s position_at(const Walker *walker, vec3s middle)
{
    return glms_vec3_add(glms_vec3_sub(walker->body.center, walker->offset),
                         walk_between(walker->kind.axis, walker->body.center, middle));
}

// The index of a far point of the grid's path that can be walked to in a straight line, or else
// `first`. It bisects, since each try is a cast.
static int corner_after(const Walker *walker, const WalkGrid *grid, vec3s from, int first)
{
    int near = first;
    int far = MIN(first + PATH_LOOK_AHEAD, grid->points.path_count - 1);
    for (int i = far; near < far; i = (near + far + 1) / 2) {
        if (walker_can_go_straight(walker, from, walk_grid_place(grid, grid->points.path[i]))) {
            near = i;
        } else {
            far = i - 1;
        }
    }
    return near;
}

static bool find_path(const Walker *walker, WalkGrid *grid, vec3s destination)
{
    walk_grid_keep_to(grid, walker->game->resources->paths.walls);
    const PathPoint from = walk_grid_point(grid, walker->body.center);
    const PathPoint to = walk_grid_point(grid, glms_vec3_add(destination, walker->offset));
    const PathResult result = path_grid_find(&grid->points, from, to);
    warn_of_limit(result);
    return result == PATH_FOUND;
}

static vec3s next_corner(const Walker *walker, vec3s destination)
{
    const vec3s here = walker->body.center;
    if (walker_can_go_straight(walker, here, glms_vec3_add(destination, walker->offset))) {
        return destination;
    }
    WalkGrid *grid = walk_grid_for(walker);
    find_path(walker, grid, destination);
    const PathPoint corner = grid->points.path[corner_after(walker, grid, here, 0)];
    return position_at(walker, walk_grid_place(grid, corner));
}

static bool can_reach(const Game *game, Entity e, vec3s destination)
{
    const Walker walker = walker_of(game, e, 0);
    return find_path(&walker, walk_grid_for(&walker), destination);
}

static void find_targets(const World *world, WalkGrid *grid)
{
    grid->has_targets = true;
    grid->targets_count = 0;
    EACH (world, e, HAS_COLLIDE) {
        if (world->collide[e].layer & grid->kind.chases) {
            APPEND(grid->targets, collide_box(world, e).center);
        }
    }
}

// As the crow flies. Returns -1 if there is none in range.
static int nearest_target(const Walker *walker, const WalkGrid *grid, float range)
{
    int nearest = -1;
    for (int i = 0; i < grid->targets_count; i++) {
        const float distance =
            glms_vec3_norm(walk_between(walker->kind.axis, walker->body.center, grid->targets[i]));
        if (distance < range) {
            range = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void begin_flow(WalkGrid *grid)
{
    Box area = grid->game->resources->paths.walls;
    for (int i = 0; i < grid->targets_count; i++) {
        area = box_around(area, (Box){grid->targets[i]});
    }
    walk_grid_keep_to(grid, area);
    path_grid_begin_flow(&grid->points);
    for (int i = 0; i < grid->targets_count; i++) {
        path_grid_add_goal(&grid->points, walk_grid_point(grid, grid->targets[i]), i);
    }
    grid->has_flow = true;
}

// Takes corners from the grid's path, until they make a walk of `length`.
static void take_corners(Navigate *navigate, const Walker *walker, const WalkGrid *grid,
                         float length)
{
    vec3s from = walker->body.center;
    for (int i = 0, at = 0; i <= LATER_CORNERS; i++) {
        at = corner_after(walker, grid, from, at);
        const vec3s corner = walk_grid_place(grid, grid->points.path[at]);
        *(i ? &navigate->later[i - 1] : &navigate->corner) = position_at(walker, corner);
        navigate->later_count = i;
        length -= glms_vec3_norm(walk_between(walker->kind.axis, from, corner));
        from = corner;
        if (length <= 0 || at == grid->points.path_count - 1) {
            break;
        }
    }
}

static bool plan_chase(const World *world, Navigate *navigate, const Walker *walker, float speed)
{
    WalkGrid *grid = walk_grid_for(walker);
    if (!grid->has_targets) {
        find_targets(world, grid);
    }
    int target = nearest_target(walker, grid, navigate->range);
    if (target < 0) {
        return false;
    }
    navigate->destination = navigate->corner = position_at(walker, grid->targets[target]);
    if (walker_can_go_straight(walker, walker->body.center, grid->targets[target])) {
        return true;
    }
    if (world->ticks % CHASE_TICKS) {
        return false; // It waits for the others, so that one field serves them all.
    }
    if (!grid->has_flow) {
        begin_flow(grid);
    }
    const PathResult result = path_grid_follow(
        &grid->points, walk_grid_point(grid, walker->body.center), navigate->range / grid->spacing,
        (1 + LATER_CORNERS) * PATH_LOOK_AHEAD, &target);
    warn_of_limit(result);
    if (result == PATH_FOUND) {
        navigate->destination = position_at(walker, grid->targets[target]);
        take_corners(navigate, walker, grid, speed * CHASE_TICKS * TICK);
    }
    return result != PATH_NO_WAY; // From beyond the field, it heads straight for the target.
}

static bool plan(const Game *game, Entity e, Navigate *navigate)
{
    const World *world = &game->world;
    const Walker walker = walker_of(game, e, navigate->chases);
    navigate->clearance = walker.clearance;
    if (navigate->chases) {
        return plan_chase(world, navigate, &walker, world->move[e].speed);
    }
    navigate->corner = next_corner(&walker, navigate->destination);
    return true;
}

static bool has_move(const World *world, Entity e)
{
    const bool wants_to_go = world->navigate[e].walking || world->navigate[e].chases;
    if (wants_to_go && !has(world, e, HAS_MOVE) && bytes_are_zero(&world->move[e], sizeof(Move))) {
        log_warning_once("entity %u has a Navigate, but no Move for it to steer. For a 3D "
                         "Character, run ./jam take navigate_floors",
                         e);
    }
    return has(world, e, HAS_MOVE);
}

static float speed_of(const World *world, Entity e)
{
    return world->move[e].speed;
}

static void steer(World *world, Entity e, vec3s direction)
{
    world->move[e].direction = direction;
}

const Navigator move_navigator = {has_move, plan, can_reach, speed_of, steer};
