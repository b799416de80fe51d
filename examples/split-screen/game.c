// A kart race for two. Each has half of the picture, and a big screen by the road shows the leader.
#include "core.h"

enum { LAPS = 3, ROAD = 9, GROUP_MAP = 2, BIG_SCREEN = 1 };
static const Rect minimap = {0.43f, 0.73f, 0.14f, 0.25f};
static const Color colors[] = {0xff5060, 0x40a8ff};

// The middle of the road, or a place `aside` from it, a number of laps from the start.
static vec3s track(float laps, float aside)
{
    return level_turn(VEC3(0, 0, 40 - 7 * cosf(6 * GLM_PIf * laps) + aside), 2 * GLM_PIf * laps);
}

void model_island(MeshData *mesh, uint32_t is_map)
{
    for (int i = 0; i < 120; i++) {
        const float n = (float)i / 120, tall = 4 + (float)(i % 4), kerb = i & 2 ? 0.03f : 0.06f;
        const vec3s at = track(n, 0), tree = track(n, (float)(i % 2 ? 11 + i % 7 : -10 - i % 6));
        const versors way = rotation_facing(level_direction(at, track(n + 0.001f, 0)));
        SHAPE(mesh, SHAPE_BOX, at, {ROAD, 0.1f, 3.6f}, is_map ? 0xe0e8f8 : 0x707890, way);
        SHAPE(mesh, SHAPE_BOX, at, {ROAD + 1.6f, kerb, 3}, i & 2 ? 0xf8f0e8 : 0xf06050, way);
        if (!is_map && i % 5 < 3 && i > 14) {
            SHAPE(mesh, SHAPE_CYLINDER, tree, {0.6f, 3, 0.6f}, 0x805838);
            SHAPE(mesh, SHAPE_CONE, {tree.x, 1.2f + tall / 2, tree.z}, {3.6f, tall, 3.6f},
                  i % 3 ? 0x389860 : 0xf0a040, .facets = 7);
            SHAPE(mesh, SHAPE_CONE, track(n, 85), {44, 9 * tall, 44}, 0x90a8c8, .facets = 5);
        }
    }
    SHAPE(mesh, SHAPE_BOX, track(0, 0), {1, 0.14f, ROAD}, 0xffd050); // The finishing line.
    SHAPE(mesh, SHAPE_BOX, {22, 3, 43}, {0.6f, 6, 1}, UI_PANEL);     // The big screen's legs.
    SHAPE(mesh, SHAPE_BOX, {22, 3, 27}, {0.6f, 6, 1}, UI_PANEL);
    SHAPE(mesh, SHAPE_CYLINDER, {0, -1, 0}, {260, 2, 260}, is_map ? UI_PANEL : 0x88cc58);
    SHAPE(mesh, SHAPE_CONE, {0, 7, 0}, {30, 14, 30}, is_map ? UI_PANEL : 0xb8a8a0, .facets = 7);
}

void model_kart(MeshData *mesh, uint32_t variant)
{
    (void)variant;
    SHAPE(mesh, SHAPE_SPHERE, {0, 0.5f, 0.1f}, {1.4f, 0.7f, 2.6f}, PAINT(0));
    SHAPE(mesh, SHAPE_SPHERE, {0, 1.1f, -0.1f}, {0.7f, 0.7f, 0.7f}, 0xffffff);
    SHAPE(mesh, SHAPE_BOX, {0, 0.95f, -1.1f}, {1.6f, 0.1f, 0.45f}, PAINT(0));
    for (int i = 0; i < 4; i++) {
        SHAPE(mesh, SHAPE_CYLINDER, {i & 1 ? 0.8f : -0.8f, 0.38f, i & 2 ? 0.8f : -0.7f},
              {0.7f, 0.4f, 0.7f}, 0x303040, rotation_degrees(0, 0, 90));
    }
}

static void add_player(Game *game, World *world, int player)
{
    player_join(game, player);
    const Builder kart = spawn_at(world, track(-0.02f, player ? 2 : -2));
    const Builder seat = spawn_child(kart), dot = spawn_child(kart);
    const Builder camera = spawn_at(world, VEC3(-18, 9, 33));
    ADD(kart, Kart, player, ref_to(world, camera.entity), .yaw = GLM_PI_2f, .laps = -0.02f);
    ADD(kart, Render, MODEL_KART, .palette = {colors[player]});
    ADD(seat, Transform, {0, 3.4f, -6});
    ADD(dot, Transform, {0, 9, 0}, .scale = {10, 1, 14}); // Only the map sees it.
    ADD(dot, Render, MODEL_CUBE, 0, MATERIAL_UNLIT, {colors[player]}, .groups = GROUP_MAP);
    ADD(camera, Camera, .fov = 70, .viewport = {0.502f * (float)player, 0, 0.498f, 1});
    ADD(camera, Mimic, ref_to(world, seat.entity), .stiffness = 8);
    ADD(camera, LookAt, ref_to(world, kart.entity), {0, 2.2f, 0}, .backward = true);
}

