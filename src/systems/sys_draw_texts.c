// Queues each Text for the painter.
#include "core.h"

// In a 3D scene a text's size on the screen keeps changing, so it is rasterised at this one size.
#define PIXELS_IN_SCENE 64.0f

static void add_text(const Game *game, Entity e, const PatchQueue *queue)
{
    const Text *text = &game->world.text[e];
    GlyphAtlas *atlas = &game->resources->fonts.atlas;
    const mat4s matrix = transform_blended(&game->world, e, queue->frame->blend);
    const bool is_in_scene = !queue->is_2d && !text->pinned;
    const float pixels = is_in_scene ? PIXELS_IN_SCENE : text->size * queue->pinned_scale;
    const TypefaceText words = {fonts_face(game, text->font), text->text, text->align, text->size,
                                pixels};
    const float opacity = glm_clamp_zo(text->opacity);
    SpritePatch look = {.pinned = text->pinned, .layer = text->layer, .depth = INFINITY};

    // The outline is eight copies. They overlap, so each must fade faster than the letters.
    const float width = fmaxf(floorf(pixels / 12), 1) * text->size / pixels;
    look.tint = color_fade(text->outline, opacity * opacity * opacity);
    for (int y = -1; y <= 1 && text->outline; y++) {
        for (int x = -1; x <= 1; x += y ? 1 : 2) {
            look.corner = glms_vec2_scale(VEC2((float)x, (float)y), width);
            typeface_draw(queue, atlas, words, &matrix, look);
        }
    }
    look.tint = color_fade(text->color, opacity);
    look.corner = VEC2(0);
    typeface_draw(queue, atlas, words, &matrix, look);
}

void sys_draw_texts(const Game *game, Frame *frame)
{
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    glyph_atlas_begin(&game->resources->fonts.atlas, queue.pinned_scale);
    EACH (&game->world, e, HAS_TEXT) {
        add_text(game, e, &queue);
    }
}
