// Changes a level's unit cells after it is read, and puts them back. An edit costs the depth of the
// octrees. What comes of a list of edits doesn't depend on what was applied before.
#pragma once

#include "level/level.h"

// What fills a unit cell, in the words of the level's file.
typedef struct {
    int faces[FACE_COUNT]; // Ids in the tileset. 0 is no face.
    int tileset;
    bool floor;
} LevelBlock;

// What a unit cell has become. It has no padding, so lists of them can be compared as bytes.
typedef struct LevelEdit {
    uint16_t x, y, z;
    bool solid, floor;
    int tileset;
    int faces[FACE_COUNT];
} LevelEdit;
#define LEVEL_EDIT_FIELDS                                                        \
    FIELD_UP_TO(LevelEdit, x, MAX_OCTREE_SIZE - 1),                              \
        FIELD_UP_TO(LevelEdit, y, MAX_OCTREE_SIZE - 1),                          \
        FIELD_UP_TO(LevelEdit, z, MAX_OCTREE_SIZE - 1), FIELD(LevelEdit, solid), \
        FIELD(LevelEdit, floor), FIELD(LevelEdit, tileset), FIELD_ARRAY(LevelEdit, faces)

static inline OctreeCube level_edit_cube(const LevelEdit *edit)
{
    return (OctreeCube){
        {edit->x % MAX_OCTREE_SIZE, edit->y % MAX_OCTREE_SIZE, edit->z % MAX_OCTREE_SIZE}, 1};
}

// What is in a unit cell now, as the edit that would make it so. An unseen cell has no faces.
LevelEdit level_describe(const LevelData *level, OctreeCube place);

// Replaces the level's edit of this index, which must be of the same place, or adds it as the last.
// A tile that the level lacks is no face.
void level_apply_edit(LevelData *level, int index, const LevelEdit *edit);

// Makes the level's edits be these. Returns false if they were already.
bool level_match_edits(LevelData *level, const LevelEdit *edits, int count);
