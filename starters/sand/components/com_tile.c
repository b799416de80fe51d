#include "core.h"
#include "rules.h"

bool on_board(int x, int y)
{
    return x >= 0 && x < BOARD_WIDTH && y >= 0 && y < BOARD_HEIGHT;
}

Entity tile_at(const World *world, int x, int y)
{
    return on_board(x, y) ? ref_get(world, world->board.cells[x][y]) : 0;
}

static void place(World *world, Entity e, int x, int y)
{
    world->board.cells[x][y] = ref_to(world, e);
    if (e) {
        world->tile[e].x = x;
        world->tile[e].y = y;
        transform_set_position(
            world, e,
            VEC3((float)(BOARD_LEFT + x * TILE_SIZE), (float)(BOARD_TOP + y * TILE_SIZE), 0));
    }
}

Entity tile_put(World *world, int x, int y, TileMaterial material)
{
    entity_destroy(world, tile_at(world, x, y));
    if (material == MATERIAL_AIR || !on_board(x, y)) {
        return 0;
    }
    const MaterialRule *rule = &materials[material];
    const Builder tile = spawn(world);
    ADD(tile, Tile, material, .shade = random_float(&world->looks, 0, 1));
    if (rule->flow.weight != 0) {
        add_Flow(tile, rule->flow);
    }
    if (rule->lifespan > 0) {
        ADD(tile, Lifespan, rule->lifespan * random_float(&world->play, 0.4f, 1));
    }
    place(world, tile.entity, x, y);
    return tile.entity;
}

void tile_spray(World *world, int x, int y, int radius, TileMaterial material, float density)
{
    for (int dx = -radius; dx <= radius; dx++) {
        for (int dy = -radius; dy <= radius; dy++) {
            const bool is_new = world->tile[tile_at(world, x + dx, y + dy)].material != material;
            if (dx * dx + dy * dy <= radius * (radius + 1) && is_new &&
                random_chance(&world->play, density)) {
                tile_put(world, x + dx, y + dy, material);
            }
        }
    }
}

void tile_move(World *world, Entity e, int x, int y)
{
    place(world, tile_at(world, x, y), world->tile[e].x, world->tile[e].y);
    place(world, e, x, y);
}
