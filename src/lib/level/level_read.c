#include "level/level.h"

#include "base/memory.h"
#include "base/text.h"
#include "data/document.h"
#include "image/image.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
static const DocumentMembers property_members = {
    FIELDS(FIELD_TEXT(PropertyText, key), FIELD_ENUM(PropertyText, type, PROPERTY_TYPES)),
    1,
    {"value"}};

#define TILESET_TYPES(X) \
    X(TILESET_NORMAL)    \
    X(TILESET_PALETTE)
typedef struct {
    enum { TILESET_TYPES(AS_ENUM) } type;
} TilesetText;
static const DocumentMembers tileset_members = {
    FIELDS(FIELD_ENUM(TilesetText, type, TILESET_TYPES)), 0, {"path", "tiles", "name"}};
static const DocumentMembers image_tile_members = {
    FIELDS(FIELD(LevelTile, id), FIELD(LevelTile, x), FIELD(LevelTile, y),
           FIELD_RANGE(LevelTile, w, 1, LEVEL_MAX_TILE_SIDE),
           FIELD_RANGE(LevelTile, h, 1, LEVEL_MAX_TILE_SIDE)),
    5};
static const DocumentMembers color_tile_members = {
    FIELDS(FIELD(LevelTile, id), FIELD_COLOR(LevelTile, color)), 2};

typedef struct {
    bool visible;
    int size, tileset;
} PartText; // With what it takes from its layer.
static const DocumentMembers layer_members = {
    FIELDS(FIELD(PartText, visible)), 0, {"parts", "name"}};
static const DocumentMembers part_members = {
    FIELDS(FIELD_RANGE(PartText, size, 1, MAX_OCTREE_SIZE), FIELD(PartText, tileset)),
    1,
    {"cells"}};

typedef struct {
    int x, y, z;
    int faces[FACE_COUNT];
    int size;
    bool floor;
} CellText;
static const DocumentMembers cell_members = {
    FIELDS(FIELD(CellText, x), FIELD(CellText, y), FIELD(CellText, z),
           {FIELD_AT(CellText, faces), .kind = KIND_INT, .step = sizeof(int)}, // Exactly six.
           FIELD(CellText, size), FIELD(CellText, floor)),
    .required = 4};

static const DocumentMembers object_members = {
    FIELDS(FIELD_TEXT(LevelObject, type), FIELD_TEXT(LevelObject, name),
           FIELD_COLOR(LevelObject, color), FIELD(LevelObject, visible)),
    1,
    {"location", "size", "properties", "id"}};
static const DocumentMembers point_members = {
    FIELDS(FIELD(vec3s, x), FIELD(vec3s, y), FIELD(vec3s, z)), 3};

static bool read_properties(const cJSON *list, cJSON **properties, const char *where, Error *error)
{
    *properties = cJSON_CreateObject();
    if (!document_list(list, LEVEL_MAX_PROPERTIES, where, error)) {
        return false;
    }
    EACH_ITEM (item, i, list) {
        static const char *const wanted[] = {"a value", "a whole number", "a number",
                                             "true or false", "text"};
        const Where at = where_is("%s[%d]", where, i);
        PropertyText property = {0};
        const cJSON *value = NULL;
        if (!document_members(item, &property_members, &property, &value, at.text, error)) {
            return false;
        }
        const double number = cJSON_GetNumberValue(value);
        const bool fits[] = {value != NULL, json_is_whole(number, -DBL_MAX, DBL_MAX),
                             isfinite(number), cJSON_IsBool(value), cJSON_IsString(value)};
        if (!fits[property.type]) {
            return json_expected(value, where_member(at.text, "value").text, wanted[property.type],
                                 error);
        }
        if (level_property(*properties, property.key)) {
            return fail(error, "%s.key: \"%s\" is given twice", at.text, property.key);
        }
        cJSON_AddItemToObject(*properties, property.key, cJSON_Duplicate(value, true));
    }
    return true;
}

