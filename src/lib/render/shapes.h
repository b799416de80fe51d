// Primitive shapes, to use alone or to put together into one model:
//
//     void model_tree(MeshData *mesh, uint32_t variant)
//     {
//         SHAPE(mesh, SHAPE_CYLINDER, {0, 0.5f, 0}, {0.3f, 1, 0.3f}, 0x805030);
//         SHAPE(mesh, SHAPE_CONE, {0, 2, 0}, {1.5f, 2, 1.5f}, PAINT(0), .facets = 6);
//     }
#pragma once

#include "render/mesh.h"

// A cylinder and a cone stand along Y. A plane faces up, and is seen only from above.
typedef enum { SHAPE_BOX, SHAPE_SPHERE, SHAPE_CYLINDER, SHAPE_CONE, SHAPE_PLANE } ShapeKind;

typedef struct {
    ShapeKind kind;
    vec3s center;
    vec3s size;       // Of the box around it; a side of 0 is flat. Left out, it is 1 each way.
    uint32_t color;   // 0xRRGGBB or PAINT(), with MESH_GLOW if need be.
    versors rotation; // All zeros means none.
    int facets;       // Flat sides round a round shape; 0 is smooth. For a plane, squares across.
} Shape;

#define SHAPE(mesh, ...) shape_add(mesh, (Shape){__VA_ARGS__})
void shape_add(MeshData *mesh, Shape shape);

// For rows of MODELS, such as X(MODEL_SPHERE, model_sphere, MeshData). Each is one unit across,
// around the origin, and in the palette's first colour. The variant is its `facets`.
void model_sphere(MeshData *mesh, uint32_t variant);
void model_cylinder(MeshData *mesh, uint32_t variant);
void model_cone(MeshData *mesh, uint32_t variant);
void model_plane(MeshData *mesh, uint32_t variant);
