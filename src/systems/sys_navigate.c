// Steers each walker toward its next corner.
#include "core.h"

#include <float.h>

#define REPLAN_SECONDS 0.4f // It may have been pushed off its way, or its way may have changed.
enum { PATIENCE_TICKS = 12, MAX_SIDESTEPS = 3 };

static vec3s way_to(const World *world, Entity e, vec3s place)
{
    return walk_between(walk_axis(world, e), position_of(world, e), place);
}

static bool is_at(const World *world, Entity e, vec3s place)
{
    return glms_vec3_norm(way_to(world, e, place)) <= world->navigate[e].clearance / 100;
}

// Returns false if it has nowhere to go.
static bool choose_corner(Game *game, Entity e)
{
    World *world = &game->world;
    Navigate *navigate = &world->navigate[e];
    const bool is_due =
        navigate->replan == 0 && (!navigate->chases || world->ticks % CHASE_TICKS == 0);
    if (!is_due && (!navigate->walking || !is_at(world, e, navigate->corner))) {
        return navigate->walking;
    }
    if (!is_due && navigate->later_count > 0) {
        navigate_take_later_corner(navigate);
        return true;
    }
    navigate->replan = navigate->chases ? 0 : REPLAN_SECONDS;
    navigate->later_count = 0;
    return navigator_of(world, e)->plan(game, e, navigate) && !is_at(world, e, navigate->corner);
}

// Paths know nothing of other walkers, so two can block each other. Each then steps to its own
// right. A chaser that has its target in sight only presses on.
static void sidestep_if_stalled(Game *game, Entity e, const Navigator *navigator, float stride)
{
    World *world = &game->world;
    Navigate *navigate = &world->navigate[e];
    const bool moved = glms_vec3_norm(way_to(world, e, navigate->last_place)) >= stride / 4;
    const bool presses = navigate->chases && glms_vec3_eqv(navigate->corner, navigate->destination);
    navigate->last_place = position_of(world, e);
    navigate->stalled = moved || presses ? 0 : navigate->stalled + 1;
    if (navigate->stalled == PATIENCE_TICKS) {
        const int axis = walk_axis(world, e);
        const vec3s ahead = vec3_direction(way_to(world, e, navigate->corner));
        vec3s right = {-ahead.raw[axis]};
        right.raw[axis] = ahead.x;
        const vec3s aside = vec3_along(navigate->last_place, right, 2 * navigate->clearance);
        if (!navigator->can_step_to || navigator->can_step_to(game, e, aside)) {
            navigate->corner = aside;
            navigate->later_count = 0;
        }
        navigate->replan = REPLAN_SECONDS;
        navigate->stalled = 0;
        navigate->sidesteps += !navigate->chases; // A chaser never gives up.
    }
}

void sys_navigate(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_NAVIGATE | HAS_COLLIDE) {
        const Navigator *navigator = navigator_of(world, e);
        if (!navigator->takes(world, e)) {
            continue;
        }
        Navigate *navigate = &world->navigate[e];
        const uint32_t chases = navigate->chases;
        navigate->replan = MAX(navigate->replan - TICK, 0);
        if ((!navigate->walking && !chases) || (navigator->watch && !navigator->watch(game, e))) {
            continue;
        }
        navigate->walking =
            choose_corner(game, e) && (chases || navigate->sidesteps <= MAX_SIDESTEPS);
        if (navigate->walking) {
            const float stride = navigator->speed(world, e) * TICK;
            sidestep_if_stalled(game, e, navigator, stride);
            // The last step is short, so that it lands on the corner.
            const vec3s way = way_to(world, e, navigate->corner);
            navigator->steer(
                world, e, glms_vec3_divs(way, fmaxf(fmaxf(glms_vec3_norm(way), stride), FLT_MIN)));
        } else {
            navigate_stop(world, e);
            navigate->chases = chases;
            const bool gave_up = !chases && !is_at(world, e, navigate->destination);
            navigate->replan = gave_up ? REPLAN_SECONDS : 0;
        }
    }
}
