#include "core.h"

#include "base/format.h"
#include "base/text.h"
#include "fonts.h"
#include "gfx/canvas_defer.h"

#include <string.h>

Typeface *fonts_face(const Game *game, FontId font)
{
#define AS_PATH(id, path) [id] = (path),
    static const char *const paths[] = {FONTS(AS_PATH)};
    if ((unsigned)font >= FONT_COUNT) {
        log_warning_once("font %d isn't a row of FONTS", (int)font);
        font = 0;
    }
    Fonts *fonts = &game->resources->fonts;
    if (!fonts->loaded[font] && paths[font][0]) {
        fonts->loaded[font] = true;
        fonts->faces[font] = typeface_load(paths[font]);
    }
    return &fonts->faces[font];
}

void fonts_free(Fonts *fonts)
{
    for (int i = 0; i < FONT_COUNT; i++) {
        typeface_free(&fonts->faces[i]);
    }
    glyph_atlas_free(&fonts->atlas);
}

vec2s fonts_measure(const Game *game, FontId font, float size, const char *text)
{
    return typeface_measure(fonts_face(game, font), text, size);
}

float fonts_width(const Game *game, FontId font, float size, const char *text, int bytes)
{
    return typeface_width(fonts_face(game, font), text, bytes, size);
}

FontLine fonts_line(const Game *game, FontId font, float size)
{
    return typeface_line(fonts_face(game, font), size);
}

static const Fields lettering_fields =
    FIELDS(FIELD_COLOR(Lettering, color), {FIELD_WORDS(Lettering, font, KIND_ENUM)},
           FIELD_OR(Lettering, size, FONT_HEIGHT), {FIELD_WORDS(Lettering, align, KIND_ENUM)},
           FIELD_OPTIONAL_COLOR(Lettering, outline), FIELD(Lettering, degrees),
           FIELD(Lettering, layer), FIELD(Lettering, unlit));

Lettering lettering_complete(Lettering written, const char *call)
{
    Lettering style = written;
    if (!initializer_fill_defaults(lettering_fields, &style, &written,
                                   initializer_argument(call, 2))) {
        fields_fill_defaults(lettering_fields, &style);
    }
    return style;
}

size_t lettering_limit(const char *text, int bytes)
{
    if (bytes < MAX_CANVAS_TEXT) {
        return (size_t)MAX(bytes, 0);
    }
    log_warning_once("a text is cut short: raise MAX_CANVAS_TEXT (%d)", MAX_CANVAS_TEXT);
    return text_valid_bytes(text, MAX_CANVAS_TEXT - 1);
}

// The canvas keeps it only as far as the text's final zero.
typedef struct {
    vec2s at;
    Lettering style;
    char text[MAX_CANVAS_TEXT];
} CanvasRun;

static void paint_run(Frame *frame, const void *data, vec2s anchor)
{
    const CanvasRun *run = data;
    const Lettering *style = &run->style;
    Resources *resources = frame->game->resources;
    // With no 2D view, what is pinned is in canvas units from the middle, with Y up.
    const PatchQueue queue = patches_begin(&resources->painter, (View){.size = {1, 1}}, frame);
    const vec4s clip = painter_canvas_point(frame, run->at, anchor);
    const vec3s at = {clip.x * frame->canvas_size.x / 2, clip.y * frame->canvas_size.y / 2, 0};
    const mat4s matrix = matrix_from(at, rotation_degrees(0, 0, style->degrees), VEC3(1, 1, 1));
    const TypefaceText text = {
        fonts_face(frame->game, style->font), run->text,      style->align,    style->size,
        style->size * queue.pinned_scale,     style->outline, .is_below = true};
    typeface_draw(&queue, &resources->fonts.atlas, text, &matrix,
                  (SpritePatch){.tint = style->color, .pinned = true});
}

void canvas_run(Canvas *canvas, vec2s at, Lettering style, const char *text, int bytes)
{
    const size_t size = lettering_limit(text, bytes);
    CanvasRun run = {at, style};
    memcpy(run.text, text, size);
    canvas_defer(canvas, paint_run, &run, offsetof(CanvasRun, text) + size + 1);
}

void canvas_write_written(const char *call, Canvas *canvas, vec2s at, Lettering written,
                          const char *format, ...)
{
    char text[MAX_CANVAS_TEXT + 1]; // One more, so that canvas_run() sees a text that is too long.
    FORMAT_INTO(text, format);
    canvas_run(canvas, at, lettering_complete(written, call), text, (int)strlen(text));
}
