// Makes a 2D scene dark, so that it shows by an ambient colour and by each Light. However many
// lights there are, they take one draw call, and their halos one more.
//
//     scene_darken(world, 0x202848);
//     ADD(torch, Light, 0xffb060, .range = 90, .flicker = 0.2f);
//
// It spares the canvas, and whatever is `unlit`, is pinned, or has a blend that isn't normal.
#pragma once

#include "gfx/frame.h"
#include "gfx/surface.h"
#include "types.h"

// A pool, so each scene starts with none.
typedef struct {
    bool on;
    Color ambient;               // Multiplies the colours where no light reaches.
    int first_layer, last_layer; // Layers outside these are unlit, such as a sky's.
} Darkness;
#define DARKNESS_FIELDS                                                                \
    FIELD(Darkness, on), FIELD_COLOR(Darkness, ambient), FIELD(Darkness, first_layer), \
        FIELD(Darkness, last_layer)

// The first call in a scene switches it on, for every layer. Later ones change only the colour.
void scene_darken(World *world, Color ambient);

// A resource.
typedef struct {
    bool loaded;
    unsigned disc_program;       // light.glsl.
    unsigned lit_program;        // canvas.glsl, made to read the surface.
    Surface surfaces[MAX_VIEWS]; // The light that falls on each part of each view.
} LightMap;
void light_map_free(LightMap *map);
