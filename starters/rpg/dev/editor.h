// The level editor and the animation preview, which docs/editors.md describes. The level's text is
// all that is edited: each change makes a new draft of it, and the game reads that as the asset.
#pragma once

#include "dev.h"
#include "kit/folder.h"
#include "level_json.h"

#define PANEL_WIDTH 196.0f
enum { MAX_UNDOS = 100 };

typedef enum { MODE_ADD, MODE_REMOVE, MODE_SPLIT, MODE_PAINT, MODE_PLACE, MODE_MOVE, MODES } Mode;

// Earlier or later drafts, the nearest last.
typedef struct {
    char *texts[MAX_UNDOS];
    int count;
} Drafts;

typedef struct Editor {
    char level[SIZE_OF(Level, name)];
    uint32_t version; // The keeper's, when the lists and the sheet were made.
    Listing classes, animations;
    unsigned sheet;

    vec3s focus;
    float yaw, pitch, distance;

    Mode mode;
    int tile, size_step;
    bool makes_floor, shows_unseen;
    Name class_name; // Empty for an entrance.
    int object;      // -1 for none.
    bool is_stroke;  // The button went down in the scene, and is still down.
    vec2s stroke_start;
    float scroll;

    cJSON *changed; // The level, once something in this frame has changed it.
    Drafts undos, redos;

    Name animation;
    float animation_scroll;
} Editor;

// The level's JSON, to change. It is taken at the end of the frame, if the game can load it.
// Returns NULL, having said why, if the level is too large to edit.
cJSON *level_to_change(Editor *editor);

// drafts.c. If the level already has unsaved edits, drafts_begin() makes them one step to undo.
void drafts_begin(Editor *editor);
void drafts_take_change(Dev *dev);
void drafts_step(Dev *dev, Drafts *from, Drafts *to);
void drafts_save(const Editor *editor);
bool drafts_are_unsaved(const Editor *editor);
void drafts_forget(Editor *editor);

// What the pointer is over: a cell, or else the ground at height 0, where the cube's id is -1.
typedef struct {
    bool found;
    vec3s point, normal;
    OctreeCube cube;
} Aimed;

// edit_cells.c and edit_objects.c: their rows in the panel, and what they do in the scene.
void cells_panel(Editor *editor, const LevelData *level);
void cells_use(Dev *dev, const LevelData *level, Aimed aimed);
void objects_panel(Editor *editor, const LevelData *level);
void objects_use(Dev *dev, const LevelData *level, Aimed aimed);

// animation_preview.c
void animation_preview(Dev *dev, Frame *frame, Rect area);
