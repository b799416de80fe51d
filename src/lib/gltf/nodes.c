// Reads the nodes of a glTF file's scene, parents first, and the bones that move their meshes.
#include "gltf/pose.h"
#include "gltf/source.h"

#include "base/hash.h"
#include "base/memory.h"
#include "data/json.h"
#include "render/imported.h"

#include <stdlib.h>

static GltfPlace place_of(const cgltf_node *node)
{
    mat4s matrix;
    GltfPlace place;
    memcpy(&matrix, node->matrix, sizeof matrix);
    memcpy(&place.position, node->translation, sizeof place.position);
    memcpy(&place.rotation, node->rotation, sizeof place.rotation);
    memcpy(&place.scale, node->scale, sizeof place.scale);
    place.rotation = glms_quat_normalize(place.rotation);
    return node->has_matrix ? gltf_place_of(&matrix) : place;
}

// NaN gives 0.
static float size_of(float number)
{
    return number > 0 ? fminf(number, GLTF_MAX_VALUE) : 0;
}

static GltfLight light_of(const cgltf_light *light)
{
    const bool is_spot = light->type == cgltf_light_type_spot;
    return (GltfLight){light->type == cgltf_light_type_directional ? GLTF_SUN : GLTF_LAMP,
                       color_from_linear(light->color), size_of(light->intensity),
                       size_of(light->range),
                       is_spot ? glm_deg(2 * size_of(light->spot_outer_cone_angle)) : 0};
}

static GltfCamera camera_of(const cgltf_camera *camera)
{
    const cgltf_camera_perspective *lens = &camera->data.perspective;
    const cgltf_camera_orthographic *box = &camera->data.orthographic;
    return camera->type == cgltf_camera_type_perspective
               ? (GltfCamera){.fov = glm_deg(size_of(lens->yfov)), .depth = size_of(lens->zfar)}
               : (GltfCamera){.height = 2 * size_of(box->ymag), .depth = size_of(box->zfar)};
}

static bool add_node(Gltf *gltf, GltfSource *source, const cgltf_node *from, int parent)
{
    int *known = &source->nodes[cgltf_node_index(source->data, from)];
    if (*known) {
        return true;
    }
    if (!gltf_source_check(source, from->matrix, 16, "nodes' matrices") ||
        !gltf_source_check(source, from->translation, 3, "nodes' positions") ||
        !gltf_source_check(source, from->rotation, 4, "nodes' rotations") ||
        !gltf_source_check(source, from->scale, 3, "nodes' scales")) {
        return false;
    }
    if (from->has_mesh_gpu_instancing) {
        return fail(source->error, "it has instancing: export it with GPU Instances off");
    }
    const GltfNode node = {
        .name = gltf_copy_name(from->name),
        .parent = parent,
        .rest = place_of(from),
        .mesh = from->mesh ? (int)cgltf_mesh_index(source->data, from->mesh) : -1,
        .light = from->light ? light_of(from->light) : (GltfLight){0},
        .camera = from->camera ? camera_of(from->camera) : (GltfCamera){0},
        .properties = from->extras.data ? cJSON_Parse(from->extras.data) : NULL,
    };
    APPEND(gltf->nodes, node);
    *known = gltf->nodes_count;
    bool ok = true;
    for (size_t i = 0; ok && i < from->children_count; i++) {
        ok = add_node(gltf, source, from->children[i], *known - 1);
    }
    gltf->nodes[*known - 1].end = gltf->nodes_count;
    return ok;
}

static bool add_skin(Gltf *gltf, GltfSource *source, const cgltf_skin *skin)
{
    const cgltf_accessor *binds = skin->inverse_bind_matrices;
    if (binds && binds->count < skin->joints_count) {
        return fail(source->error, "a skin has fewer inverse bind matrices than joints");
    }
    float *numbers = binds ? gltf_source_numbers(source, binds, 16, "bind matrices") : NULL;
    bool ok = !binds ||
              (numbers && gltf_source_check(source, numbers, 16 * binds->count, "bind matrices"));
    for (size_t i = 0; ok && i < skin->joints_count; i++) {
        GltfBone bone = {source->nodes[cgltf_node_index(source->data, skin->joints[i])] - 1,
                         GLMS_MAT4_IDENTITY_INIT, .is_joint = true};
        if (numbers) {
            memcpy(&bone.inverse_bind, numbers + 16 * i, sizeof bone.inverse_bind);
        }
        APPEND(gltf->bones, bone);
        ok = bone.node >= 0 || fail(source->error, "a skin's joint isn't in the scene");
    }
    free(numbers);
    return ok;
}

