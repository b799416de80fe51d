#include "core.h"

#include "audio/sound_file.h"
#include "base/memory.h"
#include "truetype/truetype.h"

#include <stdio.h>
#include <stdlib.h>

static bool check_font(Preview *preview, const char *path, Error *error)
{
    Bytes bytes; // The typeface takes them over.
    if (!file_read(path, &bytes, error) || !typeface_parse(path, bytes, &preview->face, error)) {
        return false;
    }
    typeface_print_summary(&preview->face);
    return true;
}

// It is pictured as a sheet of one frame.
static bool check_image(Preview *preview, const char *path, Bytes bytes, Error *error)
{
    if (!image_check(path, bytes, error)) {
        return false;
    }
    const Image size = image_measure(bytes);
    AsepriteSheet *sheet = &preview->sheet.aseprite;
    snprintf(sheet->image, sizeof sheet->image, "%s", path);
    sheet->frames = memory_new(sizeof *sheet->frames);
    sheet->frames[sheet->frames_count++] =
        (AsepriteFrame){0, 0, size.width, size.height, size.width, size.height};
    preview->sheet.read = file_read;
    return true;
}

static bool check_sheet(Preview *preview, const char *path, Error *error)
{
    if (!aseprite_load(path, file_read, &preview->sheet.aseprite, error)) {
        return false;
    }
    preview->sheet.read = file_read;
    aseprite_print_summary(&preview->sheet.aseprite);
    return true;
}

static bool check_map(Preview *preview, const char *path, Error *error)
{
    if (!map_art_load(path, file_read, &preview->art, error)) {
        return false;
    }
    maps_check_classes(path, &preview->art.map);
    tiled_print_summary(&preview->art.map);
    return true;
}

bool game_check(Game *game, const char *path, Error *error)
{
    Preview *preview = &game->resources->preview;
    Bytes bytes;
    if (!file_read(path, &bytes, error)) {
        return false;
    }
    world_clear(&game->world);
    bool ok = false;
    if (bytes.size == 0) {
        fail(error, "%s: it is empty", path);
    } else if (truetype_is(bytes)) {
        ok = check_font(preview, path, error);
    } else if (sound_file_is(bytes)) {
        ok = sound_file_check(path, bytes, error);
    } else if (image_is(bytes)) {
        ok = check_image(preview, path, bytes, error);
    } else if (aseprite_is(bytes)) {
        ok = check_sheet(preview, path, error);
    } else if (tiled_is(bytes)) {
        ok = check_map(preview, path, error);
    } else {
        fail(error,
             "%s: it isn't a Tiled map or an Aseprite sheet, nor an image, a font or a sound that "
             "this game reads",
             path);
    }
    free(bytes.data);
    return ok;
}

void preview_free(Preview *preview)
{
    map_art_free(&preview->art);
    sheet_free(&preview->sheet);
    typeface_free(&preview->face);
    glyph_atlas_free(&preview->atlas);
    batch_free(&preview->batch);
}

// `area` is measured with Y down.
static View view_of(Rect area, vec2s pixels)
{
    const float scale = fminf(pixels.x / fmaxf(area.width, 1), pixels.y / fmaxf(area.height, 1));
    return (View){.center = {area.x + area.width / 2, -area.y - area.height / 2},
                  .right = {1, 0, 0},
                  .up = {0, 1, 0},
                  .size = glms_vec2_divs(pixels, scale)};
}

static View add_map(Preview *preview, vec2s pixels)
{
    const TiledMap *map = &preview->art.map;
    const vec2s cell = {(float)map->tile_width, (float)map->tile_height};
    const View view = view_of((Rect){(float)map->x * cell.x, (float)map->y * cell.y,
                                     (float)map->width * cell.x, (float)map->height * cell.y},
                              pixels);
    map_art_draw(&preview->art, &preview->batch, &view, (MapPlace){.no_parallax = true});
    return view;
}

// In rows, each frame in a cell that fits the largest.
static View add_frames(Preview *preview, vec2s pixels)
{
    const AsepriteSheet *sheet = &preview->sheet.aseprite;
    vec2s cell = {1, 1};
    for (int i = 0; i < sheet->frames_count; i++) {
        cell.x = fmaxf(cell.x, (float)sheet->frames[i].full_width + 2);
        cell.y = fmaxf(cell.y, (float)sheet->frames[i].full_height + 2);
    }
    const float count = (float)sheet->frames_count;
    const float columns = fminf(ceilf(sqrtf(count * pixels.x / pixels.y * cell.y / cell.x)), count);
    for (int i = 0; i < sheet->frames_count; i++) {
        Patch patch = sheet_patch(&preview->sheet, i, VEC2(-1, 1));
        patch.origin =
            VEC2(fmodf((float)i, columns) * cell.x + 1, -floorf((float)i / columns) * cell.y - 1);
        batch_add(&preview->batch, patch);
    }
    preview->batch.background = 0x606070;
    return view_of((Rect){0, 0, columns * cell.x, ceilf(count / columns) * cell.y}, pixels);
}

static View add_letters(Preview *preview, vec2s pixels)
{
    const Writing writing = {
        &preview->face, "ABCDEFGHIJKLM\nNOPQRSTUVWXYZ\nabcdefghijklm\nnopqrstuvwxyz\n0123456789",
        pixels.y / 10, ALIGN_CENTER};
    const mat4s matrix = glms_mat4_identity();
    glyph_atlas_begin(&preview->atlas, 1);
    typeface_draw(&preview->batch, &preview->atlas, writing, &matrix, (Patch){.tint = 0xffffff});
    preview->batch.background = 0x606070;
    return view_of((Rect){-pixels.x / 2, -pixels.y / 2, pixels.x, pixels.y}, pixels);
}

void preview_draw(Preview *preview, Frame *frame)
{
    if (!preview->art.read && !preview->sheet.read && !preview->face.file) {
        return;
    }
    frame->x = frame->y = 0; // No black bars: a map may have any shape.
    frame->width = frame->target_width;
    frame->height = frame->target_height;
    const vec2s pixels = {(float)frame->width, (float)frame->height};
    const View view = preview->sheet.read  ? add_frames(preview, pixels)
                      : preview->face.file ? add_letters(preview, pixels)
                                           : add_map(preview, pixels);
    batch_draw(&preview->batch, &view, frame);
}
