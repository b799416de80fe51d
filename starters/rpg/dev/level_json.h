// Changes to a level's JSON, which must be valid for level_read(). Each touches only the members
// that it needs to, so unknown keys stay, in their order.
#pragma once

#include "level/level.h"

#include <cJSON.h>

// Cells and objects go by their index in the LevelData, and tiles by theirs in its `tiles`.
void cell_add(cJSON *root, const LevelData *level, OctreeCube cube, int tile, bool floor,
              int beside);
void cell_remove(cJSON *root, int cell);
void cell_split(cJSON *root, const LevelData *level, int cell);

// A cell has one tileset, so a tile from another goes on all of its faces.
void cell_paint(cJSON *root, const LevelData *level, int cell, CellFace face, int tile);

// With no class, it is an entrance.
void object_add(cJSON *root, const char *class_name, vec3s location);
void object_remove(cJSON *root, int object);
void object_move(cJSON *root, int object, vec3s location);
void object_rename(cJSON *root, int object, const char *name);

// `value` is JSON, or else it is taken as text. NULL removes the property.
void object_set_property(cJSON *root, int object, const char *key, const char *value);

// Prints the level with its format and version, and a line for each cell, tile, object and
// property. Release it with free().
char *level_print(cJSON *root);
