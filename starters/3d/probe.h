// Casts a box against rigid bodies, whether they move or not.
#pragma once

#include "core.h"

// The fraction of `motion`, from 0 to 1, that a box can move before it hits a body on `layers`.
static inline float probe(const World *world, Box box, vec3s motion, uint32_t layers)
{
    float share = 1;
    EACH (world, e, HAS_COLLIDE | HAS_RIGID_BODY) {
        if (world->collide[e].layer & layers) {
            share = fminf(share, box_cast(box, motion, collide_box(world, e)));
        }
    }
    return share;
}
