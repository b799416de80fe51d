// Plays a sound for whatever the menus and the dialogue box did in this tick.
#include "core.h"

void sys_click(Game *game)
{
    const UiEvent event = game->resources->widgets.event;
    if (event != UI_QUIET) {
        audio_play(game, event == UI_REFUSED ? SOUND_REFUSE : SOUND_CLICK);
    }
}
