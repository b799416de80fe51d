// Paints everything that is flat, over whatever the frame has so far: first the quads that sprites,
// tiles and texts have queued, and then a Canvas. Each run of one texture takes one draw call.
#pragma once

#include "gfx/canvas.h"
#include "gfx/frame.h"

typedef struct {
    vec4s corners[4];  // In clip space: top left, top right, bottom left and bottom right.
    Rect source;       // In texels; nothing bleeds in from outside. With none, it is all `tint`.
    Color tint, shade; // What the texture's white becomes, and what its black becomes.
    unsigned texture;  // 0 is the built-in font.
    uint64_t order;    // For sorting the queue. The least is at the back.
} ScreenQuad;

typedef struct {
    unsigned program, vertex_array, buffer, font;
    ScreenQuad *queue; // Add to it with APPEND.
    int queue_count, queue_capacity;
} Painter;

// Needs an OpenGL context. Returns false, having logged why, if the shader can't be loaded.
bool painter_open(Painter *painter);
void painter_close(Painter *painter);

// Empties the queue, and leaves the canvas as it is.
void painter_paint(Painter *painter, const Canvas *canvas, Frame *frame);

// A glyph's place in the built-in font's texture: white, with a black outline one texel wide.
Rect painter_glyph(int glyph);
