// --check: reads one .obj or .vox file, and sets it on a stage for --screenshot. It also reads
// images and sounds.
#include "core.h"

#include "audio/sound_file.h"
#include "obj/obj.h"
#include "voxel/vox_file.h"

#include <stdio.h>
#include <stdlib.h>

static bool check_obj(MeshData *mesh, const char *path, Error *error)
{
    int materials = 0;
    if (!obj_read(mesh, path, file_read, &materials, error)) {
        return false;
    }
    printf("{\"format\": \"obj\", \"triangles\": %d, \"materials\": %d}\n", mesh->indices_count / 3,
           materials);
    return true;
}

static bool check_vox(Voxels *voxels, Box *bounds, Bytes bytes, const char *path, Error *error)
{
    VoxFile file;
    if (!vox_parse(bytes, &file, error)) {
        return fail(error, "%s: %s", path, error->text);
    }
    vox_print_summary(&file);
    voxels_add_file(voxels, &file);
    voxels->file = path;
    bounds->half = VEC3((float)(file.high[0] - file.low[0] + 1) / 2,
                        (float)(file.high[2] - file.low[2] + 1) / 2,
                        (float)(file.high[1] - file.low[1] + 1) / 2);
    bounds->center.y = bounds->half.y;
    free(file.cells);
    return true;
}

// The preview stands in for MODEL_CUBE. Whatever its size, it is made 20 units from corner to
// corner.
static void show(World *world, Box bounds)
{
    const float scale = 10 / fmaxf(glms_vec3_norm(bounds.half), 1e-6f);
    world_clear(world);
    world->sky = (Sky){{-1, 3, 2}, 0xe0d8c8, 0xb0b8c8, 0x908880, 0x30343c};
    const Builder camera = spawn(world);
    ADD(camera, Transform, .rotation = rotation_degrees(-25, 30, 0));
    ADD(camera, Camera, .height = 22);
    const Builder model = spawn(world);
    ADD(model, Transform, glms_vec3_scale(bounds.center, -scale), .scale = {scale, scale, scale});
    ADD(model, Render, MODEL_CUBE, .palette = {0xe06050, 0x60b060, 0x6080e0, 0xe0c050});
    transform_update(world);
}

bool game_check(Game *game, const char *path, Error *error)
{
    Bytes bytes;
    if (!file_read(path, &bytes, error)) {
        return false;
    }
    ModelData *preview = &game->resources->meshes.preview;
    Box bounds = {0};
    bool ok = false;
    if (bytes.size == 0) {
        fail(error, "%s: it is empty", path);
    } else if (vox_is(bytes)) {
        ok = check_vox(&preview->voxels, &bounds, bytes, path, error);
    } else if (obj_is(bytes)) {
        ok = check_obj(&preview->mesh, path, error);
        bounds = mesh_data_bounds(&preview->mesh);
    } else if (sound_file_is(bytes)) {
        ok = sound_file_check(path, bytes, error);
    } else if (image_is(bytes)) {
        ok = image_check(path, bytes, error);
    } else {
        fail(error, "%s: it isn't a Wavefront .obj, a MagicaVoxel file, an image or a sound", path);
    }
    free(bytes.data);
    show(&game->world, bounds);
    return ok;
}
