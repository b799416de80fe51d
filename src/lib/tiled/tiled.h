// Reads maps from the Tiled editor, XML or JSON, with their tilesets and templates. The result is
// flat and ready to draw and to spawn from: groups are gone, chunks are merged and templates are
// applied. Lengths are in pixels as Tiled shows them, Y points down, and no text is ever NULL.
//
//     for (int i = 0; i < map.objects_count; i++) {
//         const TiledObject *object = &map.objects[i];
//         if (names_match(object->type, "coin")) {
//             add_coin(object->center, tiled_number(object->properties, "worth", 1));
#pragma once

#include "base/color.h"
#include "base/file.h"
#include "math/vec.h"

// A map past any of these is refused.
enum {
    TILED_MAX_CELLS = 1 << 24,    // In all layers. An infinite layer counts its bounding box.
    TILED_MAX_TILES = 1 << 18,    // Over all tilesets.
    TILED_MAX_FILES = 1 << 12,    // Tilesets and templates together; also images.
    TILED_MAX_PIXELS = 1 << 24,   // Any length or coordinate. A float counts exactly up to here.
    TILED_MAX_MEGABYTES = 1 << 8, // Of memory, for the loaded map.
};

typedef struct {
    const char *name; // A member of a class is "property.member".
    const char *text; // As Tiled spells it, but a file's path is resolved.
    double number;    // An int, a float, a bool as 0 or 1, or an object's id. Else NaN.
    bool is_file;
} TiledProperty;

typedef struct {
    const TiledProperty *list; // Its own come first, then its template's, then its tile's.
    int count;
} TiledProperties;

// A column and a row of a map.
typedef struct {
    int x, y;
} MapCell;

typedef struct {
    int x, y, width, height; // In cells.
} TiledArea;

typedef struct {
    vec2s corner, size; // `corner` is the top left.
} TiledBox;

// A parallelogram. It also serves as a pair of axes, with an origin.
typedef struct {
    vec2s corner, across, down;
} TiledQuad;

static inline vec2s tiled_quad_point(TiledQuad quad, vec2s at)
{
    return VEC2(quad.corner.x + (quad.across.x * at.x + quad.down.x * at.y),
                quad.corner.y + (quad.across.y * at.x + quad.down.y * at.y));
}

// Where `inner` is, if it is measured along the axes of `outer`.
static inline TiledQuad tiled_quad_within(TiledQuad outer, TiledQuad inner)
{
    const TiledQuad axes = {.across = outer.across, .down = outer.down};
    return (TiledQuad){tiled_quad_point(outer, inner.corner), tiled_quad_point(axes, inner.across),
                       tiled_quad_point(axes, inner.down)};
}

// A placed tile. Flip about the diagonal first (swap x and y), and then x and y. On a hexagonal
// map, flip x and y, and then turn clockwise: 60 degrees for `flip_diagonal`, and 120 for
// `turn_120`.
typedef struct {
    unsigned tile : 28; // An index into the map's `tiles`. 0 is no tile.
    unsigned turn_120 : 1, flip_diagonal : 1, flip_y : 1, flip_x : 1;
} TiledCell;

typedef enum {
    TILED_RECTANGLE,
    TILED_ELLIPSE,
    TILED_POINT,
    TILED_POLYGON,
    TILED_POLYLINE,
    TILED_TEXT,
    TILED_TILE,
    TILED_CAPSULE,
} TiledShape;

typedef struct {
    int id;
    const char *name;
    const char *type; // Tiled's "Class": its own, or else its template's, or else its tile's.
    TiledShape shape;
    vec2s position;      // Its anchor, with the layer's offset. It turns about this point.
    vec2s corner;        // From `position` to the top left of its box, before turning.
    vec2s size;          // Of its box.
    vec2s center;        // Of its box, in the map, after turning. Spawn here.
    float degrees;       // Clockwise.
    vec2s across, down;  // Its own X and Y in the map: turned, and slanted if the map is isometric.
    bool visible;        // False if it or its layer is hidden.
    TiledCell cell;      // TILED_TILE: stretch this over the box.
    const vec2s *points; // TILED_POLYGON and TILED_POLYLINE: from `position`, before turning.
    int points_count;
    const char *text; // TILED_TEXT.
    TiledProperties properties;
} TiledObject;

typedef struct {
    const char *path; // To pass to the map's FileReader. The file may be missing.
    bool keyed;       // Pixels of the colour `key` are to be transparent.
    Color key;
    int width, height; // Of the file as it is now. 0 if it can't be read.
} TiledImage;

typedef struct {
    int tile;           // An index into the map's `tiles`.
    float milliseconds; // A whole number.
} TiledFrame;

typedef struct {
    int image;               // An index into the map's `images`, or -1 for nothing to draw.
    int x, y, width, height; // In the image.
    vec2s size;              // As a cell shows it. See tiled_cell_box().
    vec2s offset;
    const char *type; // Tiled's "Class".
    TiledProperties properties;
    const TiledFrame *frames; // See tiled_tile_at().
    int frames_count;
    const TiledObject *shapes; // From the collision editor, measured from the tile's top left.
    int shapes_count;
    float probability; // Against other tiles that fit a terrain as well.
    Color color;       // If it isn't 0, a tile with no image is a block of this colour.
} TiledTile;

