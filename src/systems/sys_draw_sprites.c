// Draws the sprites, together with the tiles and texts that were added before. So it comes after
// sys_draw_tilemaps and sys_draw_texts.
// Needs: com_sprite.
#include "core.h"

static Patch patch_of(const Game *game, Entity e, float y)
{
    const Sprite *sprite = &game->world.sprite[e];
    const vec2s flip = {sprite->flip_x ? -1 : 1, sprite->flip_y ? -1 : 1};
    Patch patch =
        sheet_patch(sprites_sheet(game, sprite->image), sprite_frame(game, e), sprite->anchor);
    patch.origin = glms_vec2_mul(patch.origin, flip);
    patch.corner = glms_vec2_mul(patch.corner, flip);
    patch.across.x *= flip.x;
    patch.down.y *= flip.y;
    patch.follow = VEC2(sprite->pinned, sprite->pinned);
    patch.tint = color_fade(sprite->tint, glm_clamp_zo(sprite->opacity));
    patch.flash = glm_clamp_zo(sprite->flash);
    patch.layer = sprite->layer;
    patch.depth = sprite->y_sorted ? -y : (float)sprite->image; // One image, one draw call.
    return patch;
}

void sys_draw_sprites(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    Batch *batch = &game->resources->sprites.batch;
    for (int image = 0; image < IMAGE_COUNT; image++) { // So that none makes a hitch in play.
        sheet_texture(sprites_sheet(game, (ImageId)image));
    }
    EACH (world, e, HAS_SPRITE) {
        const mat4s matrix = transform_blended(world, e, frame->blend);
        batch_add_at(batch, &matrix, patch_of(game, e, matrix.m31));
    }
    if (!batch->background) {
        batch->background = world->camera[entity_with(world, HAS_CAMERA)].background;
    }
    const View view = camera_view_for(game, frame);
    batch_draw(batch, &view, frame);
}
