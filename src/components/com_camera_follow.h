// Makes a 2D camera follow an entity, or frame several by zooming out, and keeps its view within
// bounds in a window of any shape. The camera must have no parent.
//
//     camera_follow(world, hero, (CameraFollow){.dead_zone = {24, 48}, .bounds = level});
#pragma once

#include "data/initializer.h"
#include "gfx/frame.h"
#include "math/box.h"
#include "types.h"

#ifndef MAX_CAMERA_TARGETS
#define MAX_CAMERA_TARGETS 16
#endif

// A pool, so play may change these at any time, as in world->camera_follow.bounds = room. Lengths
// are in world units.
typedef struct {
    vec2s offset;     // From the target to where the camera looks.
    vec2s dead_zone;  // The size of a box in which the target moves without moving the camera.
    float stiffness;  // How fast it catches up, per second: 5 trails softly, and 60 never lags.
    vec2s look_ahead; // Seconds of the target's motion that it leads by, along each axis.
    Box bounds;       // It shows nothing outside. An axis with no size has no bounds.
    float padding;    // The least room between any of several targets and the edge of the view.
    float max_height; // The farthest that it zooms out for them.
    Ref camera;       // For a split screen. With none, it moves the main camera.

    // The rest look after themselves.
    Ref targets[MAX_CAMERA_TARGETS];
    vec2s focus;      // The middle of the dead zone.
    vec2s lead;       // How far it looks ahead now.
    float own_height; // The Camera's height from before it zoomed out, or 0.
    bool has_begun;   // Until then, it cuts to its place.
} CameraFollow;
#define CAMERA_FOLLOW_FIELDS                                                                     \
    FIELD(CameraFollow, offset), FIELD(CameraFollow, dead_zone),                                 \
        FIELD_OR(CameraFollow, stiffness, 5), FIELD(CameraFollow, look_ahead),                   \
        FIELD_STRUCT(CameraFollow, bounds, FIELD(Box, center), FIELD(Box, half)),                \
        FIELD_OR(CameraFollow, padding, 32), FIELD_OR(CameraFollow, max_height, INFINITY),       \
        FIELD_REF(CameraFollow, targets), FIELD(CameraFollow, focus), FIELD(CameraFollow, lead), \
        FIELD(CameraFollow, own_height), FIELD(CameraFollow, has_begun),                         \
        FIELD_REF(CameraFollow, camera)

// A pool: those that name their camera.
typedef struct {
    CameraFollow all[MAX_VIEWS];
} CameraFollows;
#define CAMERA_FOLLOWS_FIELDS FIELD_STRUCTS(CameraFollows, all, CAMERA_FOLLOW_FIELDS)

// Follows only this entity, or 0 for none yet. The first target of a scene gets a cut, and later
// ones a glide. What the braces leave out has its default, and so has each zero in a variable.
#define camera_follow(...) camera_follow_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void camera_follow_written(const char *arguments, World *world, Entity target,
                           CameraFollow written);

// What moves this camera, or NULL. Play may change it. The second is for a system that draws.
CameraFollow *camera_following(World *world, Entity camera);
const CameraFollow *camera_follow_of(const World *world, Entity camera);

// Keeps one more entity in the main camera's view, or one fewer. One that is destroyed drops out by
// itself, and with none left the camera stays where it is.
void camera_follow_too(World *world, Entity target);
void camera_unfollow(World *world, Entity target);

// The nearest centre at which a view of this size is within the bounds. One that is larger than
// they are is centred on them.
vec3s camera_within_bounds(const CameraFollow *follow, vec3s center, vec2s size);