// The colour of a tile's top edge, and then of each corner and edge clockwise. 0 is none.
typedef struct {
    uint8_t at[8];
} WangColors;

typedef struct {
    TiledCell placed;
    WangColors colors;
    int color; // The highest of them, which the tile counts as.
    float probability;
} WangTile;

// A terrain set. wang.h paints with it.
typedef struct {
    bool has_edges, has_corners; // A mixed set has both.
    int first_terrain;           // The number of its colour 1.
    int first_tile;              // Its tileset's place in the map's `tiles`.
    const WangTile *by_id;       // Each tile of that tileset. `color` is 0 if it isn't in the set.
    int ids_count;
    const WangTile *tiles; // All that there is to choose from, flipped ones too.
    int tiles_count;
} WangSet;

typedef struct {
    const char *name;
    int set; // An index into the map's `wang_sets`.
} TiledTerrain;

typedef enum { TILED_TILE_LAYER, TILED_OBJECT_LAYER, TILED_IMAGE_LAYER } TiledLayerKind;

// Each member includes what the layer's groups pass down.
typedef struct {
    TiledLayerKind kind;
    const char *name;
    const char *type; // Tiled's "Class".
    TiledProperties properties;
    bool visible;
    Color tint; // With the opacity. White if it has neither.
    vec2s offset;
    vec2s parallax; // Shift it by (1 - parallax) * (the view's centre - map's parallax_origin).

    // TILED_TILE_LAYER: the box that `cells` fills row by row, in cells. See tiled_cell().
    int x, y, width, height;
    const TiledCell *cells;

    // TILED_OBJECT_LAYER: a part of the map's `objects`, from back to front.
    const TiledObject *objects;
    int objects_count;

    // TILED_IMAGE_LAYER: an index into the map's `images`, or -1. Its top left is at `offset`.
    int image;
    bool repeat_x, repeat_y;
} TiledLayer;

typedef enum {
    TILED_ORTHOGONAL,
    TILED_ISOMETRIC,
    TILED_STAGGERED,
    TILED_HEXAGONAL
} TiledOrientation;

typedef struct {
    int x, y, width, height; // In cells. An infinite map's is the box round its chunks.
    int tile_width, tile_height;
    bool infinite;
    TiledOrientation orientation; // grid.h says where its cells are.
    float origin_x;               // Isometric: where the top corner of cell 0, 0 is.
    bool stagger_x, stagger_even; // Staggered and hexagonal: which columns or rows are shifted.
    int hex_side;
    bool draw_leftward, draw_upward; // The order of cells, which shows where large tiles overlap.
    Color background;                // Fully transparent if it has none.
    vec2s parallax_origin;
    const char *type; // Tiled's "Class".
    TiledProperties properties;
    TiledLayer *layers; // From back to front.
    int layers_count, layers_capacity;
    TiledObject *objects; // Of all layers.
    int objects_count, objects_capacity;
    TiledTile *tiles; // Of all tilesets. The first is blank, so that any cell can be looked up.
    int tiles_count, tiles_capacity;
    TiledImage *images;
    int images_count, images_capacity;
    WangSet *wang_sets;
    int wang_sets_count, wang_sets_capacity;
    TiledTerrain *terrains; // Of all sets. The first has the number 1.
    int terrains_count, terrains_capacity;
    void **blocks; // The memory that all the rest points into.
    int blocks_count, blocks_capacity;
} TiledMap;

// Some tiles, by number, and the class that they get. With no image, they are blocks of `color`.
typedef struct {
    const char *type;
    int first, last; // `last` may be left out.
    Color color;
} MapTiles;
#define MAP_TILES(...) ((const MapTiles[]){__VA_ARGS__, {0}})

// A row of MAPS. With only a path, it is a Tiled map. With a `cell`, it is an orthogonal map with
// no cells yet, and the path names its tileset, or an image to cut into tiles, or is empty.
typedef struct {
    const char *path;
    struct {
        int width, height;
    } cell;
    int margin, spacing;   // Of an image: the pixels before its first tile, and between tiles.
    int layers;            // How many tile layers it has. At least 1.
    const MapTiles *tiles; // They count from 1, along each row of the image.
} MapSource;

// `read` is asset_read or file_read. The error names the file and the cause, and leaves `map`
// empty. A missing image, tileset or template is only a warning.
bool tiled_load(const MapSource *source, FileReader *read, TiledMap *map, Error *error);
void tiled_free(TiledMap *map);

// The cell at a column and a row of the map. Outside the layer, or in another kind, it is empty.
TiledCell tiled_cell(const TiledLayer *layer, int x, int y);

// The tile to show in place of `tile` at this time: itself, unless it is animated.
const TiledTile *tiled_tile_at(const TiledMap *map, int tile, double seconds);

// Finds a custom property, ignoring case and underscores. A bool reads as a number.
const TiledProperty *tiled_property(TiledProperties properties, const char *name); // Or NULL.
float tiled_number(TiledProperties properties, const char *name, float otherwise);
const char *tiled_text(TiledProperties properties, const char *name, const char *otherwise);
Color tiled_color(TiledProperties properties, const char *name, Color otherwise);

// The object that a property of the type "object" points at, or NULL.
const TiledObject *tiled_object(const TiledMap *map, int id);

// The one JSON line of --check, on standard output.
void tiled_print_summary(const TiledMap *map);
