#include "core.h"

#include <stdlib.h>

enum {
    POINTS_ACROSS = 8, // A walker's width. A doorway needs one spacing more than that.
    KEPT_MAPS = 64,
    LOOK_AHEAD = 48,  // Places of a path to try as the next corner.
    WATCH_TICKS = 10, // A walker checks the way ahead this often.
};
#define PATCHES_A_SECOND 2000.0f // After a long search, a walker waits longer before the next.

void floor_maps_free(FloorMaps *maps)
{
    for (WalkerFloors *floors; (floors = maps->first);) {
        maps->first = floors->next;
        floor_map_free(&floors->map);
        free(floors);
    }
}

static Box at_any_height(const Game *game, Box area)
{
    const Box walls = paths_measure(game)->walls;
    area.center.y = walls.center.y;
    area.half.y = 1.01f * walls.half.y + 1;
    return area;
}

static uint64_t collider_checksum(const Game *game, const Collider *collider)
{
    const Convex *shape = &collider->shape;
    uint64_t sum = hash_bytes((const uint8_t *)shape, offsetof(Convex, turned));
    if (shape->hull || collider->is_mesh) {
        const ColliderSlot *slot = colliders_slot(game, collider->entity);
        const ModelShape *mesh = collider->is_mesh ? collide_model(game, collider->entity) : NULL;
        sum = hash_number(sum, mesh ? mesh->key : slot->key);
        sum += hash_bytes((const uint8_t *)&slot->scale, sizeof slot->scale);
    }
    return hash_number(sum, sort_key_of_float(collider->step));
}

// It takes each mesh whole, so it is much quicker than colliders_find().
static uint64_t area_checksum(const void *context, Box area)
{
    const WalkerFloors *floors = context;
    const Game *game = floors->game;
    Colliders *colliders = &game->resources->colliders;
    uint64_t sum = 0;
    area = at_any_height(game, area);
    TreeSearch search;
    box_tree_find(&search, &colliders->fixed.tree, area, floors->layers);
    for (int item; box_tree_next(&search, &item);) {
        const Collider *collider = &colliders->fixed.items.list[item];
        if (has(&game->world, collider->entity, HAS_COLLIDE)) {
            sum += collider_checksum(game, collider);
        }
    }
    colliders->found.list_count = 0;
    for (int i = 0; collide_terrains[i]; i++) {
        collide_terrains[i]->find(game, area, floors->layers, &colliders->found);
    }
    for (int i = 0; i < colliders->found.list_count; i++) {
        sum += collider_checksum(game, &colliders->found.list[i]);
    }
    return sum;
}

static void add_shapes(const void *context, Box area, FieldBuilder *builder)
{
    const WalkerFloors *floors = context;
    const ColliderList *near =
        colliders_find(floors->game, at_any_height(floors->game, area), floors->layers, FIND_FIXED);
    for (int i = 0; i < near->list_count; i++) {
        height_field_add(builder, &near->list[i].shape, floors->standing ? near->list[i].step : 0);
    }
}

// A place on the face of a wall, or on the ground, isn't hidden by it.
static bool is_hidden(const void *context, vec3s from, vec3s to)
{
    const WalkerFloors *floors = context;
    const ColliderCast ray = {convex_sphere(from, 0), glms_vec3_sub(to, from), floors->layers,
                              FIND_FIXED};
    return colliders_cast(floors->game, &ray).share < 0.99f;
}

static bool is_floor_walker(const World *world, Entity e)
{
    return has(world, e, HAS_CHARACTER | HAS_COLLIDE) && !collide_is_flat(world, e);
}

// A little more, and rounded so that walkers of nearly one size share a map.
static float with_margin(float size)
{
    size = 1.01f * fmaxf(1e-4f, fminf(size, 1e6f));
    const float unit = ldexpf(1, ilogbf(size) - 5);
    return ceilf(size / unit) * unit;
}

// A box that doesn't turn has a square footprint. Any other shape counts as the upright cylinder
// round it, whichever way it faces.
static FieldWalker field_walker(const Game *game, Entity e)
{
    const Collide *collide = &game->world.collide[e];
    const Character *character = &game->world.character[e];
    Convex shape = collide_shape(game, e);
    const bool lies = shape.kind == CONVEX_SEGMENT && fabsf(shape.axes[1].y) < 0.7f;
    memcpy(shape.axes, convex_box((Box){0}).axes, sizeof shape.axes);
    shape.center = VEC3(0);
    shape.turned = false;
    const Box box = convex_bounds(&shape);
    vec3s half = glms_vec3_add(box.half, glms_vec3_abs(VEC3(box.center.x, 0, box.center.z)));
    const bool round = collide->shape != COLLIDE_BOX || collide->turns;
    if (round) {
        half.x = half.z = shape.kind != CONVEX_SEGMENT ? hypotf(half.x, half.z)
                          : lies                       ? half.y
                                                       : shape.radius;
    }
    const float aside = level_distance(VEC3(0), collide->offset);
    FieldWalker walker = {
        {with_margin(half.x + aside), with_margin(half.z + aside)},
        with_margin(2 * (lies ? shape.radius : half.y)),
        fmaxf(0, fminf(character->step, 1e6f)),
        glm_rad(fmaxf(0, fminf(character->max_slope, STEEPEST_SLOPE)) + 0.1f),
        .foot = !round                                                ? FOOT_BOX
                : shape.kind == CONVEX_SEGMENT && !lies && aside == 0 ? FOOT_BALL
                                                                      : FOOT_DISC,
    };
    // A thin box doesn't get a much finer grid than its greater side would.
    const float least = fminf(walker.half.x, walker.half.y);
    walker.spacing = 2 * fmaxf(least, fmaxf(walker.half.x, walker.half.y) / 2) / POINTS_ACROSS;
    return walker;
}

