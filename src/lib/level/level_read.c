#include "level/level.h"

#include "base/memory.h"
#include "data/document.h"
#include "image/image.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

enum { PALETTE_WIDTH = 128 }; // Colours in a row of the sheet.

#define PROPERTY_TYPES(X) \
    X(TYPE_ANY)           \
    X(TYPE_INT)           \
    X(TYPE_DOUBLE)        \
    X(TYPE_BOOL)          \
    X(TYPE_STRING)
typedef struct {
    char key[96];
    enum { PROPERTY_TYPES(AS_ENUM) } type;
} PropertyText;
static const JsonMembers property_members = {
    JSON_KEYS("value"),
    FIELDS(FIELD_TEXT(PropertyText, key), FIELD_ENUM(PropertyText, type, PROPERTY_TYPES)), 1};

#define TILESET_TYPES(X) \
    X(TILESET_NORMAL)    \
    X(TILESET_PALETTE)
typedef struct {
    enum { TILESET_TYPES(AS_ENUM) } type;
} TilesetText;
static const JsonMembers tileset_members = {JSON_KEYS("path", "tiles", "name"),
                                            FIELDS(FIELD_ENUM(TilesetText, type, TILESET_TYPES))};
static const JsonMembers image_tile_members = {
    .fields = FIELDS(FIELD(LevelTile, id), FIELD(LevelTile, x), FIELD(LevelTile, y),
                     FIELD_RANGE(LevelTile, w, 1, LEVEL_MAX_TILE_SIDE),
                     FIELD_RANGE(LevelTile, h, 1, LEVEL_MAX_TILE_SIDE)),
    .required = 5};
static const JsonMembers color_tile_members = {
    .fields = FIELDS(FIELD(LevelTile, id), FIELD_COLOR(LevelTile, color)), .required = 2};

typedef struct {
    bool visible;
    int size, tileset;
} PartText; // With what it takes from its layer.
static const JsonMembers layer_members = {JSON_KEYS("parts", "name"),
                                          FIELDS(FIELD(PartText, visible))};
static const JsonMembers part_members = {
    JSON_KEYS("cells"),
    FIELDS(FIELD_RANGE(PartText, size, 1, MAX_OCTREE_SIZE), FIELD(PartText, tileset)), 1};

typedef struct {
    int x, y, z;
    int faces[FACE_COUNT];
    int size;
    bool floor;
} CellText;
static const JsonMembers cell_members = {
    .fields =
        FIELDS(FIELD(CellText, x), FIELD(CellText, y), FIELD(CellText, z),
               {FIELD_AT(CellText, faces), .kind = KIND_INT, .step = sizeof(int)}, // Exactly six.
               FIELD(CellText, size), FIELD(CellText, floor)),
    .required = 4};

static const JsonMembers object_members = {
    JSON_KEYS("location", "size", "properties", "id"),
    FIELDS(FIELD_TEXT(LevelObject, type), FIELD_TEXT(LevelObject, name),
           FIELD_COLOR(LevelObject, color), FIELD(LevelObject, visible)),
    1};
static const JsonMembers point_members = {
    .fields = FIELDS(FIELD(vec3s, x), FIELD(vec3s, y), FIELD(vec3s, z)), .required = 3};

// Returns an object with a member for each.
static cJSON *read_properties(const JsonNode *owner)
{
    static const char *const wanted[] = {"a value", "a whole number", "a number", "true or false",
                                         "text"};
    cJSON *properties = cJSON_CreateObject();
    EACH_ITEM (item, json_list(JSON_AT(owner, "properties"), LEVEL_MAX_PROPERTIES)) {
        PropertyText property = {0};
        json_members(&item, property_members, &property);
        const cJSON *value = JSON_AT(&item, "value")->json;
        const double number = cJSON_GetNumberValue(value);
        const bool fits[] = {value != NULL, json_is_whole(number, -DBL_MAX, DBL_MAX),
                             isfinite(number), cJSON_IsBool(value), cJSON_IsString(value)};
        if (!fits[property.type]) {
            json_fail_expected(JSON_AT(&item, "value"), wanted[property.type]);
        } else if (level_property(properties, property.key)) {
            json_fail(JSON_AT(&item, "key"), "\"%s\" is given twice", property.key);
        }
        cJSON_AddItemToObject(properties, property.key, cJSON_Duplicate(value, true));
    }
    return properties;
}

static int compare_tiles(const void *a, const void *b)
{
    const int first = ((const LevelTile *)a)->id;
    const int second = ((const LevelTile *)b)->id;
    return (first > second) - (first < second);
}

