// Greedy meshing: the faces of each slice are merged into rectangles of one colour and one shade.
#include "voxel/voxels.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>

#define SOLID 0x80000000U // In the grid, where zero is air.
#define OVERLAP 0.002f    // In voxels. It closes the hairline cracks where merged faces meet.

// The model's cells, with a border of one all round.
typedef struct {
    Voxel *cells;
    int low[3], size[3], stride[3];
} Grid;

// The faces that look one way: along `axis`, toward `sign`. They lie in the axes `u` and `v`.
typedef struct {
    int axis, sign, u, v;
} Side;

// A rectangle of a slice, in cells of the grid. A zeroed one is empty.
typedef struct {
    int column, row, column_end, row_end;
} Patch;

static bool fit_grid(Grid *grid, const Voxels *v)
{
    double cells = 1;
    for (int axis = 0; axis < 3; axis++) {
        int64_t low = INT_MAX;
        int64_t high = INT_MIN;
        for (int i = 0; i < v->boxes_count; i++) {
            low = MIN(low, v->boxes[i].low[axis]);
            high = MAX(high, (int64_t)v->boxes[i].low[axis] + v->boxes[i].size[axis]);
        }
        grid->stride[axis] = (int)cells;
        cells *= (double)(high - low + 2);
        if (cells > MAX_MODEL_CELLS) {
            return false;
        }
        grid->low[axis] = (int)low - 1;
        grid->size[axis] = (int)(high - low + 2);
    }
    grid->cells = memory_new((size_t)cells * sizeof(Voxel));
    return true;
}

static void fill(Grid *grid, VoxelBox box)
{
    for (int z = 0; z < box.size[2]; z++) {
        for (int y = 0; y < box.size[1]; y++) {
            const int row = (box.low[2] + z - grid->low[2]) * grid->stride[2] +
                            (box.low[1] + y - grid->low[1]) * grid->stride[1] + box.low[0] -
                            grid->low[0];
            for (int x = 0; x < box.size[0]; x++) {
                grid->cells[row + x] = box.voxel == VOXEL_AIR ? 0 : box.voxel | SOLID;
            }
        }
    }
}

// Zero for no face. Otherwise the voxel, and above it two bits of ambient occlusion per corner.
static uint64_t face_at(const Grid *grid, Side side, int cell)
{
    const Voxel *front = &grid->cells[cell + side.sign * grid->stride[side.axis]];
    const Voxel voxel = grid->cells[cell];
    if (!voxel || voxel & VOXEL_UNSEEN || *front) {
        return 0;
    }
    uint64_t face = voxel;
    for (int corner = 0; corner < 4; corner++) {
        const int du = corner & 1 ? grid->stride[side.u] : -grid->stride[side.u];
        const int dv = corner & 2 ? grid->stride[side.v] : -grid->stride[side.v];
        const int light = front[du] && front[dv] ? 0 : !front[du] + !front[dv] + !front[du + dv];
        face |= (uint64_t)(voxel & VOXEL_GLOW ? 3 : light) << (32 + 2 * corner);
    }
    return face;
}

// `at` is the rectangle's cell with the lowest coordinates.
static void add_quad(MeshData *mesh, const Voxels *v, Side side, vec3s at, int width, int height,
                     uint64_t face)
{
    const uint32_t first = (uint32_t)mesh->vertices_count;
    const float overlap = v->exact ? 0 : OVERLAP;
    int light[4];
    for (int corner = 0; corner < 4; corner++) {
        vec3s point = glms_vec3_sub(at, v->pivot);
        point.raw[side.axis] += side.sign > 0 ? 1.0f : 0.0f;
        point.raw[side.u] += corner & 1 ? (float)width + overlap : -overlap;
        point.raw[side.v] += corner & 2 ? (float)height + overlap : -overlap;
        light[corner] = (int)(face >> (32 + 2 * corner) & 3);
        Vertex vertex = {
            glms_vec3_scale(point, v->scale > 0 ? v->scale : 1),
            .light = (int8_t)(light[corner] * 127 / 3), .color = face & ~SOLID & UINT32_MAX,
            .uv = face_uv(glms_vec3_add(point, v->pivot), side.axis, (float)side.sign)};
        vertex.normal[side.axis] = (int8_t)(side.sign * 127);
        APPEND(mesh->vertices, vertex);
    }
    // Split along the brighter diagonal, or one dark corner would smear across the face.
    static const uint8_t orders[2][6] = {{0, 1, 3, 0, 3, 2}, {0, 1, 2, 1, 3, 2}};
    const uint8_t *order = orders[light[0] + light[3] < light[1] + light[2]];
    for (int i = 0; i < 6; i++) {
        APPEND(mesh->indices, first + order[side.sign > 0 ? i : 5 - i]);
    }
}