// colliders_version() doesn't show what was destroyed earlier in this tick.
static uint64_t shapes_version(const Game *game)
{
    const Colliders *colliders = &game->resources->colliders;
    uint64_t version = colliders_version(game);
    for (int i = 0; i < colliders->fixed.items.list_count; i++) {
        if (!has(&game->world, colliders->fixed.items.list[i].entity, HAS_COLLIDE)) {
            version = hash_number(version, (uint64_t)i);
        }
    }
    return hash_number(version, colliders->builds) | 1;
}

WalkerFloors *navigate_floors_of(const Game *game, Entity e)
{
    if (!is_floor_walker(&game->world, e)) {
        return NULL;
    }
    const Collide *collide = &game->world.collide[e];
    const FieldWalker walker = field_walker(game, e);
    const uint32_t layers = collide->blocked_by | collide->ledges;
    FloorMaps *maps = &game->resources->floor_maps;
    WalkerFloors *floors = NULL;
    int count = 0;
    int tiles = 0;
    for (WalkerFloors *kept = maps->first; kept; kept = kept->next, count++) {
        tiles += kept->map.tiles_count;
        const uint8_t *bytes = (const uint8_t *)&kept->map.walker;
        if (memcmp(bytes, (const uint8_t *)&walker, sizeof walker) == 0 && kept->layers == layers &&
            kept->standing == collide->standing) {
            floors = kept;
        }
    }
    if (count > KEPT_MAPS || tiles > 3 * MAX_PATH_TILES) { // Or else they would only ever grow.
        floor_maps_free(maps);
        floors = NULL;
    }
    if (!floors) {
        floors = memory_new(sizeof *floors);
        *floors = (WalkerFloors){
            {walker, 0, area_checksum, add_shapes, is_hidden, floors, MAX_PATH_TILES},
            layers,
            collide->standing,
            .next = maps->first};
        maps->first = floors;
    }
    floors->game = game;
    floors->map.version = shapes_version(game);
    return floors;
}

// The point under its position that is level with its lowest.
static vec3s feet_of(const Game *game, Entity e)
{
    const Convex shape = collide_shape(game, e);
    const Box box = convex_bounds(&shape);
    const vec3s position = position_of(&game->world, e);
    return VEC3(position.x, box.center.y - box.half.y, position.z);
}

static PathResult with_warning(PathResult result)
{
    if (result == PATH_GAVE_UP) {
        log_warning_once("a search for a path gave up: raise MAX_PATH_TILES (%d), or give chasers "
                         "a `range`",
                         MAX_PATH_TILES);
    }
    return result;
}

// Carries the path on from the goal's point to the very place, if that is safe.
static void end_path_at(FloorMap *map, FloorSpot goal, vec3s place)
{
    const vec3s point = floor_map_place(map, goal);
    place.y = point.y;
    APPEND(map->path, point);
    if (floor_map_is_straight(map, goal, point, place, false)) {
        APPEND(map->path, place);
    }
}

// Straightens the map's path into corners. It bisects for the farthest place in a straight line.
static void take_floor_corners(FloorMap *map, FloorSpot spot, vec3s from, Navigate *route)
{
    const vec3s start = from;
    for (int count = 0, near = 0; count <= LATER_CORNERS; count++, near++) {
        while (near < map->path_count &&
               level_distance(from, map->path[near]) <= route->clearance / 100) {
            near++; // It is there already.
        }
        if (near == map->path_count) {
            return;
        }
        int far = MIN(near + LOOK_AHEAD, map->path_count - 1);
        for (int i = far; near < far; i = (near + far + 1) / 2) {
            if (floor_map_is_straight(map, spot, from, map->path[i], false)) {
                near = i;
            } else {
                far = i - 1;
            }
        }
        from = map->path[near];
        spot = floor_map_spot(map, from);
        *(count ? &route->later[count - 1] : &route->corner) = from;
        route->later_count = count;
        if (route->chases && level_distance(start, from) > 2 * route->speed * CHASE_TICKS * TICK) {
            return; // That will last until it plans again.
        }
    }
}

