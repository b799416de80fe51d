// Reads a glTF file's meshes. A material's colours and its texture's transform go into the
// vertices.
#include "gltf/source.h"

#include "base/memory.h"
#include "render/imported.h"

#include <stdlib.h>

enum { LEAST_COUNTED = 64 }; // However small, a primitive takes the memory of this many vertices.

// A primitive's accessors, as numbers. Each but the first may be NULL.
typedef enum { POSITIONS, NORMALS, UVS, COLORS, JOINTS, WEIGHTS, INDICES, ARRAY_COUNT } ArrayKind;

typedef struct {
    const cgltf_primitive *from;
    float *arrays[ARRAY_COUNT];
    int widths[ARRAY_COUNT];
    int vertices, corners;
    vec4s color;
    vec3s emission;
    int paint;     // The slot of the palette that gives its colour, or -1.
    uint32_t tint; // Otherwise, the flags of the slot that its own colour is multiplied by, or 0.
    cgltf_texture_transform mapping;
} Primitive;

// A vertex has one uv, so the first texture that the material has decides it.
static int read_material(Primitive *primitive)
{
    const cgltf_material *material = primitive->from->material;
    cgltf_texture_view view;
    primitive->color = gltf_base_color(material, &view);
    primitive->paint = -1;
    if (material) {
        view = view.texture                       ? view
               : material->normal_texture.texture ? material->normal_texture
                                                  : material->emissive_texture;
        const float *factor = material->emissive_factor;
        const vec3s emission = glms_vec3_scale(
            VEC3(factor[0], factor[1], factor[2]),
            material->has_emissive_strength ? material->emissive_strength.emissive_strength : 1);
        primitive->emission = glms_vec3_divs(emission, fmaxf(glms_vec3_max(emission), 1));
        primitive->paint = material->name ? mesh_paint_slot(material->name) : -1;
    }
    primitive->mapping =
        view.has_transform ? view.transform : (cgltf_texture_transform){.scale = {1, 1}};
    return primitive->mapping.has_texcoord ? primitive->mapping.texcoord : view.texcoord;
}

static const cgltf_accessor *find_attribute(const cgltf_primitive *from, cgltf_attribute_type type,
                                            int index)
{
    for (size_t i = 0; i < from->attributes_count; i++) {
        if (from->attributes[i].type == type && from->attributes[i].index == index) {
            return from->attributes[i].data;
        }
    }
    return NULL;
}

static bool read_arrays(Primitive *primitive, GltfSource *source)
{
    const cgltf_primitive *from = primitive->from;
    const cgltf_accessor *colors = find_attribute(from, cgltf_attribute_type_color, 0);
    const struct {
        const cgltf_accessor *accessor;
        int width;
        const char *what;
    } wanted[ARRAY_COUNT] = {
        {find_attribute(from, cgltf_attribute_type_position, 0), 3, "positions"},
        {find_attribute(from, cgltf_attribute_type_normal, 0), 3, "normals"},
        {find_attribute(from, cgltf_attribute_type_texcoord, read_material(primitive)), 2, "uvs"},
        {colors, colors && colors->type == cgltf_type_vec3 ? 3 : 4, "colours"},
        {find_attribute(from, cgltf_attribute_type_joints, 0), 4, "joints"},
        {find_attribute(from, cgltf_attribute_type_weights, 0), 4, "weights"},
        {from->indices, 1, "indices"},
    };
    for (int i = 0; i < ARRAY_COUNT; i++) {
        primitive->widths[i] = wanted[i].width;
        if (wanted[i].accessor &&
            !(primitive->arrays[i] = gltf_source_numbers(source, wanted[i].accessor,
                                                         wanted[i].width, wanted[i].what))) {
            return false;
        }
    }
    primitive->vertices = wanted[POSITIONS].accessor ? (int)wanted[POSITIONS].accessor->count : 0;
    primitive->corners =
        from->indices && primitive->vertices ? (int)from->indices->count : primitive->vertices;
    return gltf_source_check(source, primitive->arrays[POSITIONS], 3 * (size_t)primitive->vertices,
                             "positions");
}

// Where the array or a number is missing, or isn't a number, it is `otherwise`.
static vec4s element(const Primitive *primitive, ArrayKind kind, int index, float otherwise)
{
    vec4s value = {otherwise, otherwise, otherwise, otherwise};
    for (int i = 0; primitive->arrays[kind] && i < primitive->widths[kind]; i++) {
        const float number = primitive->arrays[kind][index * primitive->widths[kind] + i];
        value.raw[i] = fabsf(number) <= GLTF_MAX_VALUE ? number : otherwise;
    }
    return value;
}

// Weights needn't add up to 1. With none, the vertex follows the first joint.
static VertexSkin skin_of(const Primitive *primitive, int index)
{
    const vec4s joints = glms_vec4_clamp(element(primitive, JOINTS, index, 0), 0, UINT16_MAX);
    const vec4s weights = glms_vec4_clamp(element(primitive, WEIGHTS, index, 0), 0, INFINITY);
    const float sum = glms_vec4_hadd(weights);
    VertexSkin skin = {0};
    int left = UINT16_MAX;
    int heaviest = 0;
    for (int i = 0; i < 4 && sum > 0; i++) {
        skin.weights[i] = (uint16_t)(weights.raw[i] / sum * (UINT16_MAX - 1));
        skin.joints[i] = skin.weights[i] ? (uint16_t)joints.raw[i] : 0;
        left -= skin.weights[i];
        heaviest = skin.weights[i] > skin.weights[heaviest] ? i : heaviest;
    }
    skin.weights[heaviest] += (uint16_t)left;
    return skin;
}

