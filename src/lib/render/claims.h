// Meshes and materials for parts that bring their own, such as a level. The part keeps the
// renderer's number for each, which is 0 until it is claimed. Call render_begin() first.
#pragma once

#include "render/renderer.h"

// Both warn once, and return false, if the renderer is full.

// Replaces the mesh that the number had. Zero it when the renderer drops its meshes.
bool renderer_claim_mesh(Renderer *renderer, int *mesh, const MeshData *data);

// Does nothing if the number is already set.
bool renderer_claim_material(Renderer *renderer, int *material, const MaterialData *data);
