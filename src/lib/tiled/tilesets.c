// Reads tilesets and their images into the map's one list of tiles.
#include "tiled/loader.h"

#include "base/memory.h"
#include "image/image.h"

#include <stdlib.h>
#include <string.h>

// Returns its index. Each image is read once, for its size.
static int add_image(Loader *loader, TiledImage image)
{
    TiledMap *map = loader->map;
    int index = 0;
    while (index < map->images_count &&
           (map->images[index].keyed != image.keyed || map->images[index].key != image.key ||
            strcmp(map->images[index].path, image.path) != 0)) {
        index++;
    }
    if (index == TILED_MAX_FILES) {
        loader_refuse(loader, "more images than the limit of %d", TILED_MAX_FILES);
    }
    if (index < map->images_count) {
        return index;
    }
    Bytes bytes = {0};
    Error cause;
    if (!loader->failed && !loader->read(image.path, &bytes, &cause)) {
        log_warning_once("%s", cause.text); // image_load()'s words too, so it prints once.
    } else if (!loader->failed) {
        const Image size = image_measure(bytes);
        image.width = MIN(size.width, TILED_MAX_PIXELS);
        image.height = MIN(size.height, TILED_MAX_PIXELS);
    }
    free(bytes.data);
    image.path = loader_copy_text(loader, image.path);
    APPEND(map->images, image);
    return index;
}

int loader_image(Loader *loader, const cJSON *json, int size[2])
{
    const char *name = loader_text(loader, json, "image");
    if (json_member(json, "imagedata") || strncmp(name, "data:", 5) == 0) {
        loader_refuse(loader, "embedded images aren't supported: save the image as a file");
    }
    size[0] = loader_int(loader, json, "imagewidth", 0, 0);
    size[1] = loader_int(loader, json, "imageheight", 0, 0);
    if (!*name || loader->failed) {
        return -1;
    }
    const Path path = path_beside(loader->source.path, name);
    const TiledImage image = {path.text, *loader_text(loader, json, "transparentcolor") != '\0',
                              loader_color(loader, json, "transparentcolor", 0) & 0xffffff};
    const int index = add_image(loader, image);
    const TiledImage *found = &loader->map->images[index];
    if (found->width) { // Like Tiled, trust the file: it may have changed since the save.
        size[0] = found->width;
        size[1] = found->height;
    }
    return index;
}

const Tileset *loader_tileset_of(const Loader *loader, int tile)
{
    const Tileset *tileset = loader->tilesets;
    while (tile > tileset->first + tileset->count) {
        tileset++;
    }
    return tileset;
}

TiledBox loader_fit(const Tileset *tileset, const TiledTile *tile, vec2s size)
{
    if (tile->width == 0 || tile->height == 0) {
        return (TiledBox){.size = size};
    }
    vec2s scale = {size.x / (float)tile->width, size.y / (float)tile->height};
    vec2s fitted = size;
    if (tileset->keeps_aspect) {
        scale.x = scale.y = MIN(scale.x, scale.y);
        fitted = VEC2((float)tile->width * scale.x, (float)tile->height * scale.y);
    }
    return (TiledBox){{(size.x - fitted.x) / 2 + tileset->offset.x * scale.x,
                       (size.y - fitted.y) / 2 + tileset->offset.y * scale.y},
                      fitted};
}

// Adds a tileset of blank tiles. Returns its index, or -1 after an error.
static int add_tileset(Loader *loader, Tileset tileset, int64_t count)
{
    TiledMap *map = loader->map;
    if (map->tiles_count + count >= TILED_MAX_TILES) {
        loader_refuse(loader, "more tiles than the limit of %d", TILED_MAX_TILES);
    } else if (loader->tilesets_count == TILED_MAX_FILES) {
        loader_refuse(loader, "more tilesets than the limit of %d", TILED_MAX_FILES);
    }
    if (loader->failed || !loader_count_bytes(loader, (size_t)count * sizeof(TiledTile))) {
        return -1;
    }
    tileset.first = map->tiles_count;
    tileset.count = (int)count;
    for (int i = 0; i <= count; i++) {
        APPEND(map->tiles, (TiledTile){.image = -1, .type = "", .probability = 1});
    }
    APPEND(loader->tilesets, tileset);
    return loader->tilesets_count - 1;
}

// Before Tiled 1.2, JSON kept tiles in objects, with their ids as keys.
static int tile_id(Loader *loader, const cJSON *tile)
{
    if (!tile->string) {
        return loader_required_int(loader, tile, "id", 0);
    }
    const double id = json_number_in_text(tile->string);
    if (!(id >= 0 && id <= TILED_MAX_PIXELS)) {
        loader_refuse(loader, "\"%s\" isn't a tile's id", tile->string);
    }
    return loader->failed ? 0 : (int)id;
}

static int64_t ids_used(Loader *loader, const cJSON *tiles)
{
    int count = 0;
    const cJSON *tile;
    cJSON_ArrayForEach (tile, tiles) {
        const int id = tile_id(loader, tile);
        count = MAX(count, id + 1);
    }
    return count;
}

