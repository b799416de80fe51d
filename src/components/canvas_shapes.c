// Shapes on the canvas. A tick records each one, and it is inked when the canvas is painted.
#include "core.h"

#include "draw_shapes.h"
#include "gfx/canvas_defer.h"

#include <string.h>

typedef enum { FIGURE_PATH, FIGURE_BOX, FIGURE_ARC, FIGURE_POLYGON } FigureKind;

typedef struct {
    FigureKind kind;
    Pen pen;
    vec2s center, size;
    float radius, from, to;
    int count;
} Figure;

// The canvas keeps it only as far as its last point.
typedef struct {
    Figure figure;
    vec2s points[MAX_POLYGON_POINTS];
} CanvasFigure;

static void paint_figure(Frame *frame, const void *data, vec2s anchor)
{
    const Figure *figure = data;
    const vec2s *points = (const vec2s *)((const char *)data + offsetof(CanvasFigure, points));
    const vec2s size = frame->canvas_size;
    Ink ink = inkwell_dip(frame, &figure->pen, (float)frame->height / size.y);
    const mat4s to_clip = {.col = {{2 / size.x},
                                   {0, -2 / size.y},
                                   {0},
                                   painter_canvas_point(frame, figure->center, anchor)}};
    // Y is down, so an anticlockwise angle is a negative one.
    const float degrees = figure->kind == FIGURE_PATH ? 0 : -figure->pen.degrees;
    ink.to_clip = matrix_under(&to_clip, glms_quat_mat4(rotation_degrees(0, 0, degrees)));
    ink.on_top = true;
    switch (figure->kind) {
    case FIGURE_BOX:
        ink_rect(&ink, figure->size, figure->pen.corner);
        break;
    case FIGURE_ARC:
        ink_arc(&ink, figure->radius, -figure->from, -figure->to);
        break;
    case FIGURE_PATH:
    case FIGURE_POLYGON:
        ink_polygon(&ink, points, figure->count, figure->kind == FIGURE_POLYGON);
        break;
    }
}

static void record_points(Canvas *canvas, Figure figure, const vec2s *points)
{
    if (figure.count > MAX_POLYGON_POINTS) {
        log_warning_once("a shape of %d points is left out: raise MAX_POLYGON_POINTS (%d)",
                         figure.count, MAX_POLYGON_POINTS);
    } else if (figure.count > 0) {
        const size_t size = (size_t)figure.count * sizeof *points;
        CanvasFigure whole; // It is large, so only the part that is used gets filled in.
        whole.figure = figure;
        memcpy(whole.points, points, size);
        canvas_defer(canvas, paint_figure, &whole, offsetof(CanvasFigure, points) + size);
    }
}

void canvas_line_written(const char *call, Canvas *canvas, vec2s from, vec2s to, Pen pen)
{
    canvas_path_written(call, canvas, (vec2s[]){from, to}, 2, pen); // Both have the Pen fourth.
}

void canvas_path_written(const char *call, Canvas *canvas, const vec2s *points, int count, Pen pen)
{
    pen.width = pen_width(&pen, call, 3, 1);
    record_points(canvas, (Figure){FIGURE_PATH, pen, .count = count}, points);
}

void canvas_box_written(const char *call, Canvas *canvas, Rect rect, Pen pen)
{
    pen.width = pen_width(&pen, call, 2, INFINITY);
    const Figure figure = {FIGURE_BOX,
                           pen,
                           {rect.x + rect.width / 2, rect.y + rect.height / 2},
                           {rect.width, rect.height}};
    canvas_defer(canvas, paint_figure, &figure, sizeof figure);
}

void canvas_circle_written(const char *call, Canvas *canvas, vec2s center, float radius, Pen pen)
{
    pen.width = pen_width(&pen, call, 3, INFINITY);
    const Figure figure = {FIGURE_ARC, pen, center, .radius = radius, 0, 360};
    canvas_defer(canvas, paint_figure, &figure, sizeof figure);
}

void canvas_arc_written(const char *call, Canvas *canvas, vec2s center, float radius, float from,
                        float to, Pen pen)
{
    pen.width = pen_width(&pen, call, 5, INFINITY);
    const Figure figure = {FIGURE_ARC, pen, center, .radius = radius, from, to};
    canvas_defer(canvas, paint_figure, &figure, sizeof figure);
}

void canvas_polygon_written(const char *call, Canvas *canvas, vec2s center, const vec2s *points,
                            int count, Pen pen)
{
    pen.width = pen_width(&pen, call, 4, INFINITY);
    record_points(canvas, (Figure){FIGURE_POLYGON, pen, center, .count = count}, points);
}
