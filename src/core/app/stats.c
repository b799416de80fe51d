#include "app/stats.h"

#include "base/memory.h"
#include "data/json.h"

#include <stdlib.h>

static const Names outcome_names = NAMES(OUTCOMES);

void stats_add_scene(Stats *stats, Scene scene)
{
    for (int i = 0; i < stats->scene_count; i++) {
        if (stats->scenes[i] == scene) {
            return;
        }
    }
    stats->scenes[stats->scene_count++] = scene;
}

void stats_add_frame(Stats *stats, const Frame *frame, double seconds)
{
    APPEND(stats->frames.seconds, (float)seconds);
    stats->draw_calls = MAX(stats->draw_calls, frame->draw_calls);
    stats->triangles = MAX(stats->triangles, frame->triangles);
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

// The result is in seconds times `per_second`, to two decimal places.
static double percentile(Timings *timings, int percent, double per_second)
{
    if (!timings->seconds_count) {
        return 0;
    }
    qsort(timings->seconds, (size_t)timings->seconds_count, sizeof(float), compare_floats);
    const float seconds = timings->seconds[(int64_t)timings->seconds_count * percent / 100];
    return round(seconds * per_second * 100) / 100;
}

// Hashes only signatures, and positions to an eighth of a unit, to tell whether two maps are alike.
static uint64_t hash_layout(const World *world)
{
    uint64_t hash = world->layout.drawn;
    for (Entity e = 1; e <= world->last; e++) {
        hash = hash_number(hash, world->signature[e] & ~HAS_DIRTY);
        for (int axis = 0; axis < 3; axis++) {
            hash =
                hash_number(hash, (uint64_t)llroundf(world->transform[e].position.raw[axis] * 8));
        }
    }
    return hash;
}

void stats_print(Stats *stats, const Game *game)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "scene", names_get(scene_names, (int)game->scene).text);
    cJSON *scenes = cJSON_AddArrayToObject(json, "scenes");
    for (int i = 0; i < stats->scene_count; i++) {
        const Name name = names_get(scene_names, (int)stats->scenes[i]);
        cJSON_AddItemToArray(scenes, cJSON_CreateString(name.text));
    }
    cJSON_AddNumberToObject(json, "seed", game->seed);
    cJSON_AddNumberToObject(json, "ticks", game->ticks);
    cJSON_AddNumberToObject(json, "entities", game->world.count);
    json_add_hash(json, "hash", game_hash(game));
    json_add_hash(json, "layout", hash_layout(&game->world));
    cJSON_AddNumberToObject(json, "tick_us", percentile(&stats->ticks, 50, 1e6));
    cJSON_AddNumberToObject(json, "tick_us_p99", percentile(&stats->ticks, 99, 1e6));
    if (stats->frames.seconds_count) {
        cJSON_AddNumberToObject(json, "draw_calls", stats->draw_calls);
        cJSON_AddNumberToObject(json, "triangles", stats->triangles);
        cJSON_AddNumberToObject(json, "frame_ms", percentile(&stats->frames, 50, 1e3));
    }
    cJSON *state = cJSON_AddObjectToObject(json, "state");
    cJSON_AddStringToObject(state, "outcome", names_get(outcome_names, (int)game->outcome).text);
    game_report(game, state);
    json_print_line(json);
}

void stats_free(Stats *stats)
{
    free(stats->ticks.seconds);
    free(stats->frames.seconds);
    *stats = (Stats){0};
}
