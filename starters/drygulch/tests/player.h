// What tests of Dry Gulch share.
#pragma once

#include "play.h"

#include "blueprints/blueprints.h"
#include "progress.h"

static inline Entity hero(void)
{
    return entity_with(world, HAS_POCKETS);
}

// The bot plays until it has this many bounties, or is dead. It fails if it is stuck in a scene.
static inline void autoplay_to(int bounties, void (*each_tick)(void))
{
    while (game->state.run.bounties < bounties && game->outcome == OUTCOME_PLAYING) {
        game_step(game, bot_input(game, &bot));
        if (world->ticks > 600 * TICKS_PER_SECOND) {
            FAIL("the bot is stuck on seed %u, at tick %u", game->seed, game->ticks);
        }
        if (each_tick) {
            each_tick();
        }
    }
}

// The first entity that carries a chain, culled or not.
static inline Entity with_chain(Chain chain)
{
    EACH (world, e, HAS_EFFECTS) {
        if (world->effects[e].chain == chain) {
            return e;
        }
    }
    return 0;
}

static inline void move_hero_to(vec3s position)
{
    transform_teleport(world, hero(), position);
    transform_teleport(world, entity_with(world, HAS_CAMERA), position);
    transform_update(world);
}

// Takes away every enemy but the boss.
static inline void clear_enemies(void)
{
    EACH (world, e, HAS_SHOOT) {
        if (e != hero() && world->control_ai[e].role != ROLE_BOSS) {
            entity_destroy(world, e);
        }
    }
}
