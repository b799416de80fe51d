// Reads the layer, cel and tileset chunks of a native file, and holds them to the limits.
#include "aseprite/chunks.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FILE_HAS_OPACITY = 1, FILE_HAS_GROUP_OPACITY = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { LAYER_GROUP = 1, LAYER_TILEMAP = 2 };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };
enum { TILESET_IS_LINKED = 1, TILESET_HAS_TILES = 2 };

bool ase_read_tileset(AseFile *file, AseCursor *chunk)
{
    AseTileset tileset = {.id = ase_dword(chunk)};
    const uint32_t flags = ase_dword(chunk);
    const uint32_t tiles = ase_dword(chunk);
    tileset.tiles = (int)MIN(tiles, INT32_MAX);
    tileset.tile_width = ase_word(chunk);
    tileset.tile_height = ase_word(chunk);
    ase_take(chunk, 16);
    ase_take(chunk, (size_t)ase_word(chunk)); // Its name.
    ase_take(chunk, flags & TILESET_IS_LINKED ? 8 : 0);
    if (flags & TILESET_HAS_TILES) {
        const AseCursor data = ase_take(chunk, ase_dword(chunk));
        tileset.grid = (AseGrid){data.at, data.left, true};
    }
    if (!tileset.tile_width || !tileset.tile_height) {
        return fail(file->error, "a tileset is damaged: its tiles have no size");
    }
    APPEND(file->tilesets, tileset);
    return file->tilesets_count <= ASEPRITE_MAX_LAYERS ||
           fail(file->error, "it has more than the limit of %d tilesets", ASEPRITE_MAX_LAYERS);
}

// Aseprite writes the tilesets before the layers.
static bool use_tileset(AseFile *file, AseLayer *layer, uint32_t id)
{
    for (int i = 0; i < file->tilesets_count; i++) {
        layer->tileset = file->tilesets[i].id == id ? i : layer->tileset;
    }
    if (layer->tileset < 0 || !file->tilesets[layer->tileset].grid.data) {
        return fail(file->error, "the tileset of the layer \"%s\" isn't in the file", layer->name);
    }
    AseTileset *tileset = &file->tilesets[layer->tileset];
    const int64_t rows = (int64_t)tileset->tiles * tileset->tile_height;
    file->tileset_pixels += tileset->is_used ? 0 : rows * tileset->tile_width;
    if (file->tileset_pixels > ASEPRITE_MAX_CEL_PIXELS) {
        return fail(file->error, "its tilesets have more than the limit of %d pixels",
                    ASEPRITE_MAX_CEL_PIXELS);
    }
    tileset->is_used = true;
    tileset->grid.width = tileset->tile_width;
    tileset->grid.height = (int)rows;
    return true;
}

bool ase_read_layer(AseFile *file, AseCursor *chunk)
{
    const int flags = ase_word(chunk);
    const int type = ase_word(chunk);
    AseLayer layer = {.level = ase_word(chunk), .parent = file->layers_count - 1, .tileset = -1};
    ase_take(chunk, 4);
    const int mode = ase_word(chunk);
    const int opacity = ase_byte(chunk);
    ase_take(chunk, 3);
    ase_string(chunk, layer.name, sizeof layer.name);

    const bool is_group = type == LAYER_GROUP;
    layer.is_shown = flags & LAYER_VISIBLE && !(flags & LAYER_REFERENCE);
    layer.is_background = flags & LAYER_BACKGROUND;
    const bool blends = is_group ? file->flags & FILE_HAS_GROUP_OPACITY : !layer.is_background;
    layer.opacity = blends && file->flags & FILE_HAS_OPACITY ? opacity : 255;
    while (layer.parent >= 0 && file->layers[layer.parent].level >= layer.level) {
        layer.parent = file->layers[layer.parent].parent;
    }
    if (layer.parent >= 0) {
        layer.is_shown &= file->layers[layer.parent].is_shown;
        layer.opacity = (layer.opacity * file->layers[layer.parent].opacity + 127) / 255;
    }
    if (blends && !is_group && (mode <= ASE_OVERLAY || mode == ASE_ADDITION)) {
        layer.mode = (AseBlendMode)mode;
    } else if (blends && mode != ASE_NORMAL && layer.is_shown) {
        log_warning_once(
            "%s: the %s \"%s\" has a blend mode that isn't supported, so it is drawn as "
            "normal. A layer may use multiply, screen, overlay or addition",
            file->path, is_group ? "group" : "layer", layer.name);
    }
    if (type == LAYER_TILEMAP && layer.is_shown && !use_tileset(file, &layer, ase_dword(chunk))) {
        return false;
    }
    APPEND(file->layers, layer);
    return file->layers_count <= ASEPRITE_MAX_LAYERS ||
           fail(file->error, "it has more than the limit of %d layers", ASEPRITE_MAX_LAYERS);
}

