// A squire walks, runs and chops pumpkins in an arena that is one glTF file, before a crowd.
#include "core.h"

void blu_hero(Builder hero)
{
    ADD(hero, Render, MODEL_SQUIRE, .palette = {0xe84858});
    ADD(hero, Collide, {0.7f, 1.7f, 0.7f}, .shape = COLLIDE_CAPSULE, .standing = true,
        .blocked_by = LAYER_GROUND | LAYER_PUMPKIN);
    ADD(hero, Character, 0);
    CHILD (hero, sword) {
        ADD(sword, Render, MODEL_SWORD);
        ADD(sword, Socket, "hand.r");
    }
}

void blu_fan(Builder fan)
{
    ADD(fan, Render, MODEL_SQUIRE);
    animate_play(fan.world, built(fan), "Idle", .start = random_float(&fan.world->looks, 0, 2));
}

// It has no Render, so it shows the mesh of its node.
void blu_pumpkin(Builder pumpkin)
{
    ADD(pumpkin, Collide, {0.7f, 1.2f, 0.7f}, LAYER_PUMPKIN, .shape = COLLIDE_CAPSULE);
}

static void take_team(Builder spawned, const GltfNode *node)
{
    static const Color teams[] = {0x4890e8, 0xf0c040, 0x50b870, 0xa868d8};
    const int team = (int)gltf_number(node, "team", -1);
    if (team >= 0) {
        spawned.world->render[built(spawned)].palette[0] = teams[team % COUNT(teams)];
    }
}

void sce_arena(Game *game)
{
    World *world = &game->world;
    world->sky = (Sky){.sky = 0x9ca4d8, .bounce = 0x988890, .background = 0xf8d8b8};
    world->sky.zenith = 0x6090e0;
    world->sky.fog_distance = 70;
    world->sky.shadow_distance = 24;
    gltf_spawn(game, MODEL_ARENA, VEC3(0), LAYER_GROUND, take_team); // With the sun and the camera.
    ADD(builder_for(world, named_find(world, "Camera")), Mimic,
        ref_to(world, named_find(world, "Hero")), {0, 4.2f, 7.5f}, .stiffness = 2);
}

// The cue of "Chop": the blade has come down.
void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    (void)action, (void)other;
    World *world = &game->world;
    const vec3s blade = glms_mat4_mulv3(world->matrix[self], VEC3(0, 0.5f, 0.8f), 1);
    Entity hit;
    if (collide_overlap(game, convex_sphere(blade, 0.5f), LAYER_PUMPKIN, &hit, 1)) {
        particles_emit(world, blade, 30,
                       (EmitParticles){0xf88828, .size = 0.2f, .lifespan = 1, .velocity = {0, 4, 0},
                                       .speed = 3, .gravity = 14, .spin = 400});
        entity_destroy(world, hit);
        game->outcome = ++game->state.chopped == PUMPKINS ? OUTCOME_WON : OUTCOME_PLAYING;
        game->state.cheer_until = world->ticks + 2 * TICKS_PER_SECOND;
    }
}

static void control(Game *game, World *world, Entity hero)
{
    vec3s *velocity = &world->character[hero].velocity;
    const vec2s stick = input_stick(&game->input, INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN);
    *velocity = glms_vec3_lerp(*velocity, VEC3(4 * stick.x, velocity->y, 4 * stick.y), 5 * TICK);
    if (stick.x != 0 || stick.y != 0) {
        const versors wanted = rotation_facing(VEC3(stick.x, 0, stick.y));
        transform_set_rotation(world, hero,
                               rotation_mix(world->transform[hero].rotation, wanted, 0.2f));
    }
    const float speed =
        level_distance(VEC3(0), *velocity); // A clip's speed keeps the feet from sliding.
    if (speed > 0.3f) {
        animate_play(world, hero, speed > 2.4f ? "Run" : "Walk",
                     .speed = speed / (speed > 2.4f ? 3.6f : 1.4f));
    } else {
        animate_play(world, hero, game->outcome == OUTCOME_WON ? "Cheer" : "Idle", .fade = 0.25f);
    }
    if (input_pressed(&game->input, INPUT_CONFIRM) || input_pressed(&game->input, INPUT_CLICK)) {
        animate_play(world, hero, "Chop", .from = "spine", .once = true, .fade = 0.08f,
                     .cue = 0.28f, .on_cue = ACTION_STRIKE);
    }
}

void game_tick(Game *game)
{
    World *world = &game->world;
    control(game, world, entity_with(world, HAS_CHARACTER));
    EACH (world, e, HAS_POSE) { // The fans.
        const bool cheers = world->ticks + e % 40 < game->state.cheer_until || game->outcome;
        if (!has(world, e, HAS_CHARACTER)) {
            animate_play(world, e, cheers ? "Cheer" : "Idle", .start = (float)e / 7, .fade = 0.3f);
        }
    }
    RUN(sys_particles);
    RUN(sys_pose);
    RUN(sys_socket);
    RUN(sys_transform);
    RUN(sys_character);
    RUN(sys_collide);
    RUN(sys_mimic);
    RUN(sys_camera);
    RUN(sys_touch);
    ui_text(game, VEC2(320, 336), 0xffffff, ALIGN_CENTER, 2, "%d of %d", game->state.chopped,
            PUMPKINS);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_render);
    DRAW(sys_draw_particles);
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    const World *world = &game->world;
    const vec3s at = position_of(world, entity_with(world, HAS_CHARACTER));
    EACH (world, e, HAS_COLLIDE) {
        if (world->collide[e].layer == LAYER_PUMPKIN) {
            const vec3s way = level_direction(at, position_of(world, e));
            input_tilt(input, INPUT_LEFT, INPUT_RIGHT, way.x);
            input_tilt(input, INPUT_UP, INPUT_DOWN, way.z);
            input->values[INPUT_CONFIRM] =
                level_distance(at, position_of(world, e)) < 2 && game->ticks % 2 ? 255 : 0;
            break;
        }
    }
}
