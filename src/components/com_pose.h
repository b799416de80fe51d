// Plays the clips of the entity's glTF model, by name. Joints aren't entities: the pose follows
// from these few numbers, so it rewinds and saves as the rest does. docs/models.md has more.
//
//     animate_play(world, knight, "Walk", .speed = 1.5f);
//     animate_play(world, knight, "Chop", .from = "spine", .once = true, .on_end = ACTION_STRUCK);
#pragma once

#include "data/initializer.h"
#include "gltf_models.h"

enum {
    CLIP_NAME_BYTES = 48,
    JOINT_NAME_BYTES = 32,
    POSE_TRACKS = 3, // The clip that is playing, and two that are fading out.
};

typedef struct {
    const char *clip;
    float speed; // 1 unless it is given. Under 0 it plays backward.
    float fade;  // Seconds to cross-fade from what was playing: 0.15 unless it is given.
    float start; // Seconds into the clip. It keeps a crowd out of step.
    bool once;   // It stops at its end. Otherwise it loops.
    bool restart;
    const char *from; // A joint. It moves only that and those under it, over the body's clip.
    Action on_end;    // Dispatched for the entity, at the end of each loop too.
    Action on_cue;    // Dispatched whenever the clip passes `cue` seconds.
    float cue;
} ClipPlay;

typedef struct {
    char clip[CLIP_NAME_BYTES]; // "" shows what is beneath: the body's clip, or the model at rest.
    float time;                 // Seconds into it.
    float speed;
    float step;   // How far the last tick took it.
    float weight; // Of one that is fading out. The first track has all that the others leave.
    bool once, ended;
} PoseTrack;
#define POSE_TRACK_FIELDS                                                         \
    FIELD_TEXT(PoseTrack, clip), FIELD(PoseTrack, time), FIELD(PoseTrack, speed), \
        FIELD(PoseTrack, step), FIELD(PoseTrack, weight), FIELD(PoseTrack, once), \
        FIELD(PoseTrack, ended)

typedef struct {
    PoseTrack tracks[POSE_TRACKS];
    float fade, cue;
    Action on_end, on_cue;
} PoseLayer;
#define POSE_LAYER_FIELDS                                                        \
    FIELD_STRUCTS(PoseLayer, tracks, POSE_TRACK_FIELDS), FIELD(PoseLayer, fade), \
        FIELD(PoseLayer, cue), FIELD_ENUM(PoseLayer, on_end, ACTIONS),           \
        FIELD_ENUM(PoseLayer, on_cue, ACTIONS)

typedef struct {
    PoseLayer body, upper;
    char from[JOINT_NAME_BYTES]; // Where the upper layer begins.
    uint32_t tick;               // When it last moved, so that a paused game holds still.
} Pose;
#define POSE_FIELDS                                                                            \
    FIELD_STRUCT(Pose, body, POSE_LAYER_FIELDS), FIELD_STRUCT(Pose, upper, POSE_LAYER_FIELDS), \
        FIELD_TEXT(Pose, from), FIELD(Pose, tick)

// The arguments are the members of a ClipPlay. It adds the Pose if there is none. It is safe in
// every tick: the clip that is playing only takes the new speed and actions, unless it is to
// restart.
#define animate_play(world, e, ...) \
    animate_play_written(world, e, &(const ClipPlay){__VA_ARGS__}, EXPANDED_TEXT({__VA_ARGS__}))
void animate_play_written(World *world, Entity e, const ClipPlay *written, const char *text);

// Fades the clip out, if it is playing.
void animate_stop(World *world, Entity e, const char *clip);

// False once it has ended, or another has taken its place.
bool animate_is_playing(const World *world, Entity e, const char *clip);

// The matrix from a joint, or any other node, to the entity. An unknown name gives a warning, and
// the identity.
mat4s pose_joint(const Game *game, Entity e, const char *joint);

// Fades from the layer's clip to another. sys_pose uses it too.
void pose_layer_change(PoseLayer *layer, PoseTrack next);
