// Queries on a level's cells and objects. level_read.c reads the file.
#include "level/level.h"

#include "data/json.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

void level_free(LevelData *level)
{
    for (int i = 0; i < level->objects_count; i++) {
        cJSON_Delete(level->objects[i].properties);
    }
    cJSON_Delete(level->properties);
    octree_free(&level->solid);
    octree_free(&level->visible);
    octree_free(&level->edited);
    free(level->edits);
    free(level->objects);
    free(level->cells);
    free(level->tiles);
    free(level->tilesets);
    *level = (LevelData){0};
}

const cJSON *level_property(const cJSON *properties, const char *key)
{
    const cJSON *item = properties ? properties->child : NULL;
    while (item && !names_match(item->string, key)) {
        item = item->next;
    }
    return item;
}

int level_find_tile(const LevelData *level, int tileset, int id)
{
    if (id == 0 || tileset < 0 || tileset >= level->tilesets_count) {
        return 0;
    }
    int low = level->tilesets[tileset].first_tile;
    for (int high = low + level->tilesets[tileset].tiles_count; low < high;) {
        const int middle = (low + high) / 2;
        if (level->tiles[middle].id == id) {
            return middle + 1;
        }
        const bool is_later = level->tiles[middle].id < id;
        low = is_later ? middle + 1 : low;
        high = is_later ? high : middle;
    }
    return 0;
}

static bool is_face_covered(const Octree *visible, OctreeCube cube, CellFace face)
{
    return octree_covers_side(visible, cube_beyond(cube, face), face_axis(face), face % 2);
}

int level_shown_tile(const LevelData *level, OctreeCube cube, CellFace face)
{
    const int32_t *tiles = level->cells[cube.id].tiles;
    int tile = tiles[face];
    // A file may leave out a buried face. Once dug free it would be a hole, so it borrows a tile.
    if (!tile && level->edits_count && cube.id < level->cells_count) {
        const Octree file = octree_as_kept(&level->visible);
        const bool was_buried = is_face_covered(&file, cube, face);
        for (CellFace other = 0; was_buried && !tile && other < FACE_COUNT; other++) {
            tile = tiles[other];
        }
    }
    return tile && !is_face_covered(&level->visible, cube, face) ? tile : 0;
}

int level_floor(const LevelData *level, int x, int z)
{
    const float half_height = (float)level->solid.size / 2;
    const Box column = {{(float)x + 0.5f, half_height, (float)z + 0.5f}, {0, half_height, 0}};
    int highest = -1;
    OctreeSearch search;
    octree_search(&search, &level->solid, column);
    for (OctreeCube cube; octree_next(&search, &cube);) {
        const int top = cube.corner[1] + cube.size;
        bool usable = level->cells[cube.id].floor && top > highest;
        for (int y = top; usable && y < top + LEVEL_HEADROOM; y++) {
            usable = octree_at(&level->solid, (OctreeCube){{x, y, z}, 1}) < 0;
        }
        highest = usable ? top : highest;
    }
    return highest;
}

const LevelObject *level_find_entrance(const LevelData *level, const char *id)
{
    const LevelObject *first = NULL;
    for (int i = 0; i < level->objects_count; i++) {
        const LevelObject *object = &level->objects[i];
        if (object->entrance[0] && names_match(object->entrance, id[0] ? id : "0")) {
            return object;
        }
        first = !first && object->entrance[0] ? object : first;
    }
    return id[0] ? NULL : first;
}

Hint level_list_entrances(const LevelData *level)
{
    Hint ids = {""};
    for (int i = 0; i < level->objects_count; i++) {
        const char *id = level->objects[i].entrance;
        SDL_strlcat(ids.text, id[0] && ids.text[0] ? ", " : "", sizeof ids.text);
        SDL_strlcat(ids.text, id, sizeof ids.text);
    }
    return ids.text[0] ? ids : (Hint){"none"};
}

void level_check_footing(const LevelData *level, vec3s feet, const char *where)
{
    const float reach = 2 * MAX_OCTREE_SIZE;
    const vec3s down = {0, -reach, 0};
    // The middle of the column, and just above the feet, so that no ray runs along a face.
    Box ray = {
        {floorf(feet.x) + 0.5f, fminf(feet.y + 0.01f, reach / 2 + 1), floorf(feet.z) + 0.5f}};
    const OctreeHit below = octree_cast(&level->solid, ray, down);
    if (below.share <= 1 && below.normal.y > 0) {
        return;
    }
    ray.center.y = reach / 2 + 1;
    const OctreeHit top = octree_cast(&level->solid, ray, down);
    if (top.share > 1) {
        log_warning("%s: it has no ground under it, at any height", where);
        return;
    }
    const int floor = level_floor(level, (int)ray.center.x, (int)ray.center.z);
    log_warning("%s: it %s; the ground there is at a height of %d", where,
                below.share <= 1 ? "is inside a cell" : "has no ground under it",
                floor >= 0 ? floor : top.cube.corner[1] + top.cube.size);
}
