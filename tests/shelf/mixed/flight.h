// A camera at a pixel to the unit, and a way to move things past it.
#pragma once

#include "../2d/files.h"
#include "screen.h"

enum { WIDTH = 640, HEIGHT = 360 };

// A world unit at the origin is a pixel, with or without perspective.
static inline Entity add_camera(float fov)
{
    const Builder camera = spawn_at(world, VEC3(0, 0, fov > 0 ? HEIGHT / 2 : 0));
    ADD(camera, Camera, .height = HEIGHT, .fov = fov);
    world->sky.background = fov > 0 ? COLOR_BLACK : 0;
    return camera.entity;
}

// Moves it along X.
static inline void fly(Entity e, float per_tick, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        world->transform[e].position.x += per_tick;
        step(1);
    }
}
