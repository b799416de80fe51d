// Rectangles, circles, arcs and polygons. A rectangle or a circle that faces the camera is one
// quad. Everything else becomes points, to stroke or to fill.
#include "ink/ink.h"

#include "base/memory.h"

#define FLATNESS 0.05f // Pixels between a curve and the lines that stand for it.
enum { FEWEST_SIDES = 12, MOST_SIDES = 256 }; // Of a whole circle.

// How far one unit along X or Y reaches on the screen, in pixels, leaving out perspective.
static vec2s axis_in_pixels(const Ink *ink, int axis)
{
    const vec4s column = ink->to_clip.col[axis];
    const float w = 2 * ink->to_clip.m33;
    return VEC2(column.x * ink->pixels.x / w, column.y * ink->pixels.y / w);
}

// Whether the XY plane shows with no perspective, stretch or shear.
static bool faces_camera(const Ink *ink)
{
    const vec2s x = axis_in_pixels(ink, 0);
    const vec2s y = axis_in_pixels(ink, 1);
    const float tolerance = 1e-4f * glms_vec2_norm2(x);
    return ink->to_clip.m03 == 0 && ink->to_clip.m13 == 0 && ink->to_clip.m33 > 0 &&
           fabsf(glms_vec2_dot(x, y)) < tolerance &&
           fabsf(glms_vec2_norm2(x) - glms_vec2_norm2(y)) < tolerance;
}

// The outline lies inside the box. `outset` makes the box larger by that many pixels.
static void add_box(const Ink *ink, vec2s half_size, float corner, float outset)
{
    const vec2s axis = axis_in_pixels(ink, 0);
    const float scale = glms_vec2_norm(axis);
    const vec2s along = glms_vec2_divs(axis, scale);
    const vec3s middle = ink_to_pixels(ink, ink->to_clip.col[3]);
    const vec2s half = glms_vec2_adds(glms_vec2_scale(half_size, scale), outset);
    const vec2s reach = glms_vec2_adds(half, ink->blur + 1.5f);
    const float radius = reach.x + reach.y;
    if (!(fabsf(middle.x - ink->pixels.x / 2) < ink->pixels.x / 2 + radius &&
          fabsf(middle.y - ink->pixels.y / 2) < ink->pixels.y / 2 + radius)) {
        return;
    }
    const float thickness = 2 * fminf(half.x, half.y);
    ScreenQuad quad = ink_quad(ink, INK_BOX);
    quad.source = (Rect){middle.x, middle.y, along.x, along.y};
    quad.params = (vec4s){half.x, half.y, corner * scale + outset,
                          ink->width < thickness / 2 ? ink->width : thickness};
    ink_place(ink, &quad, VEC2(middle.x, middle.y), glms_vec2_scale(along, reach.x),
              VEC2(-along.y * reach.y, along.x * reach.y), middle.z);
    APPEND(ink->painter->queue, quad);
}

// How many sides a circle needs to look round.
static float sides_for(const Ink *ink, vec2s center, float radius)
{
    const mat4s *m = &ink->to_clip;
    const float nearest_w =
        m->m33 + m->m03 * center.x + m->m13 * center.y - radius * hypotf(m->m03, m->m13);
    const float reach =
        fmaxf(hypotf(m->m00, m->m10) * ink->pixels.x, hypotf(m->m01, m->m11) * ink->pixels.y) / 2;
    const float pixels = radius * reach / fmaxf(nearest_w, 1e-6f);
    return fminf(fmaxf(GLM_PIf * sqrtf(pixels / (2 * FLATNESS)), FEWEST_SIDES), MOST_SIDES);
}

// It adds both ends. `sweep` is from -360 to 360 degrees.
static void add_curve(const Ink *ink, vec2s center, float radius, float from, float sweep)
{
    const int steps = MAX((int)ceilf(sides_for(ink, center, radius) * fabsf(sweep) / 360), 1);
    for (int i = 0; i <= (radius > 0 ? steps : 0); i++) {
        const float angle = glm_rad(from + sweep * (float)i / (float)steps);
        APPEND(ink->buffers->points,
               VEC3(center.x + radius * cosf(angle), center.y + radius * sinf(angle), 0));
    }
}

// Draws the points that were added, and forgets them.
static void finish(const Ink *ink, bool is_closed)
{
    InkBuffers *buffers = ink->buffers;
    if (ink->width == INFINITY) {
        ink_fill(ink, buffers->points, buffers->points_count);
    } else {
        ink_stroke(ink, buffers->points, buffers->points_count, is_closed);
    }
    buffers->points_count = 0;
}

void ink_polygon(const Ink *ink, const vec2s *points, int count, bool is_closed)
{
    for (int i = 0; i < count; i++) {
        APPEND(ink->buffers->points, VEC3(points[i].x, points[i].y, 0));
    }
    finish(ink, is_closed);
}

void ink_rect(const Ink *ink, vec2s size, float corner)
{
    if (!(size.x > 0 && size.y > 0 && ink->width > 0)) {
        return;
    }
    const vec2s half = glms_vec2_scale(size, 0.5f);
    corner = fminf(fmaxf(corner, 0), fminf(half.x, half.y));
    if (faces_camera(ink)) {
        add_box(ink, half, corner, 0);
        return;
    }
    static const vec2s quarters[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        const vec2s center = glms_vec2_mul(glms_vec2_subs(half, corner), quarters[i]);
        add_curve(ink, center, corner, 90 * (float)i, 90);
    }
    finish(ink, true);
}

void ink_circle(const Ink *ink, float radius)
{
    if (!(radius > 0 && ink->width > 0)) {
        return;
    }
    if (faces_camera(ink)) {
        add_box(ink, VEC2(radius, radius), radius, ink->width == INFINITY ? 0 : ink->width / 2);
        return;
    }
    add_curve(ink, VEC2(0), radius, 0, 360);
    ink->buffers->points_count--; // The last is the first again.
    finish(ink, true);
}

void ink_arc(const Ink *ink, float radius, float from, float to)
{
    const float sweep = to - from;
    if (fabsf(sweep) >= 360) {
        ink_circle(ink, radius);
    } else if (radius > 0 && fabsf(sweep) > 0) {
        add_curve(ink, VEC2(0), radius, from, sweep);
        if (ink->width == INFINITY) {
            APPEND(ink->buffers->points, VEC3(0));
        }
        finish(ink, false);
    }
}
