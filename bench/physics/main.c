// The program bench-physics, which `bench` runs for these workloads. It gives each engine the same
// scene, and measures how well each holds it with the same code.
#include "../workload.h"
#include "engine.h"

#include "base/log.h"
#include "base/memory.h"
#include "math/random.h"
#include "physics/gap.h"

#include <stdio.h>
#include <stdlib.h>

enum { SETTLING_FRAMES = 180, PYRAMID_WIDTH = 40, RAYS = 10000 };
#define RAY_LENGTH 100.0f
#define FIELD_REACH 50.0f // The shapes of `rays` fill a cube twice this across.

typedef struct {
    const Engine *engine;
    void *space;
    Solid *solids;
    int solids_count, solids_capacity;
    int walls; // They come first.
    vec3s bin; // Half its width and depth, and the height that bodies are poured from. Or zero.
    Random random;
    int frames;
    vec3s (*rays)[2]; // Each has its start and its way.
    int hits;
    double shares;
} Trial;

static void add_solid(Trial *trial, vec3s at, vec3s half, versors turn, bool is_ball, bool is_fixed)
{
    APPEND(trial->solids, (Solid){{at.x, at.y, at.z},
                                  {turn.x, turn.y, turn.z, turn.w},
                                  {half.x, half.y, half.z},
                                  is_ball,
                                  is_fixed});
    trial->walls += is_fixed;
}

static void add_wall(Trial *trial, vec3s at, vec3s half)
{
    add_solid(trial, at, half, (versors){0, 0, 0, 1}, false, true);
}

// From 0.6 to 1 across, and every other is a ball.
static void add_pebble(Trial *trial, vec3s at, bool flat, bool is_fixed)
{
    const bool is_ball = trial->solids_count % 2;
    vec3s half = glms_vec3_adds(random_vec3(&trial->random, 0.1f), 0.4f);
    half = is_ball ? glms_vec3_broadcast(half.x) : half;
    half.z = flat ? 0 : half.z;
    const vec3s angles = random_vec3(&trial->random, 180);
    add_solid(trial, at, half, rotation_degrees(flat ? 0 : angles.x, flat ? 0 : angles.y, angles.z),
              is_ball, is_fixed);
}

static void add_pile(Trial *trial, int count, bool flat)
{
    const float spacing = flat ? 1.42f : 1.74f; // So that none begins inside another.
    const int across = flat ? 56 : 9;
    const int deep = flat ? 1 : across;
    const float half = spacing * (float)across / 2;
    trial->bin = VEC3(half, flat ? 26 : 9, flat ? 0 : half);
    add_wall(trial, VEC3(0, -1, 0), VEC3(half + 2, 1, flat ? 0 : half + 2));
    for (int side = -1; side <= 1; side += 2) {
        add_wall(trial, VEC3((half + 1) * (float)side, 40, 0), VEC3(1, 40, flat ? 0 : half + 2));
        if (!flat) {
            add_wall(trial, VEC3(0, 40, (half + 1) * (float)side), VEC3(half, 40, 1));
        }
    }
    for (int i = 0; i < count; i++) {
        const div_t place = div(i, across);
        const div_t layer = div(place.quot, deep);
        const vec3s cell =
            glms_vec3_adds(VEC3((float)place.rem, (float)layer.quot, (float)layer.rem), 0.5f);
        add_pebble(
            trial,
            VEC3(cell.x * spacing - half, cell.y * spacing, flat ? 0 : cell.z * spacing - half),
            flat, false);
    }
}

static void add_pyramid(Trial *trial)
{
    add_wall(trial, VEC3(0, -1, 0), VEC3(100, 1, 0));
    for (int row = 0; row < PYRAMID_WIDTH; row++) {
        for (int i = 0; i < PYRAMID_WIDTH - row; i++) {
            const vec3s at = {(float)i + (float)(row - PYRAMID_WIDTH) / 2, (float)row + 0.5f};
            add_solid(trial, at, VEC3(0.5f, 0.5f), (versors){0, 0, 0, 1}, false, false);
        }
    }
}

static void add_field(Trial *trial, int count)
{
    for (int i = 0; i < count; i++) {
        add_pebble(trial, random_vec3(&trial->random, FIELD_REACH), false, true);
    }
    trial->rays = memory_new(RAYS * sizeof *trial->rays);
    for (int i = 0; i < RAYS; i++) {
        trial->rays[i][0] = random_vec3(&trial->random, FIELD_REACH);
        trial->rays[i][1] = glms_vec3_scale_as(random_vec3(&trial->random, 1), RAY_LENGTH);
    }
}

static void *start_trial(const Workload *workload, const Engine *engine)
{
    Trial *trial = memory_new(sizeof *trial);
    *trial = (Trial){engine, .random = {1}};
    if (strcmp(workload->name, "rays") == 0) {
        add_field(trial, workload->entities);
    } else if (strcmp(workload->name, "pyramid-2d") == 0) {
        add_pyramid(trial);
    } else {
        add_pile(trial, workload->entities, strcmp(workload->name, "pile-2d") == 0);
    }
    const int iterations = strcmp(workload->name, "pile-2d") == 0 ? 10 : 20; // See the docs.
    trial->space = engine->open(trial->solids, trial->solids_count, iterations);
    for (int i = 0; i < (trial->rays ? 1 : SETTLING_FRAMES); i++) {
        engine->step(trial->space);
    }
    return trial;
}

