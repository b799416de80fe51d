// Prints what 200 animated copies of a character cost: draw calls, and the CPU's time for each. An
// argument names a .glb to use in place of the example's squire.
#include "core.h"

#include "base/assets.h"
#include "gfx/surface.h"
#include "platform/host.h"
#include "platform/window.h"

#include <SDL.h>
#include <stdio.h>

enum { COPIES = 200, TRIES = 20 };

typedef enum { AT_REST, ONE_CLIP, FADING, FADING_AND_LAYER, CASE_COUNT } Case;

static void spawn_crowd(Game *game, Case kind)
{
    World *world = &game->world;
    const Gltf *gltf = gltf_get(game, MODEL_SQUIRE);
    world_clear(world);
    world->sky = (Sky){.sun = 0xffffff};
    ADD(spawn(world), Camera, .height = 40);
    for (int i = 0; i < COPIES; i++) {
        const Entity e = spawn_at(world, VEC3((float)(i % 20), 0, (float)i / 20)).entity;
        ADD(builder_for(world, e), Render, MODEL_SQUIRE);
        for (int k = 0; k < (int)kind; k++) {
            animate_play(world, e, gltf->clips[(i + k) % gltf->clips_count].name, .fade = 100,
                         .start = (float)i, .from = k == 2 ? "spine" : NULL);
        }
    }
    transform_update(world);
}

// Only the game's own work: the tick, and the frame up to where the driver is given it.
static double time_crowd(Game *game, Frame *frame)
{
    double least = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        const double start = host_now();
        RUN(sys_pose);
        Renderer *renderer = render_begin(game, frame);
        EACH (&game->world, e, HAS_RENDER) {
            MeshLook look = {0};
            uint32_t variant = 0;
            render_pose(game, e, 0.5f, &look, &variant);
            renderer_mesh(renderer, meshes_get(game, MODEL_SQUIRE, variant), &game->world.matrix[e],
                          &look);
        }
        least = fmin(least, host_now() - start);
        frame->is_gathering = false;
    }
    return least * 1e6 / COPIES;
}

static void print_cases(Game *game, Surface *surface)
{
    static const char *const names[] = {"at rest", "one clip", "cross-fade", "cross-fade + layer"};
    const Gltf *gltf = gltf_get(game, MODEL_SQUIRE);
    printf("%d copies, each of %d nodes and %d triangles\n", COPIES, gltf->nodes_count,
           gltf->triangles);
    printf("%-20s %6s %12s %10s\n", "case", "draws", "us per copy", "x at rest");
    double rest = 0;
    for (Case kind = 0; kind < CASE_COUNT; kind++) {
        spawn_crowd(game, kind);
        Frame frame = frame_begin(surface->framebuffer, surface->width, surface->height);
        frame.quality = QUALITY_LOW;
        const double micros = time_crowd(game, &frame);
        rest = kind == AT_REST ? micros : rest;
        game_paint(game, &frame);
        printf("%-20s %6d %12.2f %10.1f\n", names[kind], frame.draw_calls, micros, micros / rest);
    }
}

int main(int argc, char **argv)
{
    assets_add_folder(STARTER_ASSETS);
    assets_add_folder(SOURCE_ASSETS);
    Window window;
    Error error;
    if (!window_open(&window, "Poses", 16, 16, true, &error)) {
        printf("Skipped: %s\n", error.text);
        return 0;
    }
    Game *game = game_new(1);
    Surface surface = {0};
    GltfFiles *files = &game->resources->gltf_files;
    files->loaded[MODEL_SQUIRE] = argc > 1;
    bool ok = argc < 2 || gltf_read(&files->files[MODEL_SQUIRE], argv[1], file_read, &error);
    ok = ok && (gltf_get(game, MODEL_SQUIRE)->clips_count || fail(&error, "it has no clips"));
    ok = ok && (surface_fit(&surface, 64, 36, 0) || fail(&error, "there is no framebuffer"));
    if (ok) {
        game->resources->scenes++;
        print_cases(game, &surface);
    } else {
        log_error("%s", error.text);
    }
    surface_free(&surface);
    game_free(game);
    window_close(&window);
    SDL_Quit();
    return !ok;
}
