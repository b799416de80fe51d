#include "scenes/map.h"

#include "models/models.h"

static const Spot sides[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

Spot cell_middle(int x, int z)
{
    return (Spot){x * CELL + 4, z * CELL + 4};
}

vec3s spot_position(Spot spot)
{
    return VEC3((float)(spot.x * TILE), 0, (float)(spot.z * TILE));
}

Tile map_at(const Map *map, int x, int z)
{
    return MIN(x, z) >= 0 && MAX(x, z) < MAP_SIZE ? map->tiles[x][z] : TILE_SOLID;
}

void map_fill(Map *map, Spot from, Spot to, Tile tile)
{
    for (int x = MAX(from.x, 1); x <= MIN(to.x, MAP_SIZE - 2); x++) {
        for (int z = MAX(from.z, 1); z <= MIN(to.z, MAP_SIZE - 2); z++) {
            map->tiles[x][z] = tile;
        }
    }
}

void map_fill_around(Map *map, Spot middle, int radius, Tile tile)
{
    map_fill(map, (Spot){middle.x - radius, middle.z - radius},
             (Spot){middle.x + radius, middle.z + radius}, tile);
}

static void dig(Map *map, Random *random, int cells, bool seen[MAX_CELLS][MAX_CELLS], Spot here)
{
    seen[here.x][here.z] = true;
    const int first = random_int(random, 0, 3);
    for (int i = first; i < first + 4; i++) {
        const Spot next = {here.x + sides[i % 4].x, here.z + sides[i % 4].z};
        if (MIN(next.x, next.z) >= 0 && MAX(next.x, next.z) < cells && !seen[next.x][next.z]) {
            map->joined[MIN(here.x, next.x)][MIN(here.z, next.z)][i % 2] = true;
            dig(map, random, cells, seen, next);
        }
    }
}

void map_join_cells(Map *map, Random *random, int cells, float loops)
{
    bool seen[MAX_CELLS][MAX_CELLS] = {0};
    dig(map, random, cells, seen, (Spot){cells / 2, cells / 2});
    for (int x = 0; x < cells; x++) {
        for (int z = 0; z < cells; z++) {
            map->joined[x][z][0] |= x + 1 < cells && random_chance(random, loops);
            map->joined[x][z][1] |= z + 1 < cells && random_chance(random, loops);
        }
    }
}

static void count_steps(const Map *map, int steps[MAP_SIZE][MAP_SIZE], Spot from)
{
    Spot queue[MAP_SIZE * MAP_SIZE] = {from};
    steps[from.x][from.z] = 1;
    for (int next = 0, count = 1; next < count; next++) {
        const Spot here = queue[next];
        for (int i = 0; i < 4; i++) {
            const Spot side = {here.x + sides[i].x, here.z + sides[i].z};
            if (map_at(map, side.x, side.z) >= TILE_OPEN && !steps[side.x][side.z]) {
                steps[side.x][side.z] = steps[here.x][here.z] + 1;
                queue[count++] = side;
            }
        }
    }
}

void map_measure(Map *map, Spot start, Spot goal)
{
    count_steps(map, map->from_start, start);
    count_steps(map, map->from_goal, goal);
    map->length = map->from_start[goal.x][goal.z];
}

Spot map_pick(Map *map, Random *random, float earliest, float latest, int detour)
{
    Spot best = {0};
    float best_score = -INFINITY;
    for (int x = 0; x < MAP_SIZE; x++) {
        for (int z = 0; z < MAP_SIZE; z++) {
            const int gone = map->from_start[x][z];
            const int left = map->from_goal[x][z];
            const float share = (float)(gone - left + map->length) / (float)(2 * map->length);
            if (!gone || share < earliest || share > latest ||
                gone + left - 1 > map->length + detour) {
                continue;
            }
            const float score = random_float(random, 0, 1) - (float)map->taken[x][z];
            if (score > best_score) {
                best_score = score;
                best = (Spot){x, z};
            }
        }
    }
    map->taken[best.x][best.z] = true;
    return best;
}
