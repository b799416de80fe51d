// A whole level from one glTF file: each node becomes an entity. A node's class is its custom
// property "class", or else its name without Blender's ".001". One that names a row of BLUEPRINTS
// spawns it, and one that names a row of LAYERS is solid on that layer. docs/models.md has the
// rules.
//
//     gltf_spawn(game, MODEL_KEEP, VEC3(0), LAYER_WALL, NULL);
#pragma once

#include "collide_models.h"
#include "com_named.h"
#include "gltf_models.h"

// Called for each node's entity, so that a scene can apply its custom properties with gltf_number()
// and gltf_text().
typedef void GltfSetup(Builder spawned, const GltfNode *node);

// Returns the entity that all but the blueprints hang from, or 0 if the world has no room. A mesh
// is solid on `layer`, unless that is 0 or its node says otherwise. `setup` may be NULL.
Entity gltf_spawn(Game *game, Model model, vec3s position, uint32_t layer, GltfSetup *setup);
