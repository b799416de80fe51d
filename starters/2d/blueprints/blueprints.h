// The mixins and effects that blueprints, actions and systems share. The blueprints themselves are
// spawned by id, from the maps. Each is centred in the 16-pixel cell that it was put in.
#pragma once

#include "core.h"

#define CELL 16.0f

// The order of drawing. A map's layers go behind all of these, unless they have a "layer" property.
enum { DRAW_PROPS = 1, DRAW_ACTORS, DRAW_EFFECTS = 4, DRAW_WORDS };

// Gives it a child that is a soft light, `size` pixels across.
void glow(Builder parent, vec3s position, float size);

// Flattens it by this fraction, or stretches it if that is negative. It then springs back.
void squash(World *world, Entity e, float amount);

// Bursts of particles. A larger one also flies farther.
void raise_dust(World *world, vec3s position, int count);
void throw_sparks(World *world, vec3s position, int count);
