// Fills an empty world. Y is up, and a unit is a metre.
#include "core.h"

void sce_main(Game *game)
{
    World *world = &game->world;
    world->sky =
        (Sky){.sun = 0xfff0d8, .sky = 0x90a0c0, .bounce = 0x606050, .background = 0xa8c8e8};

    const Builder camera = spawn(world);
    ADD(camera, Transform, .position = {0, 7, 11}, .rotation = rotation_degrees(-30, 0, 0));
    ADD(camera, Camera, .fov = 50);

    const Builder ground = spawn(world);
    ADD(ground, Transform, .position = {0, -0.5f, 0}, .scale = {16, 1, 12});
    ADD(ground, Render, MODEL_CUBE, .palette = {0x70a060});

    const Builder you = spawn_at(world, VEC3(0, 0.5f, 0));
    ADD(you, Render, MODEL_CUBE, .palette = {UI_ACCENT});
    ADD(you, Steer, .speed = 5);
}
