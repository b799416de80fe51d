// Clears and restores the bits of each Cull.
#include "core.h"

#include "math/box.h"

// The main camera's comes first. Returns how many there are.
static int find_views(const World *world, View views[MAX_VIEWS])
{
    const vec2s most = {CANVAS_WIDEST, CANVAS_TALLEST};
    const Entity first = camera_main(world);
    int count = 0;
    views[count++] = camera_view_of(world, first, most);
    EACH (world, e, HAS_CAMERA) {
        const Camera *camera = &world->camera[e];
        if (e != first && count < MAX_VIEWS && (camera->viewport.width > 0 || camera->monitor)) {
            views[count++] = camera_view_of(world, e, most);
        }
    }
    return count;
}

// Where its matrix has it. `placed` has the same for a settled root, and sys_transform has just
// read it, so a large world saves a wait for memory. In a small one, choosing costs more.
static vec3s origin_of(const World *world, size_t e)
{
    const bool is_settled = (world->signature[e] & (HAS_TRANSFORM | HAS_DIRTY)) == HAS_TRANSFORM;
    return is_settled && IS_LARGE_WORLD && !world->node[e].parent
               ? world->placed[e].position
               : matrix_column(&world->matrix[e], 3);
}

void sys_cull(Game *game)
{
    World *world = &game->world;
    View views[MAX_VIEWS];
    const int count = find_views(world, views);
    EACH_RUN (world, run, HAS_CULL) { // Nearly all scenery has one, so the runs are long.
        for (size_t e = run.first; e < run.end; e++) {
            Cull *culled = &world->cull[e];
            const vec3s center = origin_of(world, e);
            bool is_seen = view_sees_ball(&views[0], center, culled->radius);
            for (int i = 1; i < count && !is_seen; i++) {
                is_seen = view_sees_ball(&views[i], center, culled->radius);
            }
            if (is_seen) {
                world->signature[e] |= culled->cleared;
                culled->cleared = 0;
            } else if (world->signature[e] & culled->mask) {
                culled->cleared |= world->signature[e] & culled->mask;
                world->signature[e] &= ~culled->mask;
            }
        }
    }
}
