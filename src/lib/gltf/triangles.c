#include "gltf/triangles.h"

#include "base/memory.h"
#include "base/sort.h"
#include "gltf/pose.h"

#include <stdlib.h>

typedef enum { IN_MODEL, WITH_SKINS, IN_NODE } Space;

typedef struct {
    const GltfNode *node;
    const GltfPrimitive *primitive;
} Piece;

// Linear blend skinning.
static mat4s matrix_of(const Gltf *gltf, const GltfNode *node, VertexSkin skin)
{
    mat4s sum = {0};
    for (int k = 0; k < 4; k++) {
        const mat4s *joint = &gltf->joints[node->first_bone + skin.joints[k]];
        for (int i = 0; i < 4 && skin.weights[k]; i++) {
            sum.col[i] =
                glms_vec4_muladds(joint->col[i], (float)skin.weights[k] / UINT16_MAX, sum.col[i]);
        }
    }
    return sum;
}

// A normal goes by the inverse transpose, whose columns are these cross products.
static Vertex moved(Vertex vertex, const mat4s *matrix)
{
    vec3s normal = {0};
    for (int i = 0; i < 3; i++) {
        const vec3s across =
            glms_vec3_cross(matrix_column(matrix, (i + 1) % 3), matrix_column(matrix, (i + 2) % 3));
        normal = vec3_along(normal, across, vertex.normal[i]);
    }
    vertex_set_normal(&vertex, matrix_mirrors(matrix) ? glms_vec3_negate(normal) : normal);
    vertex.position = glms_mat4_mulv3(*matrix, vertex.position, 1);
    return vertex;
}

static void add_piece(MeshData *mesh, const Gltf *gltf, Piece piece, Space space)
{
    const GltfNode *node = piece.node;
    const MeshData *data = &piece.primitive->data;
    const uint32_t first = (uint32_t)mesh->vertices_count;
    const bool is_as_stored = space == IN_NODE && !node->skinned;
    const mat4s to_space = space == IN_NODE && node->skinned
                               ? glms_mat4_inv(gltf->matrices[node - gltf->nodes])
                               : GLMS_MAT4_IDENTITY;
    bool mirrored = false;
    for (int i = 0; i < data->vertices_count; i++) {
        VertexSkin skin = gltf_skin(node, data, i);
        const mat4s matrix = matrix_under(&to_space, matrix_of(gltf, node, skin));
        mirrored |= i == 0 && !is_as_stored && matrix_mirrors(&matrix);
        APPEND(mesh->vertices, space == WITH_SKINS || is_as_stored
                                   ? data->vertices[i]
                                   : moved(data->vertices[i], &matrix));
        if (space == WITH_SKINS) {
            for (int k = 0; k < 4; k++) {
                skin.joints[k] += (uint16_t)node->first_bone;
            }
            APPEND(mesh->skins, skin);
        }
    }
    for (int i = 0; i < data->indices_count; i += 3) {
        const uint32_t *at = &data->indices[i];
        mesh_data_add_triangle(mesh, first + at[0], first + at[mirrored ? 2 : 1],
                               first + at[mirrored ? 1 : 2]);
    }
}

static void add_nodes(MeshData *mesh, const Gltf *gltf, int first, int end, Space space)
{
    Piece *pieces = NULL;
    int pieces_count = 0;
    int pieces_capacity = 0;
    SortBuffers sort = {0};
    for (int i = first; i < end; i++) {
        const GltfNode *node = &gltf->nodes[i];
        const bool shows = node->mesh >= 0 && (!node->hidden || space == IN_NODE);
        const GltfMesh shown = shows ? gltf->meshes[node->mesh] : (GltfMesh){0};
        for (int k = shown.first; k < shown.end; k++) {
            APPEND(pieces, (Piece){node, &gltf->primitives[k]});
            sort_add_key(&sort, (uint64_t)gltf->primitives[k].finish);
        }
    }
    const Piece *sorted = sort_items(&sort, pieces, sizeof *pieces);
    for (int i = 0; i < pieces_count; i++) {
        const int finish = sorted[i].primitive->finish;
        if (i == 0 || finish != sorted[i - 1].primitive->finish) {
            APPEND(mesh->parts, (MeshPart){mesh->indices_count, .finish = gltf->finishes[finish]});
        }
        add_piece(mesh, gltf, sorted[i], space);
    }
    sort_buffers_free(&sort);
    free(pieces);
}

void gltf_add_model(MeshData *mesh, const Gltf *gltf)
{
    add_nodes(mesh, gltf, 0, gltf->nodes_count, IN_MODEL);
}

void gltf_add_skinned_model(MeshData *mesh, const Gltf *gltf)
{
    add_nodes(mesh, gltf, 0, gltf->nodes_count, WITH_SKINS);
}

void gltf_add_node(MeshData *mesh, Gltf *gltf, int node)
{
    if (gltf->nodes[node].skinned) {
        gltf_pose_rest(gltf);
        gltf_pose_joints(gltf);
    }
    add_nodes(mesh, gltf, node, node + 1, IN_NODE);
}
