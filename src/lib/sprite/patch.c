#include "sprite/patch.h"

#include "base/sort.h"
#include "gfx/surface.h"

#include <glad/gl.h>

enum { FARTHEST_LAYER = 1 << 24 };

mat4s view_matrix(const View *view)
{
    const float depth = view_depth(view);
    const float nearest = VIEW_NEAR_SHARE * depth;
    const float z_scale = view->perspective ? (depth + nearest) / (depth - nearest) : 1 / depth;
    const vec3s rows[4] = {glms_vec3_scale(view->right, 2 / view->size.x),
                           glms_vec3_scale(view->up, 2 / view->size.y),
                           glms_vec3_scale(view->back, -z_scale),
                           glms_vec3_scale(view->back, view->perspective ? -1 : 0)};
    mat4s matrix;
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 3; column++) {
            matrix.raw[column][row] = rows[row].raw[column];
        }
        matrix.raw[3][row] = -glms_vec3_dot(rows[row], view->center);
    }
    if (view->perspective) {
        matrix.raw[3][2] -= 2 * depth * nearest / (depth - nearest);
    } else {
        matrix.raw[3][3] = 1;
    }
    return matrix;
}

PatchQueue patches_begin(Painter *painter, View view, Frame *frame)
{
    const bool is_2d = view_is_2d(&view);
    const float scale = (float)frame->height / (is_2d ? view.size.y : frame->canvas_size.y);
    return (PatchQueue){painter, frame, view, view_matrix(&view), is_2d, scale};
}

static vec3s along_axes(const mat4s *matrix, vec2s v)
{
    return vec3_along(glms_vec3_scale(matrix_column(matrix, 0), v.x), matrix_column(matrix, 1),
                      v.y);
}

// A corner in clip space, for a pinned patch or an orthographic view.
static vec4s snapped(const PatchQueue *queue, const SpritePatch *patch, vec3s origin, vec3s offset)
{
    static const View screen = {.right = {1, 0, 0}, .up = {0, 1, 0}};
    const View *view = patch->pinned ? &screen : &queue->view;
    const vec2s pixels = {(float)queue->frame->width, (float)queue->frame->height};
    const float scale = patch->pinned ? queue->pinned_scale : pixels.y / view->size.y;
    const vec3s camera =
        glms_vec3_mul(view->center, VEC3(1 - patch->follow.x, 1 - patch->follow.y, 1));
    vec4s clip = {0, 0, -1, 1};
    for (int axis = 0; axis < 2; axis++) {
        const vec3s to_pixels = glms_vec3_scale(axis ? view->up : view->right, scale);
        // These are rounded apart, so that what stands still keeps its pixels as the camera moves.
        const float start = floorf(glms_vec3_dot(to_pixels, origin) + 0.5f);
        const float scroll = floorf(glms_vec3_dot(to_pixels, camera) - pixels.raw[axis] / 2 + 0.5f);
        // Every GPU keeps sixteenths of a pixel, so none rounds an edge differently between frames.
        const float reach = floorf(glms_vec3_dot(to_pixels, offset) * 16 + 0.5f) / 16;
        clip.raw[axis] = (start - scroll + reach) / pixels.raw[axis] * 2 - 1;
    }
    if (!patch->pinned) {
        const float z = view_distance(view, glms_vec3_add(origin, offset)) / view_depth(view);
        clip.z = queue->is_2d ? glm_clamp(z, -1, 1) : z; // A 2D camera sees every Z.
    }
    return clip;
}

// Under a 3D camera, all that is pinned comes last, and the rest of a layer goes from far to near.
static uint64_t order_of(const PatchQueue *queue, const SpritePatch *patch, vec3s origin)
{
    const int layer = clamp_int(patch->layer, -FARTHEST_LAYER, FARTHEST_LAYER) + FARTHEST_LAYER;
    const bool is_in_scene = !queue->is_2d && !patch->pinned;
    const bool by_distance = is_in_scene && patch->depth != -INFINITY;
    const float depth = by_distance ? -view_distance(&queue->view, origin) : patch->depth;
    return (uint64_t)!is_in_scene << 63 | (uint64_t)layer << 32 | sort_key_of_float(depth);
}

