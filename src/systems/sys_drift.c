// Moves and turns each entity by its Drift.
#include "core.h"

// Advances the clock, and returns how many seconds' worth of the velocity to go in this tick.
static float advance_drift(Drift *drift)
{
    if (drift->swing <= 0) {
        return TICK;
    }
    const float before = cosf(GLM_PIf * drift->clock / drift->swing);
    drift->clock = fmodf(drift->clock + TICK, 2 * drift->swing);
    return (before - cosf(GLM_PIf * drift->clock / drift->swing)) * drift->swing / 2;
}

void sys_drift(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TRANSFORM | HAS_DRIFT) {
        Drift *drift = &world->drift[e];
        const Transform *now = &world->transform[e];
        transform_set_position(world, e,
                               vec3_along(now->position, drift->velocity, advance_drift(drift)));
        const float degrees = glms_vec3_norm(drift->spin) * TICK;
        if (degrees > 0) {
            const versors turn = glms_quatv(glm_rad(degrees), drift->spin);
            transform_set_rotation(world, e,
                                   glms_quat_normalize(glms_quat_mul(turn, now->rotation)));
        }
    }
}
