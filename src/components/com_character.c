#include "core.h"

Mover character_mover(const Game *game, Entity e)
{
    colliders_update(game, FIND_ALL);
    return mover_for(game, e, FIND_ALL);
}

static vec3s not_into(vec3s velocity, vec3s wall)
{
    return glms_vec3_dot(velocity, wall) < 0 ? vec3_without(velocity, wall) : velocity;
}

// A ceiling ends a rise, and a wall takes the speed toward it. It keeps its speed against a wall
// that moves, since that may give way.
static void lose_speed(const World *world, Character *character, const Mover *mover)
{
    const vec3s heading = glms_vec3_add(character->velocity, character->carried);
    character->wall_normal = VEC3(0);
    for (int i = 0; i < mover->hits_count; i++) {
        const vec3s normal = mover->hits[i].normal;
        const vec3s wall = vec3_direction(VEC3(normal.x, 0, normal.z));
        if (normal.y <= -mover->least_up) {
            character->velocity.y = MIN(character->velocity.y, 0);
        } else if (normal.y < mover->least_up && glms_vec3_dot(heading, wall) < 0) {
            character->wall_normal = wall;
            if (!world->collide[mover->hits[i].entity].dynamic) {
                character->velocity = not_into(character->velocity, wall);
                character->carried = not_into(character->carried, wall);
            }
        }
    }
}

void character_step(const Game *game, Character *character, Mover *mover)
{
    const World *world = &game->world;
    const bool stood = ref_get(world, character->ground) != 0;
    vec3s *velocity = &character->velocity;
    const float fastest_fall = character->max_fall > 0 ? character->max_fall : INFINITY;
    const float rise = fmaxf(velocity->y - character->gravity * TICK, -fastest_fall);
    vec3s motion = glms_vec3_scale(vec3_along(*velocity, character->carried, stood ? 0 : 1), TICK);
    motion.y = (fmaxf(velocity->y, -fastest_fall) + rise) / 2 * TICK; // So each arc is exact.
    motion.z = mover->cast.shape.flat ? 0 : motion.z;

    // A little over, so that a slope of exactly that angle counts.
    const float steepest = glm_rad(glm_clamp(character->max_slope, 0, STEEPEST_SLOPE) + 0.1f);
    mover->least_up = cosf(steepest);
    mover->step = MAX(character->step, 0);
    mover->grounded = stood && velocity->y <= 0;
    mover->snap =
        mover->grounded ? mover->step + tanf(steepest) * level_distance(VEC3(0), motion) : 0;
    mover->cast.ledges = character->dropping ? 0 : world->collide[mover->cast.ignored[0]].ledges;
    mover->ground = 0;
    mover->ground_normal = VEC3(0);
    mover->hits_count = 0;
    mover_walk(game, mover, motion);

    velocity->y = rise;
    lose_speed(world, character, mover);
    character->landing = mover->ground && !stood ? fmaxf(-rise, 0) : 0;
    character->ground = ref_to(world, mover->ground);
    character->ground_normal = mover->ground_normal;
    if (mover->ground) {
        velocity->y = 0;
    } else { // Gravity works on the lift that its ground gave it, too.
        velocity->y += character->carried.y;
        character->carried.y = 0;
    }
}
