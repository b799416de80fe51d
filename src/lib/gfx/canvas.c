#include "gfx/canvas.h"

#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>

CanvasShape canvas_shape = {{640, 360}, {864, 480}, .density = 1};

void canvas_clear(Canvas *canvas)
{
    canvas->count = canvas->data_size = 0;
    canvas->anchor = VEC2(0, 0);
}

void canvas_add(Canvas *canvas, CanvasQuad quad)
{
    if (canvas->count == MAX_CANVAS_QUADS) {
        log_warning_once("the canvas is full: raise MAX_CANVAS_QUADS (%d)", MAX_CANVAS_QUADS);
        return;
    }
    quad.anchor = canvas->anchor;
    canvas->quads[canvas->count++] = quad;
}

void canvas_rect(Canvas *canvas, Rect rect, Color color)
{
    canvas_add(canvas, (CanvasQuad){rect, .glyph = -1, color, color});
}

void canvas_fill(Canvas *canvas, Color color)
{
    const vec2s size = canvas_shape.size;
    canvas_rect(canvas, (Rect){-size.x, -size.y, 3 * size.x, 3 * size.y}, color);
}

void canvas_panel(Canvas *canvas, Rect r, Color color, Color rim)
{
    canvas_rect(canvas, (Rect){r.x + 1, r.y + 1, r.width - 2, r.height - 2}, color);
    canvas_rect(canvas, (Rect){r.x + 1, r.y, r.width - 2, 1}, rim);
    canvas_rect(canvas, (Rect){r.x + 1, r.y + r.height - 1, r.width - 2, 1}, rim);
    canvas_rect(canvas, (Rect){r.x, r.y + 1, 1, r.height - 2}, rim);
    canvas_rect(canvas, (Rect){r.x + r.width - 1, r.y + 1, 1, r.height - 2}, rim);
}

static const Fields style_fields =
    FIELDS(FIELD_COLOR(TextStyle, color), FIELD_OPTIONAL_COLOR(TextStyle, outline),
           {FIELD_WORDS(TextStyle, align, KIND_ENUM)}, FIELD_OR(TextStyle, scale, 1),
           FIELD(TextStyle, is_complete));

void canvas_text_written(const char *call, Canvas *canvas, vec2s at, TextStyle written,
                         const char *format, ...)
{
    char text[MAX_CANVAS_TEXT];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length >= MAX_CANVAS_TEXT) {
        log_warning_once("a text is cut short: raise MAX_CANVAS_TEXT (%d)", MAX_CANVAS_TEXT);
    }

    TextStyle style = written;
    if (!written.is_complete &&
        !initializer_fill_defaults(style_fields, &style, &written, initializer_argument(call, 2))) {
        fields_fill_defaults(style_fields, &style);
    }
    const float scale = style.scale;
    const Color outline = style.is_complete || style.outline ? style.outline : NO_OUTLINE;
    for (TextLayout layout = {text, style.align}; scale > 0 && text_layout_next(&layout);) {
        // One more pixel all round, for the outline.
        const Rect rect = {at.x + (ceilf(layout.start) + layout.x - 1) * scale,
                           at.y + (layout.line * FONT_HEIGHT - 1) * scale,
                           (FONT_MAX_WIDTH + 2) * scale, (FONT_HEIGHT + 2) * scale};
        canvas_add(canvas, (CanvasQuad){rect, .glyph = layout.glyph, style.color, outline});
    }
}

vec2s canvas_text_size(const char *text)
{
    return glms_vec2_mul(text_layout_size((TextLayout){text}), VEC2(1, FONT_HEIGHT));
}

float canvas_pixel_scale(vec2s pixels)
{
    const vec2s size = canvas_shape.size;
    const float fit = fminf(fmaxf(pixels.x, 1) / size.x, fmaxf(pixels.y, 1) / size.y);
    // The small addition makes up for rounding in the density.
    return canvas_shape.whole_pixels && fit >= 1 ? floorf(fit + 1e-4f) : fit;
}

float canvas_scale(vec2s window_size)
{
    const float density = canvas_shape.density;
    return canvas_pixel_scale(glms_vec2_scale(window_size, density)) / density;
}

vec2s canvas_from_window(vec2s point, vec2s window_size)
{
    const float scale = canvas_scale(window_size);
    const float x = (point.x - window_size.x / 2) / scale;
    const float y = (point.y - window_size.y / 2) / scale;
    const vec2s most = canvas_shape.most;
    return VEC2((canvas_shape.size.x + glm_clamp(2 * x, -most.x, most.x)) / 2,
                (canvas_shape.size.y + glm_clamp(2 * y, -most.y, most.y)) / 2);
}

vec2s canvas_margin(vec2s window_size)
{
    return glms_vec2_sub(canvas_from_window(window_size, window_size), canvas_shape.size);
}
