// Redraws all that a frame has so far through a shader: one screen effect, or a transition. The
// black bars stay as they are.
#pragma once

#include "gfx/painter.h"
#include "gfx/surface.h"

// The uniforms of screen.glsl, which explains them.
typedef struct {
    unsigned program; // From user_shaders_load(), with "screen" as its base.
    float amount, progress;
    vec2s center; // From -1 to 1 across the frame, with Y up.
    Color color;
    vec4s params;
    uint32_t ticks;
} ScreenPass;

// Copies the picture so far, for a shader to read. It warns, and returns false, if it can't.
bool screen_pass_copy(Surface *copy, const Frame *frame);
void screen_pass_draw(ScreenPass pass, const Surface *copy, const Painter *painter, Frame *frame);

// These paint at once, ahead of the painter's queue. The second stretches its quad over the frame.
void screen_pass_paint(ScreenQuad *quads, int count, const Painter *painter, Frame *frame);
void screen_pass_fill(ScreenQuad quad, const Painter *painter, Frame *frame);

// Fits a surface that shaders read between its pixels and at its edges. It warns if it can't.
bool screen_pass_fit(Surface *surface, int width, int height);
