// A Character gathers gems in a garden that is one mesh, past a hinged door and a pile of crates.
#include "core.h"

static const vec3s start = {2, 0.2f, 5};
static const vec3s gems[] = {{-2, 1.6f, 4},       {-7, 0.8f, 3.5f}, {-7, 2.8f, -4.5f},
                             {7.5f, 0.8f, -4.5f}, {7, 0.8f, 0},     {6, 1.6f, 4}};

void model_garden(MeshData *mesh, uint32_t variant)
{
    (void)variant;
    SHAPE(mesh, SHAPE_BOX, {0, -0.25f, 0}, {22, 0.5f, 16}, 0x84c858);
    SHAPE(mesh, SHAPE_BOX, {0, -2, 0}, {21.4f, 3, 15.4f}, 0x9c7058);
    SHAPE(mesh, SHAPE_SPHERE, {-2, -1.2f, 4}, {7, 4, 7}, 0x98d860, .facets = 16); // Two mounds.
    SHAPE(mesh, SHAPE_CONE, {6, 0.45f, 4}, {6, 0.9f, 6}, 0xe8d090, .facets = 9);
    SHAPE(mesh, SHAPE_BOX, {-4, 1, -4.5f}, {10, 2, 5}, 0xe0ccb0); // The terrace, and its ramp.
    SHAPE(mesh, SHAPE_BOX, {3.14f, 0.55f, -4.5f}, {5, 0.8f, 4}, 0xe08060,
          rotation_degrees(0, 0, -25));
    SHAPE(mesh, SHAPE_BOX, {-7, 4.5f, -2.3f}, {3.6f, 0.4f, 0.8f}, 0xe08060); // Over the door.
    for (int i = 0; i < 8; i++) {
        const float n = (float)i;
        const vec3s tree = {i < 4 ? -10 : 10, 0, 3.7f * (float)(i % 4) - 6};
        SHAPE(mesh, SHAPE_BOX, {-7, (n + 1) / 8, 1.75f - n / 2}, {3, (n + 1) / 4, 0.5f},
              i % 2 ? 0xf0e0c8 : 0xd0b8a0); // A stair.
        SHAPE(mesh, SHAPE_CYLINDER, {tree.x, 0.4f, tree.z}, {0.3f, 0.8f, 0.3f}, 0x805838);
        SHAPE(mesh, SHAPE_CONE, {tree.x, 2, tree.z}, {1.7f, 2.8f, 1.7f}, 0x389860, .facets = 7);
    }
    SHAPE(mesh, SHAPE_BOX, {-8.3f, 3.15f, -2.3f}, {0.5f, 2.3f, 0.5f}, 0xf0e0c8); // The doorposts.
    SHAPE(mesh, SHAPE_BOX, {-5.7f, 3.15f, -2.3f}, {0.5f, 2.3f, 0.5f}, 0xf0e0c8);
}

void model_hero(MeshData *mesh, uint32_t variant)
{
    (void)variant;
    SHAPE(mesh, SHAPE_SPHERE, {0, 0.45f, 0}, {0.8f, 0.9f, 0.8f}, 0xf04858);
    SHAPE(mesh, SHAPE_SPHERE, {0, 1.1f, 0}, {0.7f, 0.65f, 0.7f}, 0xffffff);
    SHAPE(mesh, SHAPE_SPHERE, {0, 1.13f, 0.17f}, {0.52f, 0.3f, 0.42f}, 0x283050);
}

// A box that tumbles. The scale sizes its picture, and not its Collide.
static Builder add_prop(World *world, vec3s at, vec3s size, Color color)
{
    const Builder prop = spawn_at(world, at);
    ADD(prop, Transform, .scale = size);
    ADD(prop, Render, MODEL_CUBE, .palette = {color});
    ADD(prop, Collide, size, LAYER_PROP, .turns = true);
    ADD(prop, RigidBody, .turns = true);
    return prop;
}

