#include "core.h"

#include <stdlib.h>

enum { KEPT_GRIDS = 32 }; // There are more only if one tick needs more.

void paths_free(Paths *paths)
{
    for (int i = 0; i < paths->grids_count; i++) {
        path_grid_free(&paths->grids[i].points);
        free(paths->grids[i].targets);
    }
    free(paths->grids);
}

static vec3s middle_of_first_cell(Box box, float cell)
{
    return glms_vec3_adds(glms_vec3_sub(box.center, box.half), cell / 2);
}

const Paths *paths_measure(const Game *game)
{
    Paths *paths = &game->resources->paths;
    const uint64_t version = colliders_version(game);
    if (paths->measured && paths->version == version) {
        return paths;
    }
    *paths = (Paths){paths->grids, paths->grids_count, paths->grids_capacity, true, version};
    const ColliderList *fixed = &game->resources->colliders.fixed.items;
    for (int i = 0; i < fixed->list_count; i++) {
        const Box box = convex_bounds(&fixed->list[i].shape);
        paths->walls = i ? box_around(paths->walls, box) : box;
    }
    for (int i = 0; collide_terrains[i]; i++) {
        Box box = {0};
        const float cell = collide_terrains[i]->measure(game, &box);
        if (cell > 0) {
            paths->walls = fixed->list_count || paths->cell ? box_around(paths->walls, box) : box;
            paths->origin = middle_of_first_cell(box, cell);
            paths->cell = cell;
            paths->has_floors |= collide_terrains[i]->is_walkable != NULL;
        }
    }
    return paths;
}

// The box round a shape. If the shape is turned, it is the box round every turn of it, so that a
// walker doesn't change its kind as it turns.
static Box box_of(const Game *game, Entity e, int axis)
{
    const Convex shape = collide_shape(game, e);
    Box box = convex_bounds(&shape);
    if (shape.turned && fabsf(collide_rotation(&game->world, e).w) < 1) {
        float radius = 0;
        for (int i = 0; i < 16; i++) {
            vec3s direction = {cosf((float)i * GLM_PIf / 8)};
            direction.raw[axis] = sinf((float)i * GLM_PIf / 8);
            radius = fmaxf(radius, convex_reach(&shape, direction).y);
        }
        box.center.x = shape.center.x;
        box.center.raw[axis] = shape.center.raw[axis];
        box.half.x = box.half.raw[axis] = radius;
    }
    return box;
}

// The greatest power of two that is no more than `x`, within limits that keep the sums finite.
static float power_of_two(float x)
{
    return ldexpf(1, ilogbf(fmaxf(1e-6f, fminf(x, 1e9f))));
}

static float clearance_for(float half_width, float cell)
{
#ifdef NAVIGATE_CLEARANCE
    (void)half_width, (void)cell;
    return NAVIGATE_CLEARANCE;
#else
    // It is rounded up, so that walkers of nearly one size are of one kind.
    const float half = half_width > 0 ? half_width : 0.01f;
    const float unit = power_of_two(half) / 16;
    const float clearance = ceilf(1.02f * half / unit) * unit;
    // But it must still fit as few cells as the walker does.
    return cell > 0 ? fminf(clearance, 0.495f * cell * ceilf(1.999f * half / cell)) : clearance;
#endif
}

#ifdef NAVIGATE_SPACING
static void lay_out(WalkGrid *grid, const Game *game)
{
    grid->origin = game->resources->paths.origin;
    grid->spacing = NAVIGATE_SPACING;
}
#else
// Walls that are entities are often laid like tiles too. This gives the thickness that most of them
// have, by a Boyer-Moore majority vote, and the middle of one such tile.
static float guess_cell(const ColliderList *fixed, const WalkerKind *kind, vec3s *origin)
{
    float cell = 1;
    for (int i = 0, votes = 0; i < fixed->list_count; i++) {
        const Box box = convex_bounds(&fixed->list[i].shape);
        const float thickness = 2 * fminf(box.half.x, box.half.raw[kind->axis]);
        if (fixed->list[i].layer & kind->layers && thickness > 0) {
            if (votes == 0) {
                cell = thickness;
                *origin = middle_of_first_cell(box, cell);
            }
            votes += thickness == cell ? 1 : -1;
        }
    }
    return cell;
}

