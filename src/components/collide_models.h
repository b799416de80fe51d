// Lets a Collide take its shape from the model of the entity's Render: voxels, shapes or a file.
// The shape turns and scales with the entity, and stays while the Render is switched off.
//
//     ADD(hill, Render, MODEL_HILL);
//     ADD(hill, Collide, .shape = COLLIDE_MESH, .layer = LAYER_WALL);
#pragma once

#include "com_collide.h"
#include "com_render.h"

// A resource: a hash table of this scene's models, by model and variant.
typedef struct {
    struct CachedShape *chains[MAX_MESHES];
    uint32_t scene; // It is emptied when this is no longer resources->scenes.
} ModelShapes;
void model_shapes_free(ModelShapes *shapes);
