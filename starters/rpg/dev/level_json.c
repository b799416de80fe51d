#include "level_json.h"

#include "base/memory.h"
#include "data/json.h"

#include <string.h>

static cJSON *member(const cJSON *object, const char *key)
{
    return (cJSON *)level_property(object, key);
}

static int number_in(const cJSON *object, const char *key)
{
    return member(object, key) ? member(object, key)->valueint : 0;
}

static cJSON *list_in(cJSON *object, const char *key)
{
    return member(object, key) ? member(object, key) : cJSON_AddArrayToObject(object, key);
}

static cJSON *add_item(cJSON *list)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(list, item);
    return item;
}

// Replaces a member, keeping its position and the spelling of its key. NULL removes it.
static void set_member(cJSON *object, const char *key, cJSON *value)
{
    cJSON *old = member(object, key);
    if (old && value) {
        cJSON_ReplaceItemInObjectCaseSensitive(object, old->string, value);
    } else if (value) {
        cJSON_AddItemToObject(object, key, value);
    } else {
        cJSON_Delete(cJSON_DetachItemViaPointer(object, old));
    }
}

static cJSON *find_cell(const cJSON *root, int index, cJSON **part)
{
    cJSON *layer;
    cJSON_ArrayForEach (layer, member(root, "layers")) {
        cJSON_ArrayForEach ((*part), member(layer, "parts")) {
            const cJSON *cells = member(*part, "cells");
            if (index < cJSON_GetArraySize(cells)) {
                return cJSON_GetArrayItem(cells, index);
            }
            index -= cJSON_GetArraySize(cells);
        }
    }
    return NULL;
}

static int tileset_of(const LevelData *level, int tile)
{
    int index = level->tilesets_count - 1;
    while (level->tilesets[index].first_tile > tile) {
        index--;
    }
    return index;
}

// The first visible part with this tileset, or else a new one in a new layer.
static cJSON *part_with(cJSON *root, int tileset)
{
    cJSON *layer, *part;
    cJSON_ArrayForEach (layer, member(root, "layers")) {
        cJSON_ArrayForEach (part, member(layer, "parts")) {
            if (number_in(part, "tileset") == tileset && !cJSON_IsFalse(member(layer, "visible"))) {
                return part;
            }
        }
    }
    part = add_item(list_in(add_item(list_in(root, "layers")), "parts"));
    cJSON_AddNumberToObject(part, "tileset", tileset);
    cJSON_AddNumberToObject(part, "size", 1);
    return part;
}

// Adds a cell to a part at `cube`, and grows the part to hold it.
static void put_cell(cJSON *part, cJSON *cell, OctreeCube cube)
{
    static const char *const axes[] = {"x", "y", "z"};
    int size = number_in(part, "size");
    for (int axis = 0; axis < 3; axis++) {
        set_member(cell, axes[axis], cJSON_CreateNumber(cube.corner[axis]));
        while (size < cube.corner[axis] + cube.size) {
            size = MIN(2 * size, MAX_OCTREE_SIZE);
        }
    }
    set_member(cell, "size", cJSON_CreateNumber(cube.size));
    set_member(part, "size", cJSON_CreateNumber(size));
    cJSON_AddItemToArray(list_in(part, "cells"), cell);
}

static void paint_all(cJSON *cell, int id)
{
    set_member(cell, "faces",
               cJSON_CreateIntArray((int[FACE_COUNT]){id, id, id, id, id, id}, FACE_COUNT));
}

void cell_add(cJSON *root, const LevelData *level, OctreeCube cube, int tile, bool floor,
              int beside)
{
    const int tileset = tileset_of(level, tile);
    cJSON *part = NULL;
    if (beside < 0 || !level->cells[beside].visible || !find_cell(root, beside, &part) ||
        number_in(part, "tileset") != tileset) {
        part = part_with(root, tileset);
    }
    cJSON *cell = cJSON_CreateObject();
    put_cell(part, cell, cube);
    set_member(cell, "floor", floor ? cJSON_CreateTrue() : NULL);
    paint_all(cell, level->tiles[tile].id);
}

static cJSON *detach_cell(cJSON *root, int index, cJSON **part)
{
    cJSON *cell = find_cell(root, index, part);
    return cJSON_DetachItemViaPointer(member(*part, "cells"), cell);
}

void cell_remove(cJSON *root, int cell)
{
    cJSON *part = NULL;
    cJSON_Delete(detach_cell(root, cell, &part));
}

void cell_split(cJSON *root, const LevelData *level, int cell)
{
    cJSON *part = NULL;
    cJSON *whole = detach_cell(root, cell, &part);
    for (int i = 0; i < 8; i++) {
        OctreeCube eighth = level_cube(level, cell);
        eighth.size /= 2;
        for (int axis = 0; axis < 3; axis++) {
            eighth.corner[axis] += (i >> axis & 1) * eighth.size;
        }
        put_cell(part, cJSON_Duplicate(whole, true), eighth);
    }
    cJSON_Delete(whole);
}

