#include "sprite/typeface.h"

#include "base/assets.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "gfx/font.h"
#include "truetype/truetype.h"

#include <glad/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FLATNESS 0.35f // How far, in texels, a curve may be from the lines that stand for it.

typedef struct FontFile {
    Bytes bytes;
    TrueType *font;
    MissingCharacters missing;
    char name[MAX_PATH_BYTES];
} FontFile;

bool typeface_parse(const char *name, Bytes file, Typeface *face, Error *error)
{
    *face = (Typeface){0};
    TrueType *font = truetype_open(file, error);
    if (!font) {
        free(file.data);
        return fail(error, "%s: %s", name, error->text);
    }
    face->file = memory_new(sizeof *face->file);
    face->file->bytes = file;
    face->file->font = font;
    snprintf(face->file->name, sizeof face->file->name, "%s", name);
    return true;
}

Typeface typeface_load(const char *name)
{
    Typeface face = {0};
    Bytes file;
    Error error;
    if (!asset_read(name, &file, &error) || !typeface_parse(name, file, &face, &error)) {
        log_warning_once("%s", error.text);
    }
    return face;
}

void typeface_free(Typeface *face)
{
    if (face->file) {
        free(face->file->bytes.data);
        free(face->file->font);
        free(face->file);
    }
    *face = (Typeface){0};
}

// NULL for the built-in font.
static const stbtt_fontinfo *info_of(const Typeface *face)
{
    return face->file ? &face->file->font->info : NULL;
}

void typeface_print_summary(const Typeface *face)
{
    printf("{\"format\": \"font\", \"glyphs\": %d}\n",
           face->file ? info_of(face)->numGlyphs : font_glyph_count());
}

// In ems, as are the next three.
typedef struct {
    float ascent, descent, gap;
} Line;

static Line line_of(const Typeface *face)
{
    if (!face->file) {
        const float ascent = (float)(FONT_CAP_TOP + FONT_CAP_HEIGHT) / FONT_HEIGHT;
        return (Line){ascent, 1 - ascent};
    }
    int ascent = 0;
    int descent = 0;
    int gap = 0;
    stbtt_GetFontVMetrics(info_of(face), &ascent, &descent, &gap);
    const float em = stbtt_ScaleForMappingEmToPixels(info_of(face), 1);
    return (Line){(float)ascent * em, (float)-descent * em, (float)gap * em};
}

static int next_glyph(const Typeface *face, const char **text)
{
    if (!face->file) {
        return font_next(text);
    }
    const char *character = *text;
    const int glyph = truetype_glyph(face->file->font, text_next(text));
    if (glyph == 0) {
        font_warn_missing(&face->file->missing, face->file->name, character);
    }
    return glyph;
}

// To the glyph at the start of `rest`, if the line has one.
static float advance(const Typeface *face, int glyph, const char *rest)
{
    const bool is_last = !*rest || *rest == '\n';
    if (!face->file) {
        return (float)(font_glyph(glyph).width + !is_last) / FONT_HEIGHT;
    }
    int width = 0;
    stbtt_GetGlyphHMetrics(info_of(face), glyph, &width, NULL);
    width += is_last ? 0 : stbtt_GetGlyphKernAdvance(info_of(face), glyph, next_glyph(face, &rest));
    return (float)width * stbtt_ScaleForMappingEmToPixels(info_of(face), 1);
}

static float line_width(const Typeface *face, const char *text)
{
    float width = 0;
    while (*text && *text != '\n') {
        const int glyph = next_glyph(face, &text);
        width += advance(face, glyph, text);
    }
    return width;
}

