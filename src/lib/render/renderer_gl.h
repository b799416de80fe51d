// Shared by the renderer's own files.
#pragma once

#include "render/renderer.h"

// What a program is compiled for, besides its pass. mesh.glsl explains each.
#define PROGRAM_OPTIONS(X) \
    X(WITH_PERSPECTIVE)    \
    X(WITH_LIGHTING)       \
    X(WITH_DETAIL)         \
    X(WITH_TEXTURE)        \
    X(WITH_SHADER)         \
    X(WITH_HOLES)          \
    X(WITH_SKIN)           \
    X(WITH_NORMAL_MAP)     \
    X(WITH_EMISSION_MAP)   \
    X(WITH_SHINE)          \
    X(WITH_SPOTS)          \
    X(WITH_PANORAMA)
BITS(ProgramOption, PROGRAM_OPTIONS);

// Texture units, and the names of their samplers in mesh.glsl.
#define TEXTURE_UNITS(X)                       \
    X(UNIT_SHADOW_MAP, "shadow_map")           \
    X(UNIT_NOISE, "speck_map")                 \
    X(UNIT_LIGHT_LISTS, "light_lists")         \
    X(UNIT_TEXTURE, "image")                   \
    X(UNIT_NORMALS, "normal_map")              \
    X(UNIT_EMISSION, "emission_map")           \
    X(UNIT_SECOND_TEXTURE, "second_image")     \
    X(UNIT_JOINTS, "joint_rows")               \
    X(UNIT_SPOT_SHADOW_MAP, "spot_shadow_map") \
    X(UNIT_PANORAMA, "sky_panorama")
enum { TEXTURE_UNITS(AS_ENUM) };

enum { JOINT_ROWS_ACROSS = 1024 }; // The width of their texture, which mesh.glsl knows.

// The spot lights' map is the same size as the sun's, and each has a quarter of it.
static inline int shadow_map_size(Quality quality)
{
    return quality == QUALITY_HIGH ? 2048 : 1024;
}

// Makes the buffers and textures, or remakes them if the quality has changed.
void renderer_open(Renderer *renderer);

// Makes the program for a part of a mesh current, and compiles it if it is new. The sky and halos
// have no part, and pass NULL. Returns NULL if it is broken.
const RenderProgram *renderer_use_program(Renderer *renderer, RenderState state,
                                          const MeshRange *part, bool is_voxels);

// Draws the sorted instances from `next` on that are in this pass, and of this shadow spot.
void renderer_draw_meshes(Renderer *renderer, RenderPass pass, int spot, int *next, Frame *frame);

// Loads the sky's image, if it isn't the one that was loaded last.
void renderer_load_panorama(Renderer *renderer);

static inline bool sky_has_panorama(const Renderer *renderer)
{
    return renderer->sky.image[0] && renderer->view.perspective;
}

static inline bool look_is_blended(const Renderer *renderer, const MeshLook *look)
{
    bool blends = renderer->materials[look->material].transparent;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        blends |= look->palette[i] > 0xffffff;
    }
    return blends;
}

static inline bool part_is_in_pass(const MeshRange *part, RenderState state)
{
    const bool blends = state.all_blended || part->finish.alpha == ALPHA_BLEND;
    return state.pass != (blends ? PASS_SOLID : PASS_BLENDED);
}

// Gives `sun_view` its final place, once all the meshes are added.
void renderer_aim_sun(Renderer *renderer);
