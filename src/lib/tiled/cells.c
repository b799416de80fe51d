// Decodes a tile layer's data, in any of Tiled's encodings, into one grid.
#include "tiled/loader.h"

#include "base/little_endian.h"
#include "base/memory.h"
#include "tiled/grid.h"

#include <SDL_stdinc.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

TiledCell loader_gid(Loader *loader, double gid)
{
    if (!(gid >= 0 && gid <= UINT32_MAX && gid == (uint32_t)gid)) {
        loader_refuse(loader, "a tile's number must be whole, from 0 to 4294967295");
        return (TiledCell){0};
    }
    const uint32_t bits = (uint32_t)gid;
    const int number = (int)(bits & 0x0fffffff);
    if (number == 0) {
        return (TiledCell){0};
    }
    const GidRange *ranges = loader->source.ranges;
    int after = 0; // The first range that starts above it.
    for (int end = loader->source.ranges_count; after < end;) {
        const int middle = (after + end) / 2;
        if (ranges[middle].first_gid <= number) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    if (after == 0) {
        loader_refuse(loader, "tile %d is in none of the tilesets", number);
        return (TiledCell){0};
    }
    Tileset *tileset = &loader->tilesets[ranges[after - 1].tileset];
    const int id = MIN(number - ranges[after - 1].first_gid, tileset->count);
    if (loader->map->tiles[tileset->first + id].image < 0 && !tileset->warned) {
        log_warning("%s: %stile %d is no longer in its tileset, and isn't drawn",
                    loader->source.path, loader->source.place, number);
        tileset->warned = true;
    }
    return (TiledCell){.tile = (unsigned)(tileset->first + id),
                       .flip_x = bits >> 31,
                       .flip_y = bits >> 30 & 1,
                       .flip_diagonal = bits >> 29 & 1,
                       .turn_120 = bits >> 28 & (loader->map->orientation == TILED_HEXAGONAL)};
}

// Each of the three readers returns how many cells the data holds, and stores up to `room`.

static int read_array(Loader *loader, const cJSON *array, TiledCell *cells, int room)
{
    int count = 0;
    for (const cJSON *gid = array->child; gid; gid = gid->next, count++) {
        if (count < room) {
            cells[count] = loader_gid(loader, json_number(gid));
        }
    }
    return count;
}

static int read_csv(Loader *loader, const char *text, TiledCell *cells, int room)
{
    int count = 0;
    for (text += strspn(text, SPACES); *text && !loader->failed; count++) {
        char *end;
        const long long gid = strtoll(text, &end, 10);
        const char *next = end + strspn(end, SPACES);
        if (end == text || (*next && *next != ',')) {
            loader_refuse(loader, "cell %d of its CSV isn't a number and a comma", count + 1);
        } else if (count < room) {
            cells[count] = loader_gid(loader, (double)gid);
        }
        text = *next ? next + 1 + strspn(next + 1, SPACES) : next;
    }
    return count;
}

static Bytes decode_base64(Loader *loader, const char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes = {memory_new(strlen(text))};
    uint32_t bits = 0;
    for (int held = 0; *text && !loader->failed; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            held += 6;
        } else if (!strchr(SPACES "=", *text)) {
            loader_refuse(loader, "its data isn't base64");
        }
        if (held >= 8) {
            held -= 8;
            bytes.data[bytes.size++] = (uint8_t)(bits >> held);
        }
    }
    return bytes;
}

// Both fill `out` exactly, or fail. stb_image ignores checksums.

static bool inflate_zlib(Bytes in, Bytes out)
{
    return stbi_zlib_decode_buffer((char *)out.data, (int)out.size, (const char *)in.data,
                                   (int)in.size) == (int)out.size;
}

static bool inflate_gzip(Bytes in, Bytes out)
{
    enum { HEADER = 10, TRAILER = 8, HAS_CRC = 2, HAS_EXTRA = 4, HAS_NAME = 8, HAS_COMMENT = 16 };
    if (in.size < HEADER + TRAILER || memcmp(in.data, "\x1f\x8b\x08", 3) != 0) {
        return false;
    }
    const int flags = in.data[3];
    size_t at = HEADER + (flags & HAS_EXTRA ? 2 + (bytes_read_32(in.data + HEADER) & 0xffff) : 0);
    for (int texts = !!(flags & HAS_NAME) + !!(flags & HAS_COMMENT); texts && at < in.size; at++) {
        texts -= in.data[at] == 0;
    }
    at += flags & HAS_CRC ? 2 : 0;
    return at < in.size &&
           stbi_zlib_decode_noheader_buffer((char *)out.data, (int)out.size,
                                            (const char *)in.data + at,
                                            (int)(in.size - at)) == (int)out.size &&
           SDL_crc32(0, out.data, out.size) == bytes_read_32(in.data + in.size - TRAILER);
}

