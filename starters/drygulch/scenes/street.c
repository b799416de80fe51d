// Builds the street of Dry Gulch: its ground, its row of buildings, its gate and its yards.
#include "scenes/stage.h"

enum { HALF_LENGTH = 136, FAR_SIDE = 72, GATE_WIDTH = 48, ALLEY = 5 }; // World units.
enum { DUST = 0xdcb074, ROAD = 0xc8965c, STONES = 0xb08860, GRASS = 0x9aa850 };

static void lay_ground(World *world)
{
    for (int x = -34; x <= 34; x++) {
        for (int z = -22; z <= 24; z++) {
            const vec3s at = spot_position((Spot){x, z});
            if (z == 1 || z == 6) { // The ragged edges of the road.
                const Builder tile = spawn(world);
                ADD(tile, Transform, at, rotation_degrees(0, z == 1 ? 180 : 0, 0));
                prop(tile, (Render){MODEL_GROUND, GROUND_BLOTCHED, .palette = {DUST, 0, 0, ROAD},
                                    .no_shadow = true});
            } else {
                const bool on_road = z > 1 && z < 6;
                stage_ground(world, at, on_road ? ROAD : DUST, STONES, on_road ? 0 : GRASS);
            }
        }
    }
}

static void add_fence(World *world, vec3s from, vec3s way, int tiles)
{
    for (int i = 0; i < tiles; i++) {
        const Builder fence = spawn(world);
        ADD(fence, Transform, vec3_along(from, way, TILE * ((float)i + 0.5f)),
            rotation_degrees(0, way.x != 0 ? 0 : 90, 0));
        prop(fence, (Render){MODEL_FENCE});
        obstacle(fence, way.x != 0 ? TILE : 3, way.x != 0 ? 3 : TILE, LAYER_FENCE);
    }
}

static void add_building(World *world, Building kind, float x, int paint)
{
    static const Color paints[][PALETTE_SIZE] = {
        {0xc05440, CREAM, 0x6c4434},     {0x5c94a8, CREAM, 0xc85040},
        {0xe0b458, DARK_WOOD, 0x3c8060}, {0x6c9c68, CREAM, 0xb05c34},
        {0xb48050, DARK_WOOD, 0xa83c34}, {0xe8dcc0, 0x9c3c30, 0x48709c},
        {0x9870a0, CREAM, 0x584058},
    };
    const Color *colors = paints[paint % COUNT(paints)];
    const float width = building_width(kind);
    const uint32_t seed = random_bits(&world->looks) >> 8;
    const Builder building = spawn_at(world, VEC3(x, 0, -PORCH_DEPTH));
    ADD(building, Render, MODEL_BUILDING, kind + BUILDING_COUNT * seed,
        .palette = {colors[0], colors[1], colors[2]});
    ADD(building, Cull, HAS_RENDER, .radius = 64);
    CHILD (building, footprint) {
        ADD(footprint, Transform, .position = {0, 0, PORCH_DEPTH - 16});
        obstacle(footprint, width + 2 * ALLEY, 32, LAYER_WALL);
    }
    CHILD (building, lantern) {
        ADD(lantern, Transform, .position = {0, 10, 5});
        ADD(lantern, Light, LAMPLIGHT, .strength = 0.9f, .range = 30);
        cull(lantern, HAS_LIGHT);
    }
    blu_barrel(spawn_at(world, VEC3(x + width / 2 + 2, 0, -1)));
}

static void add_gate(World *world, float x, bool is_open)
{
    prop(spawn_at(world, VEC3(x, 0, -4)), (Render){MODEL_GATE, GATE_ARCH});
    for (int side = -1; side <= 1; side += 2) {
        const float post = x + 16 * (float)side;
        const Builder leaf = spawn(world);
        const float yaw = 90 + (float)side * (is_open ? 12.0f : 90.0f);
        ADD(leaf, Transform, {post - (float)side, 0, -4}, rotation_degrees(0, yaw, 0));
        prop(leaf, (Render){MODEL_GATE, GATE_LEAF});
        add_fence(world, VEC3(post, 0, -4), VEC3((float)side, 0, 0), 1);
    }
    obstacle(spawn_at(world, VEC3(x, 0, is_open ? -24 : -6)), GATE_WIDTH + 16, 6, LAYER_FENCE);
}