static int compare_layers(const void *a, const void *b)
{
    return ((const AseCel *)a)->layer - ((const AseCel *)b)->layer;
}

bool ase_end_frame(AseFile *file)
{
    AseFrame *frame = &file->frames[file->frames_count - 1];
    frame->cels = file->cels_count - frame->first_cel;
    if (frame->cels) {
        qsort(&file->cels[frame->first_cel], (size_t)frame->cels, sizeof(AseCel), compare_layers);
    }
    for (int i = frame->first_cel + 1; i < file->cels_count; i++) {
        if (file->cels[i].layer == file->cels[i - 1].layer) {
            return fail(file->error, "the layer \"%s\" has two cels",
                        file->layers[file->cels[i].layer].name);
        }
    }
    return true;
}

// Gives the cel the pixels of its layer's cel in an earlier frame. It keeps its own place.
static bool follow_link(const AseFile *file, int frame_index, AseCel *cel)
{
    if (frame_index >= file->frames_count - 1 || !file->frames[frame_index].cels) {
        return false;
    }
    const AseFrame *frame = &file->frames[frame_index];
    const AseCel *original = bsearch(cel, &file->cels[frame->first_cel], (size_t)frame->cels,
                                     sizeof *cel, compare_layers);
    if (original) {
        cel->grid = original->grid;
        cel->tile_bits = original->tile_bits;
    }
    return original != NULL;
}

// Returns false if the cel isn't of a kind that its layer can have.
static bool read_grid(AseCursor *chunk, int type, bool is_tilemap, AseCel *cel)
{
    cel->grid.width = ase_word(chunk);
    cel->grid.height = ase_word(chunk);
    if (type == CEL_TILEMAP) {
        if (ase_word(chunk) != 32) { // Bits for each tile.
            return false;
        }
        cel->tile_bits.id = ase_dword(chunk);
        cel->tile_bits.flip_x = ase_dword(chunk);
        cel->tile_bits.flip_y = ase_dword(chunk);
        cel->tile_bits.diagonal = ase_dword(chunk);
        ase_take(chunk, 10);
    }
    cel->grid.data = chunk->at;
    cel->grid.size = chunk->left;
    cel->grid.is_compressed = type != CEL_RAW;
    return is_tilemap ? type == CEL_TILEMAP : type < CEL_TILEMAP;
}

// The work of flattening is counted here, so that a small file can't ask for hours of it.
static bool is_within_limits(AseFile *file, const AseCel *cel, const AseLayer *layer)
{
    const int64_t pixels = (int64_t)cel->grid.width * cel->grid.height;
    if (pixels > ASEPRITE_MAX_CEL_PIXELS) {
        return fail(file->error,
                    "the cel of the layer \"%s\" is %dx%d, past the limit of %d pixels",
                    layer->name, cel->grid.width, cel->grid.height, ASEPRITE_MAX_CEL_PIXELS);
    }
    file->cel_pixels += MAX(pixels, (int64_t)cel->grid.size / 4);
    file->cel_pixels += layer->tileset >= 0 ? (int64_t)file->width * file->height : 0;
    if (file->cel_pixels > ASEPRITE_MAX_TOTAL_PIXELS) {
        return fail(
            file->error,
            "its cels have more than the limit of %d pixels. Merge layers, or split the file",
            ASEPRITE_MAX_TOTAL_PIXELS);
    }
    return file->cels_count <= ASEPRITE_MAX_CELS ||
           fail(file->error, "it has more than the limit of %d cels", ASEPRITE_MAX_CELS);
}

bool ase_read_cel(AseFile *file, AseCursor *chunk)
{
    AseCel cel = {.layer = ase_word(chunk)};
    cel.x = (int16_t)ase_word(chunk);
    cel.y = (int16_t)ase_word(chunk);
    cel.opacity = ase_byte(chunk);
    const int type = ase_word(chunk);
    cel.z_index = (int16_t)ase_word(chunk);
    ase_take(chunk, 5);
    if (cel.layer >= file->layers_count) {
        return fail(file->error, "a cel is on layer %d, of %d", cel.layer + 1, file->layers_count);
    }
    const AseLayer *layer = &file->layers[cel.layer];
    if (!layer->is_shown) {
        return true;
    }
    if (type == CEL_LINKED && !follow_link(file, ase_word(chunk), &cel)) {
        return fail(file->error, "the cel of the layer \"%s\" is linked to no earlier one",
                    layer->name);
    }
    if (type != CEL_LINKED && !read_grid(chunk, type, layer->tileset >= 0, &cel)) {
        return fail(file->error, "the cel of the layer \"%s\" is of an unknown kind", layer->name);
    }
    APPEND(file->cels, cel);
    return is_within_limits(file, &cel, layer);
}
