#include "core.h"

#include "platform/controls.h"

#include <string.h>

#define AS_BINDINGS(id, ...) [id] = {__VA_ARGS__},
static const Binding bindings[INPUT_COUNT][MAX_BINDINGS] = {INPUTS(AS_BINDINGS)};

static Name first_key_of(const Game *game, const char *action_name)
{
    const int action = names_find((Names)NAMES(INPUTS), action_name);
    for (int i = 0; action >= 0 && i < MAX_BINDINGS; i++) {
        if (bindings[action][i].source == SOURCE_KEY) {
            return key_name(&game->resources->key_layout, bindings[action][i].code);
        }
    }
    log_warning_once("a hint names {%s}, which is no row of INPUTS with a key", action_name);
    return (Name){"?"};
}

KeyHint ui_hint(const Game *game, const char *text)
{
    KeyHint hint = {""};
    size_t length = 0;
    while (*text) {
        const char *end = *text == '{' ? strchr(text, '}') : NULL;
        if (end) {
            Name action;
            SDL_snprintf(action.text, sizeof action.text, "%.*s", (int)(end - text - 1), text + 1);
            length = SDL_strlcat(hint.text, first_key_of(game, action.text).text, sizeof hint.text);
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

KeyHint ui_device_hint(const Game *game, const char *keys, const char *gamepad, const char *touch)
{
    if (game->input.device == DEVICE_TOUCH) {
        return ui_hint(game, touch);
    }
    return ui_hint(game, game->input.device == DEVICE_GAMEPAD ? gamepad : keys);
}
