// The mine: a tight maze of stone, with the boss's chamber in its far corner.
#include "scenes/stage.h"

#include <stdio.h>

enum { CELLS = 7, CHAMBER_RADIUS = 5 };
enum { MARGIN = 12 }; // Tiles of broken rock round the maze. Beyond them it is smooth.
enum { FLOOR = 0xb89468, STONE = 0x9088a0, TOP = 0x565064 };

// A tunnel that the maze doesn't need is sometimes dug anyway, and blocked with a weak wall.
static void dig_tunnel(Map *map, Random *random, int x, int z, bool along_z)
{
    const bool joined = map->joined[x][z][along_z];
    const Spot from = cell_middle(x, z);
    const Spot to = cell_middle(x + !along_z, z + along_z);
    if (MAX(x + !along_z, z + along_z) == CELLS || (!joined && !random_chance(random, 0.35f))) {
        return;
    }
    map_fill(map, (Spot){from.x - 1, from.z - 1}, (Spot){to.x + 1, to.z + 1}, TILE_OPEN);
    if (!joined) {
        const Spot plug = {from.x + 3 * !along_z, from.z + 3 * along_z};
        map_fill(map, (Spot){plug.x - along_z, plug.z - !along_z},
                 (Spot){plug.x + along_z, plug.z + !along_z}, TILE_WEAK);
    }
}

static void plan_mine(Map *map, Random *random, Spot chamber)
{
    map_join_cells(map, random, CELLS, 0.14f);
    for (int x = 0; x < CELLS; x++) {
        for (int z = 0; z < CELLS; z++) {
            map_fill_around(map, cell_middle(x, z), random_int(random, 1, 2), TILE_OPEN);
            dig_tunnel(map, random, x, z, false);
            dig_tunnel(map, random, x, z, true);
        }
    }
    map_fill_around(map, chamber, CHAMBER_RADIUS, TILE_OPEN);
    for (int i = 0; i < 4; i++) { // Pillars, to hide behind.
        map->tiles[chamber.x + (i % 2 ? 3 : -3)][chamber.z + (i / 2 ? 3 : -3)] = TILE_SOLID;
    }
}

static bool is_exposed(const Map *map, Spot spot)
{
    for (int i = 0; i < 9; i++) {
        if (map_at(map, spot.x + i % 3 - 1, spot.z + i / 3 - 1) != TILE_SOLID) {
            return true;
        }
    }
    return false;
}

// Broken stone, so that solid rock doesn't look like empty space.
static void add_rock_top(World *world, vec3s at)
{
    const int roll = random_int(&world->looks, 0, 99);
    at.y = WALL_HEIGHT;
    stage_ground(world, at, TOP, color_shade(TOP, 1.2f), 0);
    if (roll < 20) {
        const Builder lump = spawn_at(world, VEC3(at.x, at.y - 2 - (float)(roll % 3), at.z));
        prop(lump, (Render){MODEL_ROCK, roll % 2, .palette = {color_mix(TOP, STONE, 0.4f)}});
        face_any_way(lump);
    }
}

static void add_rock(World *world, const Map *map, Spot spot)
{
    const vec3s at = spot_position(spot);
    if (!is_exposed(map, spot)) {
        add_rock_top(world, at);
        return;
    }
    const Builder wall = spawn(world);
    ADD(wall, Transform, at, .scale = {1, random_float(&world->looks, 1.02f, 1.22f), 1});
    const Color stone = color_shade(STONE, random_float(&world->looks, 0.9f, 1.05f));
    prop(wall, (Render){MODEL_MINE_WALL, random_chance(&world->looks, 0.3f),
                        .palette = {stone, color_shade(stone, 0.82f), GOLD}});
    obstacle(wall, TILE, TILE, LAYER_WALL);
}

