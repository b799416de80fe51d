#include "sprite/patch.h"

#include "base/sort.h"
#include "gfx/surface.h"
#include "math/lanes.h"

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

static PixelGrid grid_of(const View *view, const Frame *frame, float scale, vec2s follow)
{
    const vec3s camera = glms_vec3_mul(view->center, VEC3(1 - follow.x, 1 - follow.y, 1));
    const vec3s x = glms_vec3_scale(view->right, scale);
    const vec3s y = glms_vec3_scale(view->up, scale);
    return (PixelGrid){{x, y},
                       {nearest_whole(glms_vec3_dot(x, camera) - (float)frame->width / 2),
                        nearest_whole(glms_vec3_dot(y, camera) - (float)frame->height / 2)}};
}

PatchQueue patches_begin(Painter *painter, View view, Frame *frame)
{
    static const View screen = {.right = {1, 0, 0}, .up = {0, 1, 0}};
    const bool is_2d = view_is_2d(&view);
    const float height = (float)frame->height;
    const float scale = height / (is_2d ? view.size.y : frame->canvas_size.y);
    return (PatchQueue){painter,
                        frame,
                        view,
                        view_matrix(&view),
                        is_2d,
                        scale,
                        {grid_of(&view, frame, height / view.size.y, VEC2(0, 0)),
                         grid_of(&screen, frame, scale, VEC2(0, 0))},
                        {2 / (float)frame->width, 2 / height}};
}

static vec3s along_axes(const mat4s *matrix, vec2s v)
{
    return vec3_along(glms_vec3_scale(matrix_column(matrix, 0), v.x), matrix_column(matrix, 1),
                      v.y);
}

// The corners in clip space, for a pinned patch or an orthographic view. `x` and `y` are along the
// matrix's axes, from `origin`.
ALWAYS_INLINE void snap_corners(vec4s corners[4], const PatchQueue *queue, const SpritePatch *patch,
                                const mat4s *matrix, vec3s origin, const float x[4],
                                const float y[4])
{
    const View *view = &queue->view;
    const PixelGrid *grid = &queue->grids[patch->pinned];
    PixelGrid parallax;
    if (!patch->pinned && (patch->follow.x != 0 || patch->follow.y != 0)) {
        parallax =
            grid_of(view, queue->frame, (float)queue->frame->height / view->size.y, patch->follow);
        grid = &parallax;
    }
    const vec3s across = matrix_column(matrix, 0);
    const vec3s up = matrix_column(matrix, 1);
    float clip[3][4];
    for (int axis = 0; axis < 2; axis++) {
        const vec3s to_pixels = grid->to_pixels[axis];
        // These are rounded apart, so that what stands still keeps its pixels as the camera moves.
        const float start =
            nearest_whole(glms_vec3_dot(to_pixels, origin)) - grid->scroll.raw[axis];
        const float per_x = glms_vec3_dot(to_pixels, across) * 16;
        const float per_y = glms_vec3_dot(to_pixels, up) * 16;
        EACH_OF_FOUR (i) {
            // Every GPU keeps sixteenths of a pixel, so none rounds an edge differently between
            // frames.
            const float reach = nearest_whole(x[i] * per_x + y[i] * per_y) / 16;
            clip[axis][i] = (start + reach) * queue->pixel.raw[axis] - 1;
        }
    }
    const float scale = 1 / view_depth(view);
    const float start = patch->pinned ? -1 : view_distance(view, origin) * scale;
    const float per_x = patch->pinned ? 0 : glms_vec3_dot(across, view->back) * scale;
    const float per_y = patch->pinned ? 0 : glms_vec3_dot(up, view->back) * scale;
    const float most = queue->is_2d ? 1 : INFINITY; // A 2D camera sees every Z.
    EACH_OF_FOUR (i) {
        clip[2][i] = glm_clamp(start - x[i] * per_x - y[i] * per_y, -most, most);
    }
    for (int i = 0; i < 4; i++) {
        corners[i] = (vec4s){clip[0][i], clip[1][i], clip[2][i], 1};
    }
}

// Under a 3D camera, all that is pinned comes last, and the rest of a layer goes from far to near.
ALWAYS_INLINE uint64_t order_of(const PatchQueue *queue, const SpritePatch *patch, vec3s origin)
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
    if (painter->in_order < painter->queue_count) {
        for (int i = 0; i < painter->queue_count; i++) {
            sort_add_key(&buffers, painter->queue[i].order);
        }
        sort_in_place(&buffers, painter->queue, sizeof(ScreenQuad));
    }
    if (frame->scene && !frame->depth) {
        patches_resolve_depth(frame);
    }
}

// All but its corners.
ALWAYS_INLINE void set_look(ScreenQuad *quad, const PatchQueue *queue, const SpritePatch *patch,
                            vec3s origin)
{
    queue->painter->on_flush[FLUSH_SORT] = sort_queue;
    quad->source = patch->source;
    quad->tint = patch->tint;
    quad->shade = (MAX(patch->shade, patch->tint) & 0xff000000) | (patch->shade & 0xffffff);
    quad->texture = patch->texture;
    quad->pinned = patch->pinned;
    quad->dims = !patch->pinned && !patch->unlit && patch->blend == BLEND_NORMAL;
    quad->lit = false;
    quad->order = order_of(queue, patch, origin);
    quad->params = patch->params;
    quad->program = patch->program;
    quad->blend = patch->blend;
}

ScreenQuad patches_quad(const PatchQueue *queue, const SpritePatch *patch, vec3s origin)
{
    ScreenQuad quad = {0};
    set_look(&quad, queue, patch, origin);
    return quad;
}

mat4s patches_to_clip(const PatchQueue *queue, vec3s origin)
{
    const View *view = &queue->view;
    mat4s matrix = queue->to_clip;
    if (!view->perspective) {
        matrix.m30 = -queue->grids[0].scroll.x * queue->pixel.x - 1;
        matrix.m31 = -queue->grids[0].scroll.y * queue->pixel.y - 1;
    }
    if (queue->is_2d) {
        matrix.m02 = matrix.m12 = matrix.m22 = 0;
        matrix.m32 = glm_clamp(view_distance(view, origin) / view_depth(view), -1, 1);
    }
    return matrix;
}

void patches_add(const PatchQueue *queue, const mat4s *matrix, const SpritePatch *patch)
{
    Painter *painter = queue->painter;
    if (painter->queue_count == painter->queue_capacity) {
        painter->queue = memory_reserve(painter->queue, &painter->queue_capacity,
                                        painter->queue_count + 1, sizeof(ScreenQuad));
    }
    const int index = painter->queue_count++;
    ScreenQuad *quad = &painter->queue[index];
    const vec3s origin = glms_vec3_add(matrix_column(matrix, 3), along_axes(matrix, patch->origin));
    const vec2s left = patch->corner;
    const vec2s right = glms_vec2_add(left, patch->across);
    const float x[] = {left.x, right.x, left.x + patch->down.x, right.x + patch->down.x};
    const float y[] = {left.y, right.y, left.y + patch->down.y, right.y + patch->down.y};
    if (patch->pinned || !queue->view.perspective) {
        snap_corners(quad->corners, queue, patch, matrix, origin, x, y);
    } else {
        for (int i = 0; i < 4; i++) {
            const vec3s corner = glms_vec3_add(origin, along_axes(matrix, VEC2(x[i], y[i])));
            quad->corners[i] = glms_mat4_mulv(queue->to_clip, glms_vec4(corner, 1));
        }
    }
    set_look(quad, queue, patch, origin);
    painter->in_order += painter->in_order == index && (!index || quad[-1].order <= quad->order);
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