static void cast_rays(Trial *trial)
{
    trial->hits = 0;
    trial->shares = 0;
    for (int i = 0; i < RAYS; i++) {
        const float share =
            trial->engine->ray(trial->space, trial->rays[i][0].raw, trial->rays[i][1].raw);
        trial->hits += share < 1;
        trial->shares += share;
    }
}

// A pile goes on being poured: in every other frame, one of its bodies is dropped in again.
static void run_frame(void *state)
{
    Trial *trial = state;
    if (trial->rays) {
        cast_rays(trial);
        return;
    }
    const int drop = trial->frames++ / 2;
    if (trial->bin.y > 0 && trial->frames % 2) {
        const vec3s along = {(float)(drop * 3 % 7) / 3.5f - 0.9f, 1,
                             (float)(drop * 2 % 5) / 2.5f - 0.8f};
        trial->engine->drop(trial->space,
                            trial->walls + drop * 7 % (trial->solids_count - trial->walls),
                            glms_vec3_mul(along, trial->bin).raw);
    }
    trial->engine->step(trial->space);
}

static Convex shape_of(const Solid *solid)
{
    const vec3s at = {solid->position[0], solid->position[1], solid->position[2]};
    const float *turn = solid->rotation;
    const Convex box =
        convex_turned(convex_box((Box){at, {solid->half[0], solid->half[1], solid->half[2]}}),
                      (versors){turn[0], turn[1], turn[2], turn[3]});
    const Convex shape = solid->is_ball ? convex_sphere(at, solid->half[0]) : box;
    return solid->half[2] == 0 ? convex_flat(shape) : shape;
}

static void describe_bodies(const Trial *trial, char *text, size_t size)
{
    Convex *shapes = memory_new((size_t)trial->solids_count * sizeof(Convex));
    int lost = 0;
    int touching = 0;
    float drift = 0;
    float deepest = 0;
    float sum = 0;
    for (int i = 0; i < trial->solids_count; i++) {
        Solid solid = trial->solids[i];
        const vec3s start = shape_of(&solid).center;
        trial->engine->read(trial->space, i, &solid);
        shapes[i] = shape_of(&solid);
        drift = fmaxf(drift, glms_vec3_distance(shapes[i].center, start));
        lost += i >= trial->walls && !(shapes[i].center.y > 0);
        for (int k = 0; k < i && i >= trial->walls; k++) {
            const bool is_near =
                k < trial->walls || glms_vec3_distance2(shapes[i].center, shapes[k].center) < 4;
            const float depth =
                is_near ? fmaxf(-convex_gap(&shapes[i], &shapes[k], 0).distance, 0) : 0;
            touching += depth > 0;
            deepest = fmaxf(deepest, depth);
            sum += depth;
        }
    }
    const int length = snprintf(text, size, "%d lost, overlap %.4f mean and %.3f most", lost,
                                (double)sum / MAX(touching, 1), (double)deepest);
    if (trial->bin.y == 0) {
        snprintf(text + length, size - (size_t)length, ", drift %.3f", (double)drift);
    }
    free(shapes);
}

static void describe(void *state, char *text, size_t size)
{
    const Trial *trial = state;
    if (trial->rays) {
        snprintf(text, size, "%d hit, mean length %.2f", trial->hits,
                 trial->shares / RAYS * RAY_LENGTH);
    } else {
        describe_bodies(trial, text, size);
    }
}

static uint64_t finish_trial(void *state)
{
    Trial *trial = state;
    uint64_t checksum = (uint64_t)trial->hits;
    for (int i = 0; i < trial->solids_count; i++) {
        trial->engine->read(trial->space, i, &trial->solids[i]);
        checksum = hash_number(
            checksum, hash_bytes((const uint8_t *)trial->solids[i].position, sizeof(float[3])));
    }
    trial->engine->close(trial->space);
    free(trial->solids);
    free(trial->rays);
    free(trial);
    return checksum;
}

#define VARIANT(name)                                   \
    static void *start_##name(const Workload *workload) \
    {                                                   \
        return start_trial(workload, &name##_engine);   \
    }                                                   \
    static const Variant name##_variant[] = {           \
        {#name, start_##name, run_frame, finish_trial, describe}, {0}};

VARIANT(game)
#ifdef WITH_CHIPMUNK
VARIANT(chipmunk)
#else
#define chipmunk_variant NULL
#endif
#ifdef WITH_BULLET
VARIANT(bullet)
#else
#define bullet_variant NULL
#endif

static const Workload workloads[] = {
    {"pile-2d", game_variant, chipmunk_variant, .entities = 2000, .frames = 200},
    {"pyramid-2d", game_variant, chipmunk_variant,
     .entities = PYRAMID_WIDTH * (PYRAMID_WIDTH + 1) / 2, .frames = 200},
    {"pile-3d", game_variant, bullet_variant, .entities = 1000, .frames = 200},
    {"rays", game_variant, bullet_variant, .entities = 10000, .frames = 40},
};

int main(int argc, char **argv)
{
    for (int i = 0; i < COUNT(workloads) && argc > 1; i++) {
        if (strcmp(argv[1], workloads[i].name) == 0) {
            return workload_run(&workloads[i], argc > 2) ? 0 : 1;
        }
    }
    log_error("run this through bench");
    return 2;
}
