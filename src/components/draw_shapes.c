// Shapes in the world.
#include "core.h"

#include "draw_shapes.h"
#include "gfx/shader.h"
#include "sprite/patch.h"

#include <glad/gl.h>

void inkwell_free(Inkwell *inkwell)
{
    if (inkwell->program) {
        glDeleteProgram(inkwell->program);
    }
    ink_buffers_free(&inkwell->buffers);
}

Ink inkwell_dip(const Frame *frame, const Pen *pen, float scale)
{
    Resources *resources = frame->game->resources;
    Inkwell *inkwell = &resources->inkwell;
    if (!inkwell->is_loaded) {
        inkwell->is_loaded = true;
        inkwell->program = shader_load("ink", NULL, "");
    }
    return (Ink){&resources->painter,
                 &inkwell->buffers,
                 {.tint = pen->color, .program = inkwell->program, .blend = pen->blend},
                 .pixels = {(float)frame->width, (float)frame->height},
                 .width = inkwell->program ? pen->width * scale : 0,
                 .blur = fminf(fmaxf(pen->blur * scale, 0), 255),
                 .on_top = pen->on_top};
}

static const Fields pen_fields = FIELDS(
    FIELD_COLOR(Pen, color), FIELD_OR(Pen, width, 1), FIELD(Pen, corner), FIELD(Pen, degrees),
    FIELD(Pen, blur), {FIELD_WORDS(Pen, blend, KIND_ENUM)}, FIELD(Pen, layer), FIELD(Pen, entity),
    FIELD(Pen, normal), FIELD(Pen, on_top), FIELD(Pen, unlit));

float pen_width(const Pen *pen, const char *call, int index, float otherwise)
{
    if (pen->width != 0) {
        return pen->width;
    }
    Pen filled = *pen;
    const bool has_braces =
        initializer_fill_defaults(pen_fields, &filled, pen, initializer_argument(call, index));
    return has_braces && filled.width == 0 ? 0 : otherwise;
}

// Ink for points in the world, or in the pen's entity. `middle` decides its order in a 3D scene.
static Ink world_ink(Frame *frame, const Pen *pen, vec3s middle)
{
    const Game *game = frame->game;
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    const mat4s place = pen->entity ? transform_blended(&game->world, pen->entity, frame->blend)
                                    : glms_mat4_identity();
    middle = glms_mat4_mulv3(place, middle, 1);
    Ink ink = inkwell_dip(frame, pen, queue.pinned_scale);
    const SpritePatch look = {.tint = pen->color,
                              .pinned = pen->on_top && !queue.is_2d,
                              .layer = pen->layer,
                              .depth = INFINITY,
                              .blend = pen->blend,
                              .program = ink.look.program,
                              .unlit = pen->unlit};
    ink.look = patches_quad(&queue, &look, middle);
    const mat4s to_clip = patches_to_clip(&queue, middle);
    ink.to_clip = matrix_under(&to_clip, place);
    return ink;
}

// Ink for a shape that has its own centre, and that the pen turns.
static Ink shape_ink(Frame *frame, const Pen *pen, vec3s center)
{
    Ink ink = world_ink(frame, pen, center);
    const vec3s normal = pen->normal;
    const float pitch = glm_deg(atan2f(-normal.y, hypotf(normal.x, normal.z)));
    const float yaw = glm_deg(atan2f(normal.x + 0.0f, normal.z + 0.0f)); // This turns -0 into 0.
    const versors rotation = rotation_degrees(pitch, yaw, pen->degrees);
    ink.to_clip = matrix_under(&ink.to_clip, matrix_from(center, rotation, VEC3(1, 1, 1)));
    return ink;
}

void draw_line_written(const char *call, Frame *frame, vec3s from, vec3s to, Pen pen)
{
    draw_path_written(call, frame, (vec3s[]){from, to}, 2, pen); // Both have the Pen fourth.
}

void draw_path_written(const char *call, Frame *frame, const vec3s *points, int count, Pen pen)
{
    if (count > 0) {
        pen.width = pen_width(&pen, call, 3, 1);
        const Ink ink = world_ink(frame, &pen, glms_vec3_center(points[0], points[count - 1]));
        ink_stroke(&ink, points, count, false);
    }
}

void draw_rect_written(const char *call, Frame *frame, vec3s center, vec2s size, Pen pen)
{
    pen.width = pen_width(&pen, call, 3, INFINITY);
    const Ink ink = shape_ink(frame, &pen, center);
    ink_rect(&ink, size, pen.corner);
}

void draw_circle_written(const char *call, Frame *frame, vec3s center, float radius, Pen pen)
{
    pen.width = pen_width(&pen, call, 3, INFINITY);
    const Ink ink = shape_ink(frame, &pen, center);
    ink_circle(&ink, radius);
}

void draw_arc_written(const char *call, Frame *frame, vec3s center, float radius, float from,
                      float to, Pen pen)
{
    pen.width = pen_width(&pen, call, 5, INFINITY);
    const Ink ink = shape_ink(frame, &pen, center);
    ink_arc(&ink, radius, from, to);
}

void draw_polygon_written(const char *call, Frame *frame, vec3s center, const vec2s *points,
                          int count, Pen pen)
{
    pen.width = pen_width(&pen, call, 4, INFINITY);
    const Ink ink = shape_ink(frame, &pen, center);
    ink_polygon(&ink, points, count, true);
}

void draw_wire_box_written(const char *call, Frame *frame, vec3s center, vec3s size, Pen pen)
{
    pen.width = pen_width(&pen, call, 3, 1);
    const Ink ink = shape_ink(frame, &pen, center);
    const vec3s half = glms_vec3_scale(size, 0.5f);
    vec3s faces[2][4]; // The front and the back.
    for (int i = 0; i < 4; i++) {
        faces[0][i] = VEC3(i < 2 ? half.x : -half.x, i % 3 ? half.y : -half.y, half.z);
        faces[1][i] = VEC3(faces[0][i].x, faces[0][i].y, -half.z);
        ink_stroke(&ink, (vec3s[]){faces[0][i], faces[1][i]}, 2, false);
    }
    ink_stroke(&ink, faces[0], 4, true);
    ink_stroke(&ink, faces[1], 4, true);
}

void draw_wire_sphere_written(const char *call, Frame *frame, vec3s center, float radius, Pen pen)
{
    pen.width = pen_width(&pen, call, 3, 1);
    Ink ink = shape_ink(frame, &pen, center);
    for (int i = 0; i < 3; i++) { // A circle round each axis.
        ink_circle(&ink, radius);
        const mat4s old = ink.to_clip;
        ink.to_clip = (mat4s){.col = {old.col[1], old.col[2], old.col[0], old.col[3]}};
    }
}
