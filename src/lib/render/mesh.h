// Triangles: first in memory, and then on the GPU. shapes.h, obj/obj.h and voxel/voxels.h make
// them.
#pragma once

#include "base/color.h"
#include "image/image.h"
#include "math/box.h"

enum { MAX_MESH_INDICES = 3 * 4000000 };

// A vertex's colour is 0xRRGGBB, and may have this flag: it gives its own light.
enum { MESH_GLOW = 1 << 24 };

// A colour that comes from slot 0 to 3 of each entity's palette. color_shade() can darken it.
#define PAINT(slot) ((uint32_t)((slot) + 1) << 27 | 0xffffff)

typedef struct {
    vec3s position;
    int8_t normal[3]; // 127 is 1.
    int8_t light;     // Ambient occlusion: how much of the sky it sees, from 0 to 127.
    uint32_t color;   // With MESH_GLOW, PAINT() or a voxel's flags in the top byte.
    vec2s uv;         // From the top left of an image.
    Color emission;   // Light of its own, which adds to what falls on it. The top byte is how
                      // transparent the vertex is, as color_fade() sets it.
} Vertex;

// The joints that move a vertex. The weights add up to 1.
typedef struct {
    uint16_t joints[4];
    uint16_t weights[4]; // 65,535 is 1.
} VertexSkin;

typedef enum { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR } MeshWrap;

// An image that several meshes may share. It goes to the GPU with the first of them.
typedef struct {
    const Image *image; // Its owner keeps it.
    bool pixelated;
    MeshWrap wrap[2];
    unsigned id; // 0 until then. Its owner deletes it.
} MeshTexture;

// What opacity does: cuts holes where it is under half, nothing, or blends.
typedef enum { ALPHA_HOLES, ALPHA_OPAQUE, ALPHA_BLEND } MeshAlpha;

// How a file says that a part looks. It adds to what the entity's material says.
typedef struct {
    MeshTexture *color, *normals, *emission; // Each may be NULL. The last multiplies a vertex's.
    MeshAlpha alpha;
    float cutoff;    // For ALPHA_HOLES, in place of a half, unless it is 0.
    float shine;     // How bright and small its highlights are, from 0 for none to 1.
    float bumpiness; // How much of the normal map's tilt it takes: 1 is all.
    bool unlit, two_sided;
} MeshFinish;

// The triangles from here to the next part. With no pixels, they show their material's texture.
typedef struct {
    int first_index;
    Image image;
    MeshFinish finish;
} MeshPart;

typedef struct {
    Vertex *vertices;
    int vertices_count, vertices_capacity;
    VertexSkin *skins; // One for each vertex, if joints move the mesh. Otherwise none.
    int skins_count, skins_capacity;
    uint32_t *indices; // Counter-clockwise from the front.
    int indices_count, indices_capacity;
    MeshPart *parts;
    int parts_count, parts_capacity;
    bool is_voxels; // Each face has one colour and follows an axis, which is quicker to draw.
} MeshData;

// A normal may be of any length.
void vertex_set_normal(Vertex *vertex, vec3s normal);

// Returns its index.
uint32_t mesh_data_add_vertex(MeshData *data, vec3s position, vec3s normal, vec2s uv,
                              uint32_t color);
void mesh_data_add_triangle(MeshData *data, uint32_t a, uint32_t b, uint32_t c);

// The triangles that are added next show this image. The mesh then owns its pixels.
void mesh_data_use_image(MeshData *data, Image image);

Box mesh_data_bounds(const MeshData *data);
void mesh_data_free(MeshData *data);

// The uv of a point on a face that follows an axis: upright, unmirrored, and one image to a unit.
static inline vec2s face_uv(vec3s point, int axis, float sign)
{
    return axis == 1 ? VEC2(point.x, sign * point.z)
                     : VEC2(axis == 0 ? -sign * point.z : sign * point.x, -point.y);
}

// OpenGL's names for the textures of a surface. Each may be 0.
typedef struct {
    unsigned color, normals, emission;
} MeshMaps;

typedef struct {
    int first_index, index_count;
    MeshMaps maps;
    bool owns_color; // It came from the part's image, so its colours are multiplied by opacity.
    bool pixelated;
    bool fades;        // A vertex is transparent.
    MeshFinish finish; // `maps` has taken the place of its pointers.
} MeshRange;

typedef struct {
    unsigned vertex_array;
    unsigned buffers[3]; // Vertices, indices and skins.
    MeshRange *ranges;   // Each takes a draw call.
    int ranges_count, ranges_capacity;
    Box bounds;
    int joints_count; // How many its skin uses.
    bool is_voxels;
    bool has_blended_part;
    bool has_finish; // A file has said how it looks.
} Mesh;

Mesh mesh_upload(const MeshData *data);
void mesh_free(Mesh *mesh);

// Sends it to the GPU if it isn't there yet, and returns its id, or 0 for NULL. Unlike
// image_upload(), it keeps the colour of a transparent texel.
unsigned mesh_texture_upload(MeshTexture *texture);
