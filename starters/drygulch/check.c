// --check: reads one MagicaVoxel file, and sets it on a stage for --screenshot. It also reads
// images and sounds.
#include "blueprints/blueprints.h"

#include "audio/sound_file.h"
#include "voxel/vox_file.h"

#include <stdlib.h>

static void show(Game *game, const char *path, const VoxFile *file)
{
    World *world = &game->world;
    const vec3s size = {(float)(file->high[0] - file->low[0] + 1),
                        (float)(file->high[2] - file->low[2] + 1),
                        (float)(file->high[1] - file->low[1] + 1)};
    Voxels *preview = &game->resources->meshes.preview.voxels;
    voxels_add_file(preview, file);
    preview->file = path;
    preview->scale = 0.9f * VIEW_HEIGHT / glms_vec3_norm(size);
    preview->pivot.y = size.y / 2;

    world_clear(world);
    world->sky = (Sky){.toward_sun = {-1, 3, 2},
                       .sun = 0xe0d8c8,
                       .sky = 0xb0b8c8,
                       .bounce = 0x908880,
                       .background = 0x30343c};
    blu_camera(spawn(world), 30, 35, VIEW_HEIGHT);
    ADD(spawn(world), Render, MODEL_CUBE, .palette = {0x30343c});
    transform_update(world);
}

static bool check_vox(Game *game, const char *path, Bytes bytes, Error *error)
{
    VoxFile file;
    if (!vox_parse(bytes, &file, error)) {
        return fail(error, "%s: %s", path, error->text);
    }
    vox_print_summary(&file);
    show(game, path, &file);
    free(file.cells);
    return true;
}

bool game_check(Game *game, const char *path, Error *error)
{
    Bytes bytes;
    if (!file_read(path, &bytes, error)) {
        return false;
    }
    bool ok = false;
    if (vox_is(bytes)) {
        ok = check_vox(game, path, bytes, error);
    } else if (sound_file_is(bytes)) {
        ok = sound_file_check(path, bytes, error);
    } else if (image_is(bytes)) {
        ok = image_check(path, bytes, error);
    } else {
        fail(error, "%s: it isn't a MagicaVoxel file, an image or a sound", path);
    }
    free(bytes.data);
    return ok;
}