static int compare_tiles(const void *a, const void *b)
{
    const int first = ((const LevelTile *)a)->id;
    const int second = ((const LevelTile *)b)->id;
    return (first > second) - (first < second);
}

static bool read_tile(const cJSON *json, LevelTileset *tileset, LevelTile *tile, const char *where,
                      Error *error)
{
    const int i = tileset->tiles_count++;
    *tile = (LevelTile){0, i % PALETTE_WIDTH, i / PALETTE_WIDTH, 1, 1, .top = tileset->top};
    if (!document_members(json, tileset->path[0] ? &image_tile_members : &color_tile_members, tile,
                          NULL, where, error) ||
        !document_range(tile->id, 0, INT32_MAX, where, "id", error) ||
        !document_range(tile->x, 0, MAX_IMAGE_SIDE - tile->w, where, "x", error) ||
        !document_range(tile->y, 0, MAX_IMAGE_SIDE - tile->h, where, "y", error)) {
        return false;
    }
    tileset->width = MAX(tileset->width, tile->x + tile->w);
    tileset->height = MAX(tileset->height, tile->y + tile->h);
    return true;
}

static bool read_tileset(const cJSON *json, LevelData *level, const char *where, Error *error)
{
    TilesetText text = {0};
    LevelTileset tileset = {.first_tile = level->tiles_count, .top = level->sheet_height};
    const cJSON *others[3];
    if (!document_members(json, &tileset_members, &text, others, where, error) ||
        (text.type == TILESET_NORMAL && !document_text(others[0], tileset.path, sizeof tileset.path,
                                                       where_member(where, "path").text, error)) ||
        !document_list(others[1], LEVEL_MAX_TILES - level->tiles_count,
                       where_member(where, "tiles").text, error)) {
        return false;
    }
    EACH_ITEM (item, i, others[1]) {
        LevelTile tile;
        if (!read_tile(item, &tileset, &tile, where_item(where, "tiles", i).text, error)) {
            return false;
        }
        APPEND(level->tiles, tile);
    }
    if (tileset.tiles_count > 1) {
        qsort(level->tiles + tileset.first_tile, (size_t)tileset.tiles_count, sizeof(LevelTile),
              compare_tiles);
    }
    for (int i = tileset.first_tile + 1; i < level->tiles_count; i++) {
        if (level->tiles[i].id == level->tiles[i - 1].id) {
            return fail(error, "%s.tiles: the id %d is given twice", where, level->tiles[i].id);
        }
    }
    APPEND(level->tilesets, tileset);
    level->sheet_width = MAX(level->sheet_width, tileset.width);
    level->sheet_height += tileset.height;
    return level->sheet_height <= MAX_IMAGE_SIDE ||
           fail(error, "%s: the tilesets together are taller than the limit of %d pixels", where,
                MAX_IMAGE_SIDE);
}

// Checks a cell against its part, and turns its ids into tiles.
static bool add_cell(const CellText *text, LevelData *level, PartText part, Error *error)
{
    const int size = text->size;
    if (size < 1 || size > MAX_OCTREE_SIZE || (size & (size - 1))) {
        return fail(error, "size: expected a power of two from 1 to %d, found %d", MAX_OCTREE_SIZE,
                    size);
    }
    APPEND(level->cells, (LevelCell){.size = (uint16_t)size, .floor = text->floor});
    LevelCell *cell = &level->cells[level->cells_count - 1];
    const int corner[3] = {text->x, text->y, text->z};
    for (int axis = 0; axis < 3; axis++) {
        if (corner[axis] < 0 || corner[axis] >= MAX_OCTREE_SIZE || corner[axis] % size) {
            return fail(error, "%c: expected a multiple of its size (%d) from 0 to %d, found %d",
                        'x' + axis, size, MAX_OCTREE_SIZE - size, corner[axis]);
        }
        if (corner[axis] + size > part.size) {
            return fail(error, "%c: expected a cell within its part's size (%d), found %d to %d",
                        'x' + axis, part.size, corner[axis], corner[axis] + size);
        }
        cell->corner[axis] = (uint16_t)corner[axis];
    }
    const LevelTileset *tileset = &level->tilesets[part.tileset];
    for (int face = 0; face < FACE_COUNT; face++) {
        const LevelTile key = {text->faces[face]};
        if (!key.id) {
            continue;
        }
        const LevelTile *tile =
            tileset->tiles_count ? bsearch(&key, level->tiles + tileset->first_tile,
                                           (size_t)tileset->tiles_count, sizeof key, compare_tiles)
                                 : NULL;
        if (!tile) {
            return fail(error, "faces[%d]: expected 0 or an id of tilesets[%d], found %d", face,
                        part.tileset, key.id);
        }
        cell->tiles[face] = (int32_t)(tile - level->tiles) + 1;
        cell->visible = part.visible;
    }
    return true;
}

