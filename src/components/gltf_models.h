// Models from .glb and .gltf files. Each is one row of MODELS, and docs/models.md explains them.
//
//     X(MODEL_CHEST, GLTF("models/chest.glb"))
//     X(MODEL_KNIGHT, GLTF("models/knight.glb", .hide = {"Shield", "Cape"}))
#pragma once

#include "com_render.h"
#include "gltf/gltf.h"

typedef struct {
    const char *path;     // In assets/.
    const char *hide[16]; // Nodes to leave out, with all that is under them.
    const char *clips[8]; // Other files, whose clips it gets too. Their joints have its names.
} GltfRow;
#define GLTF(...) gltf_model, ModelData, (__VA_ARGS__)

// A Render's variant 0 is the whole model at rest, and any other is a node's `key`, for its mesh
// alone. This one is the whole model, for a pose to move.
#define GLTF_POSED UINT32_MAX

// A resource.
typedef struct {
    bool loaded[MODEL_COUNT];
    Gltf files[MODEL_COUNT];
} GltfFiles;
void gltf_files_free(GltfFiles *files);

// The first call reads the file. It is empty if the file is bad, which gives one warning, or if the
// model isn't from a glTF file.
Gltf *gltf_get(const Game *game, Model model);

// The file in its row, or NULL.
const char *gltf_path(Model model);

// These warn once if the model lacks the name, and give the nearest that it has.
int gltf_get_node(const Game *game, Model model, const char *name);
const GltfClip *gltf_get_clip(const Game *game, Model model, const char *name);
