#include "level/level_edits.h"

#include "base/hash.h"
#include "base/memory.h"

LevelEdit level_describe(const LevelData *level, OctreeCube place)
{
    const int solid = octree_at(&level->solid, place);
    const int seen = octree_at(&level->visible, place);
    LevelEdit edit = {(uint16_t)place.corner[0], (uint16_t)place.corner[1],
                      (uint16_t)place.corner[2], solid >= 0,
                      solid >= 0 && level->cells[solid].floor};
    for (CellFace face = 0; seen >= 0 && face < FACE_COUNT; face++) {
        const int tile = level->cells[seen].tiles[face];
        edit.faces[face] = tile ? level->tiles[tile - 1].id : 0;
        while (tile > level->tilesets[edit.tileset].first_tile +
                          level->tilesets[edit.tileset].tiles_count) {
            edit.tileset++;
        }
    }
    return edit;
}

static uint64_t hash_edit(const LevelEdit *edit)
{
    return hash_number(0, hash_bytes((const uint8_t *)edit, sizeof *edit));
}

void level_apply_edit(LevelData *level, int index, const LevelEdit *edit)
{
    OctreeCube cube = level_edit_cube(edit);
    const int id = level->cells_count + index;
    if (index == level->edits_count) {
        APPEND(level->edits, *edit);
        level->cells =
            memory_reserve(level->cells, &level->cells_capacity, id + 1, sizeof(LevelCell));
        level->extent = id ? box_around(level->extent, cube_box(cube)) : cube_box(cube);
    } else {
        level->edits_sum -= hash_edit(&level->edits[index]);
        level->edits[index] = *edit;
    }
    level->edits_sum += hash_edit(edit);

    LevelCell *cell = &level->cells[id];
    *cell = (LevelCell){
        .corner = {(uint16_t)cube.corner[0], (uint16_t)cube.corner[1], (uint16_t)cube.corner[2]},
        .size = 1,
        .floor = edit->floor};
    for (CellFace face = 0; edit->solid && face < FACE_COUNT; face++) {
        cell->tiles[face] = level_find_tile(level, edit->tileset, edit->faces[face]);
        cell->visible |= cell->tiles[face] != 0;
    }
    cube.id = edit->solid ? id : -1;
    octree_set(&level->solid, cube);
    cube.id = cell->visible ? id : -1;
    octree_set(&level->visible, cube);
    cube.id = index;
    octree_set(&level->edited, cube);
}

bool level_match_edits(LevelData *level, const LevelEdit *edits, int count)
{
    if (count == level->edits_count &&
        (count == 0 || memcmp(edits, level->edits, (size_t)count * sizeof *edits) == 0)) {
        return false;
    }
    level->solid = octree_as_kept(&level->solid);
    level->visible = octree_as_kept(&level->visible);
    level->edited = octree_as_kept(&level->edited);
    level->extent = level->bounds;
    level->edits_count = 0;
    level->edits_sum = 0;
    for (int i = 0; i < count; i++) {
        level_apply_edit(level, i, &edits[i]);
    }
    return true;
}
