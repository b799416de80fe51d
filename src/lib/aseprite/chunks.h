// The layers and cels of a native file, with their pixels still compressed. chunks.c reads and
// checks them, and native.c flattens them. The terms are those of Aseprite's ase-file-specs.md.
#pragma once

#include "aseprite/native.h"

typedef enum {
    ASE_NORMAL,
    ASE_MULTIPLY,
    ASE_SCREEN,
    ASE_OVERLAY,
    ASE_ADDITION = 16,
} AseBlendMode;

typedef struct {
    uint8_t rgba[4];
} AseColor;

typedef struct {
    AseColor colors[256];
} AsePalette;

// Pixels or tile numbers, row by row. `data` points into the file.
typedef struct {
    const uint8_t *data;
    size_t size;
    bool is_compressed;
    int width, height;
} AseGrid;

typedef struct {
    uint32_t id;
    int tiles, tile_width, tile_height;
    AseGrid grid;    // One column of tiles. It has no data if they are in another file.
    bool is_used;    // By a layer that shows.
    uint8_t *pixels; // Once they are decoded.
} AseTileset;

typedef struct {
    char name[64]; // Cut short, since only messages need it.
    int level;     // How many groups it is in.
    int parent;    // The index of the innermost one, or -1.
    int opacity;   // From 0 to 255. This and `is_shown` include its groups'.
    bool is_shown, is_background;
    AseBlendMode mode;
    int tileset; // An index, or -1.
} AseLayer;

// Masks for the parts of a tile number.
typedef struct {
    uint32_t id, flip_x, flip_y, diagonal;
} AseTileBits;

typedef struct {
    int layer, x, y, z_index, opacity;
    AseGrid grid; // A linked cel has a copy of its original's.
    AseTileBits tile_bits;
} AseCel;

typedef struct {
    int first_cel, cels;
    int palette;
} AseFrame;

typedef struct {
    const char *path;
    Error *error;
    AsepriteSheet *sheet;
    int width, height;
    int pixel_bytes; // 4 is RGBA, 2 is grey and opacity, and 1 is an index into the palette.
    int transparent_index;
    uint32_t flags;
    bool has_new_palette; // The old kind of chunk is then only a copy for old versions.
    int64_t cel_pixels, tileset_pixels;

    AseFrame *frames;
    AseLayer *layers;
    AseCel *cels;
    AseTileset *tilesets;
    AsePalette *palettes;
    int frames_count, layers_count, cels_count, tilesets_count, palettes_count;
    int frames_capacity, layers_capacity, cels_capacity, tilesets_capacity, palettes_capacity;
    int tags_capacity, slices_capacity; // Of the sheet's lists.
} AseFile;

// Takes a file with its first three members set. It fills in the rest, and of the sheet, the tags,
// the slices and each frame's duration. The error has only the cause.
bool ase_read_chunks(AseFile *file, Bytes bytes);
void ase_file_free(AseFile *file);

// A place in the file. Past its end every number reads as 0, so one check after a chunk is enough.
typedef struct {
    const uint8_t *at;
    size_t left;
    bool is_short; // Something has read past its end.
} AseCursor;

// Moves past the next `size` bytes, and returns a cursor over only them.
static inline AseCursor ase_take(AseCursor *cursor, size_t size)
{
    cursor->is_short |= size > cursor->left;
    const AseCursor taken = {cursor->at, MIN(size, cursor->left)};
    cursor->at += taken.left;
    cursor->left -= taken.left;
    return taken;
}

// A little-endian number of 1, 2 or 4 bytes.
static inline uint32_t ase_number(AseCursor *cursor, size_t size)
{
    const AseCursor bytes = ase_take(cursor, size);
    uint32_t number = 0;
    for (size_t i = 0; i < bytes.left; i++) {
        number |= (uint32_t)bytes.at[i] << 8 * i;
    }
    return number;
}

static inline int ase_byte(AseCursor *cursor)
{
    return (int)ase_number(cursor, 1);
}

static inline int ase_word(AseCursor *cursor)
{
    return (int)ase_number(cursor, 2);
}

static inline uint32_t ase_dword(AseCursor *cursor)
{
    return ase_number(cursor, 4);
}

// Returns false if the text had to be cut short to fit.
bool ase_string(AseCursor *cursor, char *text, size_t size);

// cels.c reads these three kinds of chunk.
bool ase_read_layer(AseFile *file, AseCursor *chunk);
bool ase_read_cel(AseFile *file, AseCursor *chunk);
bool ase_read_tileset(AseFile *file, AseCursor *chunk);

// Sorts the last frame's cels by layer, so that linked cels can find them.
bool ase_end_frame(AseFile *file);