static bool read_part(const cJSON *json, LevelData *level, PartText part, const char *where,
                      Error *error)
{
    const cJSON *cells = NULL;
    if (!document_members(json, &part_members, &part, &cells, where, error)) {
        return false;
    }
    if (part.tileset < 0 || part.tileset >= level->tilesets_count) {
        return fail(error, "%s.tileset: expected the index of one of the %d tilesets, found %d",
                    where, level->tilesets_count, part.tileset);
    }
    const Where list = where_member(where, "cells");
    if (!document_list(cells, LEVEL_MAX_CELLS - level->cells_count, list.text, error)) {
        return false;
    }
    EACH_ITEM (item, i, cells) {
        CellText cell = {.size = 1};
        // With no index at first, so that an unknown key that every cell has gives one warning.
        if (!document_members(item, &cell_members, &cell, NULL, list.text, error)) {
            return fail(error, "%s[%d]%s", list.text, i, error->text + strlen(list.text));
        }
        if (!add_cell(&cell, level, part, error)) {
            return fail(error, "%s[%d].%s", list.text, i, error->text);
        }
    }
    return true;
}

static bool read_layers(const cJSON *layers, LevelData *level, Error *error)
{
    int parts = 0;
    EACH_ITEM (item, layer, layers) {
        const Where where = where_item(level->path, "layers", layer);
        PartText part = {.visible = true};
        const cJSON *others[2];
        if (!document_members(item, &layer_members, &part, others, where.text, error) ||
            !document_list(others[0], LEVEL_MAX_PARTS - parts,
                           where_member(where.text, "parts").text, error)) {
            return false;
        }
        EACH_ITEM (json, i, others[0]) {
            if (!read_part(json, level, part, where_item(where.text, "parts", i).text, error)) {
                return false;
            }
            parts++;
        }
    }
    return true;
}

// [1, 2, 3] or {"x": 1, "y": 2, "z": 3}.
static bool read_point(const cJSON *json, vec3s *point, const char *where, Error *error)
{
    if (cJSON_IsObject(json)) {
        if (!document_members(json, &point_members, point, NULL, where, error)) {
            return false;
        }
    } else {
        for (int i = 0; i < 3; i++) {
            const double number = cJSON_GetNumberValue(cJSON_GetArrayItem(json, i));
            point->raw[i] =
                cJSON_GetArraySize(json) == 3 && fabs(number) < 1e9 ? (float)number : NAN;
        }
    }
    return glms_vec3_norm(*point) < 1e6f ||
           json_expected(json, where, "three numbers, within 1,000,000 of the origin", error);
}

