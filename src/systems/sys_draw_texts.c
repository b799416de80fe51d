// Queues each Text for the painter.
#include "core.h"

// In a 3D scene a text's size on the screen keeps changing, so it is rasterised at this one size.
#define PIXELS_IN_SCENE 64.0f

static void add_text(const Game *game, Entity e, const PatchQueue *queue)
{
    const Text *text = &game->world.text[e];
    const mat4s matrix = transform_blended(&game->world, e, queue->frame->blend);
    const bool is_in_scene = !queue->is_2d && !text->pinned;
    const float pixels = is_in_scene ? PIXELS_IN_SCENE : text->size * queue->pinned_scale;
    const TypefaceText words = {
        fonts_face(game, text->font), text->text, text->align, text->size, pixels, text->outline};
    typeface_draw(queue, &game->resources->fonts.atlas, words, &matrix,
                  (SpritePatch){.tint = color_fade(text->color, glm_clamp_zo(text->opacity)),
                                .pinned = text->pinned,
                                .layer = text->layer,
                                .depth = INFINITY});
}

void sys_draw_texts(const Game *game, Frame *frame)
{
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    EACH (&game->world, e, HAS_TEXT) {
        const Text *text = &game->world.text[e];
        if (patch_is_seen(frame, text->groups, text->pinned, text->layer)) {
            add_text(game, e, &queue);
        }
    }
}
