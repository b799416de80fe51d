// Makes one mesh of a glTF file's nodes, with a part, and so a draw call, for each finish.
#pragma once

#include "gltf/gltf.h"

// The whole model, fixed in the pose that gltf_pose_joints() last made.
void gltf_add_model(MeshData *mesh, const Gltf *gltf);

// The whole model with skins, for the GPU to pose by the Gltf's `joints`. A rigid mesh follows one.
void gltf_add_skinned_model(MeshData *mesh, const Gltf *gltf);

// The mesh of one node, at rest, and relative to that node. A hidden node gives it too, since
// others may share it.
void gltf_add_node(MeshData *mesh, Gltf *gltf, int node);
