// A wisp shatters the crystals in a dark crypt. strike() has the juice.
#include "core.h"

enum { CRYSTALS = 6, HITS = 3 };
enum { CELL_GLOW, CELL_STAR, CELL_SHARD, CELL_WISP }; // Of IMAGE_BITS.

void sce_crypt(Game *game)
{
    World *world = &game->world;
    scene_darken(world, 0x2c2c58);
    screen_effect(game, FX_BLOOM);
    ADD(spawn(world), Camera, .height = 240);
    ADD(spawn(world), Sprite, IMAGE_FLOOR, .layer = -1);

    const Builder wisp = spawn(world);
    ADD(wisp, Move, .speed = 130);
    ADD(wisp, Sprite, IMAGE_BITS, .frame = CELL_WISP, .layer = 2, .unlit = true);
    ADD(wisp, Light, 0xff9040, .range = 100, .flicker = 0.2f);
    ADD(wisp, EmitParticles, 0xe06010, 0xa01020, .size = 20, .lifespan = 0.6f, .velocity = {0, 36},
        .speed = 14, .interval = 0.015f, .blend = BLEND_ADD, .layer = 1, .image = IMAGE_BITS);
    trail_start(world, wisp.entity,
                (Trail){0xff9020, 0xe01060, .width = 11, .seconds = 0.45f, .glows = true});
    camera_follow(world, wisp.entity, (CameraFollow){.bounds.half = {240, 144}});

    for (int i = 0; i < CRYSTALS; i++) {
        const Color color = (Color[]){0x50e0ff, 0xff60d0, 0x80ff90}[i % 3];
        const float angle = ((float)i + random_float(&world->layout, 0, 0.6f)) * GLM_PIf / 3;
        const Builder crystal = spawn_at(world, VEC3(160 * cosf(angle), 82 * sinf(angle) - 10));
        ADD(crystal, Sprite, IMAGE_CRYSTAL, .tint = color, .unlit = true, .shader = SHADER_FLASH);
        ADD(crystal, Light, color, .range = 80, .halo = 20, .flicker = 0.1f);
        ADD(crystal, EmitParticles, color, .size = 9, .lifespan = 2, .velocity = {0, 12},
            .area = {40, 30}, .fade_in = 0.4f, .blend = BLEND_ADD, .image = IMAGE_BITS,
            .cell = CELL_STAR, .interval = 0.2f);
    }
}

static void strike(Game *game, Entity crystal, vec3s at)
{
    World *world = &game->world;
    Sprite *sprite = &world->sprite[crystal];
    const bool shatters = ++sprite->frame == HITS;
    sprite->params = (vec4s){1, 1, 1, 1}; // How much it flashes, and in what colour.
    hit_stop(game, shatters ? 0.16f : 0.06f);
    camera_shake(world, shatters ? 6 : 2);
    particles_emit(world, at, 40 * sprite->frame,
                   (EmitParticles){sprite->tint, 0xff8030, .size = 1.5f, .lifespan = 1,
                                   .speed = 340, .drag = 4, .stretch = 0.06f, .blend = BLEND_ADD});
    if (!shatters) {
        return;
    }
    particles_emit(world, at, 24,
                   (EmitParticles){sprite->tint, .size = 14, .speed = 180, .gravity = 140,
                                   .drag = 2, .spin = 720, .glows = true, .image = IMAGE_BITS,
                                   .cell = CELL_SHARD});
    screen_effect(game, FX_SHOCK_WAVE, .at = at, .seconds = 0.6f);
    entity_destroy(world, crystal);
    if (++game->state.shattered % CRYSTALS == 0) {
        game->outcome = OUTCOME_WON; // This ends --autoplay. A player goes on to the next room.
        slow_motion(game, 0.25f, 1.2f);
        scene_transition(game, SCENE_CRYPT, .seconds = 0.7f, .center = camera_project(world, at));
    }
}

// A dash is a push toward the nearest crystal, which the wisp then glances off.
static void steer(Game *game, World *world, const Input *input)
{
    const Entity wisp = entity_with(world, HAS_MOVE);
    Move *move = &world->move[wisp];
    vec3s *at = &world->transform[wisp].position;
    *at = VEC3(glm_clamp(at->x, -220, 220), glm_clamp(at->y, -125, 100)); // Inside the walls.
    const vec2s stick = input_stick(input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    move->direction = VEC3(stick.x, stick.y);
    const bool dashes = input_pressed(input, INPUT_CONFIRM) || input_pressed(input, INPUT_CLICK);
    float nearest = INFINITY;
    EACH (world, e, HAS_SPRITE | HAS_LIGHT) {
        const vec3s way = glms_vec3_sub(position_of(world, e), *at);
        const float distance = e == wisp ? INFINITY : glms_vec3_norm(way);
        world->sprite[e].params.x = fmaxf(world->sprite[e].params.x - 5 * TICK, 0); // The flash.
        if (distance < 18 && glms_vec3_dot(move->push, way) > 35 * distance) {
            move->push = glms_vec3_scale_as(VEC3(-way.x - way.y, way.x - way.y), 420);
            strike(game, e, position_of(world, e));
        } else if (dashes && distance < nearest) {
            nearest = distance;
            move->push = glms_vec3_scale_as(way, 900);
        }
    }
}

void game_tick(Game *game)
{
    RUN(sys_screen_effects);
    steer(game, &game->world, &game->input);
    RUN(sys_particles);
    RUN(sys_sprite);
    RUN(sys_move);
    RUN(sys_transform);
    RUN(sys_camera_follow);
    RUN(sys_trails);
    RUN(sys_slow_motion);
    RUN(sys_camera);
    RUN(sys_touch);
    RUN(sys_transition);
    ui_text(game, VEC2(320, 336), 0xffe8c0, ALIGN_CENTER, 1, "%s",
            ui_device_hint(game, "{confirm}: dash", "{confirm}: dash", "A: dash").text);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_camera_bounds);
    DRAW(sys_sprite_shaders);
    DRAW(sys_draw_sprites);
    DRAW(sys_draw_trails);
    DRAW(sys_draw_particles);
    DRAW(sys_draw_darkness);
    DRAW(sys_draw_screen_effects);
    DRAW(sys_draw_transition);
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    input_hold(input, INPUT_CONFIRM, game->ticks % 24 == 0);
}
