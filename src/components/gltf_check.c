// --check for glTF models.
#include "check_kinds.h"
#include "core.h"

#include "data/json.h"
#include "gltf/pose.h"
#include "gltf/triangles.h"

#include <stdlib.h>

// No more clips' boxes are worked out after this many vertices, so that a check stays quick.
enum { MAX_CHECKED_VERTICES = 1 << 24 };

const CheckKind gltf_file_kind = {"a glTF model", gltf_is, .extension = ".gltf"};

static cJSON *box_json(const MeshData *mesh)
{
    const Box box = mesh_data_bounds(mesh);
    cJSON *json = cJSON_CreateArray();
    for (int i = 0; i < 6; i++) {
        const double side = box.center.raw[i % 3] + (i < 3 ? -1.0 : 1.0) * box.half.raw[i % 3];
        cJSON_AddItemToArray(json, cJSON_CreateNumber(round(side * 1e4) / 1e4 + 0));
    }
    return json;
}

static int count_joints(const Gltf *gltf)
{
    bool *is_counted = memory_new((size_t)gltf->nodes_count);
    int count = 0;
    for (int i = 0; i < gltf->bones_count; i++) {
        const GltfBone *bone = &gltf->bones[i];
        count += bone->is_joint && !is_counted[bone->node];
        is_counted[bone->node] |= bone->is_joint;
    }
    free(is_counted);
    return count;
}

// Those that nodes show. In a level, each takes draw calls of its own.
static int count_meshes(const Gltf *gltf)
{
    int count = 0;
    for (int i = 0; i < gltf->nodes_count; i++) {
        const GltfNode *node = &gltf->nodes[i];
        count += node->mesh >= 0 && gltf_find_mesh(gltf, node->key) == i;
    }
    return count;
}

static void add_clips(cJSON *json, Gltf *gltf)
{
    cJSON *boxes = cJSON_AddObjectToObject(json, "clip_boxes");
    cJSON *lengths = cJSON_AddObjectToObject(json, "clip_seconds");
    int checked = 0;
    for (int i = 0; i < gltf->clips_count; i++) {
        const GltfClip *clip = &gltf->clips[i];
        cJSON_AddNumberToObject(lengths, clip->name, round(clip->seconds * 1e3) / 1e3);
        if (checked < MAX_CHECKED_VERTICES) {
            MeshData mesh = {0};
            gltf_pose_mix(gltf, &(GltfMix){clip, clip->seconds / 2, 1}, 1, -1);
            gltf_pose_joints(gltf);
            gltf_add_model(&mesh, gltf);
            cJSON_AddItemToObject(boxes, clip->name, box_json(&mesh));
            checked += mesh.vertices_count + gltf->nodes_count;
            mesh_data_free(&mesh);
        }
    }
}

// The file takes the place of MODEL_CUBE, which keeps its textures until the game ends.
bool gltf_file_check(Game *game, const char *path, Error *error)
{
    Gltf *gltf = &game->resources->gltf_files.files[MODEL_CUBE];
    if (!gltf_read(gltf, path, file_read, error)) {
        return false;
    }
    MeshData *mesh = &game->resources->meshes.preview.mesh;
    gltf_add_model(mesh, gltf);

    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "format", "gltf");
    cJSON_AddNumberToObject(json, "triangles", gltf->triangles);
    cJSON_AddNumberToObject(json, "draws", mesh->parts_count);
    cJSON_AddNumberToObject(json, "meshes", count_meshes(gltf));
    cJSON_AddNumberToObject(json, "joints", count_joints(gltf));
    cJSON_AddNumberToObject(json, "clips", gltf->clips_count);
    cJSON_AddItemToObject(json, "box", box_json(mesh));
    cJSON *nodes = cJSON_AddArrayToObject(json, "nodes");
    for (int i = 0; i < gltf->nodes_count; i++) {
        cJSON_AddItemToArray(nodes, cJSON_CreateString(gltf->nodes[i].name));
    }
    add_clips(json, gltf);
    json_print_line(json);
    if (mesh->vertices_count) { // A file of clips may have none.
        render_show_preview(&game->world, mesh_data_bounds(mesh));
        game->world.render[entity_with(&game->world, HAS_RENDER)].palette[0] = 0xffffff;
    }
    return true;
}
