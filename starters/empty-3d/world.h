// What the world is made of. ./jam take and ./jam new add includes and rows here.
#pragma once

#define MAX_ENTITIES 4095

#include "com_camera.h"
#include "com_emit_particles.h"
#include "com_light.h"
#include "com_render.h"
#include "com_steer.h"

// X(Steer, steer, STEER) gives world->steer[e], the bit HAS_STEER and ADD(builder, Steer, ...), and
// expects the table STEER_FIELDS. There is room for 31.
#define COMPONENTS(X)                                \
    X(Transform, transform, TRANSFORM)               \
    X(Steer, steer, STEER)                           \
    X(Camera, camera, CAMERA)                        \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) \
    X(Light, light, LIGHT)                           \
    X(Render, render, RENDER)

// Data that a scene has once, such as world->sky. It takes no bit.
#define POOLS(X)                       \
    X(Particles, particles, PARTICLES) \
    X(Sky, sky, SKY)

// Caches, in game->resources. core.h explains them.
#define RESOURCES(X) X(Meshes, meshes)

// The kinds of file that --check reads. core.h explains the rows.
#define CHECKS(X)                    \
    X(vox_file_check, vox_file_kind) \
    X(texture_file_check, texture_file_kind)

// What the inspector can draw over the scene. src/dev/dev.h explains it.
#define DEV_OVERLAYS(X) X(light_overlay)
