// The screens that stop play: pause and options, and those that end a bounty or a run.
#include "blueprints/outfits.h"
#include "ui/screens.h"

void ui_pause(Game *game)
{
    Column column = dialog(game, "Paused", 220, 152);
    if (back_button(game, column_next(&column), "Resume") ||
        input_pressed(&game->input, INPUT_PAUSE)) {
        screen_open(game, SCREEN_NONE);
    }
    if (BUTTON(game, column_next(&column), "Options")) {
        screen_open(game, SCREEN_OPTIONS);
    }
    if (BUTTON(game, column_next(&column), "Quit to title")) {
        leave_for(game, SCENE_TITLE);
    }
    column.y += 6;
    const bool is_dead = game->state.next_screen == SCREEN_DEAD;
    column_text(game, &column, UI_DIM,
                is_dead ? "This run is over." : "You will continue from town.");
    ui_text(game, VEC2(CANVAS_WIDTH / 2.0f, 276), UI_TEXT, ALIGN_CENTER, 1, "%s",
            controls_hint(game, true).text);
}

void ui_options(Game *game)
{
    Column column = dialog(game, "Options", 240, 208);
    const Rect first = column_next(&column);
    column.y = options_menu(game, first, column.y - first.y, NULL);
    if (back_button(game, column_next(&column), "Back")) {
        screen_open(game, game->scene == SCENE_TITLE ? SCREEN_NONE : SCREEN_PAUSE);
    }
}

void ui_reward(Game *game)
{
    const Run *run = &game->state.run;
    const int bounty = clamp_int(run->bounties, 1, BOUNTIES) - 1;
    Column column = dialog(game, "Bounty collected", 280, 158);
    column_text(game, &column, UI_TEXT, "%s\nwill trouble nobody again.",
                outlaw_of(run->seed, bounty).name);
    column_text(game, &column, UI_ACCENT, "Reward: $%d", REWARD_GOLD(bounty));
    column_text(game, &column, UI_DIM, "%d down, %d to go", bounty + 1, BOUNTIES - 1 - bounty);
    column.y += 6;
    if (BUTTON(game, column_next(&column), "Ride back to town")) {
        leave_for(game, bounty + 1 < BOUNTIES ? SCENE_TOWN : SCENE_ENDING);
    }
}

void ui_dead(Game *game)
{
    Column column = dialog(game, "End of the trail", 260, 168);
    column_tally(game, &column);
    if (BUTTON(game, column_next(&column), "Try again")) {
        const uint32_t trial = game->state.run.flags & FLAG_TRIAL;
        run_start(game, game->state.run.seed);
        game->state.run.flags = trial;
        leave_for(game, SCENE_TOWN);
    }
    if (BUTTON(game, column_next(&column), "Title")) {
        leave_for(game, SCENE_TITLE);
    }
}

void ui_ending(Game *game)
{
    if (game->world.ticks > TICKS_PER_SECOND) { // Not at once, as that ends --autoplay.
        game->outcome = OUTCOME_WON;
    }
    canvas_panel(&game->resources->canvas, (Rect){30, 178, 220, 136}, UI_PANEL, UI_RIM);
    headline(game, VEC2(CANVAS_WIDTH / 2.0f, 14), 4, "Peace at last");
    Column column = {42, 188, 196};
    column_text(game, &column, UI_TEXT,
                "Not an outlaw left for miles.\nTonight the drinks are free.");
    column_tally(game, &column);
    if (back_button(game, column_next(&column), "Title")) {
        leave_for(game, SCENE_TITLE);
    }
}
