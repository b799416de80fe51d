// Plays the duel with each kind of device, through SDL's events and the bindings.
#include "fingers.h"
#include "pad.h"
#include "screen.h"

#include "app/replay.h"

enum { HERO, SLIME };
enum { SLASH, FIREBALL, TONIC, MOONLIT, THUNDER };
static const vec2s portraits[] = {{126, 70}, {514, 70}};
static const vec2s log_middle = {320, 70};
static const State *state;

// This seed deals Thunder, two Tonics and two Moonlits.
static void begin_duel(void)
{
    fingers_begin(5, SCENE_DUEL);
    state = &game->state;
    assert_true(state->hand[0] == THUNDER && state->hand[1] == TONIC && state->hand[3] == MOONLIT);
}

static void handle(SDL_Event event)
{
    devices_handle(game, &event, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
    pad_ticks(2);
}

static void mouse(bool down, vec2s at)
{
    handle((SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .state = down,
                                  .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}});
}

static void mouse_drag(vec2s from, vec2s to)
{
    mouse(true, from);
    handle((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y}});
    mouse(false, to);
}

static bool mouse_plays(const char *card, int who)
{
    const int held = state->held;
    vec2s at;
    if (ui_find(game, card, &at)) {
        mouse_drag(at, portraits[who]);
    }
    return state->held < held;
}

static void mouse_click(const char *label)
{
    mouse_drag(widget_middle(label), widget_middle(label));
}

static float log_scroll(void)
{
    const UiSpot *spot = game->ui.screen.spots;
    while (!spot->is_list) {
        spot++;
    }
    return spot->scroll;
}

static Replay replay;

static void record(void)
{
    replay_record(&replay, game);
}

TEST(a_mouse_and_a_keyboard_win_under_a_typed_name_and_it_replays)
{
    begin(5, SCENE_DUEL);
    state = &game->state;
    replay_start(&replay, game, SCENE_DUEL, "test");
    after_pad_tick = record;
    pad_ticks(1);
    mouse_click("Type your name");
    handle((SDL_Event){.text = {SDL_TEXTINPUT, .text = "Zoë [mana]"}});
    pad_ticks(10);
    assert_false(mouse_plays("Thunder", HERO));
    while (game->outcome == OUTCOME_PLAYING) {
        if (!mouse_plays("Moonlit", HERO) && !mouse_plays("Thunder", SLIME) &&
            !mouse_plays("Fireball", SLIME) && !mouse_plays("Slash", SLIME) &&
            !mouse_plays("Tonic", HERO)) {
            mouse_click("End turn");
        }
    }
    assert_int_equal(game->outcome, OUTCOME_WON);
    assert_string_equal(state->name, "Zoë [mana]");
    mouse_drag(log_middle, log_middle);
    handle((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -1}});
    assert_near(log_scroll(), 30, 0);
    assert_true(draw(320, 180, QUALITY_HIGH).triangles > 500);
    after_pad_tick = NULL;

    Error error;
    const uint64_t hash = game_hash(game);
    replay_finish(&replay, game);
    assert_true(replay_save(&replay, scratch_path("duel.replay"), &error));
    replay_free(&replay);
    assert_true(replay_load(&replay, scratch_path("duel.replay"), &error));
    begin(5, SCENE_DUEL);
    while (game->ticks < replay.ticks) {
        game_step(game, replay_input(&replay, game));
    }
    assert_true(game_hash(game) == hash && log_scroll() == 30);
    replay_free(&replay);
}

TEST(keys_play_a_card_and_end_the_turn)
{
    begin_duel();
    key_tap(SDL_SCANCODE_RETURN);
    key_tap(SDL_SCANCODE_RETURN);
    assert_true(state->hp[SLIME] == 12 && state->mana == 0 && state->held == 4);
    key_tap(SDL_SCANCODE_SPACE); // The Tonic is too dear now.
    assert_int_equal(ui_carried(game), -1);
    key_tap(SDL_SCANCODE_RIGHT);
    key_tap(SDL_SCANCODE_RIGHT);
    key_tap(SDL_SCANCODE_UP);
    key_tap(SDL_SCANCODE_RETURN);
    assert_true(state->hp[HERO] == 14 && state->held == 5);
}