// Points that are half a cell apart, or a half of that and so on, lie along the middle of every
// corridor. So on a terrain they needn't be closer, unless they would be a walker's width apart.
static void lay_out(WalkGrid *grid, const Game *game)
{
    const Paths *paths = &game->resources->paths;
    const WalkerKind *kind = &grid->kind;
    const float clearance = fminf(kind->room.half.x, kind->room.half.raw[kind->axis]);
    float most = fmaxf(clearance / 2, fminf(paths->cell / 2, 2 * clearance));
    float cell = paths->cell;
    grid->origin = paths->origin;
    if (cell == 0) {
        most = clearance;
        cell = guess_cell(&game->resources->colliders.fixed.items, kind, &grid->origin);
    }
    grid->spacing = cell * power_of_two(most / cell);
}
#endif

Walker walker_of(const Game *game, Entity e, uint32_t chases)
{
    const World *world = &game->world;
    const float cell = paths_measure(game)->cell;
    const int axis = walk_axis(world, e);
    const Box box = box_of(game, e, axis);
    const Box body = {box.center, glms_vec3_scale(box.half, 0.98f)};

    // Its top and bottom are rounded inward, so that neither the floor nor the roof is in its way,
    // and a small change of height doesn't change its kind.
    const int up = 3 - axis;
    const float unit = power_of_two(body.half.raw[up]) / 16;
    const float bottom = ceilf((body.center.raw[up] - body.half.raw[up]) / unit) * unit;
    const float top = floorf((body.center.raw[up] + body.half.raw[up]) / unit) * unit;
    Box room = {.half.x = clearance_for(box.half.x, cell)};
    room.half.raw[axis] = clearance_for(box.half.raw[axis], cell);
    room.center.raw[up] = (top + bottom) / 2;
    room.half.raw[up] = (top - bottom) / 2;

    const WalkerKind kind = {axis, room, world->collide[e].blocked_by, chases};
    return (Walker){game, kind, body, glms_vec3_sub(box.center, position_of(world, e)),
                    fmaxf(room.half.x, room.half.raw[axis])};
}

static bool has_floor(const Game *game, const WalkerKind *kind, Box box, vec3s motion)
{
    const vec3s to = glms_vec3_add(box.center, motion);
    const float half_width = fmaxf(box.half.x, box.half.z);
    for (int i = 0; collide_terrains[i] && kind->axis == 2; i++) {
        const CollideTerrain *terrain = collide_terrains[i];
        if (terrain->is_walkable &&
            !terrain->is_walkable(game, kind->layers, box.center, to, half_width)) {
            return false;
        }
    }
    return true;
}

static bool is_clear(const Game *game, const WalkerKind *kind, Box box, vec3s motion)
{
    Convex shape = convex_box(box);
    shape.flat = kind->axis == 1;
    const bool is_still = glms_vec3_eq(motion, 0);
    const bool goes_by_floor = !shape.flat && game->resources->paths.has_floors;
    const ColliderList *near =
        colliders_find(game, box_swept(box, motion), kind->layers, FIND_FIXED);
    for (int i = 0; i < near->list_count; i++) {
        const Collider *wall = &near->list[i];
        if (goes_by_floor && !has(&game->world, wall->entity, HAS_COLLIDE)) {
            continue; // A piece of a terrain, which it may climb. has_floor() decides.
        }
        if (is_still ? convex_gap(&shape, &wall->shape, 0).distance < 0
                     : convex_cast(&shape, motion, &wall->shape, 0).share < INFINITY) {
            return false;
        }
    }
    return has_floor(game, kind, box, motion);
}

bool walker_can_go_straight(const Walker *walker, vec3s from, vec3s to)
{
    const WalkerKind *kind = &walker->kind;
    const vec3s way = walk_between(kind->axis, from, to);
    // A query of a terrain costs as much as its area, so a long way is cut into pieces.
    const float cell = walker->game->resources->paths.cell;
    const float length = fmaxf(4 * cell, 4 * walker->clearance);
    const int pieces = cell > 0 ? 1 + (int)fminf(glms_vec3_norm(way) / length, 1000) : 1;
    const vec3s motion = glms_vec3_divs(way, (float)pieces);
    const vec3s start =
        glms_vec3_add(walker->body.center, walk_between(kind->axis, walker->body.center, from));
    for (int i = 0; i < pieces; i++) {
        const Box box = {vec3_along(start, motion, (float)i), walker->body.half};
        if (!is_clear(walker->game, kind, box, motion)) {
            return false;
        }
    }
    return true;
}

vec3s walk_grid_place(const WalkGrid *grid, PathPoint point)
{
    const int axis = grid->kind.axis;
    vec3s place = grid->kind.room.center;
    place.x = grid->origin.x + (float)point.x * grid->spacing;
    place.raw[axis] = grid->origin.raw[axis] + (float)point.y * grid->spacing;
    return place;
}

