// Shared by the renderer's own files.
#pragma once

#include "render/renderer.h"

// What a program is compiled for, besides its pass. mesh.glsl explains each.
#define PROGRAM_OPTIONS(X) \
    X(WITH_PERSPECTIVE)    \
    X(WITH_LIGHTING)       \
    X(WITH_DETAIL)         \
    X(WITH_TEXTURE)        \
    X(WITH_SHADER)
BITS(ProgramOption, PROGRAM_OPTIONS);

enum { UNIT_SHADOW_MAP, UNIT_NOISE, UNIT_LIGHT_LISTS, UNIT_TEXTURE };

static inline int shadow_map_size(Quality quality)
{
    return quality == QUALITY_HIGH ? 2048 : 1024;
}

// Makes the buffers and textures, or remakes them if the quality has changed.
void renderer_open(Renderer *renderer);

// Makes a program current, and compiles it if it is new. `options` may have WITH_DETAIL and
// WITH_TEXTURE; the rest follow from the view and the material. Returns false if it is broken.
bool renderer_use_program(Renderer *renderer, RenderPass pass, int material, uint32_t options);

// Gives `sun_view` its final place, once all the meshes are added.
void renderer_aim_sun(Renderer *renderer);
