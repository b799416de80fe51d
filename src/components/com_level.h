// A level of cubic cells, from assets/levels/NAME.json (docs/levels.md). The pool world->level
// holds its name, and the cells that play has changed. The cells lie at the origin, one unit each,
// and are solid on LAYER_LEVEL, which must be a row of LAYERS.
//
//     if (level_can_spawn(game, "cave", &error)) { scene_change(game, SCENE_PLAY); } // In play.
//     level_spawn(game, "cave", &error);                                             // In a scene.
#pragma once

#include "com_collide.h"
#include "level/level.h"
#include "level/level_art.h"

#ifndef MAX_LEVEL_EDITS
#define MAX_LEVEL_EDITS 16384 // Unit cells that play changes, each as often as it likes.
#endif

// A pool.
typedef struct {
    char name[32];    // Empty when there is no level.
    Ref entity;       // Stands for all the cells, in contacts. Destroying it removes them.
    uint32_t changes; // Counts up with each change of a cell.
    int edits_count;
    LevelEdit edits[MAX_LEVEL_EDITS];
    uint32_t groups; // Which cameras see the cells, with the part `views`.
} Level;
#define LEVEL_FIELDS                                                            \
    FIELD_TEXT(Level, name), FIELD_REF(Level, entity), FIELD(Level, changes),   \
        FIELD(Level, groups), FIELD_UP_TO(Level, edits_count, MAX_LEVEL_EDITS), \
        FIELD_STRUCTS(Level, edits, LEVEL_EDIT_FIELDS)

// Makes this the world's level, and spawns its objects. If it fails, the world is as it was.
bool level_spawn(Game *game, const char *name, Error *error);

// Whether level_spawn() would work in a fresh world. It changes nothing, so ask before leaving.
bool level_can_spawn(Game *game, const char *name, Error *error);

// The same, for a door or the like, but it gives a warning that starts with `where`. An entrance
// that the level lacks warns too, but the result is still true.
bool level_can_enter(Game *game, const char *name, const char *entrance, const char *where);

// All that the world's level file holds, and the edits. With no level, it is empty.
const LevelData *level_data(const Game *game);

// Whether the unit cell round a point is solid. `block`, which may be NULL, gets what fills it.
bool level_get(const Game *game, vec3s point, LevelBlock *block);

// These fill or empty the unit cell round a point, also within a larger cell. They return whether
// it is now as asked. It can't be with no level or outside 0 to 4,096; nor, with a warning, for a
// tile that the level lacks or past MAX_LEVEL_EDITS.
//
//     level_clear(game, vec3_along(hit.point, hit.normal, -0.5f));
//     level_set(game, point, (LevelBlock){{7, 7, 7, 7, 1, 7}, .floor = true});
bool level_set(Game *game, vec3s point, LevelBlock block);
bool level_clear(Game *game, vec3s point);

// Puts every cell back as the file has it.
void level_restore(Game *game);

// The level's properties. A bool is the number 0 or 1. One of another type warns once.
float level_number(const Game *game, const char *key, float fallback);
const char *level_text(const Game *game, const char *key, const char *fallback);
Color level_color(const Game *game, const char *key, Color fallback);

// The location of the `enter` object with this id. A whole number counts as its digits: "1".
// "" is the default entrance: id 0, or else the first.
bool level_entrance(const Game *game, const char *id, vec3s *location);

// The first cell on the way from `from` to `from + motion`. To pick with the pointer, pass the ray
// in world->selection. To include walls that are entities, use collide_cast().
OctreeHit level_pick(const Game *game, vec3s from, vec3s motion);

// Whether there is floor all along a straight walk, with no step that is too high.
bool level_is_walkable(const Game *game, vec3s from, vec3s to, float half_width);

// The rows of TERRAINS and of LOAD_CHECKS in world.h. A save holds only its level's name and edits,
// so it can't be resumed without that file.
extern const CollideTerrain level_terrain;
bool level_can_resume(Game *loaded, Error *error);

// A resource: each level that has been read.
typedef struct {
    struct CachedLevel **list;
    int list_count, list_capacity;
    LevelArt art;
    const LevelData *drawn; // What `art` was made from, in the scene below.
    uint32_t scene;
} Levels;
void levels_free(Levels *levels);

// For --check: loads a level's file, prints its line, and leaves the level in the world
// under a camera and a sky.
bool level_check(Game *game, const char *path, Error *error);
