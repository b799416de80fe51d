// Gives off little cubes, or in 2D squares, that drift, shrink and change colour. They live in a
// pool, not as entities, so they outlast their emitter.
#pragma once

#include "data/initializer.h"
#include "types.h"

#ifndef MAX_PARTICLES
#define MAX_PARTICLES 1024
#endif

#ifndef PARTICLES_LAYER
#define PARTICLES_LAYER 1000 // In 2D, they are in front of the sprites of lower layers.
#endif

typedef struct {
    Color color;
    Color end_color; // Optional: it turns to this as it ages.
    float size;      // At the start, in world units.
    float lifespan;  // Seconds. Each particle lives for a random half to all of this.
    vec3s velocity;
    float scatter; // The most that is added to the velocity on each axis.
    float gravity; // Units a second squared. If it is negative, they rise.
    bool glows;
    float interval; // Seconds between particles.
    float wait;     // Seconds until the next one.
} EmitParticles;
#define EMIT_PARTICLES_FIELDS                                                          \
    FIELD_COLOR(EmitParticles, color), FIELD_OPTIONAL_COLOR(EmitParticles, end_color), \
        FIELD_OR(EmitParticles, size, 1), FIELD_OR(EmitParticles, lifespan, 1),        \
        FIELD(EmitParticles, velocity), FIELD(EmitParticles, scatter),                 \
        FIELD(EmitParticles, gravity), FIELD(EmitParticles, glows),                    \
        FIELD_OR(EmitParticles, interval, 0.1f), FIELD(EmitParticles, wait)

typedef struct {
    vec3s position, velocity;
    Color color, end_color;
    float size, gravity, lifespan, age;
    bool glows;
} Particle;
#define PARTICLE_FIELDS                                                                    \
    FIELD(Particle, position), FIELD(Particle, velocity), FIELD_COLOR(Particle, color),    \
        FIELD_COLOR(Particle, end_color), FIELD(Particle, size), FIELD(Particle, gravity), \
        FIELD(Particle, lifespan), FIELD(Particle, age), FIELD(Particle, glows)

// A pool.
typedef struct {
    int count;
    uint32_t moved_tick; // So that they hold still while the game is paused.
    Particle list[MAX_PARTICLES];
} Particles;
#define PARTICLES_FIELDS                                                        \
    FIELD_UP_TO(Particles, count, MAX_PARTICLES), FIELD(Particles, moved_tick), \
        FIELD_STRUCTS(Particles, list, PARTICLE_FIELDS)

// A particle with the position, size and colour to draw, `blend` of the way from the last tick.
Particle particle_shown(const World *world, int index, float blend);

// A burst, with no entity. What the braces leave out has its default, as in ADD:
//
//     particles_emit(world, at, 20, (EmitParticles){0xffcc00, .scatter = 8});
#define particles_emit(...) particles_emit_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void particles_emit_written(const char *arguments, World *world, vec3s position, int count,
                            EmitParticles written);
