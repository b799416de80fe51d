// Flattens a native file's cels into frames, with Aseprite's own rules for order and blending.
#include "aseprite/chunks.h"

#include "base/little_endian.h"
#include "base/memory.h"

#include <math.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

enum { DEFLATE_BEST_RATIO = 1032 };

// `amount` is from 0 to 255.
static int scaled(int value, int amount)
{
    return (value * amount + (value < 0 ? -127 : 127)) / 255;
}

static int blend_channel(AseBlendMode mode, int back, int front)
{
    switch (mode) {
    case ASE_MULTIPLY:
        return scaled(back, front);
    case ASE_SCREEN:
        return back + front - scaled(back, front);
    case ASE_OVERLAY:
        return back < 128 ? blend_channel(ASE_MULTIPLY, 2 * back, front)
                          : blend_channel(ASE_SCREEN, 2 * back - 255, front);
    case ASE_ADDITION:
        return MIN(back + front, 255);
    default:
        return front;
    }
}

// Colours here aren't multiplied by their opacity.
static void blend_pixel(uint8_t back[4], AseColor front, int opacity, AseBlendMode mode)
{
    const int cover = scaled(front.rgba[3], opacity);
    if (cover == 0) {
        return;
    }
    if (back[3] == 0 || (cover == 255 && mode == ASE_NORMAL)) { // As for most pixels of real art.
        front.rgba[3] = (uint8_t)cover;
        memcpy(back, front.rgba, sizeof front.rgba);
        return;
    }
    const int alpha = back[3] + cover - scaled(back[3], cover);
    for (int i = 0; i < 3; i++) {
        int value = back[i] + (front.rgba[i] - back[i]) * cover / alpha;
        if (mode != ASE_NORMAL) {
            // Where the backdrop is see-through, Aseprite fades the mode toward the normal one.
            const int full = blend_channel(mode, back[i], front.rgba[i]);
            const int blended = back[i] + (full - back[i]) * cover / alpha;
            value += scaled(blended - value, back[3]);
            value += scaled(blended - value, scaled(back[3], cover));
        }
        back[i] = (uint8_t)value;
    }
    back[3] = (uint8_t)alpha;
}

// Returns NULL unless the data holds as many values as the grid's size says. Release it with
// free().
static uint8_t *decode_grid(AseGrid grid, int value_bytes)
{
    const int size = grid.width * grid.height * value_bytes;
    if (grid.size < (size_t)size / DEFLATE_BEST_RATIO) { // So a tiny file can't take much memory.
        return NULL;
    }
    char *values = memory_new((size_t)size + 1);
    if (!grid.is_compressed && grid.size >= (size_t)size) {
        memcpy(values, grid.data, (size_t)size);
    } else if (size > 0 && (!grid.is_compressed ||
                            stbi_zlib_decode_buffer(values, size, (const char *)grid.data,
                                                    (int)grid.size) != size)) {
        free(values);
        return NULL;
    }
    return (uint8_t *)values;
}

static AseColor color_of(const AseFile *file, const AsePalette *palette, const AseLayer *layer,
                         const uint8_t *pixel)
{
    if (file->pixel_bytes == 1) {
        const bool is_clear = *pixel == file->transparent_index && !layer->is_background;
        return is_clear ? (AseColor){0} : palette->colors[*pixel];
    }
    return file->pixel_bytes == 2 ? (AseColor){{pixel[0], pixel[0], pixel[0], pixel[1]}}
                                  : (AseColor){{pixel[0], pixel[1], pixel[2], pixel[3]}};
}

// The index in the tileset of the pixel that shows at a place in a tilemap's cel, or -1 for none.
static int tile_pixel(const AseTileset *tileset, const AseCel *cel, const uint8_t *tiles, int x,
                      int y)
{
    const int width = tileset->tile_width;
    const int height = tileset->tile_height;
    const uint32_t tile =
        bytes_read_32(tiles + (size_t)(y / height * cel->grid.width + x / width) * 4);
    const uint32_t id = tile & cel->tile_bits.id;
    const int across = tile & cel->tile_bits.flip_x ? width - 1 - x % width : x % width;
    const int down = tile & cel->tile_bits.flip_y ? height - 1 - y % height : y % height;
    const int column = tile & cel->tile_bits.diagonal ? down : across;
    const int row = tile & cel->tile_bits.diagonal ? across : down;
    if (id >= (uint32_t)tileset->tiles || column >= width || row >= height) {
        return -1;
    }
    return ((int)id * height + row) * width + column;
}

