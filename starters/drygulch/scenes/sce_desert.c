// Dusk in the desert: a loose maze of rocks and cacti, from the trailhead to the mine's mouth.
#include "scenes/stage.h"

enum { SAND = 0xf4c884, STONES = 0xbc8458, GRASS = 0xa8a850, CLIFF = 0xc06a44, BAND = 0xe09868 };

// Cells that aren't joined have a ragged line of cover between them, with gaps to shoot through.
static void plan(Map *map, Random *random)
{
    map_fill(map, (Spot){0, 0}, (Spot){MAP_SIZE, MAP_SIZE}, TILE_OPEN);
    map_join_cells(map, random, MAX_CELLS, 0.2f);
    for (int x = 1; x < MAP_SIZE - 1; x++) {
        for (int z = 1; z < MAP_SIZE - 1; z++) {
            const bool *joined = map->joined[(x - 1) / CELL][(z - 1) / CELL];
            const bool on_line = (x % CELL == 0 && !joined[0]) || (z % CELL == 0 && !joined[1]);
            if (random_chance(random, on_line ? 0.82f : 0.045f)) {
                map->tiles[x][z] = TILE_SOLID;
            }
        }
    }
    for (int x = 0; x < MAX_CELLS; x++) {
        for (int z = 0; z < MAX_CELLS; z++) {
            for (int along_z = 0; along_z < 2; along_z++) {
                if (map->joined[x][z][along_z]) {
                    map_fill(map, cell_middle(x, z), cell_middle(x + !along_z, z + along_z),
                             TILE_TRAIL);
                }
            }
        }
    }
}

static void furnish_tile(World *world, const Map *map, Spot spot)
{
    const vec3s at = spot_position(spot);
    const bool on_rim = MIN(spot.x, spot.z) == 0 || MAX(spot.x, spot.z) == MAP_SIZE - 1;
    const int roll = random_int(&world->looks, 0, 199);
    stage_ground(world, at, SAND, STONES, GRASS);
    if (map->tiles[spot.x][spot.z] == TILE_SOLID) {
        if (on_rim || roll < 110) {
            blu_rock(spawn_at(world, at));
        } else {
            blu_cactus(spawn_at(world, at));
        }
    } else if (map->tiles[spot.x][spot.z] == TILE_OPEN && roll < 11) {
        blu_scrub(spawn_at(world, at));
    } else if (roll == 11) {
        prop(spawn_at(world, at), (Render){MODEL_SKULL, .no_shadow = true});
    }
}

// A canyon wall stands behind the two far sides, and open country lies before the near ones.
static void add_backdrop(World *world, vec3s mouth)
{
    enum { BLOCKS = (MAP_SIZE - 1) * TILE / CLIFF_WIDTH, BEYOND = 9 };
    for (int x = -BEYOND; x < BLOCKS + BEYOND; x++) {
        for (int z = -BEYOND; z < BLOCKS + BEYOND; z++) {
            const vec3s at = {(float)(x * CLIFF_WIDTH + 4), 0, (float)(z * CLIFF_WIDTH + 4)};
            const int roll = random_int(&world->looks, 0, 9);
            if (MIN(x, z) >= 0 && MAX(x, z) < BLOCKS) {
                continue;
            }
            stage_plain(world, VEC3(at.x, MIN(x, z) < -2 ? 21 : -0.05f, at.z), CLIFF_WIDTH, SAND);
            const bool is_mouth = z == -1 && fabsf(at.x - mouth.x) <= CLIFF_WIDTH;
            if (MIN(x, z) >= 0 && roll < 4) {
                blu_wild_plant(spawn_at(world, glms_vec3_add(at, VEC3(4, 0, 4))));
            } else if (MIN(x, z) < 0 && MIN(x, z) >= -2 && !is_mouth) {
                const Builder cliff = spawn(world);
                const float height = (MIN(x, z) == -1 ? 0.55f : 1) + 0.04f * (float)roll;
                ADD(cliff, Transform, at, .scale = {1, height, 1});
                ADD(cliff, Render, MODEL_CLIFF, roll % 2, .palette = {CLIFF, BAND, SAND});
                ADD(cliff, Cull, HAS_RENDER, .radius = 56);
            }
        }
    }
}

static Entity add_mine_mouth(World *world, vec3s at)
{
    const Builder mouth = spawn_at(world, VEC3(at.x, 0, 2));
    ADD(mouth, Render, MODEL_MINE_MOUTH, .palette = {CLIFF, BAND});
    ADD(mouth, Cull, HAS_RENDER, .radius = 64);
    obstacle(spawn_at(world, VEC3(at.x, 0, 0)), 5 * TILE, TILE, LAYER_WALL);
    for (int z = -1; z < 7; z++) {
        prop(spawn_at(world, VEC3(at.x, 0, (float)(z * TILE))),
             (Render){MODEL_RAILS, .no_shadow = true});
    }
    const Builder cart = spawn_at(world, VEC3(at.x + 2 * TILE, 0, 2 * TILE));
    prop(cart, (Render){MODEL_CART});
    obstacle(cart, 6, TILE, LAYER_WALL);
    blu_lamp(spawn_at(world, VEC3(at.x - 14, 0, 7)));

    const Builder door = spawn_at(world, at);
    doorway(door, 9, CHAIN_ENTER_MINE);
    return door.entity;
}

void sce_desert(Game *game)
{
    World *world = &game->world;
    stage_seed(game, current_bounty(game));
    world->sky = (Sky){.toward_sun = {-0.66f, 0.47f, 0.68f},
                       .sun = 0xffcc94,
                       .sky = 0x7c74b4,
                       .bounce = 0x8c6070,
                       .background = 0xb08058,
                       .vignette = 0.5f};
    blu_ambience(spawn(world), SOUND_MUSIC_DESERT);
    blu_ambience(spawn(world), SOUND_WIND);

    Map map = {0};
    plan(&map, &world->layout);
    const Spot start = cell_middle(random_int(&world->layout, 5, 6), MAX_CELLS - 2);
    const Spot goal = {cell_middle(random_int(&world->layout, 1, 2), 0).x, 1};
    map_fill_around(&map, start, 2, TILE_TRAIL);
    map_fill_around(&map, (Spot){goal.x, 3}, 3, TILE_TRAIL);
    map_measure(&map, start, goal);
    map.taken[goal.x + 2][2] = true; // The cart's place.

    stage_hero(game, spot_position(start), 45, 0xb09878);
    stage_objective(world, add_mine_mouth(world, spot_position(goal)), "Find the mine");
    stage_enemies_and_loot(game, &map);
    for (int i = 0; i < 14; i++) {
        blu_tumbleweed(spawn_at(world, spot_position(map_pick(&map, &world->layout, 0, 1, 60))));
    }
    for (int x = 0; x < MAP_SIZE; x++) {
        for (int z = 0; z < MAP_SIZE; z++) {
            if (z == 0 && abs(x - goal.x) <= 2) {
                stage_ground(world, spot_position((Spot){x, z}), SAND, STONES, 0);
            } else {
                furnish_tile(world, &map, (Spot){x, z});
            }
        }
    }
    add_backdrop(world, spot_position(goal));
}
