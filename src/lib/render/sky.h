// The light, the background and the fog of a whole scene.
#pragma once

#include "base/color.h"
#include "math/vec.h"

typedef struct {
    vec3s toward_sun; // Of any length. With none, the sun is high, toward +X and +Z.
    Color sun;
    Color sky;        // Lights what faces up, in the shade too.
    Color bounce;     // Lights what faces down. Walls get half of each.
    Color background; // Where nothing is drawn.
    float vignette;   // How much the corners darken, from 0 to 1.

    // These three are for perspective views. For a black zenith, write COLOR_BLACK.
    Color zenith;          // Optional: the background turns to this overhead, and the sun shows.
    float fog_distance;    // If not 0, things fade into the background, and are gone this far away.
    float shadow_distance; // How far ahead shadows reach. Less is sharper. 0 means 40.
} Sky;
#define SKY_FIELDS                                                                    \
    FIELD(Sky, toward_sun), FIELD_COLOR(Sky, sun), FIELD_COLOR(Sky, sky),             \
        FIELD_COLOR(Sky, bounce), FIELD_COLOR(Sky, background), FIELD(Sky, vignette), \
        FIELD_COLOR(Sky, zenith), FIELD(Sky, fog_distance), FIELD(Sky, shadow_distance)