// `corner` is the frame's top left pixel in the sheet, whose rows are `stride` bytes apart.
static bool draw_cel(const AseFile *file, const AsePalette *palette, const AseCel *cel,
                     uint8_t *corner, size_t stride)
{
    const AseLayer *layer = &file->layers[cel->layer];
    const AseTileset *tileset = layer->tileset < 0 ? NULL : &file->tilesets[layer->tileset];
    uint8_t *values = decode_grid(cel->grid, tileset ? 4 : file->pixel_bytes);
    if (!values) {
        return false;
    }
    const uint8_t *pixels = tileset ? tileset->pixels : values;
    const int64_t width = (int64_t)cel->grid.width * (tileset ? tileset->tile_width : 1);
    const int64_t height = (int64_t)cel->grid.height * (tileset ? tileset->tile_height : 1);
    const int right = (int)MIN(cel->x + width, file->width);
    const int bottom = (int)MIN(cel->y + height, file->height);
    const int opacity = scaled(cel->opacity, layer->opacity);
    for (int y = MAX(cel->y, 0); y < bottom; y++) {
        for (int x = MAX(cel->x, 0); x < right; x++) {
            const int index = tileset ? tile_pixel(tileset, cel, values, x - cel->x, y - cel->y)
                                      : (y - cel->y) * cel->grid.width + x - cel->x;
            if (index >= 0) {
                const uint8_t *pixel = pixels + (size_t)index * (size_t)file->pixel_bytes;
                blend_pixel(corner + (size_t)y * stride + (size_t)x * 4,
                            color_of(file, palette, layer, pixel), opacity, layer->mode);
            }
        }
    }
    free(values);
    return true;
}

// From back to front. A z-index moves a cel by so many layers, and also breaks a tie.
static int compare_depths(const void *first, const void *second)
{
    const AseCel *a = first;
    const AseCel *b = second;
    const int order = (a->layer + a->z_index) - (b->layer + b->z_index);
    return order ? order : a->z_index - b->z_index;
}

static bool draw_frame(AseFile *file, int index, const Image *image)
{
    const AseFrame *frame = &file->frames[index];
    const AsepriteFrame *box = &file->sheet->frames[index];
    const size_t stride = (size_t)image->width * 4;
    uint8_t *corner = image->pixels + (size_t)box->y * stride + (size_t)box->x * 4;
    if (frame->cels) {
        qsort(&file->cels[frame->first_cel], (size_t)frame->cels, sizeof(AseCel), compare_depths);
    }
    for (int i = frame->first_cel; i < frame->first_cel + frame->cels; i++) {
        if (!draw_cel(file, &file->palettes[frame->palette], &file->cels[i], corner, stride)) {
            return fail(file->error, "frame %d: the pixels of the layer \"%s\" are damaged",
                        index + 1, file->layers[file->cels[i].layer].name);
        }
    }
    return true;
}

// Places the frames in a grid that is about square, and makes an empty image for it.
static bool lay_out(const AseFile *file, Image *image)
{
    const int count = file->frames_count;
    const int most_columns = MAX_IMAGE_SIDE / file->width;
    const int most_rows = MAX_IMAGE_SIDE / file->height;
    if (count > most_columns * most_rows) {
        return fail(file->error,
                    "it has %d frames of %dx%d, and only %d fit in the limit of %dx%d pixels",
                    count, file->width, file->height, most_columns * most_rows, MAX_IMAGE_SIDE,
                    MAX_IMAGE_SIDE);
    }
    const int square = (int)ceil(sqrt((double)count * file->height / file->width));
    const int columns =
        clamp_int(square, (count + most_rows - 1) / most_rows, MIN(count, most_columns));
    for (int i = 0; i < count; i++) {
        AsepriteFrame *frame = &file->sheet->frames[i];
        frame->x = i % columns * file->width;
        frame->y = i / columns * file->height;
        frame->width = frame->full_width = file->width;
        frame->height = frame->full_height = file->height;
    }
    *image = (Image){columns * file->width, (count + columns - 1) / columns * file->height};
    image->pixels = memory_new((size_t)image->width * (size_t)image->height * 4);
    return true;
}

bool aseprite_decode(const char *path, Bytes bytes, AsepriteSheet *sheet, Image *image,
                     Error *error)
{
    *sheet = (AsepriteSheet){0};
    *image = (Image){0};
    AseFile file = {path, error, sheet};
    bool ok = ase_read_chunks(&file, bytes) && lay_out(&file, image);
    for (int i = 0; ok && i < file.tilesets_count; i++) {
        AseTileset *tileset = &file.tilesets[i];
        tileset->pixels = tileset->is_used ? decode_grid(tileset->grid, file.pixel_bytes) : NULL;
        ok = tileset->pixels || !tileset->is_used || fail(error, "a tileset's pixels are damaged");
    }
    for (int i = 0; ok && i < file.frames_count; i++) {
        ok = draw_frame(&file, i, image);
    }
    ase_file_free(&file);
    if (!ok) {
        aseprite_free(sheet);
        free(image->pixels);
        *image = (Image){0};
    }
    return ok || fail(error, "%s: %s", path, error->text);
}
