// What the readers of model files share.
#pragma once

#include "render/shapes.h"

#include <string.h>

// The sRGB colour of three amounts of light, from 0 to 1. NaN gives 0.
static inline Color color_from_linear(const float light[3])
{
    Color color = 0;
    for (int i = 0; i < 3; i++) {
        const float amount = light[i] > 0 ? fminf(light[i], 1) : 0;
        const float srgb =
            amount < 0.0031308f ? 12.92f * amount : 1.055f * powf(amount, 1 / 2.4f) - 0.055f;
        color = color << 8 | (Color)lroundf(255 * srgb);
    }
    return color;
}

// A material that is called paint0 to paint3 takes that colour of the palette. Any other gives -1.
static inline int mesh_paint_slot(const char *name)
{
    const bool is_paint = strncmp(name, "paint", 5) == 0 && name[5] >= '0' && name[5] <= '3';
    return is_paint && !name[6] ? name[5] - '0' : -1;
}

// A chequered cube, in place of a file that can't be read.
static inline void mesh_data_add_placeholder(MeshData *mesh)
{
    mesh_data_use_image(mesh, image_placeholder());
    SHAPE(mesh, SHAPE_BOX, {0, 0.5f, 0}, .color = 0xffffff | MESH_GLOW);
    mesh_data_use_image(mesh, (Image){0});
}
