#include "hints.h"

#include "devices.h"

#include "platform/bindings.h"

#include <string.h>

// The group that a hint names: the wanted one, unless the game binds nothing there.
static int group_for(int action, int wanted)
{
    for (int i = -1; i < GROUP_COUNT; i++) {
        if (bindings_count(default_keymap.rows[action], i < 0 ? wanted : i)) {
            return i < 0 ? wanted : i;
        }
    }
    return GROUP_NONE;
}

// Returns NULL if the action has no touch button or stick.
static const char *touch_label(int action)
{
    for (int i = 0; i < MAX_BINDINGS; i++) {
        const Binding binding = default_keymap.rows[action][i];
        if (binding.source == SOURCE_TOUCH) {
            return touch_layout[binding.code].label;
        }
        if (binding.source == SOURCE_TOUCH_AXIS) {
            return touch_layout[TOUCH_LEFT_STICK + binding.code / 2].label;
        }
    }
    return NULL;
}

static Name name_for(const Game *game, HintDevice device, const char *action_name)
{
    const int action = names_find((Names)NAMES(INPUTS), action_name);
    if (action >= 0 && device.is_touch && touch_label(action)) {
        Name name;
        SDL_utf8strlcpy(name.text, touch_label(action), sizeof name.text);
        return name;
    }
    const int wanted = device.is_gamepad ? GROUP_GAMEPAD : device.key_set;
    if (action < 0 || group_for(action, wanted) == GROUP_NONE) {
        log_warning_once("a hint names {%s}, which is no row of INPUTS with a key or a button",
                         action_name);
        return (Name){"?"};
    }
    const Controls *controls = game->resources->controls;
    const Binding *row = controls->keymap.rows[action];
    const int at =
        bindings_find(row, bindings_count(row, wanted) ? wanted : group_for(action, wanted), 0);
    return at < 0 ? (Name){"—"} : binding_name(row[at], &controls->layout, device.family);
}

KeyHint ui_hint_for(const Game *game, HintDevice device, const char *text)
{
    KeyHint hint = {""};
    size_t length = 0;
    while (*text) {
        const char *end = *text == '{' ? strchr(text, '}') : NULL;
        if (end) {
            Name action;
            SDL_snprintf(action.text, sizeof action.text, "%.*s", (int)(end - text - 1), text + 1);
            length =
                SDL_strlcat(hint.text, name_for(game, device, action.text).text, sizeof hint.text);
        } else {
            length = SDL_strlcat(hint.text, (char[]){*text, '\0'}, sizeof hint.text);
        }
        text = (end ? end : text) + 1;
    }
    if (length >= sizeof hint.text) {
        log_warning_once("a hint is cut short at %d bytes: \"%.30s\"", COUNT(hint.text) - 1,
                         hint.text);
    }
    return hint;
}

KeyHint ui_hint(const Game *game, const char *text)
{
    const PadFamily family = pad_family(game->resources->controls->gamepad_in_use);
    const Device device = game->input.device;
    return ui_hint_for(
        game, (HintDevice){device == DEVICE_GAMEPAD, family, 0, device == DEVICE_TOUCH}, text);
}

KeyHint ui_device_hint(const Game *game, const char *keys, const char *gamepad, const char *touch)
{
    if (game->input.device == DEVICE_TOUCH) {
        return ui_hint(game, touch);
    }
    return ui_hint(game, game->input.device == DEVICE_GAMEPAD ? gamepad : keys);
}
