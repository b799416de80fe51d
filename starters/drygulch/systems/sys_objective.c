// Keeps the arrow at the hero's feet, pointing along the way to the objective.
#include "core.h"

enum { PLAN_TICKS = 12 }; // A plan can cross the whole map, so it isn't made in every tick.

void sys_objective(Game *game)
{
    World *world = &game->world;
    Objective *objective = &world->objective;
    const Entity hero = entity_with(world, HAS_CONTROL_PLAYER);
    const Entity arrow = ref_get(world, objective->arrow);
    const Entity target = ref_get(world, objective->target);
    if (!arrow || !hero || !target || game->state.next_screen != SCREEN_NONE) {
        entity_destroy(world, arrow);
        return;
    }
    const vec3s here = position_of(world, hero);
    if (world->ticks % PLAN_TICKS == 1 || level_distance(here, objective->corner) < 2) {
        objective->corner = navigate_next_corner(game, hero, position_of(world, target));
    }
    world->aim[arrow].direction = level_direction(here, objective->corner);
    transform_set_position(world, arrow, here);

    const Entity tip = world->node[arrow].first_child;
    const bool faces_boss = has(world, target, HAS_HEALTH) && world->control_ai[target].alert > 0 &&
                            in_line_of_fire(game, hero, target);
    world->signature[tip] = (world->signature[tip] & ~HAS_RENDER) | (faces_boss ? 0 : HAS_RENDER);
}