static bool row_is(const uint64_t *faces, int count, uint64_t face)
{
    for (int i = 0; i < count; i++) {
        if (faces[i] != face) {
            return false;
        }
    }
    return true;
}

// Faces occur only on the sides of boxes. This gives each slice the rectangle around those sides,
// so that the rest can be skipped and a large, hollow model is quick to mesh.
static Patch *find_patches(const Voxels *v, const Grid *grid, Side side)
{
    Patch *patches = memory_new(sizeof(Patch) * grid->size[side.axis]);
    for (int i = 0; i < v->boxes_count; i++) {
        const VoxelBox *box = &v->boxes[i];
        const int column = box->low[side.u] - grid->low[side.u];
        const int row = box->low[side.v] - grid->low[side.v];
        const int first = box->low[side.axis] - grid->low[side.axis] - (side.sign > 0);
        for (int far = 0; far < 2; far++) {
            Patch *patch = &patches[first + far * box->size[side.axis]];
            *patch = (Patch){patch->row_end ? MIN(patch->column, column) : column,
                             patch->row_end ? MIN(patch->row, row) : row,
                             MAX(patch->column_end, column + box->size[side.u]),
                             MAX(patch->row_end, row + box->size[side.v])};
        }
    }
    return patches;
}

// `faces` has room for a slice, and is all zeros before and after.
static void mesh_slice(MeshData *mesh, const Voxels *v, const Grid *grid, Side side, int slice,
                       Patch patch, uint64_t *faces)
{
    const int columns = patch.column_end - patch.column + 1; // With an empty one at the end.
    const int rows = patch.row_end - patch.row;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns - 1; column++) {
            faces[row * columns + column] = face_at(
                grid, side,
                slice * grid->stride[side.axis] + (patch.column + column) * grid->stride[side.u] +
                    (patch.row + row) * grid->stride[side.v]);
        }
    }
    for (int i = 0; i < rows * columns; i++) {
        const uint64_t face = faces[i];
        if (!face) {
            continue;
        }
        int width = 1; // The empty border ends both searches.
        int height = 1;
        while (faces[i + width] == face) {
            width++;
        }
        while (row_is(&faces[i + height * columns], width, face)) {
            height++;
        }
        for (int used = 0; used < width * height; used++) {
            faces[i + used / width * columns + used % width] = 0;
        }
        const int row = patch.row + i / columns;
        vec3s at;
        at.raw[side.axis] = (float)(grid->low[side.axis] + slice);
        at.raw[side.u] = (float)(grid->low[side.u] + patch.column + i % columns);
        at.raw[side.v] = (float)(grid->low[side.v] + row);
        add_quad(mesh, v, side, at, width, height, face);
    }
}

bool voxels_mesh(const Voxels *v, MeshData *mesh, Error *error)
{
    *mesh = (MeshData){.is_voxels = true};
    if (v->boxes_count == 0) {
        return true;
    }
    Grid grid;
    if (!fit_grid(&grid, v)) {
        return fail(error, "the box around it has over %d cells", MAX_MODEL_CELLS);
    }
    if (v->grounded && grid.low[1] <= -1 && grid.low[1] + grid.size[1] > 0) {
        fill(&grid, (VoxelBox){{grid.low[0], -1, grid.low[2]},
                               {grid.size[0], 1, grid.size[2]},
                               VOXEL_UNSEEN});
    }
    for (int i = 0; i < v->boxes_count; i++) {
        fill(&grid, v->boxes[i]);
    }
    for (int i = 0; i < 6; i++) {
        const Side side = {i / 2, i % 2 ? 1 : -1, (i / 2 + 1) % 3, (i / 2 + 2) % 3};
        uint64_t *faces = memory_new(sizeof(uint64_t) * grid.size[side.u] * grid.size[side.v]);
        Patch *patches = find_patches(v, &grid, side);
        for (int slice = 1;
             slice < grid.size[side.axis] - 1 && mesh->indices_count < MAX_MESH_INDICES; slice++) {
            mesh_slice(mesh, v, &grid, side, slice, patches[slice], faces);
        }
        free(patches);
        free(faces);
    }
    free(grid.cells);
    if (mesh->indices_count >= MAX_MESH_INDICES) {
        mesh_data_free(mesh);
        return fail(error, "it needs over %d triangles", MAX_MESH_INDICES / 3);
    }
    return true;
}