static void read_frames(Loader *loader, const cJSON *json, const Tileset *tileset, TiledTile *tile)
{
    const cJSON *list = loader_list(loader, json, "animation");
    TiledFrame *frames = list ? loader_new(loader, cJSON_GetArraySize(list), sizeof *frames) : NULL;
    tile->frames = frames;
    tile->frames_count = 0;
    for (const cJSON *item = frames ? list->child : NULL; item; item = item->next) {
        const int id = loader_required_int(loader, item, "tileid", 0);
        frames[tile->frames_count++] =
            (TiledFrame){tileset->first + MIN(id, tileset->count),
                         (float)loader_required_int(loader, item, "duration", 0)};
    }
}

static void read_shapes(Loader *loader, const cJSON *json, const Tileset *tileset, TiledTile *tile)
{
    const cJSON *list = loader_list(loader, json_member(json, "objectgroup"), "objects");
    TiledObject *shapes =
        list ? loader_new(loader, cJSON_GetArraySize(list), sizeof *shapes) : NULL;
    tile->shapes = shapes;
    tile->shapes_count = 0;
    TiledQuad axes = tileset->shape_axes;
    axes.corner.y = tileset->grid_height ? (float)tile->height - tileset->grid_height : 0;
    for (const cJSON *item = shapes ? list->child : NULL; item; item = item->next) {
        shapes[tile->shapes_count++] = loader_object(loader, item, axes);
    }
}

static void read_tile(Loader *loader, const cJSON *json, const Tileset *tileset)
{
    // A copy, since a shape's template can bring in a tileset, which moves the map's tiles.
    const int index = tileset->first + tile_id(loader, json);
    TiledTile tile = loader->map->tiles[index];
    int size[2];
    const int image = loader_image(loader, json, size);
    if (image >= 0) {
        tile.image = image;
        tile.x = loader_int(loader, json, "x", 0, 0);
        tile.y = loader_int(loader, json, "y", 0, 0);
        tile.width = loader_int(loader, json, "width", 0, size[0]);
        tile.height = loader_int(loader, json, "height", 0, size[1]);
    }
    tile.type = loader_class(loader, json, "");
    tile.properties = loader_properties(loader, json_member(json, "properties"));
    read_frames(loader, json, tileset, &tile);
    read_shapes(loader, json, tileset, &tile);
    tile.probability = fmaxf(loader_number(loader, json, "probability", 1), 0);
    loader->map->tiles[index] = tile;
}

// How one image is cut into tiles.
typedef struct {
    int image, width, height, margin, spacing, columns;
    int64_t count;
} Grid;

static Grid read_grid(Loader *loader, const cJSON *json)
{
    int size[2];
    Grid grid = {.image = loader_image(loader, json, size)};
    if (grid.image < 0) {
        return grid;
    }
    grid.width = loader_required_int(loader, json, "tilewidth", 1);
    grid.height = loader_required_int(loader, json, "tileheight", 1);
    grid.margin = loader_int(loader, json, "margin", 0, 0);
    grid.spacing = loader_int(loader, json, "spacing", 0, 0);
    const int columns = (size[0] - grid.margin + grid.spacing) / (grid.width + grid.spacing);
    const int rows = (size[1] - grid.margin + grid.spacing) / (grid.height + grid.spacing);
    const int saved_columns = loader_int(loader, json, "columns", 0, 0);
    const int saved_count = loader_int(loader, json, "tilecount", 0, 0);
    if (loader->map->images[grid.image].width) {
        grid.columns = MAX(columns, 1);
        grid.count = (int64_t)MAX(columns, 0) * MAX(rows, 0);
        if (saved_columns && saved_columns != columns && saved_count > saved_columns) {
            log_warning_once("%s: %sits image is now %d tiles wide, not %d, which renumbers its "
                             "tiles. Open the map in Tiled, and let it adjust them",
                             loader->source.path, loader->source.place, columns, saved_columns);
        }
    } else { // The image is missing, so each tile that the file lists is a placeholder.
        grid.columns = saved_columns ? saved_columns : MAX(columns, 1);
        grid.count = saved_count ? saved_count : (int64_t)grid.columns * MAX(rows, 1);
    }
    if ((int64_t)grid.columns * (grid.width + grid.spacing) > TILED_MAX_PIXELS ||
        grid.count / grid.columns * (grid.height + grid.spacing) > TILED_MAX_PIXELS) {
        loader_refuse(loader, "its tiles reach past the limit of %d pixels", TILED_MAX_PIXELS);
    }
    return grid;
}

