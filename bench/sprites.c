// The program bench-sprites, which `bench sprites` runs: a tick of the example `bunnies` with all
// its sprites, and a frame up to where the driver would be given the buffer.
#include "core.h"
#include "workload.h"

#include "base/assets.h"
#include "base/memory.h"

#include <stdlib.h>

#define BLEND 0.5f
enum { WIDTH = 1280, HEIGHT = 720, SCALE = 2 }; // Pixels, and how many make a unit.

static void *start_game(const Workload *workload)
{
    (void)workload;
    Game *game = game_new(1);
    game_begin(game, SCENE_SWARM);
    for (ImageId image = 0; image < IMAGE_COUNT; image++) { // As if they were on the GPU.
        Image *pixels = &image_sheet(game, image)->texture.image;
        free(pixels->pixels);
        pixels->pixels = NULL;
    }
    return game;
}

static void frame_game(void *state)
{
    Game *game = state;
    game_step(game, (Input){0});
    Frame frame = {.width = WIDTH,
                   HEIGHT,
                   canvas_shape.size,
                   .blend = BLEND,
                   .has_background = true,
                   .game = game};
    Painter *painter = &game->resources->painter;
    painter->queue_count = painter->in_order = 0;
    game_draw(game, &frame);
    painter->on_flush[FLUSH_SORT](painter, &frame);
}

// Of all that the shader reads.
static uint64_t checksum_of(const ScreenQuad *quads, int count)
{
    uint64_t checksum = 0;
    for (int i = 0; i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)&quads[i];
        checksum = hash_number(checksum, hash_bytes(bytes, offsetof(ScreenQuad, texture)));
    }
    return checksum;
}

static uint64_t finish_game(void *state)
{
    Game *game = state;
    const Painter *painter = &game->resources->painter;
    const uint64_t checksum = checksum_of(painter->queue, painter->queue_count);
    game_free(game);
    return checksum;
}

typedef struct {
    vec2s at, velocity;
    int cell;
} BareBunny;

typedef struct {
    BareBunny bunnies[MAX_BUNNIES];
    ScreenQuad quads[MAX_BUNNIES];
} Floor;

static void *start_floor(const Workload *workload)
{
    Floor *floor = memory_new(sizeof(Floor));
    Game *game = start_game(workload);
    const World *world = &game->world;
    BareBunny *next = floor->bunnies;
    EACH (world, e, HAS_BUNNY) {
        const vec3s at = world->transform[e].position;
        *next++ = (BareBunny){{at.x, at.y}, world->bunny[e].velocity, world->sprite[e].frame};
    }
    game_free(game);
    return floor;
}

// The pixel of the window that a coordinate falls on.
static float pixel_of(float units, int pixels)
{
    const float exact = units * SCALE + 0.5f;
    const int whole = (int)exact - (exact < (float)(int)exact);
    return (float)whole + (float)pixels / 2;
}

static void frame_floor(void *state)
{
    Floor *floor = state;
    for (int i = 0; i < MAX_BUNNIES; i++) {
        BareBunny *bunny = &floor->bunnies[i];
        const vec2s at = bunny->at;
        vec2s *velocity = &bunny->velocity;
        velocity->x = fabsf(at.x) > MEADOW_WIDTH / 2 ? copysignf(velocity->x, -at.x) : velocity->x;
        velocity->y = at.y < MEADOW_FLOOR ? fabsf(velocity->y) : velocity->y - BUNNY_GRAVITY * TICK;
        bunny->at = VEC2(at.x + velocity->x * TICK, at.y + velocity->y * TICK);

        // A cell is 12 by 15, and its middle is half a texel below a whole one.
        const float x = pixel_of(glm_lerp(at.x, bunny->at.x, BLEND), WIDTH);
        const float y = pixel_of(glm_lerp(at.y, bunny->at.y, BLEND) + 0.5f, HEIGHT);
        const float left = (x - 6 * SCALE) * (2.0f / WIDTH) - 1;
        const float right = (x + 6 * SCALE) * (2.0f / WIDTH) - 1;
        const float top = (y + 7 * SCALE) * (2.0f / HEIGHT) - 1;
        const float bottom = (y - 8 * SCALE) * (2.0f / HEIGHT) - 1;
        ScreenQuad *quad = &floor->quads[i];
        for (int k = 0; k < 4; k++) {
            quad->corners[k] = (vec4s){k & 1 ? right : left, k & 2 ? bottom : top, 0, 1};
        }
        quad->source = (Rect){12 * (float)bunny->cell, 0, 12, 15};
        quad->tint = 0xffffff;
        quad->shade = 0;
    }
}

static uint64_t finish_floor(void *state)
{
    Floor *floor = state;
    const uint64_t checksum = checksum_of(floor->quads, MAX_BUNNIES);
    free(floor);
    return checksum;
}

int main(int argc, char **argv)
{
    assets_add_folder(STARTER_ASSETS);
    const Variant variants[] = {{"game", start_game, frame_game, finish_game},
                                {"floor", start_floor, frame_floor, finish_floor},
                                {0}};
    const Workload workload = {"sprites", variants, .entities = MAX_BUNNIES, .frames = 100};
    return workload_run(&workload, strcmp(argv[argc - 1], "--json") == 0) ? 0 : 1;
}