static PathResult find_floor_path(FloorMap *map, FloorSpot start, vec3s destination)
{
    const FloorSpot goal = floor_map_spot(map, destination);
    const PathResult result = with_warning(floor_map_find(map, start, goal, destination));
    if (result == PATH_FOUND) {
        end_path_at(map, goal, destination);
    }
    return result;
}

static bool follow_flow(WalkerFloors *floors, FloorSpot start, Navigate *route)
{
    const Game *game = floors->game;
    FloorMap *map = &floors->map;
    if (floors->flow_chases != route->chases || floors->flow_step != game->resources->steps ||
        floors->flow_search != map->search) {
        floor_map_begin_flow(map);
        floors->flow_chases = route->chases;
        floors->flow_step = game->resources->steps;
        floors->flow_search = map->search;
        EACH (&game->world, e, HAS_COLLIDE) {
            const FloorSpot goal = game->world.collide[e].layer & route->chases
                                       ? floor_map_spot(map, feet_of(game, e))
                                       : (FloorSpot){0};
            if (goal.floor) {
                floor_map_add_goal(map, goal, (int)e);
            }
        }
    }
    int target = 0;
    if (with_warning(floor_map_follow(map, start, route->range, &target)) != PATH_FOUND) {
        return false;
    }
    const vec3s feet = feet_of(game, (Entity)target);
    end_path_at(map, floor_map_spot(map, feet), feet);
    route->destination = map->path[map->path_count - 1];
    return true;
}

static bool plan_on_floors(const Game *game, Entity e, Navigate *route)
{
    WalkerFloors *floors = navigate_floors_of(game, e);
    FloorMap *map = &floors->map;
    const vec3s feet = feet_of(game, e);
    const FloorSpot start = floor_map_spot(map, feet);
    route->clearance = fminf(map->walker.half.x, map->walker.half.y);
    route->corner = feet;
    if (!start.floor || (route->chases && !follow_flow(floors, start, route))) {
        return false;
    }
    if (!route->chases) {
        find_floor_path(map, start, route->destination);
        route->replan += (float)map->visited / PATCHES_A_SECOND;
    }
    take_floor_corners(map, start, feet, route);
    return true;
}

static bool can_reach_on_floors(const Game *game, Entity e, vec3s destination)
{
    FloorMap *map = &navigate_floors_of(game, e)->map;
    const FloorSpot start = floor_map_spot(map, feet_of(game, e));
    return start.floor && floor_map_spot(map, destination).floor &&
           find_floor_path(map, start, destination) == PATH_FOUND;
}

static bool can_go_straight(const Game *game, Entity e, vec3s place, bool loose)
{
    FloorMap *map = &navigate_floors_of(game, e)->map;
    const vec3s feet = feet_of(game, e);
    const FloorSpot start = floor_map_spot(map, feet);
    if (!start.floor) {
        return false;
    }
    // One that is pressed against a wall is a little off the floor that it may use.
    return floor_map_is_straight(map, start, loose ? floor_map_place(map, start) : feet, place,
                                 loose);
}

static bool can_step_to(const Game *game, Entity e, vec3s place)
{
    place.y = feet_of(game, e).y;
    return can_go_straight(game, e, place, true);
}

// Cuts a corner as soon as it can, and plans again if the way has closed or it has been pushed off.
static bool watch(Game *game, Entity e)
{
    World *world = &game->world;
    Navigate *navigate = &world->navigate[e];
    if (!ref_get(world, world->character[e].ground)) {
        return floor_map_spot(&navigate_floors_of(game, e)->map, feet_of(game, e)).floor != NULL;
    }
    if (navigate->replan > 0 && (world->ticks + e) % WATCH_TICKS == 0) {
        if (navigate->later_count > 0 && can_go_straight(game, e, navigate->later[0], false)) {
            navigate_take_later_corner(navigate);
        } else if (!can_go_straight(game, e, navigate->corner, true)) {
            navigate->replan = 0;
            navigate->sidesteps++; // So that it gives up if this goes on.
        }
    }
    return true;
}

static float character_speed(const World *world, Entity e)
{
    return world->navigate[e].speed;
}

static void steer_character(World *world, Entity e, vec3s direction)
{
    const Navigate *navigate = &world->navigate[e];
    world->character[e].velocity.x = direction.x * navigate->speed;
    world->character[e].velocity.z = direction.z * navigate->speed;
    if (navigate->turn_speed > 0 && !glms_vec3_eq(direction, 0)) {
        const vec3s ahead = glms_quat_rotatev(world->transform[e].rotation, VEC3(0, 0, 1));
        const float heading = atan2f(ahead.x, ahead.z);
        const float wanted = remainderf(atan2f(direction.x, direction.z) - heading, 2 * GLM_PIf);
        const float most = glm_rad(navigate->turn_speed) * TICK;
        transform_set_rotation(
            world, e, rotation_degrees(0, glm_deg(heading + glm_clamp(wanted, -most, most)), 0));
    }
}

const Navigator floor_navigator = {
    is_floor_walker, plan_on_floors, can_reach_on_floors, character_speed, steer_character,
    can_step_to,     watch};
