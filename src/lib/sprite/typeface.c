#include "sprite/typeface.h"

#include "base/assets.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "truetype/truetype.h"

#include <glad/gl.h>
#include <stdio.h>
#include <stdlib.h>

#define FLATNESS 0.35f // How far, in texels, a curve may be from the lines that approximate it.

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
    int pixels;  // Texels in an em.
    float scale; // Texels for each of the font's own units.
    float ascent, line_height, gap;
} SizedFont;

// The built-in font has only one size.
static SizedFont sized(Typeface *face, int pixels)
{
    if (!face->font) {
        return (SizedFont){face, FONT_HEIGHT, 1, FONT_CAP_TOP + FONT_CAP_HEIGHT, FONT_HEIGHT};
    }
    int ascent = 0;
    int descent = 0;
    int gap = 0;
    stbtt_GetFontVMetrics(&face->font->info, &ascent, &descent, &gap);
    const float scale = stbtt_ScaleForMappingEmToPixels(&face->font->info, (float)pixels);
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
        width += stbtt_GetGlyphKernAdvance(info, *glyph, next_glyph(font->face, &rest));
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
    return glms_vec2_scale(measure(&font, text), size / (float)font.pixels);
}

void glyph_atlas_begin(GlyphAtlas *atlas, float scale)
{
    const int refills = atlas->full ? atlas->refills + 1 : 0;
    if (refills > 1) {
        log_warning_once("some text is left out: raise GLYPH_ATLAS_SIDE (%d) or MAX_ATLAS_GLYPHS "
                         "(%d)",
                         GLYPH_ATLAS_SIDE, MAX_ATLAS_GLYPHS);
    }
    if (atlas->full || atlas->scale != scale) {
        *atlas = (GlyphAtlas){atlas->texture, scale};
    }
    atlas->refills = refills;
}

// Finds room for a glyph by shelf packing. Returns false if there is none.
static bool atlas_place(GlyphAtlas *atlas, int width, int height, Rect *source)
{
    if (atlas->x + width > GLYPH_ATLAS_SIDE) {
        atlas->y += atlas->row_height;
        atlas->x = atlas->row_height = 0;
    }
    if (width > GLYPH_ATLAS_SIDE || atlas->y + height > GLYPH_ATLAS_SIDE ||
        atlas->count == MAX_ATLAS_GLYPHS) {
        atlas->full = true;
        return false;
    }
    *source = (Rect){(float)atlas->x, (float)atlas->y, (float)width, (float)height};
    atlas->x += width;
    atlas->row_height = MAX(atlas->row_height, height);
    atlas->count++;
    return true;
}

