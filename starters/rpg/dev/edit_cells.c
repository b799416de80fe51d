// The level editor's modes for cells: add, remove, split and paint.
#include "editor.h"

enum { TILES_IN_ROW = 6 };
#define TILE_SIDE 31.0f

static void choose_tile(Editor *editor, const LevelData *level)
{
    Rect row = {0};
    for (int i = 0; i < level->tiles_count; i++) {
        const LevelTile *tile = &level->tiles[i];
        row = i % TILES_IN_ROW ? row : gui_row(TILE_SIDE);
        const Rect rect = gui_cut(&row, TILE_SIDE);
        editor->tile = gui_button(rect, editor->tile == i, "") ? i : editor->tile;
        gui_picture(
            (Rect){rect.x + 2, rect.y + 2, rect.width - 4, rect.height - 4}, editor->sheet,
            (Rect){(float)tile->x, (float)(tile->top + tile->y), (float)tile->w, (float)tile->h});
    }
}

void cells_panel(Editor *editor, const LevelData *level)
{
    static const char *const sizes[] = {"1", "2", "4", "8"};
    Rect row = gui_row(GUI_ROW);
    gui_text(gui_cut(&row, 26), GUI_DIM, "size");
    for (int i = 0; i < COUNT(sizes); i++) {
        if (gui_button(gui_cut(&row, 15), editor->size_step == i, sizes[i])) {
            editor->size_step = i;
        }
    }
    gui_cut(&row, 6);
    gui_switch(gui_cut(&row, 36), &editor->makes_floor, "floor");
    gui_switch(row, &editor->shows_unseen, "unseen too");
    gui_row(4);
    choose_tile(editor, level);
}

static bool has_room(const LevelData *level, OctreeCube cube)
{
    for (int axis = 0; axis < 3; axis++) {
        if (cube.corner[axis] < 0 || cube.corner[axis] >= MAX_OCTREE_SIZE) {
            return false;
        }
    }
    OctreeSearch search;
    octree_search(&search, &level->solid, box_grown(cube_box(cube), -0.25f));
    return !octree_next(&search, &cube);
}

static void add(Dev *dev, const LevelData *level, EditorHit hit)
{
    Editor *editor = dev->editor;
    OctreeCube cube = {.size = 1 << editor->size_step};
    const vec3s outside = vec3_along(hit.point, hit.normal, 0.5f);
    for (int axis = 0; axis < 3; axis++) {
        cube.corner[axis] = (int)floorf(outside.raw[axis] / (float)cube.size) * cube.size;
    }
    const bool fits = has_room(level, cube);
    overlay_box(dev, cube_box(cube), fits ? GUI_ACCENT : GUI_FAULT);
    if (!dev_gui.pressed) {
        return;
    }
    if (!fits) {
        dev_notice("a cell needs empty space, at a multiple of its size, from 0 up");
    } else if (!level->tiles_count) {
        dev_notice("%s: it has no tiles to make a cell of", level->path);
    } else if (level_to_change(editor)) {
        cell_add(editor->changed, level, cube, editor->tile, editor->makes_floor, hit.cube.id);
    }
}

// For as long as the button is down.
static void paint(Dev *dev, const LevelData *level, EditorHit hit)
{
    Editor *editor = dev->editor;
    CellFace face = 0;
    while (face < FACE_BOTTOM && hit.normal.raw[face_axis(face)] != (face % 2 ? -1.0f : 1.0f)) {
        face++;
    }
    Box side = cube_box(hit.cube);
    side.center = vec3_along(side.center, hit.normal, side.half.x);
    side.half.raw[face_axis(face)] = 0;
    overlay_box(dev, side, GUI_ACCENT);
    if (editor->is_stroke && level->tiles_count &&
        level->cells[hit.cube.id].tiles[face] != editor->tile + 1 && level_to_change(editor)) {
        cell_paint(editor->changed, level, hit.cube.id, face, editor->tile);
    }
}

void cells_use(Dev *dev, const LevelData *level, EditorHit hit)
{
    Editor *editor = dev->editor;
    const bool pressed = dev_gui.pressed;
    for (int i = 0; i < level->cells_count && editor->shows_unseen; i++) {
        if (!level->cells[i].visible) {
            overlay_box(dev, cube_box(level_cube(level, i)), GUI_DIM);
        }
    }
    if (!hit.found || (hit.cube.id < 0 && editor->mode != MODE_ADD)) {
        return;
    }
    if (editor->mode == MODE_ADD) {
        add(dev, level, hit);
    } else if (editor->mode == MODE_PAINT) {
        paint(dev, level, hit);
    } else if (editor->mode == MODE_REMOVE) {
        overlay_box(dev, cube_box(hit.cube), GUI_FAULT);
        if (pressed && level_to_change(editor)) {
            cell_remove(editor->changed, hit.cube.id);
        }
    } else if (hit.cube.size > 1) {
        overlay_box(dev, cube_box(hit.cube), GUI_ACCENT);
        if (pressed && level_to_change(editor)) {
            cell_split(editor->changed, level, hit.cube.id);
        }
    }
}
