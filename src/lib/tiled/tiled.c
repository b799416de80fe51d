// The map and its layers.
#include "tiled/tiled.h"

#include "base/sort.h"
#include "math/frame_clip.h"
#include "tiled/loader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Color multiply(Color a, Color b)
{
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8) { // The top byte is multiplied as opacity.
        const Color scaled = ((a ^ 0xff000000) >> shift & 255) * ((b ^ 0xff000000) >> shift & 255);
        product |= (scaled + 127) / 255 << shift;
    }
    return product ^ 0xff000000;
}

static void read_objects(Loader *loader, const cJSON *json, TiledLayer *layer)
{
    const cJSON *list = loader_list(loader, json, "objects");
    const bool by_y = strcmp(loader_text(loader, json, "draworder"), "index") != 0;
    const TiledMap *map = loader->map;
    TiledQuad axes =
        loader_axes(map->orientation == TILED_ISOMETRIC,
                    VEC2((float)map->tile_width, (float)map->tile_height), map->origin_x);
    axes.corner = glms_vec2_add(axes.corner, layer->offset);
    const cJSON **items = memory_new((size_t)cJSON_GetArraySize(list) * sizeof(cJSON *));
    SortBuffers sort = {0};
    int count = 0;
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        items[count++] = item;
        const vec2s at = tiled_quad_point(axes, loader_pair(loader, item, "x", "y", 0));
        sort_add_key(&sort, by_y ? sort_key_of_float(at.y) : 0);
    }
    sort_in_place(&sort, items, sizeof(cJSON *));
    sort_buffers_free(&sort);
    for (int i = 0; i < count && loader_count_bytes(loader, sizeof(TiledObject)); i++) {
        TiledObject object = loader_object(loader, items[i], axes);
        object.visible = object.visible && layer->visible;
        APPEND(loader->map->objects, object);
        layer->objects_count++;
    }
    free(items);
}

// What every kind of layer has, and a group passes down.
static TiledLayer read_common(Loader *loader, const cJSON *json, const TiledLayer *group)
{
    TiledLayer layer = {.image = -1};
    layer.name = loader_copy_text(loader, loader_text(loader, json, "name"));
    loader_set_place(loader, "layer", layer.name);
    layer.type = loader_copy_text(loader, loader_text(loader, json, "class"));
    layer.properties = loader_inherit(
        loader, loader_properties(loader, json_member(json, "properties")), group->properties);
    layer.visible = loader_bool(loader, json, "visible", true) && group->visible;
    layer.tint = multiply(loader_color(loader, json, "tintcolor", 0xffffff), group->tint);
    layer.tint = color_fade(layer.tint, glm_clamp_zo(loader_number(loader, json, "opacity", 1)));
    layer.offset = glms_vec2_add(loader_pair(loader, json, "offsetx", "offsety", 0), group->offset);
    layer.parallax =
        glms_vec2_mul(loader_pair(loader, json, "parallaxx", "parallaxy", 1), group->parallax);
    if (MAX(fabsf(layer.parallax.x), fabsf(layer.parallax.y)) > TILED_MAX_PIXELS) {
        loader_refuse(loader, "its parallax is past the limit of %d", TILED_MAX_PIXELS);
    }
    const char *mode = loader_text(loader, json, "mode");
    if (*mode && strcmp(mode, "normal") != 0) {
        log_warning_once("%s: %sthe blend mode \"%s\" isn't supported, so it is drawn as normal",
                         loader->source.path, loader->source.place, mode);
    }
    return layer;
}

