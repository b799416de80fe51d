#include "image/image.h"

#include "base/assets.h"
#include "base/little_endian.h"
#include "base/memory.h"
#include "gfx/shader.h"
#include "image/exif.h"
#include "image/mipmaps.h"

#include <SDL_surface.h>
#include <glad/gl.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BMP_HEADER_SIZE = 14, BMP_WIDTH = 18, BMP_HEIGHT = 22, BMP_COMPRESSION = 30 };
enum { BMP_RLE8 = 1, BMP_RLE4 = 2 };

// stb_image can't read these, and SDL can.
static bool is_rle_bmp(Bytes bytes)
{
    if (bytes.size < BMP_COMPRESSION + 4 || memcmp(bytes.data, "BM", 2) != 0) {
        return false;
    }
    const uint32_t compression = bytes_read_32(bytes.data + BMP_COMPRESSION);
    return (int32_t)bytes_read_32(bytes.data + BMP_HEADER_SIZE) >= 40 &&
           (compression == BMP_RLE8 || compression == BMP_RLE4);
}

// Sets the pixels, unless the file is damaged. The shipped SDL has no code to apply a palette.
static void decode_rle_bmp(Bytes bytes, Image *image)
{
    SDL_Surface *bmp = SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), true);
    if (bmp && bmp->format->format == SDL_PIXELFORMAT_INDEX8) { // Even for RLE4.
        const SDL_Palette *palette = bmp->format->palette;
        const uint8_t *indices = bmp->pixels;
        SDL_Color *pixels = memory_new((size_t)bmp->w * (size_t)bmp->h * sizeof *pixels);
        for (int i = 0; i < bmp->w * bmp->h; i++) {
            const int index = indices[i / bmp->w * bmp->pitch + i % bmp->w];
            pixels[i] = index < palette->ncolors ? palette->colors[index] : (SDL_Color){0};
            pixels[i].a = 255;
        }
        *image = (Image){bmp->w, bmp->h, (uint8_t *)pixels};
    }
    SDL_FreeSurface(bmp);
}

// Frees the image that it is given, if it returns another.
static Image turn_upright(Image stored, Orientation turn)
{
    if (!turn.mirror_x && !turn.mirror_y && !turn.transpose) {
        return stored;
    }
    const size_t width = (size_t)stored.width;
    const size_t height = (size_t)stored.height;
    uint8_t *pixels = memory_new(width * height * 4);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            const size_t across = turn.mirror_x ? width - 1 - x : x;
            const size_t down = turn.mirror_y ? height - 1 - y : y;
            const size_t to = turn.transpose ? across * height + down : down * width + across;
            memcpy(pixels + 4 * to, stored.pixels + 4 * (y * width + x), 4);
        }
    }
    free(stored.pixels);
    return turn.transpose ? (Image){stored.height, stored.width, pixels}
                          : (Image){stored.width, stored.height, pixels};
}

Image image_measure(Bytes bytes)
{
    int width = 0;
    int height = 0;
    if (is_rle_bmp(bytes)) {
        width = (int32_t)bytes_read_32(bytes.data + BMP_WIDTH);
        height = (int32_t)bytes_read_32(bytes.data + BMP_HEIGHT);
    } else if (!stbi_info_from_memory(bytes.data, (int)bytes.size, &width, &height, NULL)) {
        return (Image){0};
    }
    if (width < 1 || height == 0 || height == INT32_MIN) {
        return (Image){0};
    }
    height = abs(height); // A BMP's is negative if its rows start at the top.
    return exif_orientation(bytes).transpose ? (Image){height, width} : (Image){width, height};
}

bool image_is(Bytes bytes)
{
    return image_measure(bytes).width > 0;
}

bool image_decode(Bytes bytes, Image *image, Error *error)
{
    const Image size = image_measure(bytes);
    *image = (Image){0};
    if (size.width == 0) {
        return fail(error, "it isn't a PNG, JPEG, BMP, GIF or TGA image");
    }
    if (size.width > MAX_IMAGE_SIDE || size.height > MAX_IMAGE_SIDE) {
        return fail(error, "it is %dx%d, and a side may be from 1 to %d", size.width, size.height,
                    MAX_IMAGE_SIDE);
    }
    Image stored = {0};
    if (is_rle_bmp(bytes)) {
        decode_rle_bmp(bytes, &stored);
    } else {
        stored.pixels = stbi_load_from_memory(bytes.data, (int)bytes.size, &stored.width,
                                              &stored.height, NULL, 4);
    }
    if (!stored.pixels) {
        return fail(error, "the image is damaged or cut short");
    }
    *image = turn_upright(stored, exif_orientation(bytes));
    return true;
}

bool image_read(const char *path, FileReader *read, Image *image, Error *error)
{
    Bytes bytes;
    const bool ok = read(path, &bytes, error) &&
                    (image_decode(bytes, image, error) || fail(error, "%s: %s", path, error->text));
    free(bytes.data);
    return ok;
}

bool image_check(const char *path, Image *image, Error *error)
{
    if (!image_read(path, file_read, image, error)) {
        return false;
    }
    printf("{\"format\": \"image\", \"width\": %d, \"height\": %d}\n", image->width, image->height);
    return true;
}

Image image_load(const char *name, FileReader *read)
{
    Image image;
    Error error;
    if (!image_read(name, read, &image, &error)) {
        asset_warn(name, &error);
        return image_placeholder();
    }
    return image;
}

Image image_placeholder(void)
{
    enum { SIDE = 16 };
    uint8_t(*pixels)[4] = memory_new(sizeof *pixels * SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i][0] = pixels[i][2] = (i % SIDE / 4 + i / SIDE / 4) % 2 ? 0 : 255;
        pixels[i][3] = 255;
    }
    return (Image){SIDE, SIDE, pixels[0]};
}

// `texels` may be the image's own pixels.
static void premultiply(const Image *image, uint8_t *texels)
{
    const size_t size = (size_t)image->width * (size_t)image->height * 4;
    for (size_t i = 0; i < size; i++) {
        texels[i] =
            i % 4 == 3 ? image->pixels[i] : (image->pixels[i] * image->pixels[i | 3] + 127) / 255;
    }
}

unsigned image_upload(const Image *image, bool mipmaps)
{
    uint8_t *texels = memory_new((size_t)image->width * (size_t)image->height * 4);
    premultiply(image, texels);
    const GLuint texture = shader_texture(GL_RGBA8, image->width, image->height, texels, GL_LINEAR);
    if (mipmaps) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    free(texels);
    return texture;
}

unsigned texture_id(SpriteTexture *texture)
{
    const Image *image = &texture->image;
    if (image->pixels) {
        premultiply(image, image->pixels);
        texture->id = mipmaps_new(image->width, image->height);
        mipmaps_write(0, 0, image->width, image->height, image->pixels);
        free(texture->image.pixels);
        texture->image.pixels = NULL;
    }
    return texture->id;
}

void texture_free(SpriteTexture *texture)
{
    if (texture->id) {
        glDeleteTextures(1, &texture->id);
    }
    free(texture->image.pixels);
    *texture = (SpriteTexture){0};
}
