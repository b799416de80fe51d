// Used if the game hasn't taken the part ui_text_field.
#include "devices.h"

bool typing_take_event(Game *game, const SDL_Event *event)
{
    (void)game, (void)event;
    return false;
}

void typing_follow(Game *game, SDL_Window *window)
{
    (void)game, (void)window;
}
