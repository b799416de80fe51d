// Rewords the sign that names a key, while the player uses touch.
#include "core.h"

#include <string.h>

#define FOR_KEYS "← → to run\nSpace to jump" // As the map has it.
#define FOR_TOUCH "← → to run\nA to jump"

void sys_signs(Game *game)
{
    World *world = &game->world;
    const bool touch = game->input.device == DEVICE_TOUCH;
    EACH (world, e, HAS_TEXT) {
        if (strcmp(world->text[e].text, touch ? FOR_KEYS : FOR_TOUCH) == 0) {
            text_set(world, e, "%s", touch ? FOR_TOUCH : FOR_KEYS);
        }
    }
}
