// Used if the game hasn't the part `players`. Its one player holds the gamepad that is in use.
#include "devices.h"

void players_handle(const Controls *controls, const SDL_Event *event, vec2s window_size)
{
    (void)controls, (void)event, (void)window_size;
}

void players_take(Game *game, Input *input)
{
    Controls *controls = game->resources->controls;
    for (int i = 0; i < MAX_INPUT_PLAYERS; i++) {
        controls->player_pads[i] =
            !i && input->device == DEVICE_GAMEPAD ? controls->gamepad_in_use : -1;
    }
}
