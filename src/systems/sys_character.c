// Moves each Character: with its ground, out of the way of what moves into it, and then by its own
// velocity. Run it after sys_transform, so that it knows how far each platform went.
#include "core.h"

#define CRUSHED_DEPTH 0.25f // Of its thickness.
enum { MOST_RETRIES = 3 };

// Moves as something else makes it, which can't stop it meanwhile.
static void be_moved(const Game *game, Mover *mover, Entity by, vec3s motion)
{
    mover->cast.ignored[1] = by;
    mover_slide(game, mover, motion);
    mover->cast.ignored[1] = 0;
}

// Goes with the point of its ground that it stands on, and turns with it about Y.
static void ride(Game *game, Entity e, Character *character, Mover *mover)
{
    World *world = &game->world;
    const Convex *shape = &mover->cast.shape;
    if (!(glms_vec3_distance(mover_feet(mover), character->place) <= convex_thickness(shape))) {
        character->ground = (Ref){0}; // Other code has put it somewhere else.
        character->carried = VEC3(0);
    }
    const Entity ground = mover->ground = ref_get(world, character->ground);
    const bool is_platform = has(world, ground, HAS_COLLIDE) && world->collide[ground].dynamic;
    if (!is_platform || world->snap_tick[ground] >= world->ticks) {
        character->carried = ground ? VEC3(0) : character->carried;
        return;
    }
    const Convex platform = collide_shape(game, ground);
    const vec3s motion = glms_vec3_add(glms_vec3_sub(platform.center, character->place),
                                       convex_to_world(&platform, character->foothold));
    character->carried = glms_vec3_scale(motion, TICKS_PER_SECOND);
    be_moved(game, mover, ground, motion);
    const vec3s bearing = convex_to_world(&platform, character->bearing);
    if (!shape->flat && fabsf(bearing.z) > 1e-5f) {
        const versors turn = rotation_facing(VEC3(-bearing.z, 0, bearing.x));
        transform_set_rotation(
            world, e, glms_quat_normalize(glms_quat_mul(turn, world->transform[e].rotation)));
    }
}

// Notes where it stands, for the next tick's ride.
static void hold_on(const Game *game, Character *character, vec3s feet)
{
    const Entity ground = ref_get(&game->world, character->ground);
    character->place = feet;
    character->foothold = character->bearing = VEC3(0);
    if (has(&game->world, ground, HAS_COLLIDE)) { // Even a fixed one may begin to move.
        const Convex platform = collide_shape(game, ground);
        character->foothold = convex_to_own(&platform, glms_vec3_sub(feet, platform.center));
        character->bearing = convex_to_own(&platform, VEC3(1, 0, 0));
    }
}

// How a moving collider pushes the character, even if it went right through in this tick. `moved`
// is how far the character has come so far. A ledge only lifts, and only what was above it.
static vec3s push_from(const Game *game, const Mover *mover, const Collider *other, vec3s moved)
{
    const ColliderCast *cast = &mover->cast;
    const bool is_wall = other->layer & cast->layers;
    const vec3s approach = glms_vec3_sub(collide_motion(game, other->entity), moved);
    Convex before = other->shape;
    before.center = glms_vec3_sub(before.center, approach);
    const Meeting met = convex_cast(&cast->shape, glms_vec3_negate(approach), &before, cast->skin);
    const bool came_from_outside = met.share <= 1 && !met.inside;
    const vec3s push =
        came_from_outside
            ? glms_vec3_scale(met.normal,
                              -convex_separation(&cast->shape, &other->shape, met.normal))
            : mover_way_out(&cast->shape, &other->shape);
    const bool lifts = (came_from_outside || other->entity == mover->ground) &&
                       push.y > LEDGE_LEAST_UP * glms_vec3_norm(push);
    return is_wall || lifts ? push : VEC3(0);
}

// The moving collider that pushes it farthest, or 0.
static Entity hardest_push(const Game *game, const Mover *mover, vec3s moved, vec3s *push)
{
    const ColliderCast *cast = &mover->cast;
    const ColliderList *near =
        colliders_find(game, convex_bounds(&cast->shape), cast->layers | cast->ledges, FIND_MOVING);
    Entity pusher = 0;
    float most = cast->skin / 4;
    for (int i = 0; i < near->list_count; i++) {
        const vec3s way = near->list[i].entity == cast->ignored[0]
                              ? VEC3(0)
                              : push_from(game, mover, &near->list[i], moved);
        if (glms_vec3_norm(way) > most) {
            most = glms_vec3_norm(way);
            pusher = near->list[i].entity;
            *push = way;
        }
    }
    return pusher;
}

