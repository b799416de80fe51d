// What the world is made of. ./jam take and ./jam new add includes and rows here.
#pragma once

#define MAX_ENTITIES 4095

#include "com_camera.h"
#include "com_draw.h"
#include "com_steer.h"

// X(Steer, steer, STEER) gives world->steer[e], the bit HAS_STEER and ADD(builder, Steer, ...), and
// expects the table STEER_FIELDS. There is room for 31.
#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Steer, steer, STEER)             \
    X(Camera, camera, CAMERA)          \
    X(Draw, draw, DRAW)

// Caches, in game->resources. core.h explains them.
#define RESOURCES(X) X(Overlay, overlay)
