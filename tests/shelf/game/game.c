#include "core.h"

#include <stdio.h>

void sce_empty(Game *game)
{
    (void)game;
}

void game_tick(Game *game)
{
    RUN(sys_lifespan);
    RUN(sys_select);
    RUN(sys_control_projectile);
    RUN(sys_navigate);
    RUN(sys_aim);
    RUN(sys_particles);
    RUN(sys_shake);
    RUN(sys_animate);
    RUN(sys_move);
    RUN(sys_transform);
    RUN(sys_collide);
    RUN(sys_trigger);
    RUN(sys_shoot);
    RUN(sys_health);
    RUN(sys_mimic);
    RUN(sys_transform);
    RUN(sys_cull);
    RUN(sys_audio);
    RUN(sys_camera);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_render);
    DRAW(sys_draw_particles);
    DRAW(sys_draw);
}

// Puts a stranger in the entity's slot.
static void replace(World *world, Entity e)
{
    entity_destroy(world, e);
    spawn(world);
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    World *world = &game->world;
    game->state.dispatched[action]++;
    game->state.self = self;
    game->state.other = other;
    switch (action) {
    case ACTION_CHANGE:
        game->state.hp_change = world->health[self].hp - world->health[self].noticed;
        break;
    case ACTION_REPLACE_SELF:
        replace(world, self);
        break;
    case ACTION_REPLACE_OTHER:
        replace(world, other);
        break;
    case ACTION_RUN_CHAIN:
        chain_run(game, world->effects[self].chain, self, other);
        break;
    default:
        break;
    }
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)game, (void)bot, (void)input;
}

void game_show_message(Game *game, Entity e, const char *text)
{
    snprintf(game->state.message, sizeof game->state.message, "%u: %s", e, text);
}

void game_open_screen(Game *game, Screen screen)
{
    game->state.screen = screen;
}

uint32_t *game_flags(Game *game)
{
    return &game->state.flags;
}
