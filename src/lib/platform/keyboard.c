#include "platform/keyboard.h"

#include <SDL_keyboard.h>

_Static_assert((int)KEY_PLACES == (int)SDL_NUM_SCANCODES, "A layout needs a key for each scancode");

KeyLayout key_layout_read(void)
{
    KeyLayout layout;
    for (int scancode = 0; scancode < KEY_PLACES; scancode++) {
        layout.keys[scancode] = SDL_GetKeyFromScancode((SDL_Scancode)scancode);
    }
    return layout;
}

// It goes by scancode, since a dead key such as ^ has no keycode.
bool key_types_text(int scancode)
{
    return (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_0) ||
           (scancode >= SDL_SCANCODE_SPACE && scancode <= SDL_SCANCODE_SLASH) ||
           (scancode >= SDL_SCANCODE_KP_DIVIDE && scancode <= SDL_SCANCODE_NONUSBACKSLASH &&
            scancode != SDL_SCANCODE_KP_ENTER) ||
           scancode == SDL_SCANCODE_INTERNATIONAL1 || scancode == SDL_SCANCODE_INTERNATIONAL3;
}
