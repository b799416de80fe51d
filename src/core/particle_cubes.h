// How particles reach a 3D scene, though neither part needs the other. The 3D renderer calls this,
// and the emitter defines it. The default has no cubes.
#pragma once

#include "types.h"

typedef struct {
    mat4s matrix;
    Color color;
    bool glows;
} ParticleCube;

// Gives the next cube, or returns false. `cursor` starts at 0.
bool particle_next_cube(const World *world, float blend, int *cursor, ParticleCube *cube);
