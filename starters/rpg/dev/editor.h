// The level editor and the animation preview, which docs/editors.md describes. Only the level's
// text is edited: each change makes a draft (an unsaved version), which the game reads as the
// asset.
#pragma once

#include "level_json.h"
#include "overlays/collide_overlay.h"

#define PANEL_WIDTH 196.0f
enum { MAX_UNDOS = 100 };

typedef enum {
    MODE_ADD,
    MODE_REMOVE,
    MODE_SPLIT,
    MODE_PAINT,
    MODE_PLACE,
    MODE_MOVE,
    MODES
} EditorMode;

// Versions of the level's text to undo or redo to. The last is the top.
typedef struct {
    char *texts[MAX_UNDOS];
    int count;
} UndoStack;

// The JSON files in one folder of the assets, in order, and without their extension.
typedef struct {
    Name names[512];
    int count;
} AssetListing;

typedef struct Editor {
    char level[SIZE_OF(Level, name)];
    uint32_t version; // live_assets_version() when the lists and the sheet were made.
    AssetListing classes, animations;
    unsigned sheet;

    vec3s focus;
    float yaw, pitch, distance;

    EditorMode mode;
    int tile, size_step;
    bool makes_floor, shows_unseen;
    Name class_name; // Empty for an entrance.
    int object;      // -1 for none.
    bool is_stroke;  // The button went down in the scene, and is still down.
    vec2s stroke_start;
    float scroll;

    cJSON *changed; // The level, once something in this frame has changed it.
    UndoStack undos, redos;

    Name animation;
    float animation_scroll;
} Editor;

// The level's JSON, for the caller to change. The change is applied at the end of the frame, if the
// game can load it. Returns NULL, after a notice, if the level is too large to edit.
cJSON *level_to_change(Editor *editor);

// undo.c. If the level already has unsaved edits, undo_begin() makes them one step to undo.
void undo_begin(Editor *editor);
void editor_apply_change(Dev *dev);
void undo_step(Dev *dev, UndoStack *from, UndoStack *to);
void editor_save(const Editor *editor);
bool editor_is_unsaved(const Editor *editor);
void undo_clear(Editor *editor);

// What the pointer is over: a cell, or else the ground at height 0, where the cube's id is -1.
typedef struct {
    bool found;
    vec3s point, normal;
    OctreeCube cube;
} EditorHit;

// edit_cells.c and edit_objects.c: their rows in the panel, and what they do in the scene.
void cells_panel(Editor *editor, const LevelData *level);
void cells_use(Dev *dev, const LevelData *level, EditorHit hit);
void objects_panel(Editor *editor, const LevelData *level);
void objects_use(Dev *dev, const LevelData *level, EditorHit hit);

// animation_preview.c
void animation_preview(Dev *dev, Frame *frame, Rect area);