// Neighbouring points are no more than a walker's width apart, so no wall fits between two free
// ones.
static bool point_is_free(const void *context, PathPoint point)
{
    const WalkGrid *grid = context;
    const Box box = {walk_grid_place(grid, point), grid->kind.room.half};
    return is_clear(grid->game, &grid->kind, box, VEC3(0));
}

static bool is_same_kind(const WalkerKind *a, const WalkerKind *b)
{
    return a->axis == b->axis && a->layers == b->layers && a->chases == b->chases &&
           glms_vec3_eqv(a->room.center, b->room.center) &&
           glms_vec3_eqv(a->room.half, b->room.half);
}

// The grid of this kind, or else one to make over for it.
static WalkGrid *find_grid(Paths *paths, const WalkerKind *kind, uint32_t now)
{
    WalkGrid *oldest = paths->grids;
    for (int i = 0; i < paths->grids_count; i++) {
        if (is_same_kind(&paths->grids[i].kind, kind)) {
            return &paths->grids[i];
        }
        oldest = paths->grids[i].used < oldest->used ? &paths->grids[i] : oldest;
    }
    if (paths->grids_count >= KEPT_GRIDS && oldest->used != now) {
        return oldest;
    }
    APPEND(paths->grids, (WalkGrid){0});
    return &paths->grids[paths->grids_count - 1];
}

WalkGrid *walk_grid_for(const Walker *walker)
{
    Paths *paths = &walker->game->resources->paths;
    const uint32_t now = walker->game->resources->steps;
    WalkGrid *grid = find_grid(paths, &walker->kind, now);
    const bool is_stale =
        grid->version != paths->version || !is_same_kind(&grid->kind, &walker->kind);
    if (is_stale) {
        path_grid_forget(&grid->points);
        grid->kind = walker->kind;
        grid->version = paths->version;
        lay_out(grid, walker->game);
    }
    if (is_stale || grid->used != now) {
        grid->has_targets = grid->has_flow = false;
    }
    grid->used = now;
    grid->game = walker->game;
    grid->points.is_free = point_is_free;
    grid->points.context = grid;
    grid->points.limit = MAX_PATH_POINTS;
    return grid;
}

static PathPoint point_near(const WalkGrid *grid, vec3s place)
{
    const vec3s at = glms_vec3_divs(glms_vec3_sub(place, grid->origin), grid->spacing);
    return (PathPoint){(int)lroundf(fmaxf(-9e6f, fminf(at.x, 9e6f))),
                       (int)lroundf(fmaxf(-9e6f, fminf(at.raw[grid->kind.axis], 9e6f)))};
}

void walk_grid_keep_to(WalkGrid *grid, Box walls)
{
    const vec3s reach =
        glms_vec3_adds(glms_vec3_add(walls.half, grid->kind.room.half), 2 * grid->spacing);
    grid->points.low = point_near(grid, glms_vec3_sub(walls.center, reach));
    grid->points.high = point_near(grid, glms_vec3_add(walls.center, reach));
}

// The nearest point may be blocked, and the nearest free one may be behind a thin wall.
PathPoint walk_grid_point(WalkGrid *grid, vec3s place)
{
    static const int outward[] = {0, -1, 1, -2, 2};
    const WalkerKind *kind = &grid->kind;
    const PathPoint low = grid->points.low;
    const PathPoint high = grid->points.high;
    const PathPoint near = point_near(grid, place);
    PathPoint best = {clamp_int(near.x, low.x, high.x), clamp_int(near.y, low.y, high.y)};
    if (best.x != near.x || best.y != near.y) {
        return best;
    }
    Box line = {glms_vec3_add(kind->room.center, walk_between(kind->axis, VEC3(0), place))};
    line.half.raw[3 - kind->axis] = kind->room.half.raw[3 - kind->axis];
    float least = INFINITY;
    for (int i = 0; i < 25; i++) {
        const PathPoint point = {clamp_int(near.x + outward[i % 5], low.x, high.x),
                                 clamp_int(near.y + outward[i / 5], low.y, high.y)};
        const vec3s way = walk_between(kind->axis, place, walk_grid_place(grid, point));
        const float distance = glms_vec3_norm(way);
        if (distance < least && path_grid_is_free(&grid->points, point)) {
            const bool hidden = collide_cast(grid->game, line, way, kind->layers) < INFINITY;
            const float cost = hidden ? distance + 4 * grid->spacing : distance;
            best = cost < least ? point : best;
            least = fminf(least, cost);
        }
    }
    return best;
}
