// Queues each Sprite for the painter, and fills in the camera's background.
#include "core.h"

void sys_draw_sprites(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    bool *is_drawn = game->resources->sprites.is_drawn;
    for (int image = 0; image < IMAGE_COUNT; image++) { // Loading one in play would drop a frame.
        sheet_frame(sprites_sheet(game, (ImageId)image), 0);
    }
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    patches_fill_background(&queue, world->camera[entity_with(world, HAS_CAMERA)].background);
    EACH (world, e, HAS_SPRITE) {
        if (!is_drawn[e]) {
            SpriteSheet *sheet = sprites_sheet(game, world->sprite[e].image);
            sprite_add_patch(world, e, sheet_frame(sheet, sprite_frame(game, e)), &queue);
        }
        is_drawn[e] = false;
    }
}
