// Used if the game has no com_options, so that the player can't have changed the bindings.
#include "devices.h"

void keymap_load(Game *game)
{
    game->resources->controls->keymap = default_keymap;
}
