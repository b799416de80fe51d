// A ribbon behind an entity, which tapers and fades. In a 3D scene it faces the camera. Trails live
// in a pool and take no bit, so one fades away after its entity is gone.
//
//     trail_start(world, bullet, (Trail){0xffcc00, .width = 6, .seconds = 0.3f});
#pragma once

#include "data/initializer.h"
#include "gfx/painter.h"
#include "types.h"

#ifndef MAX_TRAILS
#define MAX_TRAILS 256
#endif

#ifndef MAX_TRAIL_POINTS
#define MAX_TRAIL_POINTS 32 // A trail of more ticks than this has a point only every few ticks.
#endif

typedef struct {
    Color color;     // At the head. With color_fade(), it is see-through.
    Color end_color; // Optional: it turns to this toward the tail.
    float width;     // At the head, in world units.
    float seconds;   // How long each bit of it lasts.
    float end_width; // At the tail.
    float softness;  // From 0 for a sharp edge, to 1 for one that fades from the middle.
    Blend blend;     // BLEND_ADD glows.
    int layer;       // It is behind the sprites of its layer.
    bool glows;      // A dark 2D scene leaves it as it is.
} Trail;
#define TRAIL_FIELDS                                                                        \
    FIELD_COLOR_OR(Trail, color, 0xffffff), FIELD_OPTIONAL_COLOR(Trail, end_color),         \
        FIELD_OR(Trail, width, 1), FIELD_OR(Trail, seconds, 0.3f), FIELD(Trail, end_width), \
        FIELD(Trail, softness), FIELD_ENUM(Trail, blend, BLENDS), FIELD(Trail, layer),      \
        FIELD(Trail, glows)

// Gives the entity a trail, or a new look to the one that it has. What the braces leave out has its
// default, and so has each zero in a variable. transform_teleport() leaves a gap in it.
#define trail_start(...) trail_start_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void trail_start_written(const char *arguments, World *world, Entity e, Trail written);

// What it has left so far fades away.
void trail_stop(World *world, Entity e);

// The rest is for the systems that grow and draw trails.

typedef struct {
    vec3s position;
    float age; // Seconds.
} TrailPoint;

typedef struct {
    Ref entity;
    Trail look;
    int count;
    TrailPoint points[MAX_TRAIL_POINTS]; // From the head.
} TrailPath;
#define TRAIL_PATH_FIELDS                                                      \
    FIELD_REF(TrailPath, entity), FIELD_STRUCT(TrailPath, look, TRAIL_FIELDS), \
        FIELD_UP_TO(TrailPath, count, MAX_TRAIL_POINTS),                       \
        FIELD_STRUCTS(TrailPath, points, FIELD(TrailPoint, position), FIELD(TrailPoint, age))

// A pool.
typedef struct {
    int count;
    uint32_t moved_tick; // So that they hold still while the game is paused.
    TrailPath list[MAX_TRAILS];
} Trails;
#define TRAILS_FIELDS                                                  \
    FIELD_UP_TO(Trails, count, MAX_TRAILS), FIELD(Trails, moved_tick), \
        FIELD_STRUCTS(Trails, list, TRAIL_PATH_FIELDS)

// A resource.
typedef struct {
    bool loaded;
    unsigned program; // 0 if trail.glsl doesn't compile.
} TrailShader;
void trail_shader_free(TrailShader *shader);