vec2s typeface_measure(const Typeface *face, const char *text, float size)
{
    const Line line = line_of(face);
    vec2s ems = {0, -line.gap};
    while (text) {
        ems.x = fmaxf(ems.x, line_width(face, text));
        ems.y += line.ascent + line.descent + line.gap;
        text = strchr(text, '\n');
        text = text ? text + 1 : NULL;
    }
    return glms_vec2_scale(ems, size);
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

void glyph_atlas_free(GlyphAtlas *atlas)
{
    texture_free(&atlas->texture);
    *atlas = (GlyphAtlas){0};
}

// Finds room for a glyph, in rows. Returns false if there is none.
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

// `cover` has a byte for each texel.
static void atlas_write(GlyphAtlas *atlas, Rect source, const uint8_t *cover)
{
    if (!atlas->texture.id) {
        uint8_t *blank = memory_new((size_t)GLYPH_ATLAS_SIDE * GLYPH_ATLAS_SIDE * 4);
        atlas->texture = texture_from((Image){GLYPH_ATLAS_SIDE, GLYPH_ATLAS_SIDE, blank});
    }
    const size_t size = (size_t)(source.width * source.height) * 4;
    uint8_t *texels = memory_new(size);
    for (size_t i = 0; i < size; i++) {
        texels[i] = cover[i / 4];
    }
    glBindTexture(GL_TEXTURE_2D, atlas->texture.id);
    glTexSubImage2D(GL_TEXTURE_2D, 0, (int)source.x, (int)source.y, (int)source.width,
                    (int)source.height, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    free(texels);
}

// In texels from the pen, with Y down.
typedef struct {
    int left, top, right, bottom;
} Extent;

// From the points themselves, since the box that a font states may be wrong.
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

static void fill_built_in(stbtt__bitmap bitmap, Glyph glyph)
{
    for (int y = 0; y < bitmap.h; y++) {
        for (int x = 0; x < bitmap.w; x++) {
            bitmap.pixels[y * bitmap.stride + x] = glyph.rows[y] >> x & 1 ? 255 : 0;
        }
    }
}

// It leaves a clear texel all round, so that the edges blend as the inside does.
static bool rasterise(GlyphAtlas *atlas, AtlasGlyph *entry)
{
    const stbtt_fontinfo *info = info_of(entry->face);
    const float scale = info ? stbtt_ScaleForMappingEmToPixels(info, (float)entry->pixels) : 1;
    stbtt_vertex *points = NULL;
    const int count = info && entry->face->file->font->drawable[entry->glyph]
                          ? stbtt_GetGlyphShape(info, entry->glyph, &points)
                          : 0;
    const int ascent = FONT_CAP_TOP + FONT_CAP_HEIGHT;
    const Extent box = info ? extent_of(points, count, scale)
                            : (Extent){0, -ascent, FONT_MAX_WIDTH, FONT_HEIGHT - ascent};
    const int width = box.right - box.left + 2;
    const int height = box.bottom - box.top + 2;
    const bool fits = atlas_place(atlas, width, height, &entry->source);
    if (fits) {
        entry->corner = VEC2((float)box.left - 1, (float)box.top - 1);
        uint8_t *cover = memory_new((size_t)width * (size_t)height);
        stbtt__bitmap inside = {width - 2, height - 2, width, cover + width + 1};
        if (!info) {
            fill_built_in(inside, font_glyph(entry->glyph));
        } else if (inside.w > 0 && inside.h > 0) {
            stbtt_Rasterize(&inside, FLATNESS, points, count, scale, scale, 0, 0, box.left, box.top,
                            true, NULL);
        }
        atlas_write(atlas, entry->source, cover);
        free(cover);
    }
    if (points) {
        stbtt_FreeShape(info, points);
    }
    return fits;
}

// NULL if the atlas is full.
static const AtlasGlyph *atlas_get(GlyphAtlas *atlas, const Typeface *face, int glyph, int pixels)
{
    size_t i = hash_number((uint64_t)glyph, (uint64_t)pixels) % COUNT(atlas->slots);
    for (; atlas->slots[i].face; i = (i + 1) % COUNT(atlas->slots)) {
        const AtlasGlyph *slot = &atlas->slots[i];
        if (slot->face == face && slot->glyph == glyph && slot->pixels == pixels) {
            return slot;
        }
    }
    AtlasGlyph entry = {face, glyph, pixels};
    if (!rasterise(atlas, &entry)) {
        return NULL;
    }
    atlas->slots[i] = entry;
    return &atlas->slots[i];
}

void typeface_draw(Batch *batch, GlyphAtlas *atlas, Writing writing, const mat4s *matrix,
                   Patch look)
{
    const Typeface *face = writing.face;
    const float wanted = fminf(fmaxf(roundf(writing.size * atlas->scale), 1), MAX_GLYPH_PIXELS);
    const float pixels = face->file ? wanted : FONT_HEIGHT; // Texels in an em.
    const float texel = writing.size / pixels;
    const Line line = line_of(face);
    float y = typeface_measure(face, writing.text, 0.5f).y - line.ascent;
    for (const char *next = writing.text; *next; next += *next == '\n') {
        float x = -line_width(face, next) * (float)writing.align / 2;
        x = roundf(x * pixels) / pixels;
        while (*next && *next != '\n') {
            const int glyph = next_glyph(face, &next);
            const AtlasGlyph *entry = atlas_get(atlas, face, glyph, (int)pixels);
            if (entry) { // On whole texels, or it would blur.
                Patch patch = look;
                patch.corner.x += (roundf(x * pixels) + entry->corner.x) * texel;
                patch.corner.y += (roundf(y * pixels) - entry->corner.y) * texel;
                patch.across = VEC2(entry->source.width * texel, 0);
                patch.down = VEC2(0, -entry->source.height * texel);
                patch.source = entry->source;
                patch.texture = atlas->texture.id;
                batch_add_at(batch, matrix, patch);
            }
            x += advance(face, glyph, next);
        }
        y -= line.ascent + line.descent + line.gap;
    }
}
