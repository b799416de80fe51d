// Steers each walker toward its next corner.
#include "core.h"

#define REPLAN_SECONDS 0.4f // It may have been pushed off its way, or its way may have changed.
enum { PATIENCE_TICKS = 12, MAX_SIDESTEPS = 3 };

// Paths know nothing of other walkers, so two can block each other. Each then steps to its own
// right.
static void sidestep_if_stalled(Navigate *navigate, vec3s here, float stride, float clearance)
{
    const bool moved = level_distance(here, navigate->last_place) >= stride / 4;
    navigate->last_place = here;
    navigate->stalled = moved ? 0 : navigate->stalled + 1;
    if (navigate->stalled == PATIENCE_TICKS) {
        const vec3s right = level_turn(level_direction(here, navigate->corner), -GLM_PI_2f);
        navigate->corner = vec3_along(here, right, 2 * clearance);
        navigate->replan = REPLAN_SECONDS;
        navigate->stalled = 0;
        navigate->sidesteps++;
    }
}

void sys_navigate(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_NAVIGATE | HAS_MOVE | HAS_COLLIDE) {
        Navigate *navigate = &world->navigate[e];
        navigate->replan = MAX(navigate->replan - TICK, 0);
        if (!navigate->walking) {
            continue;
        }
        const vec3s here = position_of(world, e);
        const float clearance = navigate_clearance(world, e);
        const float near_enough = clearance / 50;
        const float stride = world->move[e].speed * TICK;
        if (navigate->replan == 0 || level_distance(here, navigate->corner) < near_enough) {
            navigate->replan = REPLAN_SECONDS;
            navigate->corner = navigate_next_corner(game, e, navigate->destination);
        }
        sidestep_if_stalled(navigate, here, stride, clearance);
        const float distance = level_distance(here, navigate->corner);
        if (distance < near_enough || navigate->sidesteps > MAX_SIDESTEPS) {
            navigate_stop(world, e);
            const bool arrived = level_distance(here, navigate->destination) < near_enough;
            navigate->replan = arrived ? 0 : REPLAN_SECONDS;
        } else { // The last step is short, so that it lands on the corner.
            world->move[e].direction = glms_vec3_scale(level_direction(here, navigate->corner),
                                                       fminf(distance / stride, 1));
        }
    }
}