// Lamps and crystals stand against the two walls that the camera sees.
static void add_floor(World *world, const Map *map, Spot spot)
{
    const vec3s at = spot_position(spot);
    const bool wall_at_x = map_at(map, spot.x - 1, spot.z) == TILE_SOLID;
    const bool wall_at_z = map_at(map, spot.x, spot.z - 1) == TILE_SOLID;
    const bool is_pillar = map_at(map, spot.x - 2, spot.z) != TILE_SOLID; // One lamp is enough.
    const Spot in_cell = {spot.x % CELL, spot.z % CELL};
    const int roll = random_int(&world->looks, 0, 99);
    stage_ground(world, at, FLOOR, STONE, 0);
    if (map->tiles[spot.x][spot.z] == TILE_WEAK) {
        blu_weak_wall(spawn_at(world, at));
    } else if (wall_at_x ? in_cell.z == 4 && !is_pillar : wall_at_z && in_cell.x == 4) {
        const Builder lamp = spawn(world);
        ADD(lamp, Transform, glms_vec3_sub(at, wall_at_x ? VEC3(3, 0, 0) : VEC3(0, 0, 3)),
            rotation_degrees(0, wall_at_x ? 90 : 0, 0));
        blu_lamp(lamp);
    } else if (wall_at_x && wall_at_z && roll < 55) {
        blu_crystal(spawn_at(world, glms_vec3_sub(at, VEC3(1, 0, 1))));
    } else if (in_cell.x == 4 && map->joined[spot.x / CELL][MAX(spot.z - 4, 0) / CELL][1]) {
        prop(spawn_at(world, at), (Render){MODEL_RAILS, .no_shadow = true});
    }
}

static void furnish(World *world, const Map *map)
{
    enum { MAZE = CELLS * CELL, WIDTH = (MAZE + 2 * MARGIN) * TILE };
    for (int x = -MARGIN; x < MAZE + MARGIN; x++) {
        for (int z = -MARGIN; z < MAZE + MARGIN; z++) {
            if (map_at(map, x, z) == TILE_SOLID) {
                add_rock(world, map, (Spot){x, z});
            } else {
                add_floor(world, map, (Spot){x, z});
            }
        }
    }
    const vec3s middle = {(MAZE - 1) * TILE / 2.0f, WALL_HEIGHT, (MAZE - 1) * TILE / 2.0f};
    for (int x = -1; x <= 1; x++) {
        for (int z = -1; z <= 1; z++) {
            if (x || z) {
                stage_plain(world, vec3_along(middle, VEC3((float)x, 0, (float)z), WIDTH), WIDTH,
                            TOP);
            }
        }
    }
}

void sce_mine(Game *game)
{
    World *world = &game->world;
    const int bounty = current_bounty(game);
    stage_seed(game, bounty);
    world->sky = (Sky){.toward_sun = {-0.35f, 0.9f, 0.6f},
                       .sun = 0x68709c,
                       .sky = 0x585878,
                       .bounce = 0x504860,
                       .background = 0x1c1c30,
                       .vignette = 0.65f};
    blu_ambience(spawn(world), SOUND_MUSIC_MINE);
    blu_ambience(spawn(world), SOUND_DRIPS);

    Map map = {0};
    const Spot start = cell_middle(CELLS - 1, CELLS - 1);
    const Spot chamber = {CELL, CELL};
    plan_mine(&map, &world->layout, chamber);
    map_measure(&map, start, chamber);

    stage_hero(game, spot_position(start), 45, 0xffe4b8);
    const Outlaw outlaw = outlaw_of(game->state.run.seed, bounty);
    const Builder boss = spawn_at(world, spot_position(chamber));
    Outfit outfit = outlaw.outfit;
    outfit.xray = ENEMY_XRAY;
    blu_enemy(boss, ROLE_BOSS, bounty, outfit);

    char task[64];
    snprintf(task, sizeof task, "Hunt down %s", outlaw.name);
    stage_objective(world, boss.entity, task);

    const Builder hoard = spawn_at(world, spot_position((Spot){CELL - CHAMBER_RADIUS, CELL - 2}));
    prop(hoard, (Render){MODEL_CART});
    CHILD (boss, glow) {
        ADD(glow, Transform, .position = {0, 15, 14});
        ADD(glow, Light, 0xffe0c0, .strength = 1.1f, .range = 50);
    }
    stage_enemies_and_loot(game, &map);
    furnish(world, &map);
}
