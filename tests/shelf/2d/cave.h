// Caves of tiles, and things that walk in them. Column x, row y is rock[y][x], and rows go down.
#pragma once

#include "files.h"

#include <stdlib.h>

enum { MOST_TILES = 1000, LAYER_PREY = LAYER_SPIKES };

static bool rock[MOST_TILES][MOST_TILES];
static struct {
    Entity map;
    int tile;
    vec3s corner;
} cave;

// Begins a game with the first `side` rows and columns of `rock` as its map.
static inline void enter_cave(int side, int tile, vec3s corner)
{
    // An object sticks out past the map by part of a tile.
    static const char end[] = "</data></layer><objectgroup><object id='1' type='wall' x='-5' y='0' "
                              "width='2' height='2'/></objectgroup></map>";
    char *text = memory_new((size_t)side * (size_t)side * 2 + 2000);
    int size = snprintf(
        text, 1000,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' tileheight='%d'>"
        "<tileset firstgid='1' tilewidth='%d' tileheight='%d' tilecount='1' columns='1'>"
        "<image source='rock.png' width='%d' height='%d'/><tile id='0' type='wall'/></tileset>"
        "<layer name='rock' width='%d' height='%d'><data encoding='csv'>",
        side, side, tile, tile, tile, tile, tile, tile, side, side);
    for (int i = 0; i < side * side; i++) {
        text[size++] = rock[i / side][i % side] ? '1' : '0';
        text[size++] = i + 1 < side * side ? ',' : '\n';
    }
    size += snprintf(text + size, sizeof end, "%s", end);
    write_file("map.tmx", text, (size_t)size);
    free(text);
    static const uint8_t pixels[32 * 32];
    assert_true(stbi_write_png(scratch_path("rock.png"), tile, tile, 1, pixels, 0));

    begin(1, SCENE_EMPTY);
    cave.map = tilemap_spawn(game, MAP_TEST, corner, NULL);
    cave.tile = tile;
    cave.corner = corner;
    assert_true(cave.map);
}

// Rock all round the edge, and at random inside.
static inline void scatter_rock(Random *random, int side, int percent)
{
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const bool is_edge = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            rock[y][x] = is_edge || random_int(random, 0, 99) < percent;
        }
    }
}

static inline vec3s tile_middle(int x, int y)
{
    return vec3_along(cave.corner, VEC3((float)x + 0.5f, -(float)y - 0.5f, 0), (float)cave.tile);
}

// It walks eight times its width in a second.
static inline Entity add_walker(vec3s at, float width)
{
    const Builder walker = spawn_at(world, at);
    ADD(walker, Collide, .size = {width, width}, .blocked_by = LAYER_WALL, .dynamic = true);
    ADD(walker, Move, .speed = 8 * width);
    ADD(walker, Navigate, 0);
    return walker.entity;
}

static inline Entity add_chaser(vec3s at, float width)
{
    const Entity e = add_walker(at, width);
    world->navigate[e].chases = LAYER_PREY;
    return e;
}

static inline Entity add_prey(vec3s at)
{
    const Entity e = add_walker(at, 12);
    world->collide[e].layer = LAYER_PREY;
    return e;
}