static LevelTile read_tile(const JsonNode *json, LevelTileset *tileset)
{
    const int i = tileset->tiles_count++;
    LevelTile tile = {0, i % PALETTE_WIDTH, i / PALETTE_WIDTH, 1, 1, .top = tileset->top};
    json_members(json, tileset->path[0] ? image_tile_members : color_tile_members, &tile);
    json_range(JSON_AT(json, "id"), tile.id, 0, INT32_MAX);
    json_range(JSON_AT(json, "x"), tile.x, 0, MAX_IMAGE_SIDE - tile.w);
    json_range(JSON_AT(json, "y"), tile.y, 0, MAX_IMAGE_SIDE - tile.h);
    if (json_ok(json)) {
        tileset->width = MAX(tileset->width, tile.x + tile.w);
        tileset->height = MAX(tileset->height, tile.y + tile.h);
    }
    return tile;
}

static void read_tileset(const JsonNode *json, LevelData *level)
{
    TilesetText text = {0};
    LevelTileset tileset = {.first_tile = level->tiles_count, .top = level->sheet_height};
    json_members(json, tileset_members, &text);
    if (text.type == TILESET_NORMAL) {
        json_text(JSON_AT(json, "path"), tileset.path, sizeof tileset.path);
    }
    const JsonNode *tiles = json_list(JSON_AT(json, "tiles"), LEVEL_MAX_TILES - level->tiles_count);
    EACH_ITEM (item, tiles) {
        APPEND(level->tiles, read_tile(&item, &tileset));
    }
    if (tileset.tiles_count > 1) {
        qsort(level->tiles + tileset.first_tile, (size_t)tileset.tiles_count, sizeof(LevelTile),
              compare_tiles);
    }
    for (int i = tileset.first_tile + 1; i < level->tiles_count; i++) {
        if (level->tiles[i].id == level->tiles[i - 1].id) {
            json_fail(tiles, "the id %d is given twice", level->tiles[i].id);
        }
    }
    APPEND(level->tilesets, tileset);
    level->sheet_width = MAX(level->sheet_width, tileset.width);
    level->sheet_height += tileset.height;
    if (level->sheet_height > MAX_IMAGE_SIDE) {
        json_fail(json, "the tilesets together are taller than the limit of %d pixels",
                  MAX_IMAGE_SIDE);
    }
}

// Checks a cell against its part, and turns its ids into tiles.
static LevelCell read_cell(const JsonNode *json, const LevelData *level, PartText part)
{
    CellText text = {.size = 1};
    json_members(json, cell_members, &text);
    const int size = text.size;
    if (size < 1 || size > MAX_OCTREE_SIZE || (size & (size - 1))) {
        json_fail(JSON_AT(json, "size"), "expected a power of two from 1 to %d, found %d",
                  MAX_OCTREE_SIZE, size);
    }
    LevelCell cell = {.size = (uint16_t)size, .floor = text.floor};
    const int corner[3] = {text.x, text.y, text.z};
    for (int axis = 0; axis < 3 && json_ok(json); axis++) {
        const char key[] = {"xyz"[axis], '\0'};
        if (corner[axis] < 0 || corner[axis] >= MAX_OCTREE_SIZE || corner[axis] % size) {
            json_fail(JSON_AT(json, key),
                      "expected a multiple of its size (%d) from 0 to %d, found %d", size,
                      MAX_OCTREE_SIZE - size, corner[axis]);
        } else if (corner[axis] + size > part.size) {
            json_fail(JSON_AT(json, key),
                      "expected a cell within its part's size (%d), found %d to %d", part.size,
                      corner[axis], corner[axis] + size);
        }
        cell.corner[axis] = (uint16_t)corner[axis];
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        cell.tiles[face] = level_find_tile(level, part.tileset, text.faces[face]);
        if (cell.tiles[face]) {
            cell.visible = part.visible;
        } else if (text.faces[face]) {
            json_fail(JSON_AT(json, where_is("faces[%d]", face).text),
                      "expected 0 or an id of tilesets[%d], found %d", part.tileset,
                      text.faces[face]);
        }
    }
    return cell;
}

static void read_part(const JsonNode *json, LevelData *level, PartText part)
{
    json_members(json, part_members, &part);
    if (part.tileset < 0 || part.tileset >= level->tilesets_count) {
        json_fail(JSON_AT(json, "tileset"),
                  "expected the index of one of the %d tilesets, found %d", level->tilesets_count,
                  part.tileset);
    }
    EACH_ITEM (item, json_list(JSON_AT(json, "cells"), LEVEL_MAX_CELLS - level->cells_count)) {
        item.is_one_of_many = true;
        APPEND(level->cells, read_cell(&item, level, part));
    }
}

// [1, 2, 3] or {"x": 1, "y": 2, "z": 3}.
static vec3s read_point(const JsonNode *json)
{
    vec3s point = {0};
    if (cJSON_IsObject(json->json)) {
        json_members(json, point_members, &point);
    } else {
        for (int i = 0; i < 3; i++) {
            const double number = cJSON_GetNumberValue(cJSON_GetArrayItem(json->json, i));
            point.raw[i] =
                cJSON_GetArraySize(json->json) == 3 && fabs(number) < 1e9 ? (float)number : NAN;
        }
    }
    if (!(glms_vec3_norm(point) < 1e6f)) {
        json_fail_expected(json, "three numbers, within 1,000,000 of the origin");
    }
    return point;
}

