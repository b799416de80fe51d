// The player's settings, in game->resources->options. They change only what is seen and heard:
// they aren't in a replay, so game logic must not depend on them.
#pragma once

#include "data/save_file.h"
#include "gfx/frame.h"

typedef struct {
    float effects_volume; // From 0 to 1.
    float music_volume;
    bool fullscreen;
    Quality quality;
    bool shake;  // Of the camera.
    bool rumble; // Of the gamepads.
} Options;
#define OPTIONS_FIELDS                                                        \
    FIELD_OR(Options, effects_volume, 1), FIELD_OR(Options, music_volume, 1), \
        FIELD(Options, fullscreen), FIELD_ENUM(Options, quality, QUALITIES),  \
        FIELD_OR(Options, shake, true), FIELD_OR(Options, rumble, true)

// They are loaded at the start. To keep a change, call options_store().
extern const SaveFormat options_format;
