// Poses one part of a figure from keyframe clips. Each part loops one clip, and can play another
// once over it. A clip moves only the parts that it has keys for, so legs can walk while an arm
// shoots. Clips and parts are the rows of CLIPS and PARTS in ids.h.
#pragma once

#include "types.h"

enum { MAX_KEYS = 8 };

typedef struct {
    float at;      // From 0, the start of the clip, to 1. Each key comes later than the last.
    vec3s degrees; // Pitch, yaw and roll.
    vec3s offset;  // From where the part rests.
} ClipKey;

typedef struct {
    float seconds;
    bool holds; // If played once, it stays at its end, and no other clip can replace it.
    ClipKey keys[PART_COUNT][MAX_KEYS]; // A part needs two or more.
} ClipData;

typedef struct {
    Part part;
    vec3s rest; // Its position when no clip moves it.
    Clip loop;
    float loop_time;
    Clip once;
    float once_time;
} Animate;
#define ANIMATE_FIELDS                                                                        \
    FIELD_ENUM(Animate, part, PARTS), FIELD(Animate, rest), FIELD_ENUM(Animate, loop, CLIPS), \
        FIELD(Animate, loop_time), FIELD_ENUM(Animate, once, CLIPS), FIELD(Animate, once_time)

// Adds the component, and puts the part at `rest`.
void animate(Builder builder, Part part, vec3s rest, Clip loop);

// Both reach every part under `root`. Asking for the clip that is already looping changes nothing.
void animate_loop(World *world, Entity root, Clip clip);
void animate_once(World *world, Entity root, Clip clip);

const ClipData *clip_data(Clip clip);
