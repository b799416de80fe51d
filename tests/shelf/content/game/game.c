#include "core.h"

#include "obj/obj.h"

// It rises along X, and the variant is how many steps it has.
void model_stairs(Voxels *v, uint32_t variant)
{
    for (int x = 0; x < (int)variant; x++) {
        voxels_box(v, x, 0, 0, 1, x + 1, 2, PAINT(0));
    }
}

void model_file(MeshData *mesh, uint32_t variant)
{
    (void)variant;
    obj_load(mesh, "ramp.obj");
}

void blu_guard(Builder guard)
{
    ADD(guard, Render, MODEL_CONE);
    ADD(guard, Health, 3);
}

// It leaves its looks to the level.
void blu_door(Builder door)
{
    ADD(door, Health, 9);
}

void sce_empty(Game *game)
{
    (void)game;
}

void game_start(Game *game)
{
    (void)game;
}

void game_tick(Game *game)
{
    RUN(sys_lifespan);
    RUN(sys_navigate);
    RUN(sys_pose);
    RUN(sys_socket);
    RUN(sys_sprite);
    RUN(sys_animation);
    RUN(sys_drift);
    RUN(sys_move);
    RUN(sys_transform);
    RUN(sys_character);
    RUN(sys_rigid_body);
    RUN(sys_transform);
    RUN(sys_stand);
    RUN(sys_collide);
    RUN(sys_trigger);
    RUN(sys_health);
    RUN(sys_look_at);
    RUN(sys_transform);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_draw_level);
    DRAW(sys_draw_billboards);
    DRAW(sys_render);
    DRAW(sys_draw_sprites);
    DRAW(sys_draw_particles);
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    game->state.dispatched[action]++;
    game->state.self = self;
    game->state.other = other;
    if (action == ACTION_DESTROY) {
        entity_destroy(&game->world, self);
    }
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)game, (void)bot, (void)input;
}
