#include "platform/bindings.h"

#include "gfx/font.h"

int binding_group(Binding binding)
{
    switch (binding.source) {
    case SOURCE_KEY:
        return clamp_int(binding.key_set, 0, MAX_KEY_SETS - 1);
    case SOURCE_MOUSE:
    case SOURCE_MOUSE_ONLY:
    case SOURCE_WHEEL:
        return 0;
    case SOURCE_PAD:
    case SOURCE_AXIS:
        return GROUP_GAMEPAD;
    default:
        return GROUP_NONE;
    }
}

int bindings_find(const Binding row[MAX_BINDINGS], int group, int index)
{
    for (int i = 0; i < MAX_BINDINGS; i++) {
        if (binding_group(row[i]) == group && index-- == 0) {
            return i;
        }
    }
    return -1;
}

int bindings_count(const Binding row[MAX_BINDINGS], int group)
{
    int count = 0;
    for (int i = 0; i < MAX_BINDINGS; i++) {
        count += binding_group(row[i]) == group;
    }
    return count;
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

Name binding_name(Binding binding, const KeyLayout *layout, PadFamily family)
{
    static const char *const clicks[] = {"Left click", "Middle click", "Right click"};
    Name name = binding.source == SOURCE_KEY ? key_name(layout, binding.code) : (Name){""};
    const char *text = NULL;
    if (binding.source == SOURCE_PAD) {
        text = pad_button_name(family, binding.code);
    } else if (binding.source == SOURCE_AXIS) {
        text = pad_axis_name(family, binding.code, binding.sign);
    } else if (binding.source == SOURCE_WHEEL) {
        text = binding.sign < 0 ? "Wheel ↓" : "Wheel ↑";
    } else if (binding.source != SOURCE_KEY && binding.code > 0 && binding.code <= COUNT(clicks)) {
        text = clicks[binding.code - SDL_BUTTON_LEFT];
    }
    if (text) {
        SDL_strlcpy(name.text, text, sizeof name.text);
    } else if (!name.text[0]) {
        SDL_snprintf(name.text, sizeof name.text, "%s %d",
                     binding.source == SOURCE_KEY ? "Key" : "Mouse", binding.code);
    }
    return name;
}