TEST(a_gamepad_spells_a_name_and_plays_a_card)
{
    pad_plug_in();
    begin_duel();
    pad_ticks(1); // It is opened.
    const SDL_GameControllerButton a = SDL_CONTROLLER_BUTTON_A;
    const SDL_GameControllerButton down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    const SDL_GameControllerButton left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    const SDL_GameControllerButton taps[] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP, a, down, down, a, down, left, a, a};
    for (int i = 0; i < COUNT(taps); i++) {
        pad_tap(taps[i]);
    }
    assert_string_equal(state->name, "B");
    assert_true(state->log[0] == MOONLIT && state->mana == 5);
    SDL_JoystickClose(pad);
}

static void finger_drag(vec2s from, vec2s to)
{
    for (int i = 0; i <= 4; i++) {
        finger_put(POINTING_FINGER, glms_vec2_lerp(from, to, (float)i / 4));
        fingers_wait(2);
    }
    finger_lift(POINTING_FINGER);
    fingers_wait(2);
}

TEST(a_finger_drags_and_taps_cards_and_scrolls_the_log)
{
    begin_duel();
    finger_drag(widget_middle("Moonlit"), portraits[HERO]);
    assert_int_equal(state->mana, 5);
    finger_tap_widget("Thunder");
    finger_tap(portraits[SLIME]);
    assert_int_equal(state->hp[SLIME], 12);
    finger_drag(widget_middle("Moonlit"), portraits[HERO]);
    finger_drag(widget_middle("Tonic"), portraits[HERO]);
    finger_drag(widget_middle("Tonic"), portraits[HERO]);
    for (int i = 0; i < 4; i++) {
        finger_tap_widget("End turn");
    }
    assert_int_equal(game->outcome, OUTCOME_LOST);
    finger_drag(log_middle, VEC2(320, 38));
    assert_near(log_scroll(), 32, 1);
    finger_tap_widget("Try again");
    assert_int_equal(state->hp[HERO], 20);
}

// The window is 800 by 360, so a list in its top right corner is 80 right of its place.
TEST(a_list_is_clipped_to_the_pixel_where_its_anchor_puts_it)
{
    enum { WIDTH = 800, HEIGHT = 360, RED = 0xff0000 };
    begin(5, SCENE_DUEL);
    canvas_clear(&game->resources->canvas);
    UI_COLUMN (game, .anchor = {1, -1}, .width = 100, .height = 50, .scrolls = true) {
        UI_ROW (game, .width = 100, .height = 200, .offset = {-20, -5}, .color = RED) {
        }
    }
    canvas_rect(&game->resources->canvas, (Rect){0, 300, 1, 1}, RED); // It isn't clipped.
    draw(WIDTH, HEIGHT, QUALITY_LOW);
    static uint8_t pixels[HEIGHT][WIDTH][4];
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const uint8_t *pixel = pixels[HEIGHT - 1 - y][x];
            const bool is_red = pixel[0] == 255 && pixel[1] == 0;
            const bool is_in_list = x >= 692 && x < 772 && y >= 8 && y < 58;
            if (is_red != (is_in_list || (x == 80 && y == 300))) {
                FAIL("the pixel at {%d, %d} is wrong", x, y);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_mouse_and_a_keyboard_win_under_a_typed_name_and_it_replays),
        PLAYED(keys_play_a_card_and_end_the_turn),
        PLAYED(a_gamepad_spells_a_name_and_plays_a_card),
        PLAYED(a_finger_drags_and_taps_cards_and_scrolls_the_log),
        PLAYED(a_list_is_clipped_to_the_pixel_where_its_anchor_puts_it),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
