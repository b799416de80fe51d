// Reads and changes a level's cells in play.
#include "level_cache.h"

// Its size is 0 if no cell can be there.
static OctreeCube cell_round(vec3s point)
{
    OctreeCube cell = {.size = 1};
    for (int axis = 0; axis < 3; axis++) {
        if (!(point.raw[axis] >= 0 && point.raw[axis] < MAX_OCTREE_SIZE)) {
            return (OctreeCube){0};
        }
        cell.corner[axis] = (int)point.raw[axis];
    }
    return cell;
}

bool level_get(const Game *game, vec3s point, LevelBlock *block)
{
    const OctreeCube cell = cell_round(point);
    const LevelEdit now = cell.size ? level_describe(level_data(game), cell) : (LevelEdit){0};
    if (block) {
        *block = (LevelBlock){.tileset = now.tileset, .floor = now.floor};
        memcpy(block->faces, now.faces, sizeof now.faces);
    }
    return now.solid;
}

// With no block, it empties the cell.
static bool change_cell(Game *game, vec3s point, const LevelBlock *block)
{
    Level *pool = &game->world.level;
    CachedLevel *level = level_cached(game);
    LevelData *data = &level->data;
    const OctreeCube cell = cell_round(point);
    if (!cell.size || !data->path[0]) {
        return false;
    }
    const LevelEdit now = level_describe(data, cell);
    LevelEdit edit = {now.x, now.y, now.z, block != NULL, block && block->floor};
    for (CellFace face = 0; block && face < FACE_COUNT; face++) {
        const int id = edit.faces[face] = block->faces[face];
        edit.tileset = id ? block->tileset : edit.tileset;
        if (id && !level_find_tile(data, block->tileset, id)) {
            log_warning_once("level_set: %s has no tile %d in tilesets[%d]", data->path, id,
                             block->tileset);
            return false;
        }
    }
    if (memcmp(&edit, &now, sizeof edit) == 0) {
        return true;
    }
    const int earlier = octree_at(&data->edited, cell);
    const int index = earlier >= 0 ? earlier : data->edits_count;
    if (index == MAX_LEVEL_EDITS) {
        log_warning_once("too many changed cells: raise MAX_LEVEL_EDITS (%d)", MAX_LEVEL_EDITS);
        return false;
    }
    level_apply_edit(data, index, &edit);
    level->floors[edit.z % FLOOR_CACHE_SIDE][edit.x % FLOOR_CACHE_SIDE].known = false;
    level->changes = ++pool->changes;
    pool->edits[index] = edit;
    pool->edits_count = data->edits_count;
    return true;
}

bool level_set(Game *game, vec3s point, LevelBlock block)
{
    return change_cell(game, point, &block);
}

bool level_clear(Game *game, vec3s point)
{
    return change_cell(game, point, NULL);
}

void level_restore(Game *game)
{
    Level *pool = &game->world.level;
    const int count = clamp_int(pool->edits_count, 0, MAX_LEVEL_EDITS);
    memset(pool->edits, 0, (size_t)count * sizeof(LevelEdit));
    pool->changes += count > 0;
    pool->edits_count = 0;
}
