// A crypt with a hundred lights, a flashlight that casts shadows, normal maps and bloom.
#include "base/assets.h"
#include "core.h"

enum { PILLAR, CANDLE, CRYSTAL, HERO }; // The variants of MODEL_PROP.

void model_prop(MeshData *mesh, uint32_t variant)
{
    if (variant == PILLAR) {
        SHAPE(mesh, SHAPE_CYLINDER, {0, 1.2f, 0}, {0.7f, 2.4f, 0.7f}, 0xffffff);
        SHAPE(mesh, SHAPE_CONE, {0, 0.45f, 0}, {1.3f, 0.9f, 1.3f}, 0xffffff, .facets = 8);
    } else if (variant == CANDLE) {
        SHAPE(mesh, SHAPE_CYLINDER, {0, -0.45f, 0}, {0.13f, 0.7f, 0.13f}, PAINT(0), .facets = 7);
        SHAPE(mesh, SHAPE_SPHERE, {0}, {0.09f, 0.2f, 0.09f}, 0xfff0b0 | MESH_GLOW, .facets = 6);
    } else if (variant == CRYSTAL) {
        SHAPE(mesh, SHAPE_SPHERE, {0}, {0.5f, 0.9f, 0.5f}, 0x90ecff | MESH_GLOW, .facets = 4);
    } else {
        SHAPE(mesh, SHAPE_CONE, {0, 0.6f, 0}, {0.85f, 1.2f, 0.85f}, 0xf04048);
        SHAPE(mesh, SHAPE_SPHERE, {0, 1.15f, 0}, {0.55f, 0.55f, 0.55f}, 0xffe0b8);
    }
}

static void add_hero(World *world, Builder hero)
{
    ADD(hero, Render, MODEL_PROP, HERO, .xray = 0x501820);
    ADD(hero, Collide, {0.7f, 4, 0.7f}, .blocked_by = LAYER_WALL);
    ADD(hero, Character, .gravity = 0);
    const Builder flashlight = spawn_child(hero);
    ADD(flashlight, Transform, {0, 1.2f, 0.35f}, rotation_degrees(18, 0, 0));
    ADD(flashlight, Light, 0xd8e8ff, 3, .range = 18, .halo = 0.3f, .cone = 85, .shadows = true);
    const Builder camera = spawn(world);
    ADD(camera, Transform, {34, 12, 17}, rotation_degrees(-49, 0, 0));
    ADD(camera, Camera, .fov = 50);
    ADD(camera, Light, 0xd8e8ff, 0.18f, .range = 40, .cone = 32, .toward = {0, -0.1f, -1});
    ADD(camera, Mimic, ref_to(world, hero.entity), {0, 10, 7.5f}, .stiffness = 4);
}

