// Lines and shapes with smooth edges, which need no entity and no asset. A draw_ call puts one in
// the world: make it in game_draw(). A canvas_ call puts one on the canvas: make it in a tick.
//
//     draw_circle(frame, center, 12, (Pen){0xffcc00, .layer = 2});
//     draw_line(frame, from, to, (Pen){0xffffff, .width = 2});
//     canvas_arc(canvas, VEC2(30, 30), 12, 90, 90 + 360 * fuel, (Pen){UI_ACCENT, .width = 3});
#pragma once

#include "ink/ink.h"
#include "types.h"

// Widths are in world units under a 2D camera. Under any other, and on the canvas, they are in
// canvas units, so a line is as wide near as far.
typedef struct {
    Color color;
    // If it is left out, a shape is filled and a line is 1 wide. A 0 that is written in the call
    // shows nothing; in a Pen that is a variable, C can't tell that from one that is left out.
    float width;
    float corner;  // The radius of a rectangle's corners.
    float degrees; // Turns a shape anticlockwise about its centre.
    float blur;    // How far the edges spread each way. Filled polygons and pies stay sharp.
    Blend blend;
    // The rest are for the world only.
    int layer;     // As for a Sprite. It is in front of the sprites of its layer.
    Entity entity; // If not 0, places are in this entity's space, and move smoothly with it.
    vec3s normal;  // The way that a flat shape faces, if not +Z. {0, 1, 0} lays it on the ground.
    bool on_top;   // The 3D scene doesn't hide it.
    bool unlit;    // A dark 2D scene leaves it as it is.
} Pen;

// Call each function below by the name of its macro, and leave out `call`. That is the text of the
// arguments, which says whether the Pen has a width.
#define PEN_CALL(function, ...) function(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
#define draw_line(...) PEN_CALL(draw_line_written, __VA_ARGS__)
#define draw_path(...) PEN_CALL(draw_path_written, __VA_ARGS__)
#define draw_rect(...) PEN_CALL(draw_rect_written, __VA_ARGS__)
#define draw_circle(...) PEN_CALL(draw_circle_written, __VA_ARGS__)
#define draw_arc(...) PEN_CALL(draw_arc_written, __VA_ARGS__)
#define draw_polygon(...) PEN_CALL(draw_polygon_written, __VA_ARGS__)
#define draw_wire_box(...) PEN_CALL(draw_wire_box_written, __VA_ARGS__)
#define draw_wire_sphere(...) PEN_CALL(draw_wire_sphere_written, __VA_ARGS__)
#define canvas_line(...) PEN_CALL(canvas_line_written, __VA_ARGS__)
#define canvas_path(...) PEN_CALL(canvas_path_written, __VA_ARGS__)
#define canvas_box(...) PEN_CALL(canvas_box_written, __VA_ARGS__)
#define canvas_circle(...) PEN_CALL(canvas_circle_written, __VA_ARGS__)
#define canvas_arc(...) PEN_CALL(canvas_arc_written, __VA_ARGS__)
#define canvas_polygon(...) PEN_CALL(canvas_polygon_written, __VA_ARGS__)

// Lines have round ends and joins.
void draw_line_written(const char *call, Frame *frame, vec3s from, vec3s to, Pen pen);
void draw_path_written(const char *call, Frame *frame, const vec3s *points, int count, Pen pen);

// A rectangle's outline lies inside it, if it faces the camera. Other outlines are centred.
void draw_rect_written(const char *call, Frame *frame, vec3s center, vec2s size, Pen pen);
void draw_circle_written(const char *call, Frame *frame, vec3s center, float radius, Pen pen);

// The angles are in degrees, anticlockwise from the right. Filled, it is a slice of a pie.
void draw_arc_written(const char *call, Frame *frame, vec3s center, float radius, float from,
                      float to, Pen pen);

// The points are measured from `center`. It may be concave, but if filled, no edges may cross.
void draw_polygon_written(const char *call, Frame *frame, vec3s center, const vec2s *points,
                          int count, Pen pen);

void draw_wire_box_written(const char *call, Frame *frame, vec3s center, vec3s size, Pen pen);
void draw_wire_sphere_written(const char *call, Frame *frame, vec3s center, float radius, Pen pen);

// The same on the canvas, where Y is down. canvas_box() is its rectangle.
void canvas_line_written(const char *call, Canvas *canvas, vec2s from, vec2s to, Pen pen);
void canvas_path_written(const char *call, Canvas *canvas, const vec2s *points, int count, Pen pen);
void canvas_box_written(const char *call, Canvas *canvas, Rect rect, Pen pen);
void canvas_circle_written(const char *call, Canvas *canvas, vec2s center, float radius, Pen pen);
void canvas_arc_written(const char *call, Canvas *canvas, vec2s center, float radius, float from,
                        float to, Pen pen);
void canvas_polygon_written(const char *call, Canvas *canvas, vec2s center, const vec2s *points,
                            int count, Pen pen);

// A resource.
typedef struct {
    bool is_loaded;
    unsigned program;
    InkBuffers buffers;
} Inkwell;
void inkwell_free(Inkwell *inkwell);

// For the calls above: ink that has all but its place. `scale` is the pixels in a unit of width.
Ink inkwell_dip(const Frame *frame, const Pen *pen, float scale);

// The Pen's width, or `otherwise` if the call leaves it out. `index` is the Pen's place in the
// call.
float pen_width(const Pen *pen, const char *call, int index, float otherwise);
