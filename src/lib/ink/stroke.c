// Lines are clipped to the view, and then each segment becomes one quad that knows its neighbours.
#include "ink/ink.h"

#include "base/memory.h"

#define SHORTEST_SEGMENT 0.25f // Pixels. The shader couldn't tell which of shorter ones is nearest.

// How far the stroke's pixels reach from its middle.
static float reach_of(const Ink *ink)
{
    return ink->width / 2 + ink->blur + 1.5f;
}

// How far a point is inside one of the six sides of the view, which is widened by the stroke.
static float inside_of(const Ink *ink, vec4s point, int side)
{
    const int axis = side / 2;
    const float limit = axis < 2 ? 1 + 2 * reach_of(ink) / ink->pixels.raw[axis] : 1;
    return point.w * limit + (side % 2 ? point.raw[axis] : -point.raw[axis]);
}

static vec4s in_clip_space(const Ink *ink, vec3s point)
{
    return glms_mat4_mulv(ink->to_clip, glms_vec4(point, 1));
}

static bool is_in_view(const Ink *ink, vec4s point)
{
    bool is_inside = true;
    for (int side = 0; side < 6; side++) {
        is_inside &= inside_of(ink, point, side) >= 0;
    }
    return is_inside;
}

// Cuts a segment to the view, one side at a time. Returns false if nothing is left.
static bool cut_to_view(const Ink *ink, vec4s *from, vec4s *to)
{
    for (int side = 0; side < 6; side++) {
        const float a = inside_of(ink, *from, side);
        const float b = inside_of(ink, *to, side);
        if (!isfinite(a - b) || (a < 0 && b < 0)) {
            return false;
        }
        if (a < 0) { // It is measured from the end that stays, since the other may be far off.
            *from = glms_vec4_lerp(*to, *from, b / (b - a));
        } else if (b < 0) {
            *to = glms_vec4_lerp(*from, *to, a / (a - b));
        }
    }
    return from->w > 0 && to->w > 0;
}

static bool are_apart(vec3s a, vec3s b)
{
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) >= SHORTEST_SEGMENT;
}

static void extend_run(const Ink *ink, vec4s point)
{
    InkBuffers *buffers = ink->buffers;
    const vec3s at = ink_to_pixels(ink, point);
    if (!buffers->run_count || are_apart(at, buffers->run[buffers->run_count - 1])) {
        APPEND(buffers->run, at);
    }
}

static void add_segment(const Ink *ink, vec3s before, vec3s from, vec3s to, vec3s after)
{
    const vec2s span = {to.x - from.x, to.y - from.y};
    const float length = glms_vec2_norm(span);
    const vec2s along = length > 0 ? glms_vec2_divs(span, length) : VEC2(1, 0);
    const float reach = reach_of(ink);
    ScreenQuad quad = ink_quad(ink, INK_SEGMENT);
    quad.source = (Rect){from.x, from.y, to.x, to.y};
    quad.params = (vec4s){before.x, before.y, after.x, after.y};
    ink_place(ink, &quad, VEC2((from.x + to.x) / 2, (from.y + to.y) / 2),
              glms_vec2_scale(along, length / 2 + reach), VEC2(-along.y * reach, along.x * reach),
              glm_clamp(from.z, -1, 1));
    quad.corners[1].z = quad.corners[3].z = glm_clamp(to.z, -1, 1);
    APPEND(ink->painter->queue, quad);
}

static void end_run(const Ink *ink, bool is_loop)
{
    const vec3s *run = ink->buffers->run;
    int count = ink->buffers->run_count;
    ink->buffers->run_count = 0;
    while (is_loop && count > 1 && !are_apart(run[count - 1], run[0])) {
        count--;
    }
    if (is_loop && count > 2) {
        for (int i = 0; i < count; i++) {
            add_segment(ink, run[(i + count - 1) % count], run[i], run[(i + 1) % count],
                        run[(i + 2) % count]);
        }
        return;
    }
    const int last = count - 1;
    for (int i = 0; i < (count == 1 ? 1 : last); i++) { // One point makes a dot.
        add_segment(ink, run[MAX(i - 1, 0)], run[i], run[MIN(i + 1, last)], run[MIN(i + 2, last)]);
    }
}

void ink_stroke(const Ink *ink, const vec3s *points, int count, bool is_closed)
{
    if (count < 1 || !(ink->width > 0)) {
        return;
    }
    // A loop starts out of view if it can, so that no join in view is left open.
    int start = 0;
    while (is_closed && start < count && is_in_view(ink, in_clip_space(ink, points[start]))) {
        start++;
    }
    const int segments = is_closed ? count : MAX(count - 1, 1);
    for (int i = start; i < start + segments; i++) {
        vec4s from = in_clip_space(ink, points[i % count]);
        vec4s to = in_clip_space(ink, points[(i + 1) % count]);
        const bool leaves = !is_in_view(ink, to);
        if (cut_to_view(ink, &from, &to)) {
            extend_run(ink, from);
            extend_run(ink, to);
        }
        if (leaves) {
            end_run(ink, false);
        }
    }
    end_run(ink, start == count);
}
