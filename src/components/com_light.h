// A point light, in a 3D scene or in a 2D one that com_darkness has made dark. In 3D it can be a
// spot light, which can cast shadows.
#pragma once

#include "types.h"

typedef struct {
    Color color;
    float strength; // 1 is as bright as a white sun.
    float range;    // It fades to nothing over this many world units.
    float halo;     // The radius of a glow in the air around it.
    float flicker;  // How far the strength dips, from 0 to 1.
    float cone;     // If not 0, it is a spot light this many degrees wide, in a 3D scene.
    vec3s toward;   // Which way a spot light points, in its entity's own axes.
    bool shadows;   // A spot light casts shadows.
} Light;
#define LIGHT_FIELDS                                                                               \
    FIELD_COLOR_OR(Light, color, 0xffffff), FIELD_OR(Light, strength, 1),                          \
        FIELD_OR(Light, range, 20), FIELD(Light, halo), FIELD(Light, flicker), FIELD(Light, cone), \
        FIELD_OR(Light, toward, {0, 0, 1}), FIELD(Light, shadows)

// Which way a spot light points in the world, given its entity's matrix. The length is 1.
static inline vec3s light_direction(const Light *light, const mat4s *matrix)
{
    vec3s way = {0};
    for (int i = 0; i < 3; i++) {
        way = vec3_along(way, matrix_column(matrix, i), light->toward.raw[i]);
    }
    const float length = glms_vec3_norm(way);
    return isnormal(length) ? glms_vec3_divs(way, length) : VEC3(0, 0, 1);
}

// Its strength in this tick, with the flicker. Each entity flickers in its own time.
static inline float light_strength(const Light *light, uint32_t ticks, Entity e)
{
    const float time = (float)(ticks % (3600 * TICKS_PER_SECOND)) * TICK + (float)e;
    const float dip = 0.5f + 0.3f * sinf(11 * time) + 0.2f * sinf(29 * time);
    return light->strength * (1 - light->flicker * dip);
}
