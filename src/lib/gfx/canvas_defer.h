// For the parts that put images, shapes and fonts on the canvas, since a tick can't use OpenGL.
#pragma once

#include "base/log.h"
#include "gfx/canvas.h"

// `paint` is called with a copy of the data each time that the canvas is painted.
static inline void canvas_defer(Canvas *canvas, CanvasPaint *paint, const void *data, size_t size)
{
    if (size > (size_t)(MAX_CANVAS_DATA - canvas->data_size)) {
        log_warning_once("the canvas is full: raise MAX_CANVAS_DATA (%d)", MAX_CANVAS_DATA);
        return;
    }
    canvas_add(canvas, (CanvasQuad){.data = canvas->data_size, .paint = paint});
    memcpy(canvas->data + canvas->data_size, data, size);
    canvas->data_size += ((int)size + 7) / 8 * 8; // So that the next is aligned for any type.
}
