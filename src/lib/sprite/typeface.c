#include "sprite/typeface.h"

#include "base/assets.h"
#include "base/text.h"
#include "truetype/truetype.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_EXACT_PIXELS = 48 }; // Up to this size, glyphs show texel for pixel.

bool typeface_parse(const char *name, Bytes file, Typeface *face, Error *error)
{
    *face = (Typeface){truetype_open(file, error), file};
    if (!face->font) {
        typeface_free(face);
        return fail(error, "%s: %s", name, error->text);
    }
    snprintf(face->name, sizeof face->name, "%s", name);
    return true;
}

Typeface typeface_load(const char *name)
{
    Typeface face = {0};
    Bytes file;
    Error error;
    if (!asset_read(name, &file, &error) || !typeface_parse(name, file, &face, &error)) {
        asset_warn(name, &error);
    }
    return face;
}

void typeface_free(Typeface *face)
{
    free(face->font);
    free(face->file.data);
    *face = (Typeface){0};
}

// A face at one size. Its lengths are in texels.
typedef struct {
    Typeface *face;
    float pixels; // Texels in an em.
    float scale;  // Texels for each of the font's own units.
    float ascent, line_height, gap;
} SizedFont;

// The built-in font has only one size.
static SizedFont sized(Typeface *face, float pixels)
{
    if (!face->font) {
        return (SizedFont){face, FONT_HEIGHT, 1, FONT_CAP_TOP + FONT_CAP_HEIGHT, FONT_HEIGHT};
    }
    int ascent = 0;
    int descent = 0;
    int gap = 0;
    stbtt_GetFontVMetrics(&face->font->info, &ascent, &descent, &gap);
    const float scale = stbtt_ScaleForMappingEmToPixels(&face->font->info, pixels);
    return (SizedFont){face,
                       pixels,
                       scale,
                       (float)ascent * scale,
                       (float)(ascent - descent + gap) * scale,
                       (float)gap * scale};
}

static int next_glyph(Typeface *face, const char **text)
{
    const char *character = *text;
    const int glyph = truetype_glyph(face->font, text_next(text));
    if (glyph == 0) {
        font_warn_missing(&face->missing, face->name, character);
    }
    return glyph;
}

static float kerned_advance(const void *sized_font, const char **text, int *glyph)
{
    const SizedFont *font = sized_font;
    const stbtt_fontinfo *info = &font->face->font->info;
    *glyph = next_glyph(font->face, text);
    int width = 0;
    stbtt_GetGlyphHMetrics(info, *glyph, &width, NULL);
    const char *rest = *text;
    if (*rest && *rest != '\n') {
        width += stbtt_GetGlyphKernAdvance(info, *glyph,
                                           truetype_glyph(font->face->font, text_next(&rest)));
    }
    return (float)width * font->scale;
}

static TextLayout layout_of(const SizedFont *font, const char *text, Align align)
{
    return (TextLayout){text, align, font->face->font ? kerned_advance : NULL, font};
}

static vec2s measure(const SizedFont *font, const char *text)
{
    const vec2s size = text_layout_size(layout_of(font, text, ALIGN_LEFT));
    return VEC2(size.x, size.y * font->line_height - font->gap);
}

vec2s typeface_measure(Typeface *face, const char *text, float size)
{
    const SizedFont font = sized(face, 1);
    return glms_vec2_scale(measure(&font, text), size / font.pixels);
}

float typeface_width(Typeface *face, const char *text, int bytes, float size)
{
    const SizedFont font = sized(face, 1);
    float width = 0;
    int glyph = 0;
    for (const char *rest = text; rest - text < bytes && *rest && *rest != '\n';) {
        width += face->font ? kerned_advance(&font, &rest, &glyph)
                            : (float)font_glyph(font_next(&rest)).width + 1;
    }
    return width * size / font.pixels;
}

FontLine typeface_line(Typeface *face, float size)
{
    const SizedFont font = sized(face, 1);
    return (FontLine){font.ascent * size / font.pixels, font.line_height * size / font.pixels};
}

// Small glyphs are rasterised at the nearest whole size and shown unscaled, which keeps them sharp.
// Large ones come in steps and are shrunk a little, so that zooming doesn't fill the atlas.
static float raster_size(float pixels)
{
    if (pixels <= MAX_EXACT_PIXELS) {
        return fmaxf(pixels, 1);
    }
    const float step = pixels < 128 ? 8 : 32;
    return fminf(ceilf(pixels / step) * step, MAX_GLYPH_PIXELS);
}

static void add_glyphs(const PatchQueue *queue, GlyphAtlas *atlas, const TypefaceText *text,
                       const mat4s *matrix, SpritePatch look)
{
    const SizedFont font = sized(text->face, raster_size(text->pixels));
    const TrueType *truetype = text->face->font;
    const float texel = text->size / font.pixels;
    const float top = (text->is_below ? 0 : measure(&font, text->text).y / 2) - font.ascent;
    for (TextLayout layout = layout_of(&font, text->text, text->align);
         text_layout_next(&layout);) {
        const AtlasGlyph entry =
            truetype ? glyph_atlas_get(atlas, truetype, layout.glyph, (int)roundf(font.pixels))
                     : (AtlasGlyph){.source = painter_glyph(layout.glyph), {-1, -1 - font.ascent}};
        SpritePatch patch = look; // It goes on whole texels, or it would blur.
        patch.corner.x += (roundf(layout.start) + roundf(layout.x) + entry.corner.x) * texel;
        patch.corner.y += (roundf(top - layout.line * font.line_height) - entry.corner.y) * texel;
        patch.across = VEC2(entry.source.width * texel, 0);
        patch.down = VEC2(0, -entry.source.height * texel);
        patch.source = entry.source;
        patch.texture = truetype ? atlas->texture : 0;
        patches_add(queue, matrix, &patch);
    }
}

void typeface_draw(const PatchQueue *queue, GlyphAtlas *atlas, TypefaceText text,
                   const mat4s *matrix, SpritePatch look)
{
    if (!(text.size > 0 && text.pixels > 0)) {
        return;
    }
    glyph_atlas_begin(atlas, queue->frame);
    // The built-in font has its outline in its texture.
    look.shade = text.outline && !text.face->font ? text.outline : NO_OUTLINE;
    if (text.outline && text.face->font) {
        // The outline is eight copies. They overlap, so each must fade faster than the letters.
        const float opacity = 1 - (float)(look.tint >> 24) / 255;
        const float width = fmaxf(floorf(text.pixels / 12), 1) * text.size / text.pixels;
        SpritePatch copy = look;
        copy.tint = color_fade(text.outline, opacity * opacity * opacity);
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x += y ? 1 : 2) {
                copy.corner = glms_vec2_scale(VEC2((float)x, (float)y), width);
                add_glyphs(queue, atlas, &text, matrix, copy);
            }
        }
    }
    add_glyphs(queue, atlas, &text, matrix, look);
}
