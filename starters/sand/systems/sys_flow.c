// Moves each loose tile: straight down or up if it can, or else diagonally, or else sideways.
#include "core.h"

enum { REACH = 4 }; // Cells that a runny tile can go sideways in a tick.

static bool try_move(World *world, Entity e, int dx, int dy)
{
    const int x = world->tile[e].x + dx;
    const int y = world->tile[e].y + dy;
    const Entity other = tile_at(world, x, y);
    const bool displaces =
        has(world, other, HAS_FLOW) && dy * (world->flow[e].weight - world->flow[other].weight) > 0;
    if (!on_board(x, y) || (other && !displaces)) {
        return false;
    }
    tile_move(world, e, x, y);
    return true;
}

void sys_flow(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TILE | HAS_FLOW) {
        const Flow flow = world->flow[e];
        const int down = flow.weight > 0 ? 1 : -1;
        const int side = random_chance(&world->play, 0.5f) ? 1 : -1;
        if (random_chance(&world->play, flow.sloth) || try_move(world, e, 0, down) ||
            try_move(world, e, side, down)) {
            continue;
        }
        for (int i = 0; i < REACH && random_chance(&world->play, flow.runny); i++) {
            try_move(world, e, side, 0);
        }
    }
}
