// A list of rectangles and text, to be painted later. It needs no OpenGL. The canvas has one size
// and Y down. It is scaled to fit the window; a wider or taller window shows more around it.
#pragma once

#include "base/color.h"
#include "data/initializer.h"
#include "gfx/font.h"
#include "gfx/frame.h"

#include <stdalign.h>

#ifndef CANVAS_WIDTH // The build takes these two from game.h, if it defines them.
#define CANVAS_WIDTH 640
#define CANVAS_HEIGHT 360
#endif
// The most that any window shows. Beyond it there are black bars.
#define CANVAS_WIDEST ((int)(CANVAS_WIDTH * 27 / 20))
#define CANVAS_TALLEST ((int)(CANVAS_HEIGHT * 4 / 3))

// The same sizes for src/lib, which is built without game.h. game_new() sets them.
typedef struct {
    vec2s size, most;
    bool whole_pixels; // A canvas unit is a whole number of pixels, if the window has room for one.
    float density;     // Pixels for each window unit, such as 2 on a Retina display.
} CanvasShape;
extern CanvasShape canvas_shape;

enum {
    MAX_CANVAS_QUADS = 16384,
    MAX_CANVAS_TEXT = 4096,   // Bytes in one call, with the final zero.
    MAX_CANVAS_DATA = 524288, // Bytes for canvas_defer(), in one tick.
};

typedef struct {
    float x, y, width, height;
} Rect;

// When it is written out in a call, as in (TextStyle){UI_TEXT, .align = ALIGN_RIGHT}, it has no
// outline and a scale of 1 unless it gives others. In a variable, C can't tell a zero from a member
// that is left out, so make a style that is kept or passed on with canvas_style().
typedef struct {
    Color color;
    Color outline;
    Align align;
    float scale;      // At 1, a line is 12 high.
    bool is_complete; // No member is left out.
} TextStyle;

#define NO_OUTLINE 0xff000000 // Wholly transparent.

// Each value means what it says: an outline of 0x000000 is black, and a scale of 0 shows nothing.
static inline TextStyle canvas_style(Color color, Color outline, Align align, float scale)
{
    return (TextStyle){color, outline, align, scale, true};
}

// Queues ScreenQuads for something that a tick put on the canvas with this anchor.
typedef void CanvasPaint(Frame *frame, const void *data, vec2s anchor);

typedef struct {
    Rect rect;
    vec2s anchor;
    int glyph; // -1 for a plain rectangle.
    Color color;
    Color outline;
    int data;           // Where its bytes are in the Canvas.
    CanvasPaint *paint; // If it isn't NULL, it paints in place of the rectangle.
} CanvasQuad;

typedef struct {
    // What is added next keeps its distance from the window's edge, not the canvas's: -1 is left
    // or top, and 1 right or bottom. Widgets follow it too.
    vec2s anchor;
    int count, data_size;
    CanvasQuad quads[MAX_CANVAS_QUADS];
    alignas(8) char data[MAX_CANVAS_DATA];
} Canvas;

void canvas_clear(Canvas *canvas);
void canvas_add(Canvas *canvas, CanvasQuad quad);
void canvas_rect(Canvas *canvas, Rect rect, Color color);

// Covers the whole window.
void canvas_fill(Canvas *canvas, Color color);

// A rectangle with a rim and clipped corners.
void canvas_panel(Canvas *canvas, Rect rect, Color color, Color rim);

// `at` is the top of the first line. The text is UTF-8, and "\n" starts a line.
//
//     canvas_text(canvas, at, (TextStyle){UI_TEXT}, "%d coins", coins);
#define canvas_text(...) canvas_text_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void canvas_text_written(const char *call, Canvas *canvas, vec2s at, TextStyle written,
                         const char *format, ...) PRINTF_LIKE(5);

// The size of the text's lines together, at scale 1.
vec2s canvas_text_size(const char *text);

// Pixels for each canvas unit, and window units for each.
float canvas_pixel_scale(vec2s pixels);
float canvas_scale(vec2s window_size);
vec2s canvas_from_window(vec2s point, vec2s window_size);

// How far the window reaches beyond the canvas on each side: what an anchor of 1 adds.
vec2s canvas_margin(vec2s window_size);

static inline bool rect_contains(Rect rect, vec2s point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}