// One of an object's properties, as a node for messages.
static JsonNode property_of(const JsonNode *json, const LevelObject *object, const char *key,
                            const char *label)
{
    return (JsonNode){level_property(object->properties, key), label, json->reader, json};
}

static LevelObject read_object(const JsonNode *json)
{
    LevelObject object = {.size = {1, 1, 1}, .color = 0xffffff, .visible = true};
    json_members(json, object_members, &object);
    object.location = read_point(JSON_AT(json, "location"));
    object.size = JSON_AT(json, "size")->json ? read_point(JSON_AT(json, "size")) : object.size;
    object.properties = read_properties(json);
    if (names_match(object.type, "object")) {
        const JsonNode name = property_of(json, &object, "class", "properties: \"class\"");
        json_text(&name, object.class_name, sizeof object.class_name);
    } else if (names_match(object.type, "enter")) {
        const JsonNode id = JSON_AT(json, "id")->json
                                ? *JSON_AT(json, "id")
                                : property_of(json, &object, "id", "properties: \"id\"");
        const double number = id.json ? cJSON_GetNumberValue(id.json) : 0;
        if (json_is_whole(number, -1e9 + 1, 1e9 - 1)) {
            snprintf(object.entrance, sizeof object.entrance, "%d", (int)number);
        } else {
            json_text(&id, object.entrance, sizeof object.entrance);
        }
    } else if (json_ok(json)) {
        const Names types = {JSON_KEYS("object", "enter"), 2};
        json_find_name(types, object.type, json_where(JSON_AT(json, "type")).text); // It warns.
    }
    return object;
}

// Builds the octrees, and counts the faces that no visible cell hides.
static bool index_cells(LevelData *level, Error *error)
{
    int overlaps = 0;
    for (int i = 0; i < level->cells_count; i++) {
        const OctreeCube cube = level_cube(level, i);
        octree_add(&level->solid, cube);
        if (level->cells[i].visible && !octree_add(&level->visible, cube) && overlaps++ == 0) {
            log_warning_once("%s: cells overlap, first at [%d, %d, %d]; the larger stays, or else "
                             "the later",
                             level->path, cube.corner[0], cube.corner[1], cube.corner[2]);
        }
        level->bounds = i ? box_around(level->bounds, cube_box(cube)) : cube_box(cube);
    }
    level->extent = level->bounds;
    octree_keep(&level->solid);
    octree_keep(&level->visible);
    OctreeSearch search;
    octree_search(&search, &level->visible, level->bounds);
    for (OctreeCube cube; octree_next(&search, &cube);) {
        for (CellFace face = 0; face < FACE_COUNT; face++) {
            level->faces += level_shown_tile(level, cube, face) != 0;
        }
        if (level->faces > LEVEL_MAX_FACES) {
            return fail(error, "%s: more faces show than the limit of %d", level->path,
                        LEVEL_MAX_FACES);
        }
    }
    return true;
}

static void read_root(const JsonNode *root, LevelData *level)
{
    if (cJSON_HasObjectItem(root->json, "tilewidth")) {
        root->reader->failed = false; // Whatever its "version" is, this says more.
        json_fail(root, "it is a 2D map, with \"tilewidth\", and not a level");
    }
    const JsonMembers members = {
        JSON_KEYS("tilesets", "layers", "objects", "properties", "name", "format", "version")};
    json_members(root, members, NULL);
    EACH_ITEM (item, json_list(JSON_AT(root, "tilesets"), LEVEL_MAX_TILESETS)) {
        read_tileset(&item, level);
    }
    EACH_ITEM (item, json_list(JSON_AT(root, "objects"), LEVEL_MAX_OBJECTS)) {
        APPEND(level->objects, read_object(&item));
    }
    level->properties = read_properties(root);
    int parts = 0;
    EACH_ITEM (layer, json_list(JSON_AT(root, "layers"), LEVEL_MAX_LAYERS)) {
        PartText part = {.visible = true};
        json_members(&layer, layer_members, &part);
        EACH_ITEM (item, json_list(JSON_AT(&layer, "parts"), LEVEL_MAX_PARTS - parts)) {
            read_part(&item, level, part);
            parts++;
        }
    }
}

bool level_read(const char *path, FileReader *read, LevelData *level, Error *error)
{
    *level = (LevelData){0};
    Bytes text;
    if (!read(path, &text, error)) {
        return false;
    }
    level->read = read;
    snprintf(level->path, sizeof level->path, "%s", path);
    Document document;
    read_root(document_parse(&document, text, JSON_LEVEL, path, "level", error), level);
    const bool ok = document_close(&document) && index_cells(level, error);
    if (!ok) {
        level_free(level);
    }
    return ok;
}
