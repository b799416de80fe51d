// Draws lines and textures over a frame, which a Canvas can't. Points go from -1 to 1, Y up.
#pragma once

#include "base/color.h"
#include "math/vec.h"

typedef struct {
    vec2s at, uv;
    Color color;
} DebugVertex;

// A zeroed one is ready to use.
typedef struct {
    unsigned program, vertex_array, buffer;
    DebugVertex *points; // Both ends of each line that waits to be drawn.
    int points_count, points_capacity;
} DebugDraw;

void debug_draw_line(DebugDraw *debug, vec2s from, vec2s to, Color color);
void debug_draw_flush(DebugDraw *debug);

// Draws at once, between two opposite corners. The texture is as image_upload() makes it.
void debug_draw_picture(DebugDraw *debug, unsigned texture, DebugVertex from, DebugVertex to);

void debug_draw_free(DebugDraw *debug);
