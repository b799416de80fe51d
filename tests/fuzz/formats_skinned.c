// glTF. The input is at once the level of the example `skinned`, its character and its sword.
#include "check_kinds.h"
#include "drive.h"
#include "fuzz.h"

#include "base/assets.h"

#include <stdlib.h>

CheckFunction gltf_file_check;

static void check_indices(const Game *game, uint32_t variant)
{
    MeshData mesh = model_triangles(game, MODEL_SQUIRE, variant, true);
    for (int i = 0; i < mesh.indices_count; i++) {
        if (mesh.indices[i] >= (uint32_t)mesh.vertices_count) {
            abort(); // The driver would read past its buffer.
        }
    }
    mesh_data_free(&mesh);
}

static bool try_gltf(void)
{
    Game *game = drive_new(1, "");
    Error error;
    const bool loaded = gltf_file_check(game, "input.glb", &error);
    if (loaded) {
        game_begin(game, SCENE_ARENA);
        check_indices(game, GLTF_POSED);
        EACH (&game->world, e, HAS_CHARACTER) {
            animate_play(&game->world, e, "Chop", .from = "spine", .start = 0.3f, .speed = 20);
        }
        drive_bot(game, 3);
    }
    game_free(game);
    return loaded;
}

const Format formats[] = {{"gltf", ".glb", try_gltf}, {0}};