static vec2s read_anchor(Loader *loader, const cJSON *json)
{
    static const char *const names[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    const char *name = loader_text(loader, json, "objectalignment");
    for (int i = 0; i < COUNT(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            const div_t place = div(i, 3);
            return VEC2((float)place.rem / 2, (float)place.quot / 2);
        }
    }
    return VEC2(loader->map->orientation == TILED_ISOMETRIC ? 0.5f : 0, 1);
}

static void size_tiles(TiledMap *map, const Tileset *tileset, bool to_grid)
{
    for (int i = 0; i <= tileset->count; i++) {
        TiledTile *tile = &map->tiles[tileset->first + i];
        const vec2s size = to_grid ? VEC2((float)map->tile_width, (float)map->tile_height)
                                   : VEC2((float)tile->width, (float)tile->height);
        const TiledBox box = loader_fit(tileset, tile, size);
        tile->size = box.size;
        tile->offset = VEC2(box.corner.x, box.corner.y + box.size.y - size.y);
    }
}

static void read_shape_axes(Loader *loader, const cJSON *grid, Tileset *tileset)
{
    const bool is_isometric = strcmp(loader_text(loader, grid, "orientation"), "isometric") == 0;
    const vec2s cell = glms_vec2_maxv(loader_pair(loader, grid, "width", "height", 1), VEC2(1, 1));
    tileset->shape_axes = loader_axes(is_isometric, cell, cell.x / 2);
    tileset->grid_height = is_isometric ? cell.y : 0;
}

static int read_embedded(Loader *loader, const cJSON *json)
{
    loader_set_place(loader, "tileset", loader_text(loader, json, "name"));
    const Grid grid = read_grid(loader, json);
    const cJSON *tiles = json_member(json, "tiles");
    const cJSON *old_properties = json_member(json, "tileproperties");
    if (grid.image < 0 && !tiles && !json_member(json, "tilewidth")) {
        loader_refuse(loader, "it has no image, tiles or tile size");
    }
    const int64_t described = ids_used(loader, tiles);
    const int64_t old_described = ids_used(loader, old_properties);
    Tileset tileset = {
        .offset = loader_pair(loader, json_member(json, "tileoffset"), "x", "y", 0),
        .anchor = read_anchor(loader, json),
        .keeps_aspect = strcmp(loader_text(loader, json, "fillmode"), "preserve-aspect-fit") == 0,
    };
    read_shape_axes(loader, json_member(json, "grid"), &tileset);
    const int index = add_tileset(loader, tileset, MAX(grid.count, MAX(described, old_described)));
    if (index < 0) {
        return -1;
    }
    tileset = loader->tilesets[index];
    for (int id = 0; id < grid.count; id++) {
        TiledTile *tile = &loader->map->tiles[tileset.first + id];
        tile->image = grid.image;
        tile->x = grid.margin + id % grid.columns * (grid.width + grid.spacing);
        tile->y = grid.margin + id / grid.columns * (grid.height + grid.spacing);
        tile->width = grid.width;
        tile->height = grid.height;
    }
    const cJSON *item;
    cJSON_ArrayForEach (item, tiles) {
        read_tile(loader, item, &tileset);
    }
    cJSON_ArrayForEach (item, old_properties) {
        const int tile = tileset.first + tile_id(loader, item);
        loader->map->tiles[tile].properties = loader_properties(loader, item);
    }
    loader_wang_sets(loader, json, &tileset);
    size_tiles(loader->map, &tileset,
               strcmp(loader_text(loader, json, "tilerendersize"), "grid") == 0);
    return index;
}

// A missing tileset becomes one tile whose image is missing too, so every id shows a placeholder.
static int add_missing(Loader *loader, const char *path)
{
    TiledMap *map = loader->map;
    const int index = add_tileset(loader, (Tileset){.anchor = {0, 1}}, 0);
    if (index >= 0) {
        TiledTile *tile = &map->tiles[map->tiles_count - 1];
        tile->image = add_image(loader, (TiledImage){path});
        tile->width = map->tile_width;
        tile->height = map->tile_height;
        size_tiles(map, &loader->tilesets[index], true);
    }
    return index;
}

static int read_tileset(Loader *loader, const cJSON *json)
{
    const Source outer = loader->source;
    const char *name = loader_text(loader, json, "source");
    const Path path = path_beside(outer.path, name);
    const KnownFile *known = *name ? loader_find_file(loader, path.text, false) : NULL;
    int index;
    if (known) {
        index = known->tileset;
    } else if (*name) {
        cJSON *file = loader_open(loader, path.text, "tileset");
        index = file ? read_tileset(loader, file) : add_missing(loader, path.text);
        cJSON_Delete(file);
        APPEND(loader->files, (KnownFile){loader_copy_text(loader, path.text), index});
    } else {
        index = read_embedded(loader, json);
    }
    loader->source = outer;
    return index;
}

void loader_add_range(Loader *loader, const cJSON *tileset)
{
    const int first_gid = loader_required_int(loader, tileset, "firstgid", 1);
    const int index = read_tileset(loader, tileset);
    if (loader->failed) {
        return;
    }
    GidRange *ranges = loader->source.ranges;
    int at = loader->source.ranges_count++;
    for (; at > 0 && ranges[at - 1].first_gid > first_gid; at--) {
        ranges[at] = ranges[at - 1];
    }
    ranges[at] = (GidRange){first_gid, index};
}
