// Moves each Character: with its ground, out of the way of what moves into it, and then by its own
// velocity. Run it after sys_transform, so that it knows how far each platform went.
#include "core.h"

#define CRUSHED_DEPTH 0.25f // Of its thickness.

static bool is_platform(const World *world, Entity e)
{
    return has(world, e, HAS_COLLIDE) && world->collide[e].dynamic;
}

// Moves as something else makes it, which can't stop it meanwhile.
static void be_moved(const Game *game, Mover *mover, Entity by, vec3s motion)
{
    mover->cast.ignored[1] = by;
    mover_slide(game, mover, motion);
    mover->cast.ignored[1] = 0;
}

static void ride(Game *game, Entity e, Character *character, Mover *mover)
{
    World *world = &game->world;
    const Entity ground = ref_get(world, character->ground);
    const vec3s middle = mover->cast.shape.center;
    character->carried = VEC3(0);
    if (glms_vec3_distance(middle, character->place) > convex_thickness(&mover->cast.shape)) {
        character->ground = (Ref){0}; // Other code has put it somewhere else.
    } else if (is_platform(world, ground) && world->snap_tick[ground] < world->ticks) {
        const Convex platform = collide_shape(game, ground);
        const vec3s then =
            glms_vec3_add(platform.center, convex_to_world(&platform, character->foothold));
        const vec3s motion = glms_vec3_sub(then, character->place);
        character->carried = glms_vec3_scale(motion, TICKS_PER_SECOND);
        be_moved(game, mover, ground, motion);
        const vec3s bearing = convex_to_world(&platform, character->bearing);
        if (!mover->cast.shape.flat && fabsf(bearing.z) > 1e-5f) {
            const versors turn = rotation_facing(VEC3(-bearing.z, 0, bearing.x));
            transform_set_rotation(
                world, e, glms_quat_normalize(glms_quat_mul(turn, world->transform[e].rotation)));
        }
    }
}

static void hold_on(const Game *game, Character *character, vec3s middle)
{
    const Entity ground = ref_get(&game->world, character->ground);
    character->place = middle;
    character->foothold = character->bearing = VEC3(0);
    if (is_platform(&game->world, ground)) {
        const Convex platform = collide_shape(game, ground);
        character->foothold = convex_to_own(&platform, glms_vec3_sub(middle, platform.center));
        character->bearing = convex_to_own(&platform, VEC3(1, 0, 0));
    }
}

// How a moving collider pushes the character, even if it went right through in this tick.
static vec3s push_from(const Game *game, const Mover *mover, const Collider *other, vec3s carried)
{
    const ColliderCast *cast = &mover->cast;
    const bool is_wall = other->layer & cast->layers;
    const vec3s approach = glms_vec3_sub(collide_motion(game, other->entity), carried);
    Convex before = other->shape;
    before.center = glms_vec3_sub(before.center, approach);
    const Meeting met = convex_cast(&cast->shape, glms_vec3_negate(approach), &before, cast->skin);
    if (met.share <= 1 && !met.inside && (is_wall || met.normal.y > LEDGE_LEAST_UP)) {
        return glms_vec3_scale(met.normal,
                               -convex_separation(&cast->shape, &other->shape, met.normal));
    }
    return is_wall ? mover_way_out(&cast->shape, &other->shape) : VEC3(0);
}

// The moving collider that pushes it farthest, or 0.
static Entity hardest_push(const Game *game, const Mover *mover, vec3s carried, vec3s *push)
{
    const ColliderCast *cast = &mover->cast;
    const ColliderList *near =
        colliders_find(game, convex_bounds(&cast->shape), cast->layers | cast->ledges, FIND_MOVING);
    Entity pusher = 0;
    float most = cast->skin / 4;
    for (int i = 0; i < near->list_count; i++) {
        const vec3s way = near->list[i].entity == cast->ignored[0]
                              ? VEC3(0)
                              : push_from(game, mover, &near->list[i], carried);
        if (glms_vec3_norm(way) > most) {
            most = glms_vec3_norm(way);
            pusher = near->list[i].entity;
            *push = way;
        }
    }
    return pusher;
}

// Returns what crushes it, or 0.
static Entity give_way(const Game *game, Mover *mover, vec3s start, bool was_crushed)
{
    const Convex *shape = &mover->cast.shape;
    vec3s push;
    for (int tries = 0;; tries++) {
        const vec3s before = shape->center;
        const Entity pusher = hardest_push(game, mover, glms_vec3_sub(before, start), &push);
        if (!pusher || tries == 3 ||
            was_crushed) { // It stays where it was caught, until it is let go.
            const bool deep =
                pusher && glms_vec3_norm(push) > CRUSHED_DEPTH * convex_thickness(shape);
            return deep ? pusher : 0;
        }
        be_moved(game, mover, pusher, push);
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

// Returns what has begun to crush it, or 0.
static Entity move_character(Game *game, Entity e)
{
    World *world = &game->world;
    Character *character = &world->character[e];
    if (!vec3_is_finite(character->velocity)) {
        log_warning_once("entity %u's velocity isn't a finite number, so it is stopped", e);
        character->velocity = VEC3(0);
    }
    Mover mover = mover_for(game, e, FIND_ALL);
    const vec3s start = mover.cast.shape.center;
    ride(game, e, character, &mover);
    mover_get_out(game, &mover);
    const bool was_crushed = character->crushed;
    const Entity crusher = give_way(game, &mover, start, was_crushed);
    character->crushed = crusher != 0;

    const vec3s velocity = character->velocity;
    character_step(game, character, &mover);
    report_hits(game, e, &mover, velocity);
    if (!mover.ground) {
        character->velocity = glms_vec3_add(character->velocity, character->carried);
    }
    const vec3s travel = glms_vec3_sub(mover.cast.shape.center, start);
    colliders_shift(game, e, travel);
    colliders_steer(
        game, e, travel,
        glms_vec3_add(character->velocity, mover.ground ? character->carried : VEC3(0)));
    hold_on(game, character, mover.cast.shape.center);
    return was_crushed ? 0 : crusher;
}

void sys_character(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_CHARACTER | HAS_COLLIDE) {
        world->collide[e].dynamic = true;
        if (!(world->collide[e].blocked_by | world->collide[e].ledges)) {
            log_warning_once("entity %u is a Character, but its Collide is `blocked_by` nothing",
                             e);
        }
    }
    colliders_refresh(game);
    colliders_update(game, FIND_ALL);
    EACH (world, e, HAS_TRANSFORM | HAS_CHARACTER | HAS_COLLIDE) {
        const Entity crusher = world->node[e].parent ? 0 : move_character(game, e);
        if (crusher) {
            dispatch(game, world->character[e].on_crush, e, crusher);
        }
    }
}
