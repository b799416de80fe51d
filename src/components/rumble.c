#include "devices.h"

enum { MAX_RUMBLE_SECONDS = 60 }; // SDL allows no more than about this.

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// SDL 2 can't rumble in a browser, and doesn't tell which of the browser's gamepads one is. It
// numbers them in the order that they were connected, so the page keeps that order too.
// clang-format off
EM_JS(void, page_watch_pads, (void), {
    Module.padOrder = [];
    if (globalThis.addEventListener) {
        globalThis.addEventListener("gamepadconnected", (event) => Module.padOrder.push(event.gamepad.index));
    }
})
EM_JS(void, page_rumble, (int number, float strength, int duration), {
    const order = (pad) => Module.padOrder.lastIndexOf(pad.index);
    const pad = Array.from(navigator.getGamepads()).filter(Boolean).sort((a, b) => order(a) - order(b))[number];
    if (pad && pad.vibrationActuator && pad.vibrationActuator.playEffect) {
        const effect = {duration, strongMagnitude: strength, weakMagnitude: strength};
        pad.vibrationActuator.playEffect("dual-rumble", effect).catch(() => {});
    }
})
// clang-format on

__attribute__((constructor)) static void watch_pads(void)
{
    page_watch_pads();
}

static void shake_pad(SDL_JoystickID pad, float strength, Uint32 milliseconds)
{
    for (int number = 0; number < SDL_NumJoysticks(); number++) {
        if (SDL_JoystickGetDeviceInstanceID(number) == pad) {
            page_rumble(number, strength, (int)MIN(milliseconds, 5000)); // Browsers refuse more.
        }
    }
}
#else
static void shake_pad(SDL_JoystickID pad, float strength, Uint32 milliseconds)
{
    const Uint16 speed = (Uint16)(strength * UINT16_MAX);
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(pad), speed, speed, milliseconds);
}
#endif

void rumble(Game *game, int player, float strength, float seconds)
{
    const Resources *resources = game->resources;
    if (player < 0 || player >= MAX_INPUT_PLAYERS) {
        log_warning_once("rumble() has no player %d: they are numbered from 0 to %d", player,
                         MAX_INPUT_PLAYERS - 1);
        return;
    }
    const SDL_JoystickID pad = resources->controls->player_pads[player];
    if (resources->is_live && resources->options.rumble && pad >= 0) {
        const Uint32 milliseconds = (Uint32)(1000 * fminf(fmaxf(seconds, 0), MAX_RUMBLE_SECONDS));
        // To SDL, a time of 0 would mean for ever.
        shake_pad(pad, milliseconds ? fminf(fmaxf(strength, 0), 1) : 0, milliseconds);
    }
}
