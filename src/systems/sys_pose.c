// Advances each Pose's clips and cross-fades, and dispatches their actions.
#include "core.h"

typedef struct {
    bool cue, end;
} Passed;

// A clip that the model lacks has no length, so a game that waits for its end goes on.
static Passed advance(PoseTrack *track, float seconds, float cue)
{
    const float before = track->once ? glm_clamp(track->time, 0, seconds) : track->time;
    const float after = before + track->speed * TICK;
    Passed passed = {0};
    cue = glm_clamp(cue, 0, seconds);
    if (track->once) {
        const bool ended = track->speed == 0 ? track->ended : after < 0 || after > seconds;
        passed.cue = (before <= cue) != (after <= cue) && !(ended && track->ended);
        passed.end = ended && !track->ended;
        track->ended = ended;
        track->time = glm_clamp(after, 0, seconds);
        track->step = track->time - before;
    } else if (seconds > 0) {
        const float loops = floorf(after / seconds);
        passed.cue = ceilf((after - cue) / seconds) != ceilf((before - cue) / seconds);
        passed.end = loops != floorf(before / seconds);
        track->ended = false;
        track->time = after - loops * seconds;
        track->step = after - before;
    }
    return passed;
}

// The tracks that are fading out lose 1 / fade of the weight in a second, between them.
static void fade_out(PoseLayer *layer)
{
    float fading = 0;
    for (int i = 1; i < POSE_TRACKS; i++) {
        fading += layer->tracks[i].weight;
    }
    const float left = layer->fade > 0 ? fading - TICK / layer->fade : 0;
    for (int i = 1; i < POSE_TRACKS; i++) {
        if (left > 1e-4f) {
            layer->tracks[i].weight *= left / fading;
        } else {
            layer->tracks[i] = (PoseTrack){0};
        }
    }
}

static void advance_layer(Game *game, Entity e, PoseLayer *layer)
{
    Passed passed = {0};
    fade_out(layer);
    for (int i = POSE_TRACKS - 1; i >= 0; i--) {
        PoseTrack *track = &layer->tracks[i];
        passed = (Passed){0};
        if (track->clip[0]) {
            const GltfClip *clip = gltf_get_clip(game, game->world.render[e].model, track->clip);
            passed = advance(track, clip ? clip->seconds : 0, layer->cue);
        }
    }
    if (layer->tracks[0].ended && layer == &game->world.pose[e].upper) {
        pose_layer_change(layer, (PoseTrack){0}); // The body's clip takes those joints back.
    }
    const Action on_end = passed.end ? layer->on_end : ACTION_NONE; // on_cue may play another.
    dispatch(game, passed.cue ? layer->on_cue : ACTION_NONE, e, 0);
    dispatch(game, on_end, e, 0);
}

void sys_pose(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_POSE) {
        world->pose[e].tick = world->ticks;
        advance_layer(game, e, &world->pose[e].body);
        advance_layer(game, e, &world->pose[e].upper);
    }
}
