// A filled polygon is shrunk by half a pixel and cut into triangles, and a fringe of one pixel
// fades out round it. No two pieces overlap. All of it stays in clip space, so that OpenGL can cut
// it at the near plane.
#include "ink/ink.h"

#include "base/log.h"
#include "base/memory.h"

#define MITER_LIMIT 10.0f // The longest that a sharp corner's fringe gets, in fringe widths.

// The direction on the screen that points out of an edge, if the polygon's area is positive.
static vec2s edge_normal(const Ink *ink, vec4s from, vec4s to)
{
    const double x = ((double)from.w * to.y - (double)from.y * to.w) * ink->pixels.y;
    const double y = ((double)from.x * to.w - (double)from.w * to.x) * ink->pixels.x;
    const double length = sqrt(x * x + y * y);
    return length > 0 ? VEC2((float)(x / length), (float)(y / length)) : VEC2(0);
}

// Moves each corner half a pixel in, and half a pixel out. They stay in the polygon's plane, or a
// floor that it lies on would hide them.
static void offset_corners(const Ink *ink, int count, double area)
{
    InkBuffers *buffers = ink->buffers;
    const vec2s slope = {(float)(ear_clip_area(buffers->corners, count, 2, 1) / area),
                         (float)(ear_clip_area(buffers->corners, count, 0, 2) / area)};
    vec2s before = edge_normal(ink, buffers->corners[count - 1], buffers->corners[0]);
    for (int i = 0; i < count; i++) {
        const vec4s corner = buffers->corners[i];
        const vec2s after = edge_normal(ink, corner, buffers->corners[(i + 1) % count]);
        const vec2s mean = glms_vec2_scale(glms_vec2_add(before, after), 0.5f);
        const float squared = fmaxf(glms_vec2_norm2(mean), 1 / (MITER_LIMIT * MITER_LIMIT));
        const float scale = (area > 0 ? corner.w : -corner.w) / squared;
        const vec2s shift = glms_vec2_div(glms_vec2_scale(mean, scale), ink->pixels);
        const vec4s offset = {shift.x, shift.y, glms_vec2_dot(shift, slope), 0};
        buffers->inner[i] = glms_vec4_sub(corner, offset);
        buffers->outer[i] = glms_vec4_add(corner, offset);
        before = after;
    }
}

// Returns the number of corners, without any that repeat the one before.
static int project_corners(const Ink *ink, const vec3s *points, int count)
{
    vec4s *corners = ink->buffers->corners;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        corners[kept] = glms_mat4_mulv(ink->to_clip, glms_vec4(points[i], 1));
        kept += !kept || !glms_vec4_eqv_eps(corners[kept], corners[kept - 1]);
    }
    return kept - (kept > 1 && glms_vec4_eqv_eps(corners[0], corners[kept - 1]));
}

static void add_piece(const Ink *ink, vec4s a, vec4s b, vec4s c, vec4s d, float outer_opacity)
{
    ScreenQuad quad = ink_quad(ink, INK_FILL);
    quad.corners[0] = a;
    quad.corners[1] = b;
    quad.corners[2] = c;
    quad.corners[3] = d;
    quad.params = (vec4s){1, 1, outer_opacity, outer_opacity};
    APPEND(ink->painter->queue, quad);
}

// The fringe is cut at the near plane here, since its two sides cross behind the camera.
static void add_fringe(const Ink *ink, int from, int to)
{
    const InkBuffers *buffers = ink->buffers;
    vec4s inner[] = {buffers->inner[from], buffers->inner[to]};
    vec4s outer[] = {buffers->outer[from], buffers->outer[to]};
    const float ahead[] = {buffers->corners[from].z + buffers->corners[from].w,
                           buffers->corners[to].z + buffers->corners[to].w};
    if (ahead[0] < 0 && ahead[1] < 0) {
        return;
    }
    for (int end = 0; end < 2; end++) {
        if (ahead[end] < 0) {
            const float share = ahead[!end] / (ahead[!end] - ahead[end]);
            inner[end] = glms_vec4_lerp(inner[!end], inner[end], share);
            outer[end] = glms_vec4_lerp(outer[!end], outer[end], share);
        }
    }
    add_piece(ink, inner[0], inner[1], outer[0], outer[1], 0);
}

// Triangles that face the wrong way show that edges cross. A sliver may be only rounding, and so
// may anything in a polygon that is seen at a slant.
static void warn_of_crossing(const Ink *ink, int count, int winding)
{
    const vec4s *corners = ink->buffers->corners;
    const int *index = ink->buffers->triangles;
    for (int i = 2; i < count && ink->to_clip.m03 == 0 && ink->to_clip.m13 == 0; i++, index += 3) {
        const vec4s triangle[] = {corners[index[0]], corners[index[1]], corners[index[2]]};
        const double pixels = winding * ear_clip_area(triangle, 3, 0, 1) * ink->pixels.x *
                              ink->pixels.y / (8 * pow(corners[0].w, 3));
        if (corners[0].w > 0 && pixels < -50) {
            log_warning_once(
                "a filled polygon looks wrong, since its edges cross: list the corners "
                "of its outline in order");
        }
    }
}

void ink_fill(const Ink *ink, const vec3s *points, int count)
{
    if (count > MAX_POLYGON_POINTS) {
        log_warning_once("a polygon of %d points is left out: raise MAX_POLYGON_POINTS (%d)", count,
                         MAX_POLYGON_POINTS);
        return;
    }
    InkBuffers *buffers = ink->buffers;
    count = project_corners(ink, points, count);
    const double area = ear_clip_area(buffers->corners, count, 0, 1);
    const int winding = area > 0 ? 1 : -1;
    if (!isnormal(area)) { // It is a line, or else a bow tie, whose halves cancel out.
        if (count > 3 && !ear_clip(buffers->corners, count, winding, buffers->triangles)) {
            warn_of_crossing(ink, count, winding);
        }
        return;
    }
    offset_corners(ink, count, area);
    const vec4s *inner = buffers->inner;
    // Shrinking tangles any part that is under a pixel thick. The true corners then guide the cut.
    if (!ear_clip(inner, count, winding, buffers->triangles) &&
        !ear_clip(buffers->corners, count, winding, buffers->triangles)) {
        warn_of_crossing(ink, count, winding);
    }
    const int *index = buffers->triangles;
    for (int i = 2; i < count; i++, index += 3) {
        add_piece(ink, inner[index[0]], inner[index[1]], inner[index[2]], inner[index[2]], 1);
    }
    for (int i = 0; i < count; i++) {
        add_fringe(ink, i, (i + 1) % count);
    }
}