static uint32_t add_vertex(GltfPrimitive *to, const Primitive *primitive, int index, vec3s normal)
{
    const cgltf_texture_transform *mapping = &primitive->mapping;
    const vec4s stored = element(primitive, UVS, index, 0);
    const vec2s scaled = {stored.x * mapping->scale[0], stored.y * mapping->scale[1]};
    const vec2s uv = glms_vec2_add(glms_vec2_rotate(scaled, -mapping->rotation),
                                   VEC2(mapping->offset[0], mapping->offset[1]));
    const vec4s color = glms_vec4_mul(primitive->color, element(primitive, COLORS, index, 1));
    const uint32_t added = mesh_data_add_vertex(
        &to->data, glms_vec3(element(primitive, POSITIONS, index, 0)), normal, uv,
        primitive->paint < 0 ? color_from_linear(color.raw) | primitive->tint
                             : PAINT(primitive->paint));
    to->data.vertices[added].emission =
        color_fade(color_from_linear(primitive->emission.raw), color.w);
    if (primitive->arrays[JOINTS]) {
        const VertexSkin skin = skin_of(primitive, index);
        APPEND(to->data.skins, skin);
        for (int i = 0; i < 4; i++) {
            to->joints_used = MAX(to->joints_used, skin.joints[i] + 1);
        }
    }
    return added;
}

// The vertex at one corner of a triangle, or -1 if the index is out of range.
static int vertex_at(const Primitive *primitive, int triangle, int corner)
{
    int at = 3 * triangle + corner;
    if (primitive->from->type == cgltf_primitive_type_triangle_strip) {
        at = triangle + (triangle % 2 && corner ? 3 - corner : corner);
    } else if (primitive->from->type == cgltf_primitive_type_triangle_fan) {
        at = corner ? triangle + corner : 0;
    }
    const float index = primitive->arrays[INDICES] ? primitive->arrays[INDICES][at] : (float)at;
    return index < (float)primitive->vertices ? (int)index : -1;
}

// Without normals it is shaded flat, so its triangles can't share vertices.
static bool add_triangles(GltfPrimitive *to, const Primitive *primitive, GltfSource *source)
{
    const bool is_list = primitive->from->type == cgltf_primitive_type_triangles;
    const int count = is_list ? primitive->corners / 3 : MAX(primitive->corners - 2, 0);
    const bool is_flat = !primitive->arrays[NORMALS];
    source->vertices += (size_t)MAX(is_flat ? 3 * count : primitive->vertices, LEAST_COUNTED);
    if (count > GLTF_MAX_TRIANGLES || source->vertices > GLTF_MAX_VERTICES) {
        return gltf_fail_too_large(source);
    }
    for (int i = 0; !is_flat && i < primitive->vertices; i++) {
        add_vertex(to, primitive, i, glms_vec3(element(primitive, NORMALS, i, 0)));
    }
    for (int triangle = 0; triangle < count; triangle++) {
        int at[3];
        vec3s points[3];
        for (int i = 0; i < 3; i++) {
            if ((at[i] = vertex_at(primitive, triangle, i)) < 0) {
                return fail(source->error, "an index is past the end of its vertices");
            }
            points[i] = glms_vec3(element(primitive, POSITIONS, at[i], 0));
        }
        const vec3s normal = glms_vec3_cross(glms_vec3_sub(points[1], points[0]),
                                             glms_vec3_sub(points[2], points[0]));
        for (int i = 0; i < 3; i++) {
            const uint32_t index =
                is_flat ? add_vertex(to, primitive, at[i], normal) : (uint32_t)at[i];
            APPEND(to->data.indices, index);
        }
    }
    return true;
}

static bool read_primitive(Gltf *gltf, GltfSource *source, const cgltf_primitive *from)
{
    if (from->type < cgltf_primitive_type_triangles) { // Points and lines.
        return true;
    }
    if (from->targets_count) {
        log_warning_once("%s: its shape keys (morph targets) aren't applied", source->path);
    }
    const int finish =
        from->material ? source->finishes[cgltf_material_index(source->data, from->material)] : 0;
    APPEND(gltf->primitives, (GltfPrimitive){.finish = finish});
    Primitive primitive = {from, .tint = source->has_paint ? 0 : PAINT(0) & 0xff000000};
    const bool ok =
        read_arrays(&primitive, source) &&
        add_triangles(&gltf->primitives[gltf->primitives_count - 1], &primitive, source);
    for (int i = 0; i < ARRAY_COUNT; i++) {
        free(primitive.arrays[i]);
    }
    if (!gltf->primitives[gltf->primitives_count - 1].data.indices_count) {
        mesh_data_free(&gltf->primitives[--gltf->primitives_count].data);
    }
    return ok;
}

bool gltf_read_meshes(Gltf *gltf, GltfSource *source)
{
    gltf->meshes = memory_new(source->data->meshes_count * sizeof(GltfMesh));
    for (size_t i = 0; i < source->data->meshes_count; i++) {
        const cgltf_mesh *mesh = &source->data->meshes[i];
        const int first = gltf->primitives_count;
        for (size_t k = 0; k < mesh->primitives_count; k++) {
            if (!read_primitive(gltf, source, &mesh->primitives[k])) {
                return fail(source->error, "mesh \"%s\": %s", mesh->name ? mesh->name : "",
                            source->error->text);
            }
        }
        gltf->meshes[i] = (GltfMesh){first, gltf->primitives_count};
    }
    return true;
}