void cell_paint(cJSON *root, const LevelData *level, int cell, CellFace face, int tile)
{
    cJSON *part = NULL;
    cJSON *json = find_cell(root, cell, &part);
    const int id = level->tiles[tile].id;
    if (number_in(part, "tileset") == tileset_of(level, tile)) {
        cJSON_ReplaceItemInArray(member(json, "faces"), (int)face, cJSON_CreateNumber(id));
    } else {
        paint_all(json, id);
        put_cell(part_with(root, tileset_of(level, tile)), detach_cell(root, cell, &part),
                 level_cube(level, cell));
    }
}

static cJSON *find_object(const cJSON *root, int index)
{
    return cJSON_GetArrayItem(member(root, "objects"), index);
}

void object_add(cJSON *root, const char *class_name, vec3s location)
{
    cJSON *objects = list_in(root, "objects");
    const int index = cJSON_GetArraySize(objects);
    cJSON_AddStringToObject(add_item(objects), "type", class_name[0] ? "object" : "enter");
    object_move(root, index, location);
    object_set_property(root, index, class_name[0] ? "class" : "id",
                        class_name[0] ? where_is("\"%s\"", class_name).text
                                      : where_is("%d", index).text);
}

void object_remove(cJSON *root, int object)
{
    cJSON_DeleteItemFromArray(member(root, "objects"), object);
}

void object_move(cJSON *root, int object, vec3s location)
{
    double numbers[3];
    for (int axis = 0; axis < 3; axis++) {
        numbers[axis] = round(location.raw[axis] * 1000.0) / 1000 + 0.0; // 27.4, not 27.39999961.
    }
    set_member(find_object(root, object), "location", cJSON_CreateDoubleArray(numbers, 3));
}

void object_rename(cJSON *root, int object, const char *name)
{
    set_member(find_object(root, object), "name", name[0] ? cJSON_CreateString(name) : NULL);
}

static const char *type_of(const cJSON *value)
{
    if (cJSON_IsNumber(value)) {
        return value->valuedouble == floor(value->valuedouble) ? "int" : "double";
    }
    return cJSON_IsString(value) ? "string" : cJSON_IsBool(value) ? "bool" : "any";
}

void object_set_property(cJSON *root, int object, const char *key, const char *value)
{
    cJSON *list = list_in(find_object(root, object), "properties");
    cJSON *property = list->child;
    while (property && !names_match(cJSON_GetStringValue(member(property, "key")), key)) {
        property = property->next;
    }
    if (!value) {
        cJSON_Delete(cJSON_DetachItemViaPointer(list, property));
        return;
    }
    if (!property) {
        property = add_item(list);
        cJSON_AddStringToObject(property, "key", key);
    }
    Error not_json;
    cJSON *json = json_parse(value, strlen(value), 1, JSON_CONTENT, &not_json);
    json = json ? json : cJSON_CreateString(value);
    set_member(property, "type", cJSON_CreateString(type_of(json)));
    set_member(property, "value", json);
}

typedef struct {
    char *text;
    int length, capacity;
} Printer;

static void put(Printer *printer, const char *text)
{
    const int length = (int)strlen(text);
    printer->text =
        memory_reserve(printer->text, &printer->capacity, printer->length + length + 1, 1);
    memcpy(printer->text + printer->length, text, (size_t)length + 1);
    printer->length += length;
}

static void put_plain(Printer *printer, const cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    put(printer, text);
    cJSON_free(text);
}

static void put_line_break(Printer *printer, int indent)
{
    put(printer, "\n");
    for (int i = 0; i < indent; i++) {
        put(printer, "  ");
    }
}

// The root and its lists have a line for each item. Further in, only lists of several objects do.
static void put_value(Printer *printer, const cJSON *json, int depth, int indent)
{
    const bool is_object = cJSON_IsObject(json);
    if (!json->child) {
        put_plain(printer, json);
        return;
    }
    const bool breaks =
        is_object ? depth == 0 : cJSON_IsObject(json->child) && (json->child->next || depth == 1);
    put(printer, is_object ? "{" : "[");
    for (const cJSON *item = json->child; item; item = item->next) {
        if (breaks) {
            put_line_break(printer, indent + 1);
        }
        if (is_object) {
            put_plain(printer, &(cJSON){.type = cJSON_String, .valuestring = item->string});
            put(printer, ": ");
        }
        put_value(printer, item, depth + 1, indent + breaks);
        put(printer, !item->next ? "" : breaks ? "," : ", ");
    }
    if (breaks) {
        put_line_break(printer, indent);
    }
    put(printer, is_object ? "}" : "]");
}

char *level_print(cJSON *root)
{
    cJSON *first = json_new_document("level", 1);
    while (first->child) {
        cJSON *item = cJSON_DetachItemFromArray(first, cJSON_GetArraySize(first) - 1);
        set_member(root, item->string, NULL);
        cJSON_InsertItemInArray(root, 0, item);
    }
    cJSON_Delete(first);
    Printer printer = {0};
    put_value(&printer, root, 0, 0);
    put(&printer, "\n");
    return printer.text;
}
