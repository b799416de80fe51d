#include "devices.h"

_Static_assert((int)INPUT_COUNT <= (int)MAX_INPUTS, "INPUTS in ids.h has room for 31 rows");

#define AS_BINDINGS(id, ...) [id] = {__VA_ARGS__},
const Keymap default_keymap = {{INPUTS(AS_BINDINGS)}};

void devices_handle(Game *game, const SDL_Event *event, vec2s window_size)
{
    Controls *controls = game->resources->controls;
    controls->takes_text = game->resources->wants_text;
    if (typing_take_event(game, event)) {
        return;
    }
    controls_handle(controls, event, window_size);
    players_handle(controls, event, window_size);
}

Input devices_input(Game *game)
{
    Controls *controls = game->resources->controls;
    controls->heard = controls->listens ? controls->heard : (Binding){0};
    Input input = controls_take(controls);
    players_take(game, &input);
    controls->listens = false; // Until a tick asks again, so a menu that closes can't leave it set.
    game->resources->is_live = true;
    return input;
}
