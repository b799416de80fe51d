// Reads a level file, as docs/levels.md describes it. It needs no OpenGL and reads no image.
#pragma once

#include "base/color.h"
#include "base/file.h"
#include "base/names.h"
#include "space/octree.h"

// A file past any of these is refused.
enum {
    LEVEL_MAX_CELLS = 4000000,
    LEVEL_MAX_FACES = 4000000, // That show.
    LEVEL_MAX_TILESETS = 64,
    LEVEL_MAX_TILES = 16384,    // In all the tilesets.
    LEVEL_MAX_TILE_SIDE = 1024, // Pixels.
    LEVEL_MAX_LAYERS = 256,
    LEVEL_MAX_PARTS = 4096, // In all the layers.
    LEVEL_MAX_OBJECTS = 16384,
    LEVEL_MAX_PROPERTIES = 256, // Of the level, and of each object.
};

// In cells. A walker steps onto a `floor` cell this much higher, and paths need this much room
// above.
enum { LEVEL_STEP = 1, LEVEL_HEADROOM = 2 };

typedef enum {
    FACE_FRONT,
    FACE_BACK,
    FACE_RIGHT,
    FACE_LEFT,
    FACE_TOP,
    FACE_BOTTOM,
    FACE_COUNT
} CellFace;

typedef struct {
    int32_t tiles[FACE_COUNT]; // Each an index of the level's `tiles` plus one, or 0 for no face.
    uint16_t corner[3];
    uint16_t size;
    bool floor;
    bool visible; // Its layer is visible, and it has a face.
} LevelCell;

typedef struct {
    int id;
    int x, y, w, h; // In its tileset's image. A colour is one pixel.
    Color color;
    int top; // The `top` of its tileset.
} LevelTile;

// All the tilesets make one sheet, each below the last, so that a level takes one draw call.
typedef struct {
    char path[256]; // Empty for a palette.
    int first_tile, tiles_count;
    int top, width, height; // Its part of the sheet.
} LevelTileset;

typedef struct {
    char name[96];
    char type[32];       // "object" or "enter".
    char class_name[32]; // Only in an "object".
    char entrance[32];   // The id of an "enter".
    vec3s location;
    vec3s size;
    Color color;
    bool visible;
    struct cJSON *properties; // An object with a member for each.
    uint32_t entity;          // The code that spawns it writes this.
} LevelObject;

typedef struct {
    char path[MAX_PATH_BYTES];
    FileReader *read;
    LevelTileset *tilesets;
    int tilesets_count, tilesets_capacity;
    LevelTile *tiles; // In order of id within a tileset.
    int tiles_count, tiles_capacity;
    int sheet_width, sheet_height;
    LevelCell *cells; // The file's, which are counted, and after them one for each edit.
    int cells_count, cells_capacity;
    LevelObject *objects;
    int objects_count, objects_capacity;
    struct cJSON *properties; // An object with a member for each.

    Box bounds; // Of the file's cells.
    int faces;  // That show in the file.

    // The rest follows the edits of level_edits.h.
    Octree solid;   // An id is an index of `cells`. A cube may be only a piece of that cell.
    Octree visible; // Of those that are drawn.
    Octree edited;  // An id is an index of `edits`.
    struct LevelEdit *edits;
    int edits_count, edits_capacity;
    uint64_t edits_sum; // A checksum.
    Box extent;         // Round the file's cells and the edits.
} LevelData;

// `read` is asset_read or file_read. The error names the file and the cause, and leaves `level`
// empty.
bool level_read(const char *path, FileReader *read, LevelData *level, Error *error);
void level_free(LevelData *level);

// A member of the level's `properties`, or an object's, whatever its case or underscores; or NULL.
const struct cJSON *level_property(const struct cJSON *properties, const char *key);

// These two give an index of the level's `tiles` plus one, or else 0. The first finds an id in a
// tileset. The second gives what shows on a face of one of the `visible` cubes.
int level_find_tile(const LevelData *level, int tileset, int id);
int level_shown_tile(const LevelData *level, OctreeCube cube, CellFace face);

// The height of the highest `floor` cell in a column that has LEVEL_HEADROOM above it, or -1.
int level_floor(const LevelData *level, int x, int z);

// The first `enter` with this id, or NULL. "" asks for the default: id 0, or else the first of all.
const LevelObject *level_find_entrance(const LevelData *level, const char *id);

// Their ids, for a message: "0, cave", or "none".
Hint level_list_entrances(const LevelData *level);

// Gives a warning that starts with `where` if something that stood at `feet` would be in a cell or
// over nothing.
void level_check_footing(const LevelData *level, vec3s feet, const char *where);

static inline OctreeCube level_cube(const LevelData *level, int index)
{
    const LevelCell *cell = &level->cells[index];
    return (OctreeCube){{cell->corner[0], cell->corner[1], cell->corner[2]}, cell->size, index};
}

static inline int face_axis(CellFace face)
{
    return face < FACE_RIGHT ? 2 : face < FACE_TOP ? 0 : 1;
}

// The cube of the same size that lies against a face.
static inline OctreeCube cube_beyond(OctreeCube cube, CellFace face)
{
    cube.corner[face_axis(face)] += face % 2 ? -cube.size : cube.size;
    return cube;
}