int patch_layer(const ScreenQuad *quad)
{
    return (int)(quad->order >> 32 & INT32_MAX) - FARTHEST_LAYER;
}

void patches_resolve_depth(Frame *frame)
{
    const Surface *scene = frame->scene;
    if (frame->source != scene) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, frame->source->framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, scene->framebuffer);
        glBlitFramebuffer(0, 0, scene->width, scene->height, 0, 0, scene->width, scene->height,
                          GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    frame->depth = scene->buffers[1];
}

static void sort_queue(Painter *painter, Frame *frame)
{
    static SortBuffers buffers; // Scratch space, kept so that a steady frame allocates nothing.
    for (int i = 0; i < painter->queue_count; i++) {
        sort_add_key(&buffers, painter->queue[i].order);
    }
    sort_in_place(&buffers, painter->queue, sizeof(ScreenQuad));
    if (frame->scene && !frame->depth) {
        patches_resolve_depth(frame);
    }
}

ScreenQuad patches_quad(const PatchQueue *queue, const SpritePatch *patch, vec3s origin)
{
    queue->painter->on_flush[FLUSH_SORT] = sort_queue;
    const Color transparency = MAX(patch->shade, patch->tint) & 0xff000000;
    return (ScreenQuad){.source = patch->source,
                        .tint = patch->tint,
                        .shade = transparency | (patch->shade & 0xffffff),
                        .texture = patch->texture,
                        .order = order_of(queue, patch, origin),
                        .pinned = patch->pinned,
                        .dims = !patch->pinned && !patch->unlit && patch->blend == BLEND_NORMAL,
                        .params = patch->params,
                        .program = patch->program,
                        .blend = patch->blend};
}

mat4s patches_to_clip(const PatchQueue *queue, vec3s origin)
{
    mat4s matrix = queue->to_clip;
    if (!queue->view.perspective) {
        matrix.col[3] = snapped(queue, &(SpritePatch){0}, VEC3(0), VEC3(0));
    }
    if (queue->is_2d) {
        matrix.m02 = matrix.m12 = matrix.m22 = 0;
        matrix.m32 = snapped(queue, &(SpritePatch){0}, origin, VEC3(0)).z;
    }
    return matrix;
}

void patches_add(const PatchQueue *queue, const mat4s *matrix, SpritePatch patch)
{
    const vec3s origin = glms_vec3_add(matrix_column(matrix, 3), along_axes(matrix, patch.origin));
    ScreenQuad quad = patches_quad(queue, &patch, origin);
    for (int i = 0; i < 4; i++) {
        const vec2s top = i & 1 ? glms_vec2_add(patch.corner, patch.across) : patch.corner;
        const vec3s offset = along_axes(matrix, i & 2 ? glms_vec2_add(top, patch.down) : top);
        quad.corners[i] =
            queue->view.perspective && !patch.pinned
                ? glms_mat4_mulv(queue->to_clip, glms_vec4(glms_vec3_add(origin, offset), 1))
                : snapped(queue, &patch, origin, offset);
    }
    APPEND(queue->painter->queue, quad);
}

void patches_queue_scene(Painter *painter, const Frame *frame)
{
    const Surface *scene = frame->scene;
    // It is upside down, since a framebuffer's first row is its lowest.
    const ScreenQuad whole = {{{-1, -1, -1, 1}, {1, -1, -1, 1}, {-1, 1, -1, 1}, {1, 1, -1, 1}},
                              {0, 0, (float)scene->width, (float)scene->height},
                              0xffffff,
                              .texture = scene->buffers[0]};
    APPEND(painter->queue, whole);
}

void patches_fill_background(const PatchQueue *queue, Color color)
{
    if (frame_fill_background(queue->frame, color) && queue->frame->scene) { // It is covered now.
        patches_queue_scene(queue->painter, queue->frame);
    }
}
