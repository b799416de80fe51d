#include "sprite/glyph_atlas.h"

#include "base/hash.h"
#include "base/memory.h"
#include "image/mipmaps.h"
#include "truetype/truetype.h"

#include <glad/gl.h>
#include <stdlib.h>
#include <string.h>

#define FLATNESS 0.35f // How far, in texels, a curve may be from the lines that approximate it.

// The share of its rows or of its slots that is taken, whichever is greater.
static float share_taken(const GlyphAtlas *atlas)
{
    return fmaxf((float)(atlas->y + atlas->row_height) / GLYPH_ATLAS_SIDE,
                 (float)atlas->count / MAX_ATLAS_GLYPHS);
}

// Queued quads refer to the atlas, so it can be emptied only between pictures. That happens once
// half of the room that its first picture left is gone, so a steady picture never refills it.
void glyph_atlas_begin(GlyphAtlas *atlas, const Frame *frame)
{
    if (atlas->picture == frame->number) {
        return;
    }
    atlas->picture = frame->number;
    if (atlas->first_share == 0) {
        atlas->first_share = share_taken(atlas);
        if (atlas->full) {
            log_warning_once("some text is left out: raise GLYPH_ATLAS_SIDE (%d) or "
                             "MAX_ATLAS_GLYPHS (%d)",
                             GLYPH_ATLAS_SIDE, MAX_ATLAS_GLYPHS);
        }
    }
    if (atlas->full || share_taken(atlas) > (1 + atlas->first_share) / 2) {
        memset(atlas->slots, 0, sizeof atlas->slots);
        atlas->x = atlas->y = atlas->row_height = atlas->count = 0;
        atlas->first_share = 0;
        atlas->full = false;
    }
}

void glyph_atlas_free(GlyphAtlas *atlas)
{
    if (atlas->texture) {
        glDeleteTextures(1, &atlas->texture);
    }
    memset(atlas, 0, sizeof *atlas);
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
    if (!atlas->texture) {
        atlas->texture = mipmaps_new(GLYPH_ATLAS_SIDE, GLYPH_ATLAS_SIDE);
    }
    const size_t size = (size_t)(source.width * source.height) * 4;
    uint8_t *texels = memory_new(size);
    for (size_t i = 0; i < size; i++) {
        texels[i] = cover[i / 4];
    }
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    mipmaps_write((int)source.x, (int)source.y, (int)source.width, (int)source.height, texels);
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
static bool rasterise(GlyphAtlas *atlas, AtlasGlyph *entry)
{
    const TrueType *font = entry->font;
    const float scale = stbtt_ScaleForMappingEmToPixels(&font->info, (float)entry->pixels);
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

AtlasGlyph glyph_atlas_get(GlyphAtlas *atlas, const TrueType *font, int glyph, int pixels)
{
    size_t i = hash_number((uint64_t)glyph, (uint64_t)pixels) % COUNT(atlas->slots);
    for (; atlas->slots[i].font; i = (i + 1) % COUNT(atlas->slots)) {
        const AtlasGlyph *slot = &atlas->slots[i];
        if (slot->font == font && slot->glyph == glyph && slot->pixels == pixels) {
            return *slot;
        }
    }
    AtlasGlyph entry = {font, glyph, pixels};
    if (rasterise(atlas, &entry)) {
        atlas->slots[i] = entry;
    }
    return entry;
}