static void read_layers(Loader *loader, const cJSON *parent, const TiledLayer *group)
{
    const cJSON *list = loader_list(loader, parent, "layers");
    for (const cJSON *json = list ? list->child : NULL;
         json && loader_count_bytes(loader, sizeof(TiledLayer)); json = json->next) {
        TiledLayer layer = read_common(loader, json, group);
        const char *kind = loader_text(loader, json, "type");
        if (strcmp(kind, "group") == 0) {
            read_layers(loader, json, &layer);
            continue;
        }
        if (strcmp(kind, "tilelayer") == 0) {
            layer.kind = TILED_TILE_LAYER;
            loader_cells(loader, json, &layer);
        } else if (strcmp(kind, "objectgroup") == 0) {
            layer.kind = TILED_OBJECT_LAYER;
            read_objects(loader, json, &layer);
        } else if (strcmp(kind, "imagelayer") == 0) {
            int size[2];
            layer.kind = TILED_IMAGE_LAYER;
            layer.image = loader_image(loader, json, size);
            layer.repeat_x = loader_bool(loader, json, "repeatx", false);
            layer.repeat_y = loader_bool(loader, json, "repeaty", false);
            // Before Tiled 0.15, these held the offset.
            layer.offset = glms_vec2_add(layer.offset, loader_pair(loader, json, "x", "y", 0));
        } else {
            loader_refuse(loader, "layers of the type \"%s\" aren't supported", kind);
        }
        APPEND(loader->map->layers, layer);
    }
}

