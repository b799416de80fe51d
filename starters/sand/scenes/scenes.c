// The two scenes: the same hills, with spouts over them on the title.
#include "core.h"

void sce_board(Game *game)
{
    World *world = &game->world;
    const float phase = random_float(&world->layout, 0, 0.8f);
    for (int x = 0; x < BOARD_WIDTH; x++) {
        const float hills = 8 * cosf((float)x / 7.3f + phase) + 2 * sinf((float)x / 2.9f);
        const int top = BOARD_HEIGHT - 14 - (int)hills;
        for (int y = top; y < BOARD_HEIGHT; y++) {
            tile_put(world, x, y,
                     x > BOARD_WIDTH * 5 / 6 && y < top + 6 ? MATERIAL_SAND : MATERIAL_STONE);
        }
    }
    const Builder ears = spawn_at(world, VEC3(BOARD_WIDTH / 2.0f, BOARD_HEIGHT / 2.0f, 0));
    ADD(ears, Listener, .range = 2 * BOARD_WIDTH);
    ADD(ears, Audio, SOUND_MUSIC, .loop = true, .everywhere = true);
}

void sce_title(Game *game)
{
    World *world = &game->world;
    sce_board(game);
    tile_spray(world, 22, 52, 8, MATERIAL_WATER, 1);
    tile_spray(world, 64, 52, 6, MATERIAL_LAVA, 1);
    for (int y = 38; y < 48; y++) { // A tree.
        tile_put(world, 45, y, MATERIAL_PLANT);
    }
    tile_spray(world, 45, 36, 3, MATERIAL_PLANT, 1);
    tile_spray(world, 41, 39, 2, MATERIAL_PLANT, 1);
    tile_spray(world, 49, 39, 2, MATERIAL_PLANT, 1);
    ADD(spawn(world), Spout, MATERIAL_WATER, 8, 0);
    ADD(spawn(world), Spout, MATERIAL_SAND, 86, 0, .rate = 6);
    ADD(spawn(world), Spout, MATERIAL_FIRE, 64, 52, .rate = 20);
}