// Adds buildings outward from the gate. `way` is -1 for west, or 1 for east.
static void add_row(World *world, Street *street, const Building *kinds, int count, float way)
{
    const int paint = random_int(&world->looks, 0, 6);
    float edge = street->gate.x + way * GATE_WIDTH / 2;
    for (int i = 0; i < count; i++) {
        const vec3s door = {edge + way * building_width(kinds[i]) / 2, 0, 0};
        add_building(world, kinds[i], door.x, paint + i);
        street->sheriff = kinds[i] == BUILDING_SHERIFF ? door : street->sheriff;
        street->store = kinds[i] == BUILDING_STORE ? door : street->store;
        street->saloon = kinds[i] == BUILDING_SALOON ? door : street->saloon;
        edge += way * (building_width(kinds[i]) + ALLEY);
    }
}

static void add_parked(World *world, Render render, vec3s at, float yaw, vec2s size)
{
    const Builder thing = spawn(world);
    ADD(thing, Transform, at, rotation_degrees(0, yaw, 0));
    prop(thing, render);
    obstacle(thing, size.x, size.y, LAYER_FENCE);
}

void stage_yards(World *world)
{
    static const Color coats[] = {0x8a5030, 0xe8e0d0, 0x4a3830, 0xc08848};
    Random *random = &world->layout;
    for (int i = 0; i < 7; i++) {
        const vec3s at = {(float)(38 * i - 116) + random_float(random, -4, 4), 0, FAR_SIDE - 10};
        const Color coat = RANDOM_PICK(random, coats);
        if (i % 3 == 1) {
            add_parked(world, (Render){MODEL_WAGON, .palette = {0x4c7c94}}, at, 0, VEC2(22, 12));
        } else {
            add_parked(world, (Render){MODEL_HORSE, .palette = {coat, INK, 0xc8402c}}, at,
                       i % 2 ? 75 : -70, VEC2(14, 6));
            blu_lamp(spawn_at(world, VEC3(at.x + 16, 0, FAR_SIDE - 4)));
        }
    }
    add_fence(world, VEC3(-HALF_LENGTH, 0, FAR_SIDE), VEC3(1, 0, 0), 2 * HALF_LENGTH / TILE);
    add_fence(world, VEC3(-HALF_LENGTH, 0, 0), VEC3(0, 0, 1), FAR_SIDE / TILE);
    add_fence(world, VEC3(HALF_LENGTH, 0, 0), VEC3(0, 0, 1), FAR_SIDE / TILE);
    add_parked(world, (Render){MODEL_WATER_TOWER}, VEC3(12 - HALF_LENGTH, 0, 20), 0, VEC2(13, 13));

    for (int i = 0; i < 260; i++) {
        const vec3s at = random_vec3(random, 1);
        const vec3s spot = {270 * at.x, 0, 170 * at.z};
        if (spot.z > FAR_SIDE + 10 || spot.z < -48) {
            blu_wild_plant(spawn_at(world, spot));
        }
    }
}

static void shuffle(Random *random, Building *kinds, int count)
{
    for (int i = count - 1; i > 0; i--) {
        const int other = random_int(random, 0, i);
        const Building kind = kinds[i];
        kinds[i] = kinds[other];
        kinds[other] = kind;
    }
}

Street stage_street(Game *game, bool gate_is_open)
{
    World *world = &game->world;
    world_seed(world, hash_text(game->state.run.seed, "street")); // One town for the whole run.
    Building row[] = {BUILDING_STORE,  BUILDING_SHERIFF, BUILDING_SALOON,
                      BUILDING_BANK,   BUILDING_HOTEL,   BUILDING_BARBER,
                      BUILDING_LIVERY, BUILDING_POST,    BUILDING_UNDERTAKER};
    enum { FIXED = 3, WEST = 6 };
    shuffle(&world->layout, row + FIXED, COUNT(row) - FIXED);

    Street street = {.gate = {76, 0, 0}};
    add_row(world, &street, row, WEST, -1);
    add_row(world, &street, row + WEST, COUNT(row) - WEST, 1);
    add_gate(world, street.gate.x, gate_is_open);
    lay_ground(world);
    return street;
}

void stage_skyline(World *world, vec3s focus, Render horizon)
{
    const Builder camera = spawn_at(world, focus);
    blu_camera(camera, 9, 14, 76);
    CHILD (camera, backdrop) {
        ADD(backdrop, Transform, .position = {0, -12, -110});
        horizon.no_shadow = true;
        add_Render(backdrop, horizon);
    }
    stage_plain(world, glms_vec3_add(focus, VEC3(0, -0.1f - focus.y, 350)), 400, DUST);
}
