#include "kit/gif.h"

#include "base/file.h"
#include "base/memory.h"
#include "kit/palette.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

struct GifWriter {
    GifFileType *file;
    int width, height;
    uint8_t *shown; // The last picture's pixels, or NULL.
    uint8_t *bytes;
    int count, capacity;
    bool failed;
};

static int append_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    GifWriter *gif = file->UserData;
    gif->bytes = memory_reserve(gif->bytes, &gif->capacity, gif->count + count, 1);
    memcpy(gif->bytes + gif->count, bytes, (size_t)count);
    gif->count += count;
    return count;
}

GifWriter *gif_begin(int width, int height)
{
    GifWriter *gif = memory_new(sizeof *gif);
    *gif = (GifWriter){EGifOpen(gif, append_bytes, NULL), width, height};
    GifFileType *file = gif->file;
    if (file) {
        EGifSetGifVersion(file, true);
    }
    static const uint8_t loop_forever[] = {1, 0, 0};
    gif->failed = !file || !EGifPutScreenDesc(file, width, height, 8, 0, NULL) ||
                  !EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) ||
                  !EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") ||
                  !EGifPutExtensionBlock(file, sizeof loop_forever, loop_forever) ||
                  !EGifPutExtensionTrailer(file);
    return gif;
}

// Makes an unchanged pixel transparent, but only in a long run. A short one would break up the
// patterns that LZW packs.
static void clear_unchanged(const GifWriter *gif, const uint8_t *pixels, uint8_t *indices,
                            int transparent)
{
    enum { SHORTEST_RUN = 24 };
    const size_t count = (size_t)gif->width * (size_t)gif->height;
    for (size_t start = 0, end = 0; start < count; start = ++end) {
        while (end < count && memcmp(pixels + 4 * end, gif->shown + 4 * end, 3) == 0) {
            end++;
        }
        if (end - start >= SHORTEST_RUN) {
            memset(indices + start, transparent, end - start);
        }
    }
}

static bool put_picture(const GifWriter *gif, const DevPalette *palette, uint8_t *indices,
                        int centiseconds)
{
    GifColorType colors[MAX_PALETTE_COLORS + 1] = {0};
    memcpy(colors, palette->colors, sizeof palette->colors);
    const int bits = GifBitSize(palette->count + 1);
    const ColorMapObject map = {1 << bits, bits, .Colors = colors};
    const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, centiseconds, palette->count};
    GifByteType block[4];
    const int size = (int)EGifGCBToExtension(&control, block);
    bool ok = EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, size, block) &&
              EGifPutImageDesc(gif->file, 0, 0, gif->width, gif->height, false, &map);
    for (int y = gif->height - 1; y >= 0 && ok; y--) {
        ok = EGifPutLine(gif->file, indices + (size_t)y * (size_t)gif->width, gif->width);
    }
    return ok;
}

void gif_add(GifWriter *gif, uint8_t *pixels, int centiseconds)
{
    if (gif->count > MAX_FILE_BYTES) {
        log_warning_once("the GIF ends here, as it has reached %d MB", MAX_FILE_BYTES >> 20);
    } else if (!gif->failed) {
        const size_t count = (size_t)gif->width * (size_t)gif->height;
        uint8_t *indices = memory_new(count);
        const DevPalette palette = palette_choose(pixels, count, indices);
        if (gif->shown) {
            clear_unchanged(gif, pixels, indices, palette.count);
        }
        gif->failed = !put_picture(gif, &palette, indices, centiseconds);
        free(indices);
    }
    free(gif->shown);
    gif->shown = pixels;
}

bool gif_save(GifWriter *gif, const char *path, Error *error)
{
    const bool is_encoded = EGifCloseFile(gif->file, NULL) && !gif->failed;
    const bool ok = is_encoded ? file_write(path, gif->bytes, (size_t)gif->count, error)
                               : fail(error, "%s: not enough memory to encode it", path);
    free(gif->shown);
    free(gif->bytes);
    free(gif);
    return ok;
}
