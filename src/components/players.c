#include "devices.h"

#include "platform/seats.h"

static bool is_player(int player)
{
    if (player < 0 || player >= MAX_PLAYERS) {
        log_warning_once("there is no player %d: they are numbered from 0 to %d", player,
                         MAX_PLAYERS - 1);
    }
    return player >= 0 && player < MAX_PLAYERS;
}

bool player_joined(const Game *game, int player)
{
    return is_player(player) && game->players.joined[player];
}

bool player_just_joined(const Game *game, int player)
{
    return player_joined(game, player) && game->players.arrived[player];
}

bool player_is_unplugged(const Game *game, int player)
{
    return player_joined(game, player) && game->input.players[player].unplugged;
}

int player_after(const Game *game, int player)
{
    do {
        player++;
    } while (player < MAX_PLAYERS && !game->players.joined[player]);
    return player;
}

int players_count(const Game *game)
{
    int count = 0;
    EACH_PLAYER (game, player) {
        count++;
    }
    return count;
}

void player_join(Game *game, int player)
{
    if (is_player(player)) {
        game->players.joined[player] = true;
    }
}

void player_leave(Game *game, int player)
{
    if (is_player(player)) {
        game->players.joined[player] = game->players.arrived[player] = false;
    }
}

const Input *player_input(const Game *game, int player)
{
    Input *input = &game->resources->player_inputs.inputs[is_player(player) ? player : MAX_PLAYERS];
    *input = (Input){.focus_lost = game->input.focus_lost};
    if (!player_joined(game, player)) {
        return input;
    }
    const InputShare *share = &game->input.players[player];
    memcpy(input->values, share->values, sizeof input->values);
    input->pressed = game->players.arrived[player] ? 0 : share->pressed;
    input->device = share->device;
    if (share->device != DEVICE_GAMEPAD && share->key_set == 0 && !share->unplugged) {
        input->pointer = game->input.pointer;
        input->margin = game->input.margin;
        input->look = game->input.look;
        input->wheel = game->input.wheel;
    }
    return input;
}

KeyHint player_hint(const Game *game, int player, const char *text)
{
    if (!player_joined(game, player)) {
        return ui_hint(game, text);
    }
    const InputShare *share = &game->input.players[player];
    const PadFamily family = pad_family(game->resources->controls->player_pads[player]);
    const bool is_gamepad = share->device == DEVICE_GAMEPAD || share->unplugged;
    const HintDevice device = {is_gamepad, family, share->key_set, share->device == DEVICE_TOUCH};
    return ui_hint_for(game, device, text);
}

void player_play(Input *input, int player, Input own)
{
    if (is_player(player)) {
        InputShare *share = &input->players[player];
        *share = (InputShare){.pressed = own.pressed, .device = own.device};
        memcpy(share->values, own.values, sizeof share->values);
    }
}

void player_inputs_free(PlayerInputs *inputs)
{
    (void)inputs;
}

void players_handle(const Controls *controls, const SDL_Event *event, vec2s window_size)
{
    seats_handle(controls, event, window_size);
}

void players_take(Game *game, Input *input)
{
    SeatRules rules = {.is_open = !game->players.closed, .join_action = INPUT_CONFIRM};
    EACH_PLAYER (game, player) {
        rules.joined |= 1U << player;
    }
    seats_take(game->resources->controls, rules, input->players);
    for (int player = 0; player < MAX_PLAYERS; player++) { // A press that joins works no widget.
        if (!game->players.joined[player]) {
            input->pressed &= ~input->players[player].pressed;
        }
    }
}
