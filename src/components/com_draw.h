// A flat widget that floats above an entity in the scene: words, a speech bubble or a bar.
#pragma once

#include "gfx/canvas.h"
#include "types.h"

#define WIDGETS(X)   \
    X(WIDGET_TEXT)   \
    X(WIDGET_BUBBLE) \
    X(WIDGET_BAR)
typedef enum { WIDGETS(AS_ENUM) } DrawWidget;

typedef struct {
    DrawWidget widget;
    Color color;
    float height; // World units above the entity's origin.
    float scale;
    float value; // How full a bar is, from 0 to 1.
    char text[80];
    uint32_t groups; // Which cameras see it, with the part `views`.
} Draw;
#define DRAW_FIELDS                                                                   \
    FIELD_ENUM(Draw, widget, WIDGETS), FIELD_COLOR(Draw, color), FIELD(Draw, height), \
        FIELD_OR(Draw, scale, 1), FIELD(Draw, value), FIELD_TEXT(Draw, text), FIELD(Draw, groups)

// A resource: where sys_draw puts the widgets of one frame.
typedef Canvas Overlay;
static inline void overlay_free(Overlay *overlay)
{
    canvas_clear(overlay);
}
