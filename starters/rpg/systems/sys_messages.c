// Passes the chains' messages to the dialogue box one by one, after any conversation that is open.
// The pause key drops them, and skips a conversation to its next choice.
#include "core.h"

void sys_messages(Game *game)
{
    State *state = &game->state;
    Line *lines = state->dialogue;
    if (is_talking(game) && input_pressed(&game->input, INPUT_PAUSE)) {
        dialogue_skip(game);
        memset(lines, 0, sizeof state->dialogue);
        game->resources->widgets.event = UI_USED;
    }
    if (dialogue_is_open(game)) {
        return;
    }
    if (state->is_reading) {
        memmove(lines, lines + 1, (MAX_LINES - 1) * sizeof *lines);
        lines[MAX_LINES - 1] = (Line){0};
    }
    state->is_reading = lines[0].text[0];
    if (state->is_reading) {
        dialogue_say(game, lines[0].speaker, lines[0].text);
    }
}