static int read_base64(Loader *loader, const char *text, const char *compression, TiledCell *cells,
                       int room)
{
    Bytes bytes = decode_base64(loader, text);
    if (*compression) {
        const Bytes packed = bytes;
        bytes = (Bytes){memory_new((size_t)room * 4), (size_t)room * 4};
        if (!(strcmp(compression, "gzip") == 0 ? inflate_gzip : inflate_zlib)(packed, bytes)) {
            loader_refuse(loader, "its %s data is damaged, or doesn't hold %d cells", compression,
                          room);
        }
        free(packed.data);
    }
    if (bytes.size % 4 != 0) {
        loader_refuse(loader, "its data ends part way through a cell");
    }
    const int count = (int)(bytes.size / 4);
    for (int i = 0; i < MIN(count, room) && !loader->failed; i++) {
        cells[i] = loader_gid(loader, bytes_read_32(bytes.data + (size_t)i * 4));
    }
    free(bytes.data);
    return count;
}

static bool count_cells(Loader *loader, int64_t *total, int width, int height)
{
    *total += loader->failed ? 0 : (int64_t)width * height;
    if (*total > TILED_MAX_CELLS) {
        loader_refuse(loader, "%d by %d cells take the map past the limit of %d", width, height,
                      TILED_MAX_CELLS);
    }
    return !loader->failed;
}

static TiledArea read_area(Loader *loader, const cJSON *json)
{
    TiledArea area;
    area.x = loader_int(loader, json, "x", -TILED_MAX_PIXELS, 0);
    area.y = loader_int(loader, json, "y", -TILED_MAX_PIXELS, 0);
    area.width = loader_required_int(loader, json, "width", 0);
    area.height = loader_required_int(loader, json, "height", 0);
    const int64_t across = MAX(abs(area.x), abs(area.x + area.width));
    const int64_t down = MAX(abs(area.y), abs(area.y + area.height));
    if (across * loader->map->tile_width > TILED_MAX_PIXELS ||
        down * loader->map->tile_height > TILED_MAX_PIXELS) {
        loader_refuse(loader, "its cells reach past the limit of %d pixels", TILED_MAX_PIXELS);
    }
    return area;
}

// `chunk` is the layer itself, unless the map is infinite. `grid` covers `whole`.
static void read_chunk(Loader *loader, const cJSON *layer, const cJSON *chunk, TiledCell *grid,
                       TiledArea whole)
{
    const TiledArea area = read_area(loader, chunk);
    if (!count_cells(loader, &loader->chunk_cells, area.width, area.height)) {
        return;
    }
    const int room = area.width * area.height;
    TiledCell *cells = memory_new((size_t)room * sizeof *cells);
    const cJSON *data = json_member(chunk, "data");
    const char *encoding = loader_text(loader, layer, "encoding");
    int count = 0;
    if (cJSON_IsArray(data)) {
        count = read_array(loader, data, cells, room);
    } else if (strcmp(encoding, "base64") == 0) {
        count = read_base64(loader, loader_text(loader, chunk, "data"),
                            loader_text(loader, layer, "compression"), cells, room);
    } else {
        count = read_csv(loader, loader_text(loader, chunk, "data"), cells, room);
    }
    if (count != room) {
        loader_refuse(loader, "its data has %d cells, and %d by %d needs %d", count, area.width,
                      area.height, room);
    }
    for (int row = 0; room > 0 && row < area.height; row++) {
        memcpy(&grid[(area.y - whole.y + row) * whole.width + area.x - whole.x],
               &cells[(ptrdiff_t)row * area.width], (size_t)area.width * sizeof *cells);
    }
    free(cells);
}

static void check_format(Loader *loader, const cJSON *json)
{
    const char *encoding = loader_text(loader, json, "encoding");
    const char *compression = loader_text(loader, json, "compression");
    if (*encoding && strcmp(encoding, "csv") != 0 && strcmp(encoding, "base64") != 0) {
        loader_refuse(loader, "the encoding \"%s\" isn't supported", encoding);
    }
    if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0) {
        loader_refuse(loader,
                      "%s compression isn't supported: in Map Properties, set Tile Layer Format to "
                      "CSV, zlib or gzip",
                      compression);
    }
}

void loader_cells(Loader *loader, const cJSON *json, TiledLayer *layer)
{
    check_format(loader, json);
    const cJSON *chunks = loader_list(loader, json, "chunks");
    const cJSON *data = json_member(json, "data");
    const bool is_blank =
        !data || (cJSON_IsString(data) && !data->valuestring[strspn(data->valuestring, SPACES)]);
    const bool in_chunks = chunks || (loader->map->infinite && is_blank);
    TiledArea whole = in_chunks ? (TiledArea){0} : read_area(loader, json);
    const cJSON *chunk;
    cJSON_ArrayForEach (chunk, chunks) {
        whole = tiled_area_around(whole, read_area(loader, chunk));
    }
    if (!count_cells(loader, &loader->layer_cells, whole.width, whole.height)) {
        return;
    }
    TiledCell *grid = loader_new(loader, whole.width * whole.height, sizeof *grid);
    cJSON_ArrayForEach (chunk, chunks) {
        read_chunk(loader, json, chunk, grid, whole);
    }
    if (!in_chunks) {
        read_chunk(loader, json, json, grid, whole);
    }
    layer->cells = grid;
    layer->x = whole.x;
    layer->y = whole.y;
    layer->width = whole.width;
    layer->height = whole.height;
    if (loader->map->infinite) {
        TiledMap *map = loader->map;
        whole = tiled_area_around(whole, tiled_map_area(map));
        map->x = whole.x;
        map->y = whole.y;
        map->width = whole.width;
        map->height = whole.height;
    }
}
