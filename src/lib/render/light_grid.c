#include "render/light_grid.h"

#include "base/log.h"
#include "base/memory.h"

#include <string.h>

enum { CLUSTERS = LIGHT_COLUMNS * LIGHT_ROWS * LIGHT_SLICES };

// Both ends are included. It is empty if `first` is the greater.
typedef struct {
    int first, last;
} Span;

PointLight light_ball(PointLight light)
{
    if (light.cone > 0 && light.cone < 180) {
        const float angle = glm_rad(light.cone / 2);
        const float ahead = light.range * (light.cone < 90 ? 0.5f / cosf(angle) : cosf(angle));
        light.position = vec3_along(light.position, light.toward, ahead);
        light.range = light.cone < 90 ? ahead : light.range * sinf(angle);
    }
    light.cone = 0;
    return light;
}

// Which of `count` columns (axis 0) or rows (axis 1) a ball touches. Each lies between two planes,
// which in a perspective view meet at the eye.
static Span tiles_touched(const View *view, int axis, int count, vec3s center, float radius)
{
    const float aside =
        glms_vec3_dot(glms_vec3_sub(center, view->center), axis ? view->up : view->right);
    const float ahead = view_distance(view, center);
    Span span = {count, -1};
    bool reaches_past_last_plane = false;
    for (int plane = 0; plane <= count; plane++) {
        const float edge = ((float)plane / (float)count - 0.5f) * view->size.raw[axis];
        const float beyond =
            view->perspective ? (aside - edge * ahead) / sqrtf(1 + edge * edge) : aside - edge;
        if (reaches_past_last_plane && beyond < radius) {
            span = (Span){MIN(span.first, plane - 1), plane - 1};
        }
        reaches_past_last_plane = beyond > -radius;
    }
    return span;
}

// The slices are spread from the nearest light to the farthest, where they tell the most apart.
static void fit_slices(LightGrid *grid, const View *view, const PointLight *lights, int count)
{
    float nearest = view_depth(view);
    float farthest = -view_depth(view);
    for (int i = 0; i < count; i++) {
        const PointLight ball = light_ball(lights[i]);
        const float distance = view_distance(view, ball.position);
        nearest = fminf(nearest, distance - ball.range);
        farthest = fmaxf(farthest, distance + ball.range);
    }
    grid->nearest = fmaxf(nearest, view->perspective ? 0 : -view_depth(view));
    farthest = fminf(farthest, view_depth(view));
    grid->slices_per_unit = LIGHT_SLICES / fmaxf(farthest - grid->nearest, 1e-3f);
}

static int slice_at(const LightGrid *grid, float distance)
{
    const float slice = (distance - grid->nearest) * grid->slices_per_unit;
    return (int)fminf(fmaxf(slice, 0), LIGHT_SLICES - 1);
}

static void reserve_rows(LightGrid *grid)
{
    grid->nodes =
        memory_reserve(grid->nodes, &grid->nodes_capacity,
                       light_grid_texture_rows(grid) * LIGHT_NODES_ACROSS, sizeof *grid->nodes);
}

// Moves the cluster's first node to the end of the array, and puts the light in front of it.
static void push_light(LightGrid *grid, int cluster, int index)
{
    const uint32_t first = grid->nodes[cluster];
    // Neighbours often have equal lists. Those share the node that was moved last.
    const bool is_moved =
        grid->nodes_count > CLUSTERS && grid->nodes[grid->nodes_count - 1] == first;
    if (first && !is_moved) {
        if (grid->nodes_count == MAX_LIGHT_NODES) {
            log_warning_once("too many lights overlap, so some are left out: shorten their ranges");
            return;
        }
        grid->nodes_count++;
        reserve_rows(grid);
        grid->nodes[grid->nodes_count - 1] = first;
    }
    const uint32_t next = first ? (uint32_t)grid->nodes_count - 1 : 0;
    grid->nodes[cluster] = next << LIGHT_INDEX_BITS | (uint32_t)(index + 1);
}

// Away from its middle, a slice has only a cap of the light's ball, which a smaller ball encloses.
static void add_light(LightGrid *grid, const View *view, const PointLight *light, int index)
{
    const float distance = view_distance(view, light->position);
    const int middle = slice_at(grid, distance);
    const int last = slice_at(grid, distance + light->range);
    for (int slice = slice_at(grid, distance - light->range); slice <= last; slice++) {
        const int nearer_side = slice < middle ? slice + 1 : slice;
        const float cut = grid->nearest + (float)nearer_side / grid->slices_per_unit;
        const float shift = slice == middle ? 0 : cut - distance;
        const vec3s center = vec3_along(light->position, view->back, -shift);
        const float radius = sqrtf(fmaxf(light->range * light->range - shift * shift, 0));
        const Span columns = tiles_touched(view, 0, LIGHT_COLUMNS, center, radius);
        const Span rows = tiles_touched(view, 1, LIGHT_ROWS, center, radius);
        for (int row = rows.first; row <= rows.last; row++) {
            for (int column = columns.first; column <= columns.last; column++) {
                push_light(grid, (slice * LIGHT_ROWS + row) * LIGHT_COLUMNS + column, index);
            }
        }
    }
}

void light_grid_build(LightGrid *grid, const View *view, const PointLight *lights, int count)
{
    grid->nodes_count = CLUSTERS;
    reserve_rows(grid);
    memset(grid->nodes, 0, CLUSTERS * sizeof *grid->nodes);
    fit_slices(grid, view, lights, count);
    for (int i = 0; i < count; i++) {
        const PointLight ball = light_ball(lights[i]);
        if (ball.range > 0) {
            add_light(grid, view, &ball, i);
        }
    }
}
