// Push the others out of the ring. Anyone may join or leave at any time.
#include "core.h"

enum { RING = 150, RADIUS = 17, GOAL = 5 };
static const Color colors[MAX_PLAYERS] = {0xff6478, 0x48c8ff, 0xffd050, 0x70e890};
static const vec3s corners[MAX_PLAYERS] = {{-1, 1, 0}, {1, 1, 0}, {-1, -1, 0}, {1, -1, 0}};

void sce_ring(Game *game)
{
    game->state = (State){0};
    game->outcome = OUTCOME_PLAYING;
    ADD(spawn_at(&game->world, VEC3(0, 0, 10)), Camera, .height = CANVAS_HEIGHT);
}

static void move_puck(Game *game, World *world, Entity e)
{
    Puck *puck = &world->puck[e];
    const Input *input = player_input(game, puck->player);
    const vec2s stick = input_stick(input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    const bool dashes = input_pressed(input, INPUT_DASH) && glms_vec3_norm(puck->speed) < 180;
    const vec3s push = glms_vec3_scale(VEC3(stick.x, stick.y, 0), dashes ? 320 : 5);
    puck->speed = vec3_along(push, puck->speed, 0.97f);
    transform_set_position(world, e, vec3_along(position_of(world, e), puck->speed, TICK));
    EACH (world, other, HAS_PUCK) {
        Puck *hit = &world->puck[other];
        const vec3s gap = glms_vec3_sub(position_of(world, other), position_of(world, e));
        const vec3s way = glms_vec3_normalize(gap);
        const float impact = glms_vec3_dot(glms_vec3_sub(puck->speed, hit->speed), way);
        if (glms_vec3_norm(gap) < 2 * RADIUS && impact > 0) {
            *hit =
                (Puck){hit->player, puck->player, vec3_along(hit->speed, way, impact * 1.3f + 60)};
            *puck = (Puck){puck->player, hit->player, vec3_along(puck->speed, way, -impact)};
            rumble(game, hit->player, impact / 400, 0.15f);
        }
    }
    if (input_pressed(input, INPUT_LEAVE)) {
        player_leave(game, puck->player);
        game->state.scores[puck->player] = 0;
        entity_destroy(world, e);
    } else if (glms_vec3_norm(position_of(world, e)) > RING + RADIUS) {
        rumble(game, puck->player, 1, 0.4f);
        const int score = game->state.scores[puck->pusher] += puck->pusher != puck->player;
        game->outcome = score >= GOAL ? OUTCOME_WON : game->outcome;
        entity_destroy(world, e);
    }
}

static void show_card(Game *game, Canvas *canvas, int player)
{
    const vec2s at = {320 + 246 * corners[player].x, 146 - 100 * corners[player].y};
    const bool has_joined = player_joined(game, player);
    const Color color = has_joined ? colors[player] : UI_DIM;
    const Rect card = {at.x - 64, at.y - 6, 128, 82};
    canvas_box(canvas, card, (Pen){color_fade(color, 0.18f), .corner = 10});
    const int score = game->state.scores[player];
    ui_text(game, at, color, ALIGN_CENTER, 2, score < GOAL ? "Player %d" : "%d wins!", player + 1);
    for (int i = 0; i < GOAL; i++) {
        const vec2s pip = {at.x + 16 * (float)(i - 2), at.y + 34};
        canvas_circle(canvas, pip, 5, (Pen){color_fade(color, i < score ? 1 : 0.2f)});
    }
    const int turn = (int)(game->ticks / TICKS_PER_SECOND % 3); // Shows each way to join in turn.
    KeyHint hint = ui_hint_for(game, (HintDevice){turn == 2, .key_set = turn}, "{confirm}: join");
    hint = has_joined ? player_hint(game, player, "{dash}: dash\n{leave}: leave") : hint;
    ui_text(game, VEC2(at.x, at.y + 45), UI_TEXT, ALIGN_CENTER, 1, "%s",
            player_is_unplugged(game, player) ? "Plug the pad back in" : hint.text);
}

void game_tick(Game *game)
{
    World *world = &game->world;
    game->ui.page ^= input_pressed(&game->input, INPUT_PAUSE);
    game->players.closed = game->ui.page;
    RUN(sys_players);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (player_joined(game, player) && !ref_get(world, game->state.pucks[player])) {
            const Builder puck = spawn_at(world, glms_vec3_scale(corners[player], 64));
            ADD(puck, Puck, player, player);
            game->state.pucks[player] = ref_to(world, built(puck));
        }
        show_card(game, &game->resources->canvas, player);
    }
    if (game->ui.page) {
        game->ui.page = !ui_options_with(game, OPTION_FULLSCREEN | OPTION_RUMBLE | OPTION_CONTROLS);
    } else if (game->outcome == OUTCOME_PLAYING) {
        EACH (world, e, HAS_PUCK) {
            move_puck(game, world, e);
        }
        RUN(sys_touch);
    } else if (BUTTON(game, {270, 168, 100, 24}, "Play again")) {
        scene_change(game, SCENE_RING);
    }
    RUN(sys_transform);
    RUN(sys_camera);
}

void game_draw(const Game *game, Frame *frame)
{
    frame_fill_background(frame, UI_PANEL);
    draw_circle(frame, VEC3(0), RING, (Pen){0x6048e0, .blur = 28});
    draw_circle(frame, VEC3(0), RING, (Pen){0x282450});
    draw_circle(frame, VEC3(0), RING, (Pen){0xc0b0ff, .width = 3});
    draw_circle(frame, VEC3(0), 70, (Pen){0x342e66, .width = 50});
    EACH (&game->world, e, HAS_PUCK) {
        const Color color = colors[game->world.puck[e].player];
        const vec3s lag = glms_vec3_divs(game->world.puck[e].speed, -8);
        const vec3s look = glms_vec3_scale_as(lag, -5);
        draw_line(frame, lag, VEC3(0), (Pen){color_fade(color, 0.4f), 24, .blur = 8, .entity = e});
        draw_circle(frame, VEC3(0), RADIUS, (Pen){color, .entity = e});
        for (int side = -1; side <= 1; side += 2) {
            const vec3s eye = {look.x + 6 * (float)side, look.y + 2, 0};
            draw_circle(frame, eye, 5, (Pen){0xffffff, .entity = e});
            draw_circle(frame, vec3_along(eye, look, 0.4f), 2.5f, (Pen){UI_PANEL, .entity = e});
        }
    }
}

// Each player joins, and then charges through the middle.
void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Input own = {.device = player ? DEVICE_GAMEPAD : DEVICE_KEYBOARD};
        const Entity puck = ref_get(&game->world, game->state.pucks[player]);
        input_tilt(&own, INPUT_LEFT, INPUT_RIGHT, -position_of(&game->world, puck).x / 40);
        input_tilt(&own, INPUT_DOWN, INPUT_UP, -position_of(&game->world, puck).y / 40);
        const InputAction action = player_joined(game, player) ? INPUT_DASH : INPUT_CONFIRM;
        input_hold(&own, action, (game->ticks + 1) % (31 + 7 * (uint32_t)player) == 0);
        player_play(input, player, own);
    }
}
