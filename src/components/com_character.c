#include "core.h"

#define STEEPEST_SLOPE 85.0f // Degrees. A walk up a wall would be endlessly fast.

Mover character_mover(const Game *game, Entity e)
{
    colliders_update(game, FIND_ALL);
    return mover_for(game, e, FIND_ALL);
}

// Takes from the velocity what went into walls and ceilings. It keeps its speed against a collider
// that moves, since that may give way.
static void lose_speed(const World *world, Character *character, const Mover *mover)
{
    vec3s *velocity = &character->velocity;
    character->wall_normal = VEC3(0);
    for (int i = 0; i < mover->hits_count; i++) {
        const vec3s normal = mover->hits[i].normal;
        const bool is_wall = fabsf(normal.y) < mover->least_up;
        const bool may_give = is_wall && world->collide[mover->hits[i].entity].dynamic;
        character->wall_normal = is_wall ? normal : character->wall_normal;
        if (normal.y < mover->least_up && !may_give && glms_vec3_dot(*velocity, normal) < 0) {
            const float rise = velocity->y;
            *velocity = vec3_without(*velocity, normal);
            velocity->y = MIN(velocity->y, MAX(rise, 0)); // A steep slope is no ramp.
        }
    }
}

void character_step(const Game *game, Character *character, Mover *mover)
{
    const World *world = &game->world;
    vec3s *velocity = &character->velocity;
    const float fastest_fall = character->max_fall > 0 ? character->max_fall : INFINITY;
    const float fall = fmaxf(velocity->y - character->gravity * TICK, -fastest_fall);
    vec3s motion = glms_vec3_scale(*velocity, TICK);
    motion.y = (fmaxf(velocity->y, -fastest_fall) + fall) / 2 * TICK; // So each arc is exact.
    motion.z = mover->cast.shape.flat ? 0 : motion.z;

    const bool stood = ref_get(world, character->ground) != 0;
    // A little over, so that a slope of exactly that angle counts.
    mover->least_up = cosf(glm_rad(glm_clamp(character->max_slope, 0, STEEPEST_SLOPE) + 0.1f));
    mover->step = character->step;
    const float steepest = sqrtf(1 - mover->least_up * mover->least_up) / mover->least_up;
    mover->grounded = stood && velocity->y <= 0;
    mover->snap = mover->grounded ? mover->step + steepest * level_distance(VEC3(0), motion) : 0;
    mover->cast.ledges = character->dropping ? 0 : world->collide[mover->cast.ignored[0]].ledges;
    mover->ground = 0;
    mover->ground_normal = VEC3(0);
    mover->hits_count = 0;
    mover_walk(game, mover, motion);

    velocity->y = fall;
    lose_speed(world, character, mover);
    character->landing = mover->ground && !stood ? fmaxf(-fall, 0) : 0;
    character->ground = ref_to(world, mover->ground);
    character->ground_normal = mover->ground_normal;
    velocity->y = mover->ground ? 0 : velocity->y;
}
