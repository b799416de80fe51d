// Paints everything that is flat, over whatever the frame has so far: first the quads that sprites,
// tiles and texts have queued, and then a Canvas. Each run of quads with one texture, program and
// blend takes one draw call.
#pragma once

#include "gfx/canvas.h"
#include "gfx/frame.h"

#define BLENDS(X)                                   \
    X(BLEND_NORMAL)                                 \
    X(BLEND_ADD)      /* It glows, as fire does. */ \
    X(BLEND_MULTIPLY) /* It darkens what is behind. */
typedef enum { BLENDS(AS_ENUM) } Blend;

typedef struct {
    vec4s corners[4];  // In clip space: top left, top right, bottom left and bottom right.
    Rect source;       // In texels; nothing bleeds in from outside. With none, it is all `tint`.
    Color tint, shade; // What the texture's white becomes, and what its black becomes.
    unsigned texture;  // 0 is the built-in font.
    bool pinned;       // It isn't in the world.
    bool dims, lit;    // A dark scene may dim it; and one does, by the frame's light map.
    uint64_t order;    // For sorting the queue. The least is at the back.
    vec4s params;      // For `program`, as attribute 7.
    unsigned program;  // 0 is canvas.glsl. Another gets the same attributes and uniforms.
    Blend blend;
} ScreenQuad;

// The steps that wait for the next flush, so that they take in all that is queued, in their order.
typedef enum { FLUSH_DARKNESS, FLUSH_SORT, FLUSH_EFFECTS, FLUSH_WIDGETS, FLUSH_COUNT } FlushStep;

typedef struct Painter {
    unsigned program, vertex_array, buffer, font;
    ScreenQuad *queue; // Add to it with APPEND.
    int queue_count, queue_capacity;
    int in_order; // How many at its start are known to need no sorting.
    void (*on_flush[FLUSH_COUNT])(struct Painter *painter, Frame *frame); // Each is called once.
} Painter;

// Needs an OpenGL context. Returns false, having logged why, if the shader can't be loaded.
bool painter_open(Painter *painter);
void painter_close(Painter *painter);

// Takes the steps that are waiting, paints the queue, and empties it.
void painter_flush(Painter *painter, Frame *frame);

// Flushes the queue, and then paints the canvas, which it leaves as it is.
void painter_paint(Painter *painter, const Canvas *canvas, Frame *frame);

// A point on the canvas, in clip space.
vec4s painter_canvas_point(const Frame *frame, vec2s point, vec2s anchor);

// A glyph's place in the built-in font's texture: white, with a black outline one texel wide.
Rect painter_glyph(int glyph);