// Moves out of the way of what moves into it. Returns what crushes it, or 0. Once it is crushed, it
// stays where it was caught until it is let go.
static Entity give_way(const Game *game, Entity e, Character *character, Mover *mover, vec3s start)
{
    const Collide *collides = game->world.collide;
    const Convex *shape = &mover->cast.shape;
    for (int left = character->crushed ? 0 : MOST_RETRIES;; left--) {
        vec3s push = {0};
        const Entity pusher = hardest_push(game, mover, glms_vec3_sub(shape->center, start), &push);
        if (!pusher || !left) {
            const bool is_deep = glms_vec3_norm(push) > CRUSHED_DEPTH * convex_thickness(shape);
            const bool yields =
                collides[pusher].yields || collides[pusher].blocked_by & collides[e].layer;
            return is_deep && !yields ? pusher : 0;
        }
        be_moved(game, mover, pusher, push);
        if (push.y > LEDGE_LEAST_UP * glms_vec3_norm(push) &&
            character->velocity.y * TICK < collide_motion(game, pusher).y &&
            pusher != mover->ground) {
            character->velocity.y = MIN(character->velocity.y, 0); // A lift has caught up with it.
        }
    }
}

static void report_hits(const Game *game, Entity e, const Mover *mover, vec3s velocity)
{
    for (int i = 0; i < mover->hits_count; i++) {
        const MoverHit hit = mover->hits[i];
        const float speed = fmaxf(-glms_vec3_dot(velocity, hit.normal), 0);
        colliders_report(game, (Impact){e, hit.entity, hit.point, hit.normal, speed}, hit.layer);
    }
}

static void move_character(Game *game, Entity e)
{
    Character *character = &game->world.character[e];
    Mover mover = mover_for(game, e, FIND_ALL);
    mover.cast.ledges = character->dropping ? 0 : mover.cast.ledges;
    const vec3s start = mover.cast.shape.center;
    ride(game, e, character, &mover);
    mover_get_out(game, &mover);
    const Entity crusher = give_way(game, e, character, &mover, start);

    const vec3s velocity = character->velocity;
    character_step(game, character, &mover);
    report_hits(game, e, &mover, velocity);
    const vec3s travel = glms_vec3_sub(mover.cast.shape.center, start);
    colliders_shift(game, e, travel);
    colliders_steer(game, e, travel, glms_vec3_add(character->velocity, character->carried));
    hold_on(game, character, mover_feet(&mover));

    const bool was_crushed = character->crushed;
    character->crushed = crusher != 0;
    if (crusher && !was_crushed) {
        dispatch(game, character->on_crush, e, crusher);
    }
}

// Says what is wrong with it, once.
static bool can_move(World *world, Entity e)
{
    Character *character = &world->character[e];
    const Collide *collide = &world->collide[e];
    if (!vec3_is_finite(character->velocity)) {
        log_warning_once("entity %u's velocity isn't a finite number, so it is stopped", e);
        character->velocity = VEC3(0);
    }
    if (!has(world, e, HAS_COLLIDE)) {
        if (glms_vec3_eq(collide->size, 0)) { // One that is only switched off is no mistake.
            log_warning_once("entity %u is a Character, but has no Collide", e);
        }
    } else if (world->node[e].parent) {
        log_warning_once("entity %u is a Character, but has a parent, so it doesn't move", e);
    } else if (!isfinite(character->gravity + character->max_slope + character->step) ||
               !vec3_is_finite(glms_vec3_add(collide->size, world->transform[e].position))) {
        log_warning_once("entity %u is a Character with a number that isn't finite", e);
    } else {
        if (!(collide->blocked_by | collide->ledges)) {
            log_warning_once("entity %u is a Character, but its Collide is `blocked_by` nothing",
                             e);
        }
        return true;
    }
    return false;
}

void sys_character(Game *game)
{
    World *world = &game->world;
    if (!entity_with(world, HAS_CHARACTER)) { // It would only index the colliders for nothing.
        return;
    }
    EACH (world, e, HAS_CHARACTER | HAS_COLLIDE) {
        world->collide[e].dynamic = true;
    }
    colliders_refresh(game);
    colliders_update(game, FIND_ALL);
    EACH (world, e, HAS_TRANSFORM | HAS_CHARACTER) {
        if (can_move(world, e)) {
            move_character(game, e);
        }
    }
}
