// The screens that stop play: pause and options, and those that end a bounty or a run.
#include "blueprints/outfits.h"
#include "ui/screens.h"

void ui_pause(Game *game)
{
    UI_COLUMN (game, PANEL(220)) {
        dialog_heading(game, "Paused");
        if (back_button(game, "Resume") || input_pressed(&game->input, INPUT_PAUSE)) {
            screen_open(game, SCREEN_NONE);
        }
        if (BUTTON(game, .label = "Options")) {
            screen_open(game, SCREEN_OPTIONS);
        }
        if (BUTTON(game, .label = "Quit to title")) {
            leave_for(game, SCENE_TITLE);
        }
        const bool is_dead = game->state.next_screen == SCREEN_DEAD;
        column_text(game, UI_DIM, is_dead ? "This run is over." : "You will continue from town.");
    }
    ui_text(game, VEC2(CANVAS_WIDTH / 2.0f, 276), UI_TEXT, ALIGN_CENTER, 1, "%s",
            controls_hint(game, true).text);
}

void ui_options_screen(Game *game)
{
    canvas_fill(&game->resources->canvas, color_fade(UI_PANEL, 0.5f));
    if (ui_options(game) || input_pressed(&game->input, INPUT_BACK)) {
        screen_open(game, game->scene == SCENE_TITLE ? SCREEN_NONE : SCREEN_PAUSE);
    }
}

void ui_reward(Game *game)
{
    const Run *run = &game->state.run;
    const int bounty = clamp_int(run->bounties, 1, BOUNTIES) - 1;
    UI_COLUMN (game, PANEL(280)) {
        dialog_heading(game, "Bounty collected");
        column_text(game, UI_TEXT, "%s\nwill trouble nobody again.",
                    outlaw_of(run->seed, bounty).name);
        column_text(game, UI_ACCENT, "Reward: $%d", REWARD_GOLD(bounty));
        column_text(game, UI_DIM, "%d down, %d to go", bounty + 1, BOUNTIES - 1 - bounty);
        if (BUTTON(game, .label = "Ride back to town")) {
            leave_for(game, bounty + 1 < BOUNTIES ? SCENE_TOWN : SCENE_ENDING);
        }
    }
}

void ui_dead(Game *game)
{
    UI_COLUMN (game, PANEL(260)) {
        dialog_heading(game, "End of the trail");
        column_tally(game);
        if (BUTTON(game, .label = "Try again")) {
            const uint32_t trial = game->state.run.flags & FLAG_TRIAL;
            run_start(game, game->state.run.seed);
            game->state.run.flags = trial;
            leave_for(game, SCENE_TOWN);
        }
        if (BUTTON(game, .label = "Title")) {
            leave_for(game, SCENE_TITLE);
        }
    }
}

void ui_ending(Game *game)
{
    if (game->world.ticks > TICKS_PER_SECOND) { // Not at once, as that ends --autoplay.
        game->outcome = OUTCOME_WON;
    }
    headline(game, VEC2(CANVAS_WIDTH / 2.0f, 14), 4, "Peace at last");
    UI_COLUMN (game, PANEL(220), .at = {30, 178}) {
        column_text(game, UI_TEXT, "Not an outlaw left for miles.\nTonight the drinks are free.");
        column_tally(game);
        if (back_button(game, "Title")) {
            leave_for(game, SCENE_TITLE);
        }
    }
}