static bool read_object(const cJSON *json, LevelData *level, const char *where, Error *error)
{
    APPEND(level->objects, (LevelObject){.size = {1, 1, 1}, .color = 0xffffff, .visible = true});
    LevelObject *object = &level->objects[level->objects_count - 1];
    const cJSON *others[4];
    if (!document_members(json, &object_members, object, others, where, error) ||
        !read_point(others[0], &object->location, where_member(where, "location").text, error) ||
        (others[1] &&
         !read_point(others[1], &object->size, where_member(where, "size").text, error)) ||
        !read_properties(others[2], &object->properties, where_member(where, "properties").text,
                         error)) {
        return false;
    }
    if (names_match(object->type, "object")) {
        return document_text(level_property(object->properties, "class"), object->class_name,
                             sizeof object->class_name,
                             where_is("%s.properties: \"class\"", where).text, error);
    }
    if (!names_match(object->type, "enter")) {
        const bool nearer =
            names_distance(object->type, "enter") < names_distance(object->type, "object");
        json_warn_unknown(where_member(where, "type").text, object->type,
                          nearer ? "enter" : "object");
        return true;
    }
    const cJSON *id = others[3] ? others[3] : level_property(object->properties, "id");
    const double number = id ? cJSON_GetNumberValue(id) : 0;
    if (json_is_whole(number, -1e9 + 1, 1e9 - 1)) {
        snprintf(object->entrance, sizeof object->entrance, "%d", (int)number);
        return true;
    }
    return document_text(id, object->entrance, sizeof object->entrance,
                         where_member(where, others[3] ? "id" : "properties: \"id\"").text, error);
}

// Builds the octrees, and finds the faces that no visible cell hides.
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
    for (int i = 0; i < level->cells_count; i++) {
        LevelCell *cell = &level->cells[i];
        const OctreeCube cube = level_cube(level, i);
        const bool stays = cell->visible && (!overlaps || octree_at(&level->visible, cube) == i);
        for (CellFace face = 0; stays && face < FACE_COUNT; face++) {
            if (cell->tiles[face] && !octree_covers_side(&level->visible, cube_beyond(cube, face),
                                                         face_axis(face), face % 2)) {
                cell->shown |= (uint8_t)(1 << face);
                level->faces++;
            }
        }
        if (level->faces > LEVEL_MAX_FACES) {
            return fail(error, "%s: more faces show than the limit of %d", level->path,
                        LEVEL_MAX_FACES);
        }
    }
    return true;
}

static bool read_root(const cJSON *root, LevelData *level, Error *error)
{
    enum { TILESETS, LAYERS, OBJECTS, PROPERTIES };
    static const DocumentMembers members = {
        .others = {"tilesets", "layers", "objects", "properties", "name", "format", "version"}};
    static const int limits[] = {LEVEL_MAX_TILESETS, LEVEL_MAX_LAYERS, LEVEL_MAX_OBJECTS};
    const char *path = level->path;
    const cJSON *lists[COUNT(members.others)];
    if (cJSON_HasObjectItem(root, "tilewidth")) {
        return fail(error, "%s: it is a 2D map, with \"tilewidth\", and not a level", path);
    }
    bool ok = document_check_version(root, "level", path, error) &&
              document_members(root, &members, NULL, lists, path, error);
    if (!ok) {
        return false;
    }
    for (int i = 0; i < COUNT(limits); i++) {
        ok = ok &&
             document_list(lists[i], limits[i], where_member(path, members.others[i]).text, error);
    }
    EACH_ITEM (item, i, lists[TILESETS]) {
        ok = ok && read_tileset(item, level, where_item(path, "tilesets", i).text, error);
    }
    EACH_ITEM (item, i, lists[OBJECTS]) {
        ok = ok && read_object(item, level, where_item(path, "objects", i).text, error);
    }
    return ok &&
           read_properties(lists[PROPERTIES], &level->properties,
                           where_member(path, "properties").text, error) &&
           read_layers(lists[LAYERS], level, error);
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
    cJSON *root = text_to_utf8(&text, error) ? json_parse_large(text, error) : NULL;
    free(text.data);
    bool ok = root ? read_root(root, level, error) : fail(error, "%s: %s", path, error->text);
    cJSON_Delete(root);
    ok = ok && index_cells(level, error);
    if (!ok) {
        level_free(level);
    }
    return ok;
}