static void add_cell(Game *game, World *world, char cell, float x, float z)
{
    const Material ground = cell == '*' ? MATERIAL_RUNE : MATERIAL_FLOOR;
    const Builder block = spawn(world);
    ADD(block, Transform, {x, cell == '#' ? 1 : -1, z}, .scale = {2, 2, 2});
    ADD(block, Render, MODEL_CUBE, .material = cell == '#' ? MATERIAL_WALL : ground);
    if (cell == '#') {
        ADD(block, Collide, {2, 2, 2}, LAYER_WALL);
    } else if (cell == 'I') {
        ADD(block, Collide, {1, 8, 1}, LAYER_WALL, .shape = COLLIDE_CAPSULE);
        ADD(spawn_at(world, VEC3(x, 0, z)), Render, MODEL_PROP, PILLAR, MATERIAL_WALL);
    } else if (cell == 't') {
        const Builder torch = spawn_at(world, VEC3(x, 1.4f, z - 0.8f));
        ADD(torch, Render, MODEL_PROP, CANDLE, .palette = {0x302018});
        ADD(torch, Light, 0xff9848, .strength = 2.5f, .range = 5, .halo = 0.6f, .flicker = 0.3f);
        ADD(torch, EmitParticles, 0xffc060, 0xe03000, .size = 0.4f, .velocity = {0, 1, 0},
            .scatter = 0.15f, .interval = 0.05f, .blend = BLEND_ADD, .image = IMAGE_FLAME);
    } else if (cell == '*') {
        const Builder crystal = spawn_at(world, VEC3(x, 1.2f, z));
        ADD(crystal, Render, MODEL_PROP, CRYSTAL);
        ADD(crystal, Light, 0x3090ff, .strength = 1.5f, .range = 5, .halo = 1);
        ADD(crystal, Collide, .layer = LAYER_CRYSTAL);
        game->state.crystals++;
    } else if (cell == '@') {
        add_hero(world, spawn_at(world, VEC3(x, 0, z)));
    }
    for (int i = 0; cell == ',' && i < 4; i++) {
        const vec3s at = level_turn(VEC3(0.2f + 0.1f * (float)i), x + z + 2.4f * (float)i);
        const Builder candle = spawn_at(world, VEC3(x + at.x, 0.8f - 0.15f * (float)i, z + at.z));
        ADD(candle, Render, MODEL_PROP, CANDLE, .palette = {0xf0e0c0});
        ADD(candle, Light, 0xffa858, 0.5f, .range = 2.6f, .halo = 0.2f, .flicker = 0.4f);
    }
}

void sce_crypt(Game *game)
{
    game->state.crystals = 0;
    game->world.sky = (Sky){.sky = 0x303858, .bounce = 0x282c48, .vignette = 0.6f};
    screen_effect(game, FX_BLOOM);
    Bytes map = {0};
    Error error;
    if (!asset_read("crypt.txt", &map, &error)) {
        asset_warn("crypt.txt", &error);
    }
    for (size_t i = 0, column = 0, row = 0; i < map.size; row += map.data[i++] == '\n') {
        column = map.data[i] > ' ' ? column + 1 : 0;
        if (column) {
            add_cell(game, &game->world, (char)map.data[i], 2 * (float)column, 2 * (float)row);
        }
    }
    free(map.data);
}

void game_tick(Game *game)
{
    World *world = &game->world;
    const Entity hero = entity_with(world, HAS_CHARACTER);
    const vec2s stick = input_stick(&game->input, INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN);
    world->character[hero].velocity = VEC3(5 * stick.x, 0, 5 * stick.y);
    versors *turn = &world->transform[hero].rotation;
    if (stick.x != 0 || stick.y != 0) {
        *turn = rotation_mix(*turn, rotation_facing(VEC3(stick.x, 0, stick.y)), 8 * TICK);
    }
    Entity crystal;
    if (collide_overlap(game, collide_shape(game, hero), LAYER_CRYSTAL, &crystal, 1)) {
        const EmitParticles mist = {0x3070c0, .speed = 7, .blend = BLEND_ADD, .image = IMAGE_FLAME};
        particles_emit(world, position_of(world, crystal), 40, mist);
        entity_destroy(world, crystal);
        game->outcome = --game->state.crystals ? OUTCOME_PLAYING : OUTCOME_WON;
    }
    RUN(sys_screen_effects);
    RUN(sys_particles);
    RUN(sys_transform);
    RUN(sys_character);
    RUN(sys_collide);
    RUN(sys_mimic);
    RUN(sys_camera);
    RUN(sys_touch);
    ui_text(game, VEC2(320, 12), 0xb0e8ff, ALIGN_CENTER, 2, "%d to find", game->state.crystals);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_render);
    DRAW(sys_draw_particles);
    DRAW(sys_draw_screen_effects);
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    const vec3s at = position_of(&game->world, entity_with(&game->world, HAS_CHARACTER));
    const Entity crystal = entity_with(&game->world, HAS_LIGHT | HAS_COLLIDE); // The first of them.
    const vec3s way = level_direction(at, position_of(&game->world, crystal));
    input_tilt(input, INPUT_LEFT, INPUT_RIGHT, way.x);
    input_tilt(input, INPUT_UP, INPUT_DOWN, way.z);
}
