// Queues each Sprite for the painter, and fills in the camera's background.
#include "core.h"

void sys_draw_sprites(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    bool *is_drawn = game->resources->sprites.is_drawn;
    images_upload(game);
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    patches_fill_background(&queue, world->camera[entity_with(world, HAS_CAMERA)].background);
    EACH (world, e, HAS_SPRITE) {
        if (!is_drawn[e]) {
            const SpriteFrame shown =
                image_frame(game, world->sprite[e].image, sprite_frame(game, e));
            sprite_add_patch(world, e, shown, &queue);
        }
        is_drawn[e] = false;
    }
}
