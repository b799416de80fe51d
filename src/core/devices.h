// Input from the player's own hands, as against a replay or a bot. It is apart from core.h, so
// that a game's code sees neither SDL nor the names in platform/controls.h.
#pragma once

#include "core.h"

#include "platform/controls.h"

extern const Keymap default_keymap; // From INPUTS. The one in use is resources->controls->keymap.

// Give the first each event, and give game_step() the result of the second.
void devices_handle(Game *game, const SDL_Event *event, vec2s window_size);
Input devices_input(Game *game);

// The part `players` defines the first two, and com_options the third. Each has a default.
void players_handle(const Controls *controls, const SDL_Event *event, vec2s window_size);
void players_take(Game *game, Input *input);
void keymap_load(Game *game);

// The part ui_text_field defines these. Their defaults do nothing.
bool typing_take_event(Game *game, const SDL_Event *event); // If true, play doesn't get it.
void typing_follow(Game *game, SDL_Window *window);         // The app calls it in each frame.
