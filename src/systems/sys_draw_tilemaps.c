// Queues the tiles of each Tilemap for the painter, and fills in the map's background.
#include "core.h"

void sys_draw_tilemaps(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    EACH (world, e, HAS_TILEMAP) {
        if (!frame_sees(frame, world->tilemap[e].groups)) {
            continue;
        }
        MapArt *art = maps_get(game, world->tilemap[e].map);
        const mat4s matrix = transform_blended(world, e, frame->blend);
        const double seconds = (double)world->ticks / TICKS_PER_SECOND;
        const TilemapCells cells = tilemap_cells(game, e);
        map_art_draw(art, &queue,
                     (MapPlace){matrix_column(&matrix, 3), world->tilemap[e].layer, seconds,
                                tilemap_area(game, e), tilemap_read, &cells});
        if (art->map.background >> 24 != 0xff) {
            patches_fill_background(&queue, art->map.background);
        }
    }
}
