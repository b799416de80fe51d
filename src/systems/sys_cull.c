// Clears and restores the bits of each Cull.
#include "core.h"

#include "math/box.h"

void sys_cull(Game *game)
{
    World *world = &game->world;
    const View view = camera_view(world, VEC2(CANVAS_WIDEST, CANVAS_TALLEST));
    EACH_RUN (world, run, HAS_CULL) { // Nearly all scenery has one, so the runs are long.
        for (size_t e = run.first; e < run.end; e++) {
            Cull *culled = &world->cull[e];
            if (view_sees_ball(&view, matrix_column(&world->matrix[e], 3), culled->radius)) {
                world->signature[e] |= culled->cleared;
                culled->cleared = 0;
            } else if (world->signature[e] & culled->mask) {
                culled->cleared |= world->signature[e] & culled->mask;
                world->signature[e] &= ~culled->mask;
            }
        }
    }
}
