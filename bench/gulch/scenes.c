// Prints what each of Dry Gulch's scenes costs to build, to mesh and to draw, in milliseconds. Each
// figure is the least of several tries.
#include "core.h"

#include "base/assets.h"
#include "gfx/surface.h"
#include "platform/host.h"
#include "platform/window.h"

#include <SDL.h>
#include <glad/gl.h>
#include <stdio.h>

enum { TRIES = 4 };

typedef struct {
    int width, height;
    Quality quality;
} Picture;

static double time_frame(const Game *game, Surface *surface, Picture picture)
{
    surface_fit(surface, picture.width, picture.height, 0);
    const double start = host_now();
    Frame frame = frame_begin(surface->framebuffer, picture.width, picture.height);
    frame.quality = picture.quality;
    game_paint(game, &frame);
    glFinish();
    return (host_now() - start) * 1e3;
}

// Building takes the scene's function and its first tick. Meshing is what its first frame costs
// beyond the second; the driver discards the triangles of both, to keep its own time small.
static void print_build(Game *game, Surface *surface, Scene scene)
{
    const Picture tiny = {64, 36, QUALITY_LOW};
    double build = INFINITY;
    double frames[2] = {INFINITY, INFINITY};
    glEnable(GL_RASTERIZER_DISCARD);
    for (int i = 0; i < TRIES; i++) {
        const double start = host_now();
        scene_change(game, scene);
        game_step(game, (Input){0});
        build = fmin(build, (host_now() - start) * 1e3);
        frames[0] = fmin(frames[0], time_frame(game, surface, tiny));
        frames[1] = fmin(frames[1], time_frame(game, surface, tiny));
    }
    glDisable(GL_RASTERIZER_DISCARD);
    printf("%-7s %8d %6.1f %6.1f", names_get(scene_names, (int)scene).text, game->world.count,
           build, frames[0] - frames[1]);
}

static void print_frames(Game *game, Surface *surface)
{
    static const Picture pictures[] = {
        {640, 360, QUALITY_LOW}, {1280, 720, QUALITY_LOW}, {1280, 720, QUALITY_HIGH}};
    for (int i = 0; i < TICKS_PER_SECOND; i++) { // Until it has faded in.
        game_step(game, (Input){0});
    }
    for (int i = 0; i < COUNT(pictures); i++) {
        double least = INFINITY;
        for (int tried = 0; tried < TRIES; tried++) {
            least = fmin(least, time_frame(game, surface, pictures[i]));
        }
        printf(" %13.1f", least);
    }
}

int main(int argc, char **argv)
{
    (void)argc, (void)argv; // SDL wants a main() that takes them.
    assets_add_folder(STARTER_ASSETS);
    assets_add_folder(SOURCE_ASSETS);
    Window window;
    Error error;
    if (!window_open(&window, "Scenes", 16, 16, true, &error)) {
        printf("Skipped: %s\n", error.text);
        return 0;
    }
    Game *game = game_new(1);
    Surface surface = {0};
    const bool can_draw = painter_open(&game->resources->painter);
    game_start(game);
    printf("Drawn by %s\n", (const char *)glGetString(GL_RENDERER));
    printf("scene   entities  build   mesh   640x360 low  1280x720 low 1280x720 high\n");
    for (Scene scene = 0; can_draw && scene < SCENE_COUNT; scene++) {
        print_build(game, &surface, scene);
        if (entity_with(&game->world, HAS_CONTROL_PLAYER)) { // The others are backdrops to menus.
            print_frames(game, &surface);
        }
        printf("\n");
    }
    surface_free(&surface);
    game_free(game);
    window_close(&window);
    SDL_Quit();
    return can_draw ? 0 : 1;
}