// The slot that has this key, or else the free one where it belongs.
static int *slot_of(const Gltf *gltf, uint32_t key)
{
    const uint32_t size = 2 * (uint32_t)gltf->nodes_count;
    uint32_t slot = key % size;
    while (gltf->keyed[slot] && gltf->nodes[gltf->keyed[slot] - 1].key != key) {
        slot = (slot + 1) % size;
    }
    return &gltf->keyed[slot];
}

int gltf_find_mesh(const Gltf *gltf, uint32_t key)
{
    return *slot_of(gltf, key) - 1;
}

static uint32_t key_of(uint64_t hash)
{
    return 1 + (uint32_t)(hash >> 34);
}

// The mesh's name is enough, unless it is missing or taken, or a skin gives the node its own shape.
// Then the node's name is added, and as a last resort its place in the file.
static void give_new_key(Gltf *gltf, int index, const char *mesh_name)
{
    GltfNode *node = &gltf->nodes[index];
    uint64_t hash = hash_text(0, mesh_name ? mesh_name : "");
    if (!mesh_name || node->skinned || *slot_of(gltf, key_of(hash))) {
        hash = hash_text(hash, node->name);
    }
    while (*slot_of(gltf, key_of(hash))) {
        hash = hash_number(hash, (uint64_t)index);
    }
    node->key = key_of(hash);
    *slot_of(gltf, node->key) = index + 1;
}

// `skins` has the first bone of each skin plus one, or 0 until it is read.
static bool bind_mesh(Gltf *gltf, GltfSource *source, const cgltf_node *from, int *skins)
{
    const int index = source->nodes[cgltf_node_index(source->data, from)] - 1;
    GltfNode *node = &gltf->nodes[index];
    GltfMesh *mesh = &gltf->meshes[node->mesh];
    int joints_used = 0;
    for (int i = mesh->first; i < mesh->end; i++) {
        joints_used = MAX(joints_used, gltf->primitives[i].joints_used);
        gltf->triangles += gltf->primitives[i].data.indices_count / 3;
        source->vertices += (size_t)MAX(gltf->primitives[i].data.vertices_count, 1);
        if (gltf->triangles > GLTF_MAX_TRIANGLES || source->vertices > GLTF_MAX_VERTICES) {
            return gltf_fail_too_large(source);
        }
    }
    node->skinned = from->skin && joints_used;
    node->first_bone = gltf->bones_count;
    node->key = node->skinned ? 0 : mesh->key;
    if (!node->key) {
        give_new_key(gltf, index, from->mesh->name);
    }
    if (!node->skinned) {
        mesh->key = node->key;
        APPEND(gltf->bones, (GltfBone){index, GLMS_MAT4_IDENTITY_INIT});
        return true;
    }
    if ((size_t)joints_used > from->skin->joints_count) {
        return fail(source->error, "node \"%s\": a vertex has a joint that its skin lacks",
                    node->name);
    }
    int *first = &skins[cgltf_skin_index(source->data, from->skin)];
    const bool is_new = !*first;
    *first = is_new ? gltf->bones_count + 1 : *first;
    node->first_bone = *first - 1;
    return !is_new || add_skin(gltf, source, from->skin);
}

bool gltf_read_nodes(Gltf *gltf, GltfSource *source)
{
    const cgltf_data *data = source->data;
    const cgltf_scene *scene = data->scene ? data->scene : data->scenes_count ? data->scenes : NULL;
    bool ok = true;
    for (size_t i = 0; ok && i < (scene ? scene->nodes_count : data->nodes_count); i++) {
        const cgltf_node *node = scene ? scene->nodes[i] : &data->nodes[i];
        ok = node->parent || add_node(gltf, source, node, -1);
    }
    gltf->keyed = memory_new(2 * (size_t)gltf->nodes_count * sizeof *gltf->keyed);
    int *skins = memory_new(data->skins_count * sizeof *skins);
    source->vertices = 0; // They are counted again, for each node.
    for (size_t i = 0; ok && i < data->nodes_count; i++) {
        ok = !source->nodes[i] || !data->nodes[i].mesh ||
             bind_mesh(gltf, source, &data->nodes[i], skins);
    }
    free(skins);
    return ok && (gltf->nodes_count || fail(source->error, "its scene is empty"));
}