// `cover` has one byte of coverage for each texel.
static void atlas_write(GlyphAtlas *atlas, Rect source, const uint8_t *cover)
{
    if (!atlas->texture.id) {
        uint8_t *blank = memory_new((size_t)GLYPH_ATLAS_SIDE * GLYPH_ATLAS_SIDE * 4);
        atlas->texture.image = (Image){GLYPH_ATLAS_SIDE, GLYPH_ATLAS_SIDE, blank};
    }
    const size_t size = (size_t)(source.width * source.height) * 4;
    uint8_t *texels = memory_new(size);
    for (size_t i = 0; i < size; i++) {
        texels[i] = cover[i / 4];
    }
    glBindTexture(GL_TEXTURE_2D, texture_id(&atlas->texture));
    glTexSubImage2D(GL_TEXTURE_2D, 0, (int)source.x, (int)source.y, (int)source.width,
                    (int)source.height, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    free(texels);
}

// In texels from the pen, with Y down.
typedef struct {
    int left, top, right, bottom;
} Extent;

// It measures the outline's points, since the box that a font states may be wrong.
static Extent extent_of(const stbtt_vertex *points, int count, float scale)
{
    vec2s low = count ? VEC2(points[0].x, points[0].y) : VEC2(0);
    vec2s high = low;
    for (const stbtt_vertex *point = points; count > 0; count--, point++) {
        const vec2s all[] = {
            {point->x, point->y}, {point->cx, point->cy}, {point->cx1, point->cy1}};
        const int used = point->type == STBTT_vcubic ? 3 : point->type == STBTT_vcurve ? 2 : 1;
        for (int i = 0; i < used; i++) {
            low = glms_vec2_minv(low, all[i]);
            high = glms_vec2_maxv(high, all[i]);
        }
    }
    return (Extent){(int)floorf(low.x * scale), (int)floorf(-high.y * scale),
                    (int)ceilf(high.x * scale), (int)ceilf(-low.y * scale)};
}

// It leaves a clear texel all round, so that the edges blend as the inside does.
static bool rasterise(GlyphAtlas *atlas, AtlasGlyph *entry, float scale)
{
    const TrueType *font = entry->face->font;
    stbtt_vertex *points = NULL;
    const int count =
        font->drawable[entry->glyph] ? stbtt_GetGlyphShape(&font->info, entry->glyph, &points) : 0;
    const Extent box = extent_of(points, count, scale);
    const int width = box.right - box.left + 2;
    const int height = box.bottom - box.top + 2;
    const bool fits = atlas_place(atlas, width, height, &entry->source);
    if (fits) {
        entry->corner = VEC2((float)box.left - 1, (float)box.top - 1);
        uint8_t *cover = memory_new((size_t)width * (size_t)height);
        stbtt__bitmap inside = {width - 2, height - 2, width, cover + width + 1};
        if (inside.w > 0 && inside.h > 0) {
            stbtt_Rasterize(&inside, FLATNESS, points, count, scale, scale, 0, 0, box.left, box.top,
                            true, NULL);
        }
        atlas_write(atlas, entry->source, cover);
        free(cover);
    }
    stbtt_FreeShape(&font->info, points);
    return fits;
}

// Its source is empty if the atlas is full.
static AtlasGlyph atlas_get(GlyphAtlas *atlas, const SizedFont *font, int glyph)
{
    AtlasGlyph entry = {font->face, glyph, font->pixels};
    if (!font->face->font) {
        return (AtlasGlyph){.source = painter_glyph(glyph), .corner = {-1, -1 - font->ascent}};
    }
    size_t i = hash_number((uint64_t)glyph, (uint64_t)entry.pixels) % COUNT(atlas->slots);
    for (; atlas->slots[i].face; i = (i + 1) % COUNT(atlas->slots)) {
        const AtlasGlyph *slot = &atlas->slots[i];
        if (slot->face == entry.face && slot->glyph == glyph && slot->pixels == entry.pixels) {
            return *slot;
        }
    }
    if (rasterise(atlas, &entry, font->scale)) {
        atlas->slots[i] = entry;
    }
    return entry;
}

void typeface_draw(const PatchQueue *queue, GlyphAtlas *atlas, TypefaceText text,
                   const mat4s *matrix, SpritePatch look)
{
    const SizedFont font =
        sized(text.face, (int)fminf(fmaxf(roundf(text.pixels), 1), MAX_GLYPH_PIXELS));
    const float texel = text.size / (float)font.pixels;
    const float top = measure(&font, text.text).y / 2 - font.ascent;
    look.shade = NO_OUTLINE;
    for (TextLayout layout = layout_of(&font, text.text, text.align); text_layout_next(&layout);) {
        const AtlasGlyph entry = atlas_get(atlas, &font, layout.glyph);
        SpritePatch patch = look; // It goes on whole texels, or it would blur.
        patch.corner.x += (roundf(layout.start) + roundf(layout.x) + entry.corner.x) * texel;
        patch.corner.y += (roundf(top - layout.line * font.line_height) - entry.corner.y) * texel;
        patch.across = VEC2(entry.source.width * texel, 0);
        patch.down = VEC2(0, -entry.source.height * texel);
        patch.source = entry.source;
        patch.texture = entry.face ? atlas->texture.id : 0;
        patches_add(queue, matrix, patch);
    }
}
