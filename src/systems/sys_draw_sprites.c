// Queues each Sprite for the painter, and fills in the camera's background.
#include "core.h"

void sys_draw_sprites(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    bool *is_drawn = game->resources->sprites.is_drawn;
    images_upload(game);
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    patches_fill_background(&queue, world->camera[camera_drawing(game, frame)].background);
    EACH (world, e, HAS_SPRITE) {
        EACH_AHEAD (e, ahead) {
            PREFETCH(world->sprite[ahead]);
            PREFETCH(world->matrix[ahead]);
            PREFETCH(world->last_matrix[ahead]);
        }
        const Sprite *sprite = &world->sprite[e];
        if (!is_drawn[e] && sprite_is_seen(sprite, frame)) {
            const SpriteFrame shown =
                sprite->monitor
                    ? sprite_monitor_frame(sprite, frame)
                    : sheet_frame(image_sheet(game, sprite->image), sprite_frame(game, e));
            sprite_add_patch(world, e, &shown, &queue);
        }
        is_drawn[e] = false;
    }
}
