#include "core.h"

#include "base/assets.h"
#include "gltf/pose.h"
#include "gltf/triangles.h"
#include "render/imported.h"

// The fourth column of a row, which only GLTF() gives.
#define AS_GLTF_ROW(...) GLTF_ROW(__VA_ARGS__, (0), (0), 0)
#define GLTF_ROW(id, function, Type, row, ...) [id] = {GLTF_MEMBERS row},
#define GLTF_MEMBERS(...) __VA_ARGS__
static const GltfRow rows[] = {MODELS(AS_GLTF_ROW)};

const char *gltf_path(Model model)
{
    return rows[model].path;
}

static void warn_of_name(Model model, const char *kind, const char *name, Name nearest)
{
    log_warning_once("%s: it has no %s \"%s\"%s",
                     rows[model].path ? rows[model].path : ((Names)NAMES(MODELS)).rows[model], kind,
                     name, names_hint(name, nearest.text).text);
}

// A bad file has had its own warning.
static bool is_bad(const Gltf *gltf, Model model)
{
    return rows[model].path && !gltf->nodes_count;
}

int gltf_get_node(const Game *game, Model model, const char *name)
{
    const Gltf *gltf = gltf_get(game, model);
    const int node = gltf_find_node(gltf, name);
    if (node < 0 && !is_bad(gltf, model)) {
        Name nearest = {0};
        for (int i = 0; i < gltf->nodes_count; i++) {
            names_keep_nearer(&nearest, name, gltf->nodes[i].name);
        }
        warn_of_name(model, "joint or node", name, nearest);
    }
    return node;
}

const GltfClip *gltf_get_clip(const Game *game, Model model, const char *name)
{
    const Gltf *gltf = gltf_get(game, model);
    const GltfClip *clip = gltf_find_clip(gltf, name);
    if (!clip && !is_bad(gltf, model)) {
        Name nearest = {0};
        for (int i = 0; i < gltf->clips_count; i++) {
            names_keep_nearer(&nearest, name, gltf->clips[i].name);
        }
        warn_of_name(model, "clip", name, nearest);
    }
    return clip;
}

static bool read_gltf_asset(Gltf *gltf, const char *path)
{
    Error error;
    const bool ok = gltf_read(gltf, path, asset_read, &error);
    if (!ok) {
        asset_warn(path, &error);
    }
    return ok;
}

Gltf *gltf_get(const Game *game, Model model)
{
    GltfFiles *files = &game->resources->gltf_files;
    Gltf *gltf = &files->files[model];
    const GltfRow *row = &rows[model];
    if (files->loaded[model] || !row->path) {
        return gltf;
    }
    files->loaded[model] = true;
    if (!read_gltf_asset(gltf, row->path)) {
        return gltf;
    }
    for (int i = 0; i < COUNT(row->hide) && row->hide[i]; i++) {
        const int root = gltf_get_node(game, model, row->hide[i]);
        for (int node = root; root >= 0 && node < gltf->nodes[root].end; node++) {
            gltf->nodes[node].hidden = true;
        }
    }
    for (int i = 0; i < COUNT(row->clips) && row->clips[i]; i++) {
        Gltf other;
        if (read_gltf_asset(&other, row->clips[i]) && !gltf_take_clips(gltf, &other)) {
            log_warning_once("%s: it has no clip that moves a joint of %s", row->clips[i],
                             row->path);
        }
        gltf_free(&other);
    }
    return gltf;
}

void gltf_files_free(GltfFiles *files)
{
    for (int i = 0; i < MODEL_COUNT; i++) {
        gltf_free(&files->files[i]);
    }
}

// The function of every GLTF() row.
void gltf_model(ModelData *data, uint32_t variant)
{
    Gltf *gltf = gltf_get(data->game, data->model);
    if (!gltf->nodes_count) {
        mesh_data_add_placeholder(&data->mesh);
        return;
    }
    if (variant == 0 || variant == GLTF_POSED) {
        gltf_pose_rest(gltf);
        gltf_pose_joints(gltf);
        (variant ? gltf_add_skinned_model : gltf_add_model)(&data->mesh, gltf);
        return;
    }
    const int node = gltf_find_mesh(gltf, variant);
    if (node < 0) {
        log_warning_once(
            "%s: a mesh that the world uses has been deleted or renamed, so it is left out",
            gltf_path(data->model));
        return;
    }
    gltf_add_node(&data->mesh, gltf, node);
}
