#include "platform/keyboard.h"

#include "gfx/font.h"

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

// A keyboard for another script, such as Cyrillic or Hebrew, has the US letters printed on it too.
static bool is_latin(const KeyLayout *layout)
{
    int letters = 0;
    for (int scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_Z; scancode++) {
        letters += layout->keys[scancode] >= 'a' && layout->keys[scancode] <= 'z';
    }
    return letters > 26 / 2;
}

// Returns NULL if the key types no character that the font has. A dead key types none.
static const char *character_of(const KeyLayout *layout, int scancode)
{
    const SDL_Keycode key = layout->keys[scancode];
    const bool shows = key > ' ' && font_has((uint32_t)key);
    return shows && key_types_text(scancode) && is_latin(layout) ? SDL_GetKeyName(key) : NULL;
}

static const char *us_name(int scancode)
{
    // clang-format off
    switch (scancode) {
    case SDL_SCANCODE_ESCAPE: return "Esc";
    case SDL_SCANCODE_RETURN: return "Enter";
    case SDL_SCANCODE_LEFT:   return "←";
    case SDL_SCANCODE_RIGHT:  return "→";
    case SDL_SCANCODE_UP:     return "↑";
    case SDL_SCANCODE_DOWN:   return "↓";
    default:                  return SDL_GetScancodeName((SDL_Scancode)scancode);
    }
    // clang-format on
}

Name key_name(const KeyLayout *layout, int scancode)
{
    const char *character = character_of(layout, scancode);
    Name name;
    SDL_strlcpy(name.text, character ? character : us_name(scancode), sizeof name.text);
    return name;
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
