// Turns a row of MAPS that names no Tiled map into the JSON of one.
#include "tiled/loader.h"

#include "image/image.h"

#include <stdlib.h>

static void add_number(cJSON *json, const char *key, int number)
{
    cJSON_AddNumberToObject(json, key, number);
}

static cJSON *add_to_list(cJSON *list)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list, item);
    return item;
}

static void describe_tileset(const MapSource *source, FileReader *read, cJSON *tileset)
{
    Bytes bytes = {0};
    Error unused; // The loader reads the file again, and warns then.
    const bool is_image = *source->path && read(source->path, &bytes, &unused) && image_is(bytes);
    free(bytes.data);
    add_number(tileset, "firstgid", 1);
    add_number(tileset, "tilewidth", source->cell.width);
    add_number(tileset, "tileheight", source->cell.height);
    add_number(tileset, "margin", source->margin);
    add_number(tileset, "spacing", source->spacing);
    cJSON_AddStringToObject(tileset, is_image ? "image" : "source", path_base_name(source->path));
    cJSON_AddStringToObject(tileset, "tilerendersize", "grid");
    cJSON *tiles = cJSON_AddArrayToObject(tileset, "tiles");
    for (const MapTiles *row = source->tiles; !*source->path && row && row->type; row++) {
        add_number(add_to_list(tiles), "id", MAX(MAX(row->first, row->last), 1) - 1);
    }
}

cJSON *source_describe(const MapSource *source, FileReader *read)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "orientation", "orthogonal");
    add_number(json, "width", 0);
    add_number(json, "height", 0);
    add_number(json, "tilewidth", source->cell.width);
    add_number(json, "tileheight", source->cell.height);
    describe_tileset(source, read, add_to_list(cJSON_AddArrayToObject(json, "tilesets")));
    cJSON *layers = cJSON_AddArrayToObject(json, "layers");
    for (int i = 0; i < MAX(source->layers, 1); i++) {
        cJSON *layer = add_to_list(layers);
        cJSON_AddStringToObject(layer, "type", "tilelayer");
        add_number(layer, "width", 0);
        add_number(layer, "height", 0);
    }
    return json;
}

void source_set_classes(const MapSource *source, TiledMap *map)
{
    for (const MapTiles *row = source->tiles; row && row->type; row++) {
        const int last = MAX(row->first, row->last);
        if (row->first < 1 || last >= map->tiles_count - 1) { // The last stands for unknown ids.
            log_warning_once("%s: the class \"%s\" is for tiles %d to %d, and it has tiles 1 to %d",
                             source->path, row->type, row->first, last, map->tiles_count - 2);
        }
        for (int tile = MAX(row->first, 1); tile <= MIN(last, map->tiles_count - 1); tile++) {
            map->tiles[tile].type = row->type;
            map->tiles[tile].color = row->color;
        }
    }
}
