// What the files of the Tiled loader share. XML is first turned into the tree that Tiled's JSON
// gives, so there is one reader. The first error is kept, and every read after it gives its
// default, so only loops and allocations need to check `failed`.
#pragma once

#include "tiled/tiled.h"

#include "base/path.h"
#include "data/json_lookup.h"

typedef struct {
    int first, count; // In the map's `tiles`. One extra tile stands for every id past the end.
    vec2s offset;
    vec2s anchor;         // Of its objects, as a fraction of their size from the top left.
    TiledQuad shape_axes; // What the collision editor measures along, from the grid's top left.
    float grid_height;    // Of an isometric grid, which stands at the bottom of a tile. Else 0.
    bool keeps_aspect;
    bool warned; // Whether a tile that it lacks has given a warning.
} Tileset;

// The tileset of the gids (Tiled's global tile ids) from `first_gid` up.
typedef struct {
    int first_gid;
    int tileset;
} GidRange;

// A tileset or a template in a file of its own, which is read only once.
typedef struct {
    const char *path;
    int tileset;
    const TiledObject *object; // NULL for a tileset.
} KnownFile;

// The file that is being read.
typedef struct {
    const char *path;
    char place[96];   // For messages: `layer "Ground": `.
    int depth;        // How many files led to it.
    GidRange *ranges; // In rising order.
    int ranges_count;
} Source;

typedef struct {
    TiledMap *map;
    FileReader *read;
    Error *error;
    bool failed;
    Source source;
    Tileset *tilesets;
    int tilesets_count, tilesets_capacity;
    KnownFile *files;
    int files_count, files_capacity;
    int64_t bytes, layer_cells, chunk_cells; // So far, for the limits.
} Loader;

// xml.c. Every attribute stays text, and the root's name becomes its "type".
cJSON *tiled_xml_parse(const char *text, size_t size, Error *error);

// loader.c: errors, memory and files.
void loader_refuse(Loader *loader, const char *format, ...) PRINTF_LIKE(2);
void loader_expected(Loader *loader, const cJSON *found, const char *key, const char *what);
void loader_set_place(Loader *loader, const char *kind, const char *name);
bool loader_count_bytes(Loader *loader, size_t bytes);
// Freed with the map. NULL after an error.
void *loader_new(Loader *loader, int count, size_t size);
const char *loader_copy_text(Loader *loader, const char *text);
const KnownFile *loader_find_file(const Loader *loader, const char *path, bool is_template);

// Makes `path` the source, and parses it. The caller restores the old source, and deletes the
// result. NULL means an error, or a missing tileset or template, which is only a warning.
cJSON *loader_open(Loader *loader, const char *path, const char *type);

// loader.c: members of an object, which may be NULL.
bool loader_parse_color(const char *text, Color *color);
const cJSON *loader_list(Loader *loader, const cJSON *json, const char *key);       // Of objects.
const char *loader_text(Loader *loader, const cJSON *json, const char *key);        // Or "".
const char *loader_class(Loader *loader, const cJSON *json, const char *otherwise); // Copied.
float loader_number(Loader *loader, const cJSON *json, const char *key, float otherwise);
vec2s loader_pair(Loader *loader, const cJSON *json, const char *x, const char *y, float otherwise);
int loader_int(Loader *loader, const cJSON *json, const char *key, int least, int otherwise);
int loader_required_int(Loader *loader, const cJSON *json, const char *key, int least);
bool loader_bool(Loader *loader, const cJSON *json, const char *key, bool otherwise);
Color loader_color(Loader *loader, const cJSON *json, const char *key, Color otherwise);

// properties.c
TiledProperties loader_properties(Loader *loader, const cJSON *properties);
TiledProperties loader_inherit(Loader *loader, TiledProperties own, TiledProperties inherited);

// tilesets.c
int loader_image(Loader *loader, const cJSON *json, int size[2]); // -1 if it names none.
void loader_add_range(Loader *loader, const cJSON *tileset);      // `ranges` must have room.
const Tileset *loader_tileset_of(const Loader *loader, int tile);
TiledBox loader_fit(const Tileset *tileset, const TiledTile *tile, vec2s size);

// cells.c
TiledCell loader_gid(Loader *loader, double gid);
void loader_cells(Loader *loader, const cJSON *json, TiledLayer *layer);

// source.c
cJSON *source_describe(const MapSource *source, FileReader *read); // For one with a `cell`.
void source_set_classes(const MapSource *source, TiledMap *map);

// wang_sets.c
void loader_wang_sets(Loader *loader, const cJSON *json, const Tileset *tileset);

// objects.c. `axes` are those that the file measures positions along.
TiledQuad loader_axes(bool is_isometric, vec2s cell, float origin_x);
TiledObject loader_object(Loader *loader, const cJSON *json, TiledQuad axes);
