#include "core.h"

#include "base/format.h"
#include "draw_text.h"

#include <string.h>

void draw_text_written(const char *call, Frame *frame, vec3s at, Lettering written,
                       const char *format, ...)
{
    char words[MAX_CANVAS_TEXT + 1];
    FORMAT_INTO(words, format);
    words[lettering_limit(words, (int)strlen(words))] = '\0';

    const Game *game = frame->game;
    const Lettering style = lettering_complete(written, call);
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    if (!queue.is_2d) { // What is pinned is in canvas units from the middle.
        if (queue.view.perspective && view_distance(&queue.view, at) <= 0) {
            return;
        }
        const vec2s shown = view_project(&queue.view, at);
        at = VEC3(shown.x * frame->canvas_size.x / 2, shown.y * frame->canvas_size.y / 2, 0);
    }
    const mat4s matrix = matrix_from(at, rotation_degrees(0, 0, style.degrees), VEC3(1, 1, 1));
    const TypefaceText text = {
        fonts_face(game, style.font),    words,        style.align, style.size,
        style.size * queue.pinned_scale, style.outline};
    typeface_draw(&queue, &game->resources->fonts.atlas, text, &matrix,
                  (SpritePatch){.tint = style.color,
                                .pinned = !queue.is_2d,
                                .layer = style.layer,
                                .depth = INFINITY,
                                .unlit = style.unlit});
}