void sce_garden(Game *game)
{
    World *world = &game->world;
    game->state.gems = 0;
    world->sky = (Sky){{-5, 8, 6}, .sun = 0xf0d8b0, .sky = 0xa0acd8, .bounce = 0x988c90};
    world->sky.background = 0xa8d8f8;
    const Builder garden = spawn(world);
    ADD(garden, Render, MODEL_GARDEN);
    ADD(garden, Collide, .shape = COLLIDE_MESH, .layer = LAYER_GROUND);
    ADD(garden, RigidBody, BODY_STATIC);
    const Builder hero = spawn_at(world, start);
    ADD(hero, Render, MODEL_HERO, .xray = 0xf04858);
    ADD(hero, Collide, {0.8f, 1.4f, 0.8f}, LAYER_HERO, .shape = COLLIDE_CAPSULE, .standing = true,
        .blocked_by = LAYER_GROUND | LAYER_PROP);
    ADD(hero, Character, .step = 0.3f);
    ADD(hero, RigidBody, .mass = 6); // With this, it pushes the crates and the door.
    const Builder camera = spawn_at(world, VEC3(0, 11, 19));
    ADD(camera, Transform, .rotation = rotation_degrees(-36, 0, 0));
    ADD(camera, Camera, .fov = 42);
    ADD(camera, Mimic, ref_to(world, hero.entity), {0, 11, 14}, .stiffness = 2);
    const Builder door = add_prop(world, VEC3(-7, 3.1f, -2.3f), VEC3(1.8f, 2, 0.14f), 0x3c88d0);
    ADD(door, Joint, JOINT_HINGE, .anchor = {-0.9f, 0, 0}, .axis = {0, 1, 0}, .lower = -110,
        .upper = 110, .motor_torque = 0.5f); // A motor with no speed is a brake.
    for (int row = 0; row < 4; row++) {
        for (int i = 0; i < 4 - row; i++) {
            const vec3s at = {0.4f, 2.4f + 0.8f * (float)row, 0.45f * (float)(2 * i + row) - 5.85f};
            add_prop(world, at, VEC3(0.8f, 0.8f, 0.8f), (i + row) % 2 ? 0xf0b848 : 0xa86028);
        }
    }
    for (int i = 0; i < COUNT(gems); i++) {
        const Builder gem = spawn_at(world, gems[i]);
        ADD(gem, Transform, .scale = {0.6f, 0.9f, 0.6f});
        ADD(gem, Render, MODEL_SPHERE, 4, .palette = {0xff60e0});
        ADD(gem, Collide, .layer = LAYER_GEM);
    }
}

static void control(Game *game, World *world, Entity hero)
{
    Character *character = &world->character[hero];
    const vec2s stick = input_stick(&game->input, INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN);
    const vec3s wanted = {5 * stick.x, character->velocity.y, 5 * stick.y};
    character->velocity = glms_vec3_lerp(character->velocity, wanted, 12 * TICK);
    if (input_pressed(&game->input, INPUT_CONFIRM) && ref_get(world, character->ground)) {
        character->velocity.y = 8;
    }
    if (stick.x != 0 || stick.y != 0) {
        transform_set_rotation(world, hero, rotation_facing(VEC3(stick.x, 0, stick.y)));
    }
    Entity gem;
    if (collide_overlap(game, collide_shape(game, hero), LAYER_GEM, &gem, 1)) {
        entity_destroy(world, gem);
        game->outcome = ++game->state.gems == COUNT(gems) ? OUTCOME_WON : OUTCOME_PLAYING;
    }
    if (position_of(world, hero).y < -12) {
        scene_repeat(game);
    }
}

void game_tick(Game *game)
{
    control(game, &game->world, entity_with(&game->world, HAS_CHARACTER));
    RUN(sys_transform);
    RUN(sys_character);
    RUN(sys_joint);
    RUN(sys_rigid_body);
    RUN(sys_transform);
    RUN(sys_collide);
    RUN(sys_mimic);
    RUN(sys_camera);
    RUN(sys_touch);
    ui_text(game, VEC2(320, 12), 0xffffff, ALIGN_CENTER, 2, "%d of %d", game->state.gems,
            COUNT(gems));
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_render);
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    const vec3s at = position_of(&game->world, entity_with(&game->world, HAS_CHARACTER));
    const vec3s way = level_direction(at, gems[game->state.gems % COUNT(gems)]);
    input_tilt(input, INPUT_LEFT, INPUT_RIGHT, way.x);
    input_tilt(input, INPUT_UP, INPUT_DOWN, way.z);
}
