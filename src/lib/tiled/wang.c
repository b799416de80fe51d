#include "tiled/wang.h"

#include "base/hash.h"
#include "tiled/grid.h"

#include <string.h>

enum { NO_SAY = -1 }; // The colour of a cell that is outside the map.

// From a cell toward each of its WangColors.
static const MapCell directions[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                      {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

// What one cell shows of the set that is being painted.
typedef struct {
    WangColors colors;
    int color; // The one that it counts as, or NO_SAY.
    bool may_change;
} Shown;

MapCell wang_step(const TiledMap *map, MapCell cell, int x, int y)
{
    if (map->orientation != TILED_STAGGERED) {
        return (MapCell){cell.x + x, cell.y + y};
    }
    const vec2s size = tiled_cell_box(map, cell).size;
    const vec2s step = {(float)(x - y) * size.x / 2, (float)(x + y) * size.y / 2};
    return tiled_cell_at(map, glms_vec2_add(tiled_cell_center(map, cell), step));
}

WangColors wang_flipped(WangColors colors, TiledCell placed)
{
    WangColors result;
    for (int i = 0; i < 8; i++) {
        int at = placed.flip_diagonal ? 6 - i : i;
        at = placed.flip_x ? -at : at;
        at = placed.flip_y ? 4 - at : at;
        result.at[(at + 16) % 8] = colors.at[i];
    }
    return result;
}

// The tile as the set has it unflipped, or NULL.
static const WangTile *find_tile(const WangSet *set, int tile)
{
    const int id = tile - set->first_tile;
    return id >= 0 && id < set->ids_count && set->by_id[id].color ? &set->by_id[id] : NULL;
}

int wang_terrain_of(const TiledMap *map, int tile)
{
    for (int i = 0; i < map->wang_sets_count; i++) {
        const WangTile *found = find_tile(&map->wang_sets[i], tile);
        if (found) {
            return map->wang_sets[i].first_terrain + found->color - 1;
        }
    }
    return 0;
}

static Shown read_cell(const WangSet *set, WangCell cell)
{
    const WangTile *tile = find_tile(set, (int)cell.placed.tile);
    if (cell.is_outside || !tile) {
        return (Shown){.color = cell.is_outside ? NO_SAY : 0,
                       .may_change = !cell.is_outside && !cell.placed.tile};
    }
    return (Shown){wang_flipped(tile->colors, cell.placed), tile->color, true};
}

// For edge and mixed sets: the lowest colour among the cells that share an edge or a corner.
static int shared_color(Shown shown[][WANG_SIDE], int x, int y, MapCell toward)
{
    int lowest = shown[y][x].color;
    for (int i = 1; i < 4; i++) {
        const int color = shown[y + i / 2 * toward.y][x + i % 2 * toward.x].color;
        lowest = color == NO_SAY ? lowest : MIN(lowest, color);
    }
    return lowest;
}

// For corner sets: the painted colour, if the corner is the middle cell's. Otherwise what most of
// its four cells show, since a set that lacks a tile leaves some wrong.
static int corner_color(Shown shown[][WANG_SIDE], int x, int y, int corner)
{
    int colors[4] = {0};
    for (int i = 0; i < 4; i++) {
        const int other_x = x + i % 2 * directions[corner].x;
        const int other_y = y + i / 2 * directions[corner].y;
        const Shown *other = &shown[other_y][other_x];
        if (other_x == WANG_MIDDLE && other_y == WANG_MIDDLE) {
            return other->color;
        }
        const int mirrored = i % 2 ? 8 - corner : corner;
        colors[i] = other->may_change ? other->colors.at[i / 2 ? (12 - mirrored) % 8 : mirrored]
                                      : colors[0];
    }
    const bool is_outvoted = colors[1] == colors[2] && colors[2] == colors[3];
    return colors[is_outvoted];
}

// How badly a tile fits. An edge counts for more than all four corners, and a corner of the painted
// cell for more than the other three.
static int misfit(const WangTile *tile, WangColors wanted, const int weights[8])
{
    int sum = 0;
    for (int i = 0; i < 8; i++) {
        sum += tile->colors.at[i] != wanted.at[i] ? weights[i] : 0;
    }
    return sum;
}

// One of the tiles that fit best, by their probabilities. A cell always makes the same choice.
static TiledCell choose(const WangSet *set, MapCell cell, Shown wanted, const int weights[8])
{
    TiledCell chosen = {0};
    int least = INT32_MAX;
    float total = 0;
    uint64_t dice = hash_number((uint32_t)cell.x, (uint64_t)(uint32_t)cell.y << 32);
    for (int i = 0; i < set->tiles_count; i++) {
        const WangTile *tile = &set->tiles[i];
        const bool is_exact = memcmp(&tile->colors, &wanted.colors, sizeof wanted.colors) == 0;
        if ((least == 0 && !is_exact) || (set->has_edges && tile->color != wanted.color)) {
            continue;
        }
        const int error = is_exact ? 0 : misfit(tile, wanted.colors, weights);
        if (error <= least) { // Reservoir sampling.
            total = (error < least ? 0 : total) + tile->probability;
            dice = error < least ? dice : hash_number(dice, 0);
            const bool wins = (float)(dice >> 40) / (1 << 24) * total < tile->probability;
            chosen = error < least || wins ? tile->placed : chosen;
            least = error;
        }
    }
    return chosen;
}

static void fit_cell(const WangSet *set, Shown shown[][WANG_SIDE], int x, int y, WangCell *cell)
{
    Shown wanted = {.color = set->has_edges ? shown[y][x].color : 0};
    int weights[8] = {0};
    for (int i = 0; i < 8; i++) {
        const MapCell toward = directions[i];
        if (set->has_edges && (i % 2 == 0 || set->has_corners)) {
            wanted.colors.at[i] = (uint8_t)shared_color(shown, x, y, toward);
            weights[i] = i % 2 ? 1 : 5;
        } else if (!set->has_edges && i % 2) {
            wanted.colors.at[i] = (uint8_t)corner_color(shown, x, y, i);
            wanted.color = MAX(wanted.color, wanted.colors.at[i]);
            const bool is_painted = (x == WANG_MIDDLE || x + toward.x == WANG_MIDDLE) &&
                                    (y == WANG_MIDDLE || y + toward.y == WANG_MIDDLE);
            weights[i] = is_painted ? 5 : 1;
        }
    }
    const Shown now = read_cell(set, *cell);
    if (now.color != wanted.color || memcmp(&now.colors, &wanted.colors, sizeof now.colors) != 0) {
        cell->placed = wanted.color ? choose(set, cell->cell, wanted, weights) : (TiledCell){0};
    }
}

void wang_paint(const TiledMap *map, WangCell cells[WANG_SIDE][WANG_SIDE], int terrain)
{
    WangCell *middle = &cells[WANG_MIDDLE][WANG_MIDDLE];
    const int of_set = terrain ? terrain : wang_terrain_of(map, (int)middle->placed.tile);
    if (!of_set) {
        middle->placed = (TiledCell){0};
        return;
    }
    const WangSet *set = &map->wang_sets[map->terrains[of_set - 1].set];
    Shown shown[WANG_SIDE][WANG_SIDE];
    for (int y = 0; y < WANG_SIDE; y++) {
        for (int x = 0; x < WANG_SIDE; x++) {
            shown[y][x] = read_cell(set, cells[y][x]);
        }
    }
    shown[WANG_MIDDLE][WANG_MIDDLE].color = terrain ? terrain - set->first_terrain + 1 : 0;
    shown[WANG_MIDDLE][WANG_MIDDLE].may_change = true;
    for (int y = WANG_MIDDLE - 1; y <= WANG_MIDDLE + 1; y++) {
        for (int x = WANG_MIDDLE - 1; x <= WANG_MIDDLE + 1; x++) {
            if (shown[y][x].may_change) {
                fit_cell(set, shown, x, y, &cells[y][x]);
            }
        }
    }
}
