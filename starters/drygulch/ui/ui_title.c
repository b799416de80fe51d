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
    UI_COLUMN (game, PANEL(240)) {
        dialog_heading(game, "Start over?");
        column_text(game, UI_TEXT, "Your saved run, with %d of %d bounties,\nwill be lost.",
                    game->state.profile.run.bounties, BOUNTIES);
        if (back_button(game, "Keep it")) {
            screen_open(game, SCREEN_NONE);
        }
        if (BUTTON(game, .label = "Start over")) {
            start_new_run(game);
            game->state.replaces = game->state.profile.run;
        }
    }
}

void ui_runs(Game *game)
{
    Run runs[1 + OTHER_RUNS];
    const int count = list_runs(&game->state.profile, runs);
    UI_COLUMN (game, PANEL(320)) {
        dialog_heading(game, "Which run?");
        for (int i = 0; i < count; i++) {
            char label[64];
            char seed[24];
            snprintf(label, sizeof label, "%d of %d bounties, $%d", runs[i].bounties, BOUNTIES,
                     run_attribute(&runs[i], ATTRIBUTE_GOLD));
            snprintf(seed, sizeof seed, "Seed %u", runs[i].seed);
            if (BUTTON(game, .label = label, .note = seed)) {
                continue_run(game, &runs[i]);
            }
        }
        if (back_button(game, "Back")) {
            screen_open(game, SCREEN_NONE);
        }
    }
}

void ui_title(Game *game)
{
    State *state = &game->state;
    const float scale = floorf(MIN(7, 580 / canvas_text_size(GAME_TITLE).x)); // To fit any title.
    headline(game, VEC2(32 + canvas_text_size(GAME_TITLE).x * scale / 2, 0), MAX(scale, 1),
             GAME_TITLE);
    ui_text(game, VEC2(34, 98), UI_TEXT, ALIGN_LEFT, 2, "Five outlaws. One life.");

    UI_COLUMN (game, PANEL(170), .at = {30, 150}) {
        if (state->profile.can_continue && BUTTON(game, .label = "Continue")) {
            Run runs[1 + OTHER_RUNS];
            if (list_runs(&state->profile, runs) > 1) {
                screen_open(game, SCREEN_RUNS);
            } else {
                continue_run(game, &runs[0]);
            }
        }
        if (BUTTON(game, .label = "New game")) {
            if (state->profile.can_continue) {
                screen_open(game, SCREEN_RESTART);
            } else {
                start_new_run(game);
            }
        }
        char seed[16];
        snprintf(seed, sizeof seed, "%u", state->typed_seed);
        if (BUTTON(game, .label = "Seed", .note = seed)) {
            screen_open(game, SCREEN_SEED);
            state->typing = false;
        }
        if (BUTTON(game, .label = "Best scores")) {
            screen_open(game, SCREEN_SCORES);
        }
        if (BUTTON(game, .label = "Options")) {
            screen_open(game, SCREEN_OPTIONS);
        }
        game->quit |= BUTTON(game, .label = "Quit");
    }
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
    UI_COLUMN (game, PANEL(272)) {
        dialog_heading(game, "Seed");
        column_text(game, UI_DIM, "The same seed gives the same maps and outlaws.");
        ui_label(game, (UiText){.size = 36, .align = ALIGN_CENTER}, "%u", *seed);
        UI_ROW (game, .justify = UI_MIDDLE) {
            for (uint32_t digit = 0; digit < 10; digit++) {
                const char label[] = {(char)('0' + digit), '\0'};
                if (BUTTON(game, {.width = 20}, label) || input->typed == '0' + digit) {
                    type_digit(&game->state, digit);
                }
            }
        }
        if (BUTTON(game, .label = "Erase") || input_pressed(input, INPUT_ERASE)) {
            *seed /= 10;
            game->state.typing = true;
        }
        if (BUTTON(game, .label = "Default")) {
            *seed = game->seed;
            game->state.typing = false;
        }
        if (back_button(game, "Done")) {
            screen_open(game, SCREEN_NONE);
        } else if (input->typed >= '0' && input->typed <= '9') {
            game->ui.focus = game->ui.count - 1; // So that Enter ends the typing.
        }
    }
}

void ui_scores(Game *game)
{
    UI_COLUMN (game, PANEL(320)) {
        dialog_heading(game, "Best scores");
        for (int i = 0; i < BEST_SCORES; i++) {
            const Score score = game->state.profile.best[i];
            if (score.points > 0) {
                column_text(game, i ? UI_TEXT : UI_ACCENT,
                            "%d points  ·  %d of %d bounties  ·  seed %u", score.points,
                            score.bounties, BOUNTIES, score.seed);
            } else {
                column_text(game, UI_DIM, "–");
            }
        }
        if (back_button(game, "Back")) {
            screen_open(game, SCREEN_NONE);
        }
    }
}
