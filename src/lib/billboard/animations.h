// Reads a file of sprite animations, as docs/animations.md describes it. Playing needs no state
// but a time, so a clip carries on when its variant changes. Lengths are in pixels.
#pragma once

#include "base/file.h"
#include "base/names.h"
#include "math/vec.h"

// A file past either is refused.
enum { MAX_ANIMATIONS = 256, MAX_ANIMATION_FRAMES = 128 };

#define ANIMATION_MODES(X) \
    X(ANIMATION_LOOP)      \
    X(ANIMATION_ONESHOT)   \
    X(ANIMATION_PINGPONG)
typedef enum { ANIMATION_MODES(AS_ENUM) } AnimationMode;

// As the camera sees them: north is away from it, and east is to its right.
typedef enum { FACING_NORTH, FACING_SOUTH, FACING_EAST, FACING_WEST, FACINGS } BillboardFacing;

// Frames that lie side by side.
typedef struct {
    int row, column; // In frames.
    int frames;
    int frame_width, frame_height;
    float speeds[MAX_ANIMATION_FRAMES]; // Seconds for each frame.
    bool constant_speed;
    bool flip_x, flip_y;
    bool animate, forward, mirror;
    AnimationMode mode;
} AnimationStrip;

typedef struct {
    char name[32];
    AnimationStrip strips[FACINGS];
} AnimationClip;

typedef struct {
    char image[256];
    AnimationClip *clips; // At least one.
    int clips_count;
} Animations;

// `read` is asset_read or file_read. The error names the file and the cause, and leaves
// `animations` empty.
bool animations_read(const char *path, FileReader *read, Animations *animations, Error *error);
void animations_free(Animations *animations);

// Ignores case and underscores. NULL if there is none.
const AnimationClip *animations_find(const Animations *animations, const char *name);

// How something that faces along `forward` looks to a camera whose right is `right`.
BillboardFacing facing_seen(vec3s forward, vec3s right);

// The frame that shows `seconds` after the start, from 0.
int strip_frame_at(const AnimationStrip *strip, float seconds);

// Whether it has played once by then, or there and back.
bool strip_is_over(const AnimationStrip *strip, float seconds);
