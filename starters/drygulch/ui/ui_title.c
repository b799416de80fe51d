// The main menu, with its screens for the saved runs, the seed and the best scores.
#include "ui/screens.h"

#include <stdio.h>

static void start_new_run(Game *game)
{
    run_start(game, game->state.typed_seed);
    leave_for(game, SCENE_TOWN);
}

static void continue_run(Game *game, const Run *saved)
{
    run_start(game, saved->seed);
    game->state.run = game->state.replaces = *saved;
    leave_for(game, SCENE_TOWN);
}

void ui_restart(Game *game)
{
    Column column = dialog(game, "Start over?", 240, 136);
    column_text(game, &column, UI_TEXT, "Your saved run, with %d of %d bounties,\nwill be lost.",
                game->state.profile.run.bounties, BOUNTIES);
    if (back_button(game, column_next(&column), "Keep it")) {
        screen_open(game, SCREEN_NONE);
    }
    if (BUTTON(game, column_next(&column), "Start over")) {
        start_new_run(game);
        game->state.replaces = game->state.profile.run;
    }
}

void ui_runs(Game *game)
{
    Run runs[1 + OTHER_RUNS];
    const int count = list_runs(&game->state.profile, runs);
    Column column = dialog(game, "Which run?", 320, 78 + 26 * (float)count);
    for (int i = 0; i < count; i++) {
        char label[64];
        char seed[24];
        snprintf(label, sizeof label, "%d of %d bounties, $%d", runs[i].bounties, BOUNTIES,
                 run_attribute(&runs[i], ATTRIBUTE_GOLD));
        snprintf(seed, sizeof seed, "Seed %u", runs[i].seed);
        if (BUTTON(game, column_next(&column), label, seed)) {
            continue_run(game, &runs[i]);
        }
    }
    if (back_button(game, column_next(&column), "Back")) {
        screen_open(game, SCREEN_NONE);
    }
}

void ui_title(Game *game)
{
    State *state = &game->state;
    canvas_panel(&game->resources->canvas,
                 (Rect){30, 150, 170, state->profile.can_continue ? 176 : 150}, UI_PANEL, UI_RIM);
    const float scale = floorf(MIN(7, 580 / canvas_text_size(GAME_TITLE).x)); // To fit any title.
    headline(game, VEC2(32 + canvas_text_size(GAME_TITLE).x * scale / 2, 0), MAX(scale, 1),
             GAME_TITLE);
    ui_text(game, VEC2(34, 98), UI_TEXT, ALIGN_LEFT, 2, "Five outlaws. One life.");

    Column column = {42, 162, 146};
    if (state->profile.can_continue && BUTTON(game, column_next(&column), "Continue")) {
        Run runs[1 + OTHER_RUNS];
        if (list_runs(&state->profile, runs) > 1) {
            screen_open(game, SCREEN_RUNS);
        } else {
            continue_run(game, &runs[0]);
        }
    }
    if (BUTTON(game, column_next(&column), "New game")) {
        if (state->profile.can_continue) {
            screen_open(game, SCREEN_RESTART);
        } else {
            start_new_run(game);
        }
    }
    char seed[16];
    snprintf(seed, sizeof seed, "%u", state->typed_seed);
    if (BUTTON(game, column_next(&column), "Seed", seed)) {
        screen_open(game, SCREEN_SEED);
        state->typing = false;
    }
    if (BUTTON(game, column_next(&column), "Best scores")) {
        screen_open(game, SCREEN_SCORES);
    }
    if (BUTTON(game, column_next(&column), "Options")) {
        screen_open(game, SCREEN_OPTIONS);
    }
    game->quit |= BUTTON(game, column_next(&column), "Quit");
}

// The first digit replaces the seed that was there.
static void type_digit(State *state, uint32_t digit)
{
    const uint64_t longer = (state->typing ? (uint64_t)state->typed_seed * 10 : 0) + digit;
    state->typed_seed = longer <= UINT32_MAX ? (uint32_t)longer : state->typed_seed;
    state->typing = true;
}

// The digits are buttons too, so that a mouse or a gamepad is enough.
void ui_seed(Game *game)
{
    const Input *input = &game->input;
    uint32_t *seed = &game->state.typed_seed;
    Column column = dialog(game, "Seed", 264, 222);
    column_text(game, &column, UI_DIM, "The same seed gives the same maps and outlaws.");
    canvas_text(&game->resources->canvas, VEC2(CANVAS_WIDTH / 2.0f, column.y),
                (TextStyle){UI_TEXT, .align = ALIGN_CENTER, .scale = 3}, "%u", *seed);
    column.y += 44;

    const Rect keys = column_next(&column);
    for (uint32_t digit = 0; digit < 10; digit++) {
        const char label[] = {(char)('0' + digit), '\0'};
        const Rect key = {keys.x + 24 * (float)digit, keys.y, 20, keys.height};
        if (BUTTON(game, key, label) || input->typed == '0' + digit) {
            type_digit(&game->state, digit);
        }
    }
    if (BUTTON(game, column_next(&column), "Erase") || input_pressed(input, INPUT_ERASE)) {
        *seed /= 10;
        game->state.typing = true;
    }
    if (BUTTON(game, column_next(&column), "Default")) {
        *seed = game->seed;
        game->state.typing = false;
    }
    if (back_button(game, column_next(&column), "Done")) {
        screen_open(game, SCREEN_NONE);
    } else if (input->typed >= '0' && input->typed <= '9') {
        game->ui.focus = game->ui.count - 1; // So that Enter ends the typing.
    } else {
        const int step = input_pressed(input, INPUT_RIGHT) - input_pressed(input, INPUT_LEFT);
        game->ui.focus = clamp_int(game->ui.focus + step, 0, game->ui.count - 1);
    }
}

void ui_scores(Game *game)
{
    Column column = dialog(game, "Best scores", 320, 184);
    for (int i = 0; i < BEST_SCORES; i++) {
        const Score score = game->state.profile.best[i];
        if (score.points > 0) {
            column_text(game, &column, i ? UI_TEXT : UI_ACCENT,
                        "%d points  ·  %d of %d bounties  ·  seed %u", score.points, score.bounties,
                        BOUNTIES, score.seed);
        } else {
            column_text(game, &column, UI_DIM, "–");
        }
    }
    column.y += 6;
    if (back_button(game, column_next(&column), "Back")) {
        screen_open(game, SCREEN_NONE);
    }
}
