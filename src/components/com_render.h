// Draws a model: voxels, shapes or a file. Models are the rows of MODELS in ids.h, and
// docs/rendering.md shows how to make one. Entities with the same model, variant and material
// share a draw call, whatever their palettes. The scene's own light is the pool world->sky.
#pragma once

#include "particle_cubes.h"
#include "render/renderer.h"
#include "render/shapes.h"
#include "types.h"
#include "voxel/voxels.h"

// A game's own materials are the rows of MATERIALS in ids.h: an id, and then a MaterialData.
#ifndef MATERIALS
#define MATERIALS(X)
#endif
#define ALL_MATERIALS(X)             \
    X(MATERIAL_LIT, .unlit = false)  \
    X(MATERIAL_UNLIT, .unlit = true) \
    MATERIALS(X)
typedef enum { ALL_MATERIALS(AS_ENUM) MATERIAL_COUNT } Material;
_Static_assert((int)MATERIAL_COUNT <= (int)MAX_MATERIALS, "Raise MAX_MATERIALS in renderer.h");

typedef struct {
    Model model;                 // MODEL_CUBE is one unit across, in the palette's first colour.
    uint32_t variant;            // The model's function gets it: a seed, or a choice.
    Material material;           // MATERIAL_LIT, MATERIAL_UNLIT, or one of the game's own.
    Color palette[PALETTE_SIZE]; // For PAINT(0) to PAINT(3). With color_fade(), it is see-through.
    Color xray;                  // Optional: it shows in this colour through what hides it.
    bool no_shadow;
    uint32_t flash_until; // The tick of the world at which the last render_flash() ends.
    uint32_t groups;      // Which cameras see it. docs/cameras.md explains this and the next.
    int monitor;          // If not 0, its texture is the picture of the camera with this number.
    vec4s params;         // For its material's shader. They cost no draw call.
} Render;
#define RENDER_FIELDS                                                                             \
    FIELD_ENUM(Render, model, MODELS), FIELD(Render, variant),                                    \
        FIELD_ENUM(Render, material, ALL_MATERIALS), FIELD_OPTIONAL_COLOR(Render, palette),       \
        FIELD_OPTIONAL_COLOR(Render, xray), FIELD(Render, no_shadow), FIELD(Render, flash_until), \
        FIELD(Render, groups), FIELD_UP_TO(Render, monitor, MAX_VIEWS - 1), FIELD(Render, params)

enum {
    FLASH_TICKS = 9,
    RENDER_CLOCK_TICKS =
        3600 * TICKS_PER_SECOND, // Shaders' time wraps, so that a float stays exact.
};

// Makes everything under `root` flash white.
void render_flash(World *world, Entity root);

// The renderer, which has the world's lights, ready for this frame's meshes. A system that adds its
// own meshes or lights calls this, and comes before sys_render.
Renderer *render_begin(const Game *game, Frame *frame);

// What a model's function fills in: its voxels, or its mesh if its row ends in MeshData.
typedef struct {
    Voxels voxels;
    MeshData mesh;
    const Game *game; // These two are for a row that names a file.
    Model model;
} ModelData;

// Makes a model's triangles in memory, with no OpenGL. Release them with mesh_data_free().
// Voxels explains `exact`.
MeshData model_triangles(const Game *game, Model model, uint32_t variant, bool exact);

// A resource: the renderer, and which of its meshes is which model.
typedef struct {
    Renderer renderer;
    uint32_t scene; // The meshes are dropped when this is no longer resources->scenes.
    struct {
        uint64_t key; // 0 in a free slot.
        int mesh;
    } slots[2 * MAX_MESHES];
    ModelData preview; // Unless it is empty, it stands in for MODEL_CUBE, for --check.
} Meshes;
void meshes_free(Meshes *meshes);

// Makes the mesh if this scene hasn't yet.
int meshes_get(const Game *game, Model model, uint32_t variant);

// com_pose defines this, and its default does nothing. If the entity's model is in a pose, it sets
// the look's joints, which last until the next call, and the variant that they move.
void render_pose(const Game *game, Entity e, float blend, MeshLook *look, uint32_t *variant);

// For --check: shows `preview`, which has these bounds, with a camera and a light.
void render_show_preview(World *world, Box bounds);
