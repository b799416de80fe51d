// Poses a glTF file's nodes from its clips. The pose is kept in the Gltf until the next one begins:
//
//     gltf_pose_rest(gltf);
//     gltf_pose_mix(gltf, (GltfMix[]){{walk, 0.4f, 0.75f}, {run, 0.1f, 0.25f}}, 2, -1);
//     const Box bounds = gltf_pose_joints(gltf);
#pragma once

#include "gltf/gltf.h"

typedef struct {
    const GltfClip *clip; // NULL stands for the pose as it was.
    float seconds;        // From the clip's start.
    float weight;
} GltfMix;

// Sets `places` to where the nodes rest.
void gltf_pose_rest(Gltf *gltf);

// Sets the `places` of one node's subtree, or with -1 of all, to the weighted mean of some clips. A
// node that a clip leaves out is at rest in it.
void gltf_pose_mix(Gltf *gltf, const GltfMix *mixes, int count, int root);

// Sets `matrices`, which lead from each node to the model, and `joints`, one for each bone. Returns
// a box that holds every vertex.
Box gltf_pose_joints(Gltf *gltf);

// Splits a matrix. A mirror goes into the scale's X, and any shear is lost.
GltfPlace gltf_place_of(const mat4s *matrix);

// Which of its node's bones move a vertex.
static inline VertexSkin gltf_skin(const GltfNode *node, const MeshData *data, int vertex)
{
    return node->skinned && data->skins ? data->skins[vertex] : (VertexSkin){{0}, {UINT16_MAX}};
}
