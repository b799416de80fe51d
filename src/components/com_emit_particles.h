// Gives off particles: squares in 2D, cubes in a 3D scene, or images in either. They live in a
// pool, not as entities, so they outlast their emitter. docs/juice.md has recipes.
#pragma once

#include "data/initializer.h"
#include "particle_cubes.h"
#include "sprite/patch.h"
#include "types.h"

#ifndef MAX_PARTICLES
#define MAX_PARTICLES 1024
#endif

#ifndef PARTICLES_LAYER
#define PARTICLES_LAYER 1000 // The default `layer`.
#endif

// A game needs no list of images until it has one to show.
#ifdef IMAGES
#define PARTICLE_IMAGES(X) IMAGES(X)
#else
#define PARTICLE_IMAGES(X) X(IMAGE_NONE, "")
#endif

typedef struct {
    Color color;     // With color_fade(), it is see-through. For an image, it is an optional tint.
    Color end_color; // Optional: it turns to this as it ages.
    float size;      // Its width at the start, in world units.
    float lifespan;  // Seconds. Each particle lives for a random half to all of this.
    vec3s velocity;
    float scatter;  // The most that is added to the velocity on each axis.
    float gravity;  // Units a second squared. If it is negative, they rise.
    bool glows;     // It shows its own colour, whatever the light.
    float interval; // Seconds between particles.
    float wait;     // Seconds until the next one.

    vec3s area;     // They start anywhere in a box of this size.
    float speed;    // Each also flies off in a random direction, at half to all of this.
    float drag;     // How fast they slow down, per second: 1 is light, and 10 is a puff.
    float spin;     // The most degrees a second, either way. With any, they start at any angle.
    float stretch;  // Seconds. Each points along its path, and is longer by this much of it.
    float end_size; // Its width at the end.
    float fade_in;  // The share of its life, from 0 to 1, that it takes to appear.
    float fade_out; // The share that it takes to vanish.
    Blend blend;    // BLEND_ADD glows. In a 3D scene, only BLEND_NORMAL gives a cube.
    int layer;      // As for a Sprite.

    // These need the part particle_images.
    uint32_t image; // A row of IMAGES. The first has no file, and stands for none.
    char clip[32];  // It plays once over each one's life. If it is empty, `cell` shows.
    int cell;
} EmitParticles;
#define EMIT_PARTICLES_FIELDS                                                                      \
    FIELD_OPTIONAL_COLOR(EmitParticles, color), FIELD_OPTIONAL_COLOR(EmitParticles, end_color),    \
        FIELD_OR(EmitParticles, size, 1), FIELD_OR(EmitParticles, lifespan, 1),                    \
        FIELD(EmitParticles, velocity), FIELD(EmitParticles, scatter),                             \
        FIELD(EmitParticles, gravity), FIELD(EmitParticles, glows),                                \
        FIELD_OR(EmitParticles, interval, 0.1f), FIELD(EmitParticles, wait),                       \
        FIELD(EmitParticles, area), FIELD(EmitParticles, speed), FIELD(EmitParticles, drag),       \
        FIELD(EmitParticles, spin), FIELD(EmitParticles, stretch), FIELD(EmitParticles, end_size), \
        FIELD(EmitParticles, fade_in), FIELD(EmitParticles, fade_out),                             \
        FIELD_ENUM(EmitParticles, blend, BLENDS), FIELD_OR(EmitParticles, layer, PARTICLES_LAYER), \
        FIELD_ENUM(EmitParticles, image, PARTICLE_IMAGES), FIELD_TEXT(EmitParticles, clip),        \
        FIELD(EmitParticles, cell)

// A burst, with no entity. What the braces leave out has its default, as in ADD. In a variable,
// each zero stands for its default.
//
//     particles_emit(world, at, 20, (EmitParticles){0xffcc00, .speed = 8, .drag = 3});
#define particles_emit(...) particles_emit_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void particles_emit_written(const char *arguments, World *world, vec3s position, int count,
                            EmitParticles written);

// The rest is for the systems that move and draw particles.

// As particles_emit(), with no defaults.
void particles_add(World *world, vec3s position, int count, const EmitParticles *kind);

typedef struct {
    vec3s position, velocity;
    Color color, end_color;
    float size, gravity, lifespan, age;
    bool glows;
    float degrees; // At the start.
    float spin, drag, stretch, end_size, fade_in, fade_out;
    Blend blend;
    int layer;
    uint32_t image;
    char clip[32];
    int cell;
} Particle;
#define PARTICLE_FIELDS                                                                           \
    FIELD(Particle, position), FIELD(Particle, velocity), FIELD_COLOR(Particle, color),           \
        FIELD_COLOR(Particle, end_color), FIELD(Particle, size), FIELD(Particle, gravity),        \
        FIELD(Particle, lifespan), FIELD(Particle, age), FIELD(Particle, glows),                  \
        FIELD(Particle, degrees), FIELD(Particle, spin), FIELD(Particle, drag),                   \
        FIELD(Particle, stretch), FIELD(Particle, end_size), FIELD(Particle, fade_in),            \
        FIELD(Particle, fade_out), FIELD_ENUM(Particle, blend, BLENDS),                           \
        FIELD_OR(Particle, layer, PARTICLES_LAYER), FIELD_ENUM(Particle, image, PARTICLE_IMAGES), \
        FIELD_TEXT(Particle, clip), FIELD(Particle, cell)

// A pool.
typedef struct {
    int count;
    uint32_t moved_tick; // So that they hold still while the game is paused.
    Particle list[MAX_PARTICLES];
} Particles;
#define PARTICLES_FIELDS                                                        \
    FIELD_UP_TO(Particles, count, MAX_PARTICLES), FIELD(Particles, moved_tick), \
        FIELD_STRUCTS(Particles, list, PARTICLE_FIELDS)

// A particle with the position, age, size, colour and angle to draw, `blend` of the way from the
// last tick.
Particle particle_shown(const World *world, int index, float blend);

// Whether a 3D scene shows it as a cube. Any other faces the camera.
static inline bool particle_is_cube(const Particle *particle)
{
    return !particle->image && particle->blend == BLEND_NORMAL;
}

// Makes `patch` the particle's image, one unit wide. The part particle_images defines it. The
// default warns, and leaves the patch as it is.
void particle_image(const Game *game, const Particle *particle, SpritePatch *patch);