void sce_race(Game *game)
{
    World *world = &game->world;
    game->outcome = OUTCOME_PLAYING;
    world->sky = (Sky){{-5, 8, 6}, 0xf0d8b0, 0xa0acd8, 0x988c90, 0xc8e8f8, .zenith = 0x4890e8};
    ADD(spawn(world), Render, MODEL_ISLAND);
    ADD(spawn(world), Render, MODEL_ISLAND, 1, MATERIAL_UNLIT, .groups = GROUP_MAP);
    add_player(game, world, 0);
    add_player(game, world, 1);
    const Builder map = spawn(world), crew = spawn_at(world, VEC3(0, 17, 0));
    ADD(map, Transform, .rotation = rotation_degrees(-90, 0, 0));
    ADD(map, Camera, 112, .viewport = minimap, .groups = GROUP_MAP, .exclusive = true);
    ADD(crew, Camera, .fov = 12, .viewport = {0, 0, 0.5f, 0.5f}, .monitor = BIG_SCREEN);
    ADD(crew, LookAt, .backward = true);
    game->state.crew = ref_to(world, crew.entity);
    const Builder board = spawn(world), screen = spawn_child(board);
    ADD(board, Transform, {22, 10.5f, 35}, rotation_degrees(90, -90, 0), {17, 0.6f, 10});
    ADD(board, Render, MODEL_CUBE, .palette = {UI_PANEL});
    ADD(screen, Transform, {0, 0.6f, 0}, .scale = {0.94f, 1, 0.9f});
    ADD(screen, Render, MODEL_PLANE, 0, MATERIAL_UNLIT, .monitor = BIG_SCREEN);
}

static void drive(World *world, Entity e, const Input *input)
{
    Kart *kart = &world->kart[e];
    const vec2s stick = input_stick(input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    vec3s at = position_of(world, e);
    kart->laps += remainderf(atan2f(at.x, at.z) / (2 * GLM_PIf) - kart->laps, 1);
    const bool on_road = level_distance(at, track(kart->laps, 0)) < ROAD * 0.65f;
    kart->speed = glm_lerp(kart->speed, (on_road ? 30.0f : 7.0f) * stick.y, 1.5f * TICK);
    kart->yaw -= stick.x * glm_clamp(kart->speed / 4, -2, 2) * TICK;
    EACH (world, other, HAS_KART) { // They jostle.
        const vec3s gap = glms_vec3_sub(at, position_of(world, other));
        at = vec3_along(at, gap, other != e && glms_vec3_norm(gap) < 2 ? 0.1f : 0);
    }
    at = vec3_along(at, level_turn(VEC3(0, 0, 1), kart->yaw), kart->speed * TICK);
    transform_set_position(world, e, glms_vec3_scale_as(at, glm_clamp(glms_vec3_norm(at), 17, 99)));
    transform_set_rotation(world, e, rotation_degrees(0, glm_deg(kart->yaw), 0));
}

void game_tick(Game *game)
{
    World *world = &game->world;
    RUN(sys_players);
    Entity leader = entity_with(world, HAS_KART);
    EACH (world, e, HAS_KART) {
        const Kart *kart = &world->kart[e];
        if (game->outcome == OUTCOME_PLAYING) {
            drive(world, e, player_input(game, kart->player));
        } else if (input_pressed(&game->input, INPUT_CONFIRM)) {
            scene_change(game, SCENE_RACE);
        }
        leader = kart->laps > world->kart[leader].laps ? e : leader;
        game->outcome = kart->laps >= LAPS ? OUTCOME_WON : game->outcome;
        const vec2s at = camera_anchor(game, ref_get(world, kart->camera), VEC2(0, 0.82f));
        ui_text(game, at, colors[kart->player], ALIGN_CENTER, 2,
                kart->laps >= LAPS ? "Winner!" : "Lap %d of %d", MAX((int)kart->laps, 0) + 1, LAPS);
    }
    world->look_at[ref_get(world, game->state.crew)].target = ref_to(world, leader);
    RUN(sys_transform);
    RUN(sys_mimic);
    RUN(sys_look_at);
    RUN(sys_camera);
    RUN(sys_touch);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_render);
}

// Each steers for the road ahead, and the second takes a wider line.
void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    EACH (&game->world, e, HAS_KART) {
        const Kart *kart = &game->world.kart[e];
        const vec3s at = position_of(&game->world, e);
        const vec3s way = level_direction(at, track(kart->laps + 0.04f, kart->player ? 2 : -1));
        Input own = {.values[INPUT_UP] = 255};
        input_tilt(&own, INPUT_LEFT, INPUT_RIGHT, -3 * level_turn(way, -kart->yaw).x);
        player_play(input, kart->player, own);
    }
}
