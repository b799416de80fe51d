// Outlines of shapes, for the inspector's overlays and for editors. It comes with com_collide.
#pragma once

#include "dev.h"

#include "physics/convex.h"

void overlay_shape(const Dev *dev, Convex shape, Color color);

static inline void overlay_box(const Dev *dev, Box box, Color color)
{
    overlay_shape(dev, convex_box(box), color);
}

// A dot with a short line along `direction`, of the same size at any distance.
void overlay_arrow(const Dev *dev, vec3s point, vec3s direction, Color color);
