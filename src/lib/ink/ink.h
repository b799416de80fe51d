// Turns shapes into quads for the painter, which shaders/ink.glsl gives smooth edges. A shape is
// given in its own units, and a matrix places it. Widths are in pixels, whatever its distance.
#pragma once

#include "gfx/painter.h"
#include "math/ear_clip.h"

// Scratch space, kept so that a steady frame allocates nothing. It starts zeroed.
typedef struct {
    vec3s *points; // A shape's outline.
    int points_count, points_capacity;
    vec3s *run; // The part of a stroke that is in view, in pixels and depth.
    int run_count, run_capacity;
    vec4s corners[MAX_POLYGON_POINTS]; // These three are in clip space.
    vec4s inner[MAX_POLYGON_POINTS];
    vec4s outer[MAX_POLYGON_POINTS];
    int triangles[3 * MAX_POLYGON_POINTS];
} InkBuffers;
void ink_buffers_free(InkBuffers *buffers);

typedef struct {
    Painter *painter;
    InkBuffers *buffers;
    ScreenQuad look; // Each quad starts as a copy of it.
    mat4s to_clip;
    vec2s pixels; // The size of the frame.
    float width;  // Of the outline. INFINITY fills the shape.
    float blur;   // How far an edge spreads each way. Filled polygons and pies ignore it.
    bool on_top;  // No 3D scene hides it.
} Ink;

// Lines with round ends and joins. The width must be finite.
void ink_stroke(const Ink *ink, const vec3s *points, int count, bool is_closed);

// The points lie in one plane, and go round either way. The edges must not cross.
void ink_fill(const Ink *ink, const vec3s *points, int count);

// These lie in the XY plane, round its origin, and are filled or outlined. Angles are in degrees,
// from +X toward +Y.
void ink_polygon(const Ink *ink, const vec2s *points, int count, bool is_closed);
void ink_rect(const Ink *ink, vec2s size, float corner);
void ink_circle(const Ink *ink, float radius);
void ink_arc(const Ink *ink, float radius, float from, float to);

// What a quad holds, in pixels from the bottom left of the frame:
//
//                  `source`                       `params`
//     INK_FILL     Nothing                        The opacity at each corner
//     INK_BOX      Its middle, and its X axis     Half its size, its corner's radius, and its width
//     INK_SEGMENT  Its two ends                   The points before and after, or the ends again
typedef enum { INK_FILL, INK_BOX, INK_SEGMENT } InkKind;

// A copy of the look, with the kind and the pen packed into its `shade`.
ScreenQuad ink_quad(const Ink *ink, InkKind kind);

// Sets the corners of a quad from its middle and its two half axes, in pixels.
void ink_place(const Ink *ink, ScreenQuad *quad, vec2s middle, vec2s across, vec2s up, float z);

// From clip space to pixels and depth.
vec3s ink_to_pixels(const Ink *ink, vec4s clip);
