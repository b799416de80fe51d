// Break up the rocks before three of them hit you. All that you see is lines and shapes.
#include "core.h"

enum { ROCKS = 5, CYAN = 0x50f0ff, PINK = 0xff68c0, GOLD = 0xffd060 };
static const vec2s arena = {464, 232};
static const vec2s hull[] = {{10, 0}, {-7, 7}, {-3, 0}, {-7, -7}};

void sce_arena(Game *game)
{
    World *world = &game->world;
    game->state = (State){.lives = 3};
    ADD(spawn_at(world, VEC3(0, 10, 0)), Camera, .height = CANVAS_HEIGHT);
    ADD(spawn(world), Body, SHIP, 8);
    for (int i = 0; i < ROCKS; i++) {
        const vec3s at = {i % 2 ? 180 : -180, 40 * (float)i - 80, 0};
        ADD(spawn_at(world, at), Body, ROCK, 24, random_vec3(&world->play, 30));
    }
}

static void steer(World *world, Entity ship, const Input *input)
{
    const vec2s stick = input_stick(input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    Transform *place = &world->transform[ship];
    place->rotation = glms_quat_mul(place->rotation, rotation_degrees(0, 0, -270 * stick.x * TICK));
    const vec3s aim = glms_quat_rotatev(place->rotation, VEC3(1, 0, 0));
    vec3s *velocity = &world->body[ship].velocity;
    *velocity = vec3_along(glms_vec3_scale(*velocity, 0.98f), aim, 240 * stick.y * TICK);
    if (input_pressed(input, INPUT_FIRE)) {
        ADD(spawn_at(world, place->position), Body, SHOT, 2, glms_vec3_scale(aim, 320), 0.7f);
    }
}

// A shot breaks a rock in two, until it is small. The ship smashes it, and loses a life.
static void strike_rocks(Game *game, Entity e, bool is_ship)
{
    World *world = &game->world;
    EACH (world, rock, HAS_BODY) {
        const vec3s at = position_of(world, rock);
        const float size = world->body[rock].kind == ROCK ? world->body[rock].radius : 0;
        if (glms_vec3_distance(at, position_of(world, e)) < size) {
            ADD(spawn_at(world, at), Body, BLAST, 2 * size, .seconds = 0.5f);
            for (int i = 0; i < 2 && size > 9 && !is_ship; i++) {
                ADD(spawn_at(world, at), Body, ROCK, size * 0.6f, random_vec3(&world->play, 50));
            }
            game->state.score += is_ship ? 0 : 10;
            game->state.lives -= is_ship;
            entity_destroy(world, rock);
            entity_destroy(world, is_ship && game->state.lives ? 0 : e);
            return;
        }
    }
}

void game_tick(Game *game)
{
    World *world = &game->world;
    int rocks = 0;
    EACH (world, e, HAS_BODY) {
        Body *body = &world->body[e];
        vec3s *at = &world->transform[e].position;
        for (int i = 0; i < 2; i++) { // It bounces off the walls.
            const float beyond = fabsf(at->raw[i]) + body->radius - arena.raw[i] / 2;
            body->velocity.raw[i] *= beyond > 0 && at->raw[i] * body->velocity.raw[i] > 0 ? -1 : 1;
            at->raw[i] += body->velocity.raw[i] * TICK;
        }
        rocks += body->kind == ROCK;
        if (body->kind == SHIP) {
            steer(world, e, &game->input);
        }
        if (body->kind == SHIP || body->kind == SHOT) {
            strike_rocks(game, e, body->kind == SHIP);
        }
        body->seconds -= TICK;
        entity_destroy(world, body->seconds <= 0 ? e : 0);
    }
    RUN(sys_transform);
    RUN(sys_camera);
    RUN(sys_touch);

    Canvas *canvas = &game->resources->canvas;
    for (int i = 0; i < game->state.lives; i++) {
        canvas_polygon(canvas, VEC2(22 + 20 * (float)i, 17), hull, 4, (Pen){CYAN, .degrees = 90});
    }
    const float degrees = 360 * (float)game->state.score / (70 * ROCKS); // A rock is worth 70.
    canvas_circle(canvas, VEC2(458, 15), 8, (Pen){UI_RIM, .width = 1});
    canvas_arc(canvas, VEC2(458, 15), 8, 90, 90 - degrees, (Pen){GOLD, .width = 3});
    ui_text(game, VEC2(444, 2), UI_TEXT, ALIGN_RIGHT, 2, "%d", game->state.score);
    game->outcome = !game->state.lives ? OUTCOME_LOST : rocks ? OUTCOME_PLAYING : OUTCOME_WON;
    if (game->outcome != OUTCOME_PLAYING) {
        ui_text(game, VEC2(240, 110), GOLD, ALIGN_CENTER, 2, "%s\nEnter: play again",
                game->state.lives ? "All clear!" : "Wrecked");
        if (input_pressed(&game->input, INPUT_CLICK)) {
            scene_change(game, SCENE_ARENA);
        }
    }
}

// A dim fill, a blurred glow and a sharp outline.
static void draw_neon(Frame *frame, Entity e, const vec2s *points, int count, Color color)
{
    draw_polygon(frame, VEC3(0), points, count, (Pen){color_fade(color, 0.2f), .entity = e});
    draw_polygon(frame, VEC3(0), points, count, (Pen){color, .width = 2, .blur = 4, .entity = e});
    draw_polygon(frame, VEC3(0), points, count, (Pen){color, .width = 1.2f, .entity = e});
}

void game_draw(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    frame_fill_background(frame, UI_PANEL);
    draw_circle(frame, VEC3(-110, 30, 0), 80, (Pen){0x261858, .blur = 80});
    draw_circle(frame, VEC3(130, -40, 0), 70, (Pen){0x0c3050, .blur = 70});
    for (uint32_t i = 0; i < 150; i++) {
        const vec3s star = random_vec3(&(Random){i}, 330);
        draw_circle(frame, star, 0.3f + fabsf(star.z) / 600, (Pen){0x8090d0});
    }
    draw_rect(frame, VEC3(0), arena, (Pen){UI_RIM, .width = 1.5f, .corner = 8});
    EACH (world, e, HAS_BODY) {
        const Body *body = &world->body[e];
        if (body->kind == SHIP) {
            const float flame = input_held(&game->input, INPUT_UP) ? -14 : -4;
            draw_line(frame, VEC3(-4, 0, 0), VEC3(flame, 0, 0), (Pen){GOLD, 2, .entity = e});
            draw_neon(frame, e, hull, COUNT(hull), CYAN);
        } else if (body->kind == ROCK) {
            vec2s points[11];
            Random lumps = {e};
            for (int i = 0; i < COUNT(points); i++) {
                const vec2s spoke = {body->radius * random_float(&lumps, 0.7f, 1.2f), 0};
                const float turns = (float)i / COUNT(points) + (float)world->ticks / 900;
                points[i] = glms_vec2_rotate(spoke, 2 * GLM_PIf * turns);
            }
            draw_neon(frame, e, points, COUNT(points), PINK);
        } else if (body->kind == SHOT) {
            draw_line(frame, glms_vec3_divs(body->velocity, -30), VEC3(0),
                      (Pen){GOLD, .entity = e});
        } else {
            const float left = 2 * body->seconds;
            draw_circle(frame, VEC3(0), body->radius * (1 - left * left),
                        (Pen){GOLD, .width = 4 * left, .blur = 1, .entity = e, .layer = 1});
        }
    }
}
