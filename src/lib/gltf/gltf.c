#include "gltf/gltf.h"

#include "base/memory.h"
#include "data/json_lookup.h"
#include "gltf/pose.h"
#include "gltf/source.h"

#include <glad/gl.h>
#include <stdlib.h>

bool gltf_is(Bytes bytes)
{
    return bytes.size >= 4 && memcmp(bytes.data, "glTF", 4) == 0;
}

static void grow_bone(GltfBone *bone, vec3s point)
{
    bone->bounds = bone->is_used ? box_around(bone->bounds, (Box){point}) : (Box){point};
    bone->is_used = true;
}

static void measure_bones(Gltf *gltf, const GltfNode *node)
{
    const GltfMesh *mesh = &gltf->meshes[node->mesh];
    for (int i = mesh->first; i < mesh->end; i++) {
        const MeshData *data = &gltf->primitives[i].data;
        for (int vertex = 0; vertex < data->vertices_count; vertex++) {
            const VertexSkin skin = gltf_skin(node, data, vertex);
            for (int k = 0; k < 4; k++) {
                if (skin.weights[k]) {
                    grow_bone(&gltf->bones[node->first_bone + skin.joints[k]],
                              data->vertices[vertex].position);
                }
            }
        }
    }
}

static bool prepare_poses(Gltf *gltf, Error *error)
{
    const size_t count = (size_t)gltf->nodes_count;
    gltf->places = memory_new(3 * count * sizeof(GltfPlace));
    gltf->sampled = gltf->places + count;
    gltf->mixed = gltf->sampled + count;
    gltf->matrices = memory_new((count + (size_t)gltf->bones_count) * sizeof(mat4s));
    gltf->joints = gltf->matrices + count;
    for (int i = 0; i < gltf->nodes_count; i++) {
        if (gltf->nodes[i].mesh >= 0) {
            measure_bones(gltf, &gltf->nodes[i]);
        }
    }
    gltf_pose_rest(gltf);
    const Box box = gltf_pose_joints(gltf);
    float reach = glms_vec3_norm(box.center) + glms_vec3_norm(box.half);
    for (int i = 0; i < 16 * gltf->nodes_count; i++) {
        reach += fabsf(gltf->matrices[i / 16].raw[i / 4 % 4][i % 4]) / GLTF_MAX_NODES;
    }
    return reach <= GLTF_MAX_VALUE || fail(error, "its nodes' scales make it over 10^9 across");
}

bool gltf_read(Gltf *gltf, const char *path, FileReader *read, Error *error)
{
    *gltf = (Gltf){0};
    GltfSource source = {path, read, error};
    if (!read(path, &source.bytes, error)) {
        return false;
    }
    const bool ok = gltf_source_open(&source) && gltf_read_materials(gltf, &source) &&
                    gltf_read_meshes(gltf, &source) && gltf_read_nodes(gltf, &source) &&
                    gltf_read_clips(gltf, &source) && prepare_poses(gltf, error);
    gltf_source_close(&source);
    if (!ok) {
        gltf_free(gltf);
    }
    return ok || fail(error, "%s: %s", path, error->text);
}

void gltf_free(Gltf *gltf)
{
    for (int i = 0; i < gltf->nodes_count; i++) {
        free(gltf->nodes[i].name);
        cJSON_Delete(gltf->nodes[i].properties);
    }
    for (int i = 0; i < gltf->primitives_count; i++) {
        mesh_data_free(&gltf->primitives[i].data);
    }
    for (int i = 0; i < gltf->clips_count; i++) {
        for (int k = 0; k < gltf->clips[i].channels_count; k++) {
            free(gltf->clips[i].channels[k].times);
            free(gltf->clips[i].channels[k].values);
        }
        free(gltf->clips[i].channels);
        free(gltf->clips[i].name);
    }
    for (int i = 0; i < gltf->textures_count; i++) {
        if (gltf->textures[i].id) {
            glDeleteTextures(1, &gltf->textures[i].id);
        }
    }
    for (int i = 0; i < gltf->images_count; i++) {
        free(gltf->images[i].pixels);
    }
    void *const arrays[] = {gltf->nodes,  gltf->meshes,   gltf->primitives, gltf->bones,
                            gltf->clips,  gltf->finishes, gltf->textures,   gltf->images,
                            gltf->places, gltf->matrices, gltf->keyed};
    for (int i = 0; i < COUNT(arrays); i++) {
        free(arrays[i]);
    }
    *gltf = (Gltf){0};
}

int gltf_find_node(const Gltf *gltf, const char *name)
{
    for (int i = 0; name[0] && i < gltf->nodes_count; i++) {
        if (strcmp(gltf->nodes[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

float gltf_number(const GltfNode *node, const char *name, float otherwise)
{
    const cJSON *json = cJSON_GetObjectItem(node->properties, name);
    const double number = cJSON_IsBool(json) ? cJSON_IsTrue(json) : json_number(json);
    return fabs(number) <= GLTF_MAX_VALUE ? (float)number : otherwise;
}

const char *gltf_text(const GltfNode *node, const char *name, const char *otherwise)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(node->properties, name));
    return text ? text : otherwise;
}
