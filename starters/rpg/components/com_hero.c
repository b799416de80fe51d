#include "core.h"

#define USE_REACH 1.2f
#define WIDEST 4.0f // The widest thing that can be hit or used.

float hero_gap(const World *world, Entity hero, Entity other)
{
    return level_distance(position_of(world, hero), position_of(world, other)) -
           world->collide[other].size.x / 2;
}

static Entity nearest(const Game *game, Entity hero, uint32_t components, float reach)
{
    const World *world = &game->world;
    Entity near[64];
    const int count = FIND(game, near, .has = components, .lacks = HAS_HERO,
                           .at = position_of(world, hero), .radius = reach + WIDEST / 2);
    Entity best = 0;
    for (int i = 0; i < count; i++) {
        const bool counts = components != HAS_RULES || world->rules[near[i]].on_use[0];
        if (counts && hero_gap(world, hero, near[i]) < reach) {
            best = near[i];
            reach = hero_gap(world, hero, best);
        }
    }
    return best;
}

Entity hero_nearest_foe(const Game *game, Entity hero, float reach)
{
    return nearest(game, hero, HAS_HEALTH, reach);
}

Entity hero_nearest_usable(const Game *game, Entity hero)
{
    return nearest(game, hero, HAS_RULES, USE_REACH);
}

void hero_use(Game *game, Entity hero, Entity thing)
{
    World *world = &game->world;
    if (has(world, thing, HAS_BRAIN)) {
        const vec3s toward = level_direction(position_of(world, thing), position_of(world, hero));
        navigate_stop(world, thing);
        transform_set_rotation(world, thing, rotation_facing(toward));
        world->brain[thing].rest = 2;
    }
    game->state.partner = ref_to(world, thing);
    effects_run(game, chain_named(game, world->rules[thing].on_use), thing, hero);
}