static void read_orientation(Loader *loader, const cJSON *json)
{
    static const char *const names[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    TiledMap *map = loader->map;
    const char *name = loader_text(loader, json, "orientation");
    int found = 0;
    while (found < COUNT(names) && strcmp(name, names[found]) != 0) {
        found++;
    }
    if (!*name) {
        loader_refuse(loader, "it isn't a Tiled map: it has no orientation");
    } else if (found == COUNT(names)) {
        loader_refuse(loader, "%s maps aren't supported", name);
    }
    map->orientation = loader->failed ? TILED_ORTHOGONAL : (TiledOrientation)found;
    if (map->orientation == TILED_ORTHOGONAL) { // Tiled draws the others in one order.
        const char *order = loader_text(loader, json, "renderorder");
        map->draw_leftward = strstr(order, "left") != NULL;
        map->draw_upward = strstr(order, "up") != NULL;
    } else if (map->orientation == TILED_ISOMETRIC) { // An infinite map has a height for this.
        map->origin_x = (float)loader_int(loader, json, "height", 0, 0) *
                        loader_number(loader, json, "tilewidth", 0) / 2;
    } else {
        map->stagger_x = strcmp(loader_text(loader, json, "staggeraxis"), "x") == 0;
        map->stagger_even = strcmp(loader_text(loader, json, "staggerindex"), "even") == 0;
    }
    if (map->orientation == TILED_HEXAGONAL) {
        map->hex_side = loader_int(loader, json, "hexsidelength", 0, 0);
    }
}

static void read_map(Loader *loader, const cJSON *json)
{
    TiledMap *map = loader->map;
    read_orientation(loader, json);
    map->infinite = loader_bool(loader, json, "infinite", false);
    if (!map->infinite) {
        map->width = loader_required_int(loader, json, "width", 0);
        map->height = loader_required_int(loader, json, "height", 0);
    }
    map->tile_width = loader_required_int(loader, json, "tilewidth", 1);
    map->tile_height = loader_required_int(loader, json, "tileheight", 1);
    if ((int64_t)map->width * map->height > TILED_MAX_CELLS) {
        loader_refuse(loader, "%d by %d cells are past the limit of %d", map->width, map->height,
                      TILED_MAX_CELLS);
    } else if ((int64_t)map->width * map->tile_width > TILED_MAX_PIXELS ||
               (int64_t)map->height * map->tile_height > TILED_MAX_PIXELS) {
        loader_refuse(loader, "the map reaches past the limit of %d pixels", TILED_MAX_PIXELS);
    }
    map->background = loader_color(loader, json, "backgroundcolor", 0xff000000);
    map->parallax_origin = loader_pair(loader, json, "parallaxoriginx", "parallaxoriginy", 0);
    map->type = loader_copy_text(loader, loader_text(loader, json, "class"));
    map->properties = loader_properties(loader, json_member(json, "properties"));

    APPEND(map->tiles, (TiledTile){.image = -1, .type = ""});
    const cJSON *tilesets = loader_list(loader, json, "tilesets");
    if (cJSON_GetArraySize(tilesets) > TILED_MAX_FILES) {
        loader_refuse(loader, "more tilesets than the limit of %d", TILED_MAX_FILES);
    }
    loader->source.ranges = loader_new(loader, cJSON_GetArraySize(tilesets), sizeof(GidRange));
    const cJSON *tileset;
    cJSON_ArrayForEach (tileset, tilesets) {
        loader_add_range(loader, tileset);
    }

    read_layers(loader, json, &(TiledLayer){.visible = true, .tint = 0xffffff, .parallax = {1, 1}});
    for (int i = 0, first = 0; i < map->layers_count; first += map->layers[i++].objects_count) {
        map->layers[i].objects = map->layers[i].objects_count ? &map->objects[first] : NULL;
    }
    if (map->layers_count == 0 && !loader->failed) {
        log_warning("%s: the map has no layers", loader->source.path);
    }
}

bool tiled_load(const MapSource *source, FileReader *read, TiledMap *map, Error *error)
{
    *map = (TiledMap){0};
    Loader loader = {.map = map, .read = read, .error = error};
    cJSON *json;
    if (source->cell.width || source->cell.height) {
        loader.source = (Source){.path = source->path, .depth = 1};
        json = source_describe(source, read);
    } else {
        json = loader_open(&loader, source->path, "map");
    }
    if (!loader.failed) {
        read_map(&loader, json);
    }
    cJSON_Delete(json);
    free(loader.tilesets);
    free(loader.files);
    if (loader.failed) {
        tiled_free(map);
    } else {
        source_set_classes(source, map);
    }
    return !loader.failed;
}

void tiled_free(TiledMap *map)
{
    for (int i = 0; i < map->blocks_count; i++) {
        free(map->blocks[i]);
    }
    free(map->blocks);
    free(map->layers);
    free(map->objects);
    free(map->tiles);
    free(map->images);
    free(map->wang_sets);
    free(map->terrains);
    *map = (TiledMap){0};
}

TiledCell tiled_cell(const TiledLayer *layer, int x, int y)
{
    if (x < layer->x || y < layer->y || x >= layer->x + layer->width ||
        y >= layer->y + layer->height) {
        return (TiledCell){0};
    }
    return layer->cells[(y - layer->y) * layer->width + (x - layer->x)];
}

const TiledTile *tiled_tile_at(const TiledMap *map, int tile, double seconds)
{
    const TiledTile *own = &map->tiles[tile];
    if (own->frames_count == 0) {
        return own;
    }
    const FrameClip clip = {0, own->frames_count, &own->frames->milliseconds, sizeof(TiledFrame)};
    // Adding 0.01 ms keeps a time on a frame's boundary from being rounded to just before it.
    const int frame = seconds > 0 ? clip_frame_at(clip, seconds * 1000 + 0.01) : 0;
    return &map->tiles[own->frames[frame].tile];
}

const TiledObject *tiled_object(const TiledMap *map, int id)
{
    for (int i = 0; id != 0 && i < map->objects_count; i++) {
        if (map->objects[i].id == id) {
            return &map->objects[i];
        }
    }
    return NULL;
}

void tiled_print_summary(const TiledMap *map)
{
    int tiles = 0;
    int flipped = 0;
    for (int i = 0; i < map->layers_count; i++) {
        const TiledLayer *layer = &map->layers[i];
        for (int at = 0; at < layer->width * layer->height; at++) {
            const TiledCell cell = layer->cells[at];
            tiles += cell.tile != 0;
            flipped += cell.flip_x || cell.flip_y || cell.flip_diagonal || cell.turn_120;
        }
    }
    printf("{\"format\": \"tiled\", \"tiles\": %d, \"flipped\": %d, \"objects\": %d}\n", tiles,
           flipped, map->objects_count);
}
