// Virtual gamepads and a keyboard, whose events reach the game through SDL and the bindings.
#pragma once

#include "play.h"

#include "devices.h"

typedef struct {
    SDL_Joystick *joystick; // NULL while it is unplugged.
    float rumble;           // The strength of its last rumble, from 0 to 1.
    int rumbles;            // How many have begun.
} VirtualPad;

static SDL_Joystick *pad;            // The one from pad_plug_in().
static void (*after_pad_tick)(void); // Optional, such as for a recording.

static inline void pad_ticks(int count)
{
    for (int i = 0; i < count; i++) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            devices_handle(game, &event, VEC2(1280, 720));
        }
        game_step(game, devices_input(game));
        if (after_pad_tick) {
            after_pad_tick();
        }
    }
}

static inline void pad_tap_on(SDL_Joystick *joystick, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        assert_int_equal(SDL_JoystickSetVirtualButton(joystick, button, (Uint8)down), 0);
        pad_ticks(3);
    }
}

static inline void pad_tap(SDL_GameControllerButton button)
{
    pad_tap_on(pad, button);
}

static inline void key_set_down(SDL_Scancode key, bool down)
{
    const SDL_Event event = {
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {key}}};
    devices_handle(game, &event, VEC2(1280, 720));
}

static inline void key_tap(SDL_Scancode key)
{
    for (int down = 1; down >= 0; down--) {
        key_set_down(key, down);
        pad_ticks(3);
    }
}

static inline void pads_begin(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); // No real ones.
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
}

static inline SDL_Joystick *pad_open(int index)
{
    SDL_Joystick *joystick = SDL_JoystickOpen(index);
    assert_non_null(joystick);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -32768); // At rest.
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -32768);
    return joystick;
}

// For a game with one gamepad.
static inline void pad_plug_in(void)
{
    pads_begin();
    pad = pad_open(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                             SDL_CONTROLLER_AXIS_MAX, 15, 0));
}

static inline void pad_unplug(void)
{
    SDL_JoystickClose(pad);
    SDL_Quit();
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static inline int SDLCALL pad_note_rumble(void *userdata, Uint16 low, Uint16 high)
{
    VirtualPad *shaken = userdata;
    shaken->rumbles += low || high;
    shaken->rumble = low || high ? (float)low / UINT16_MAX : shaken->rumble;
    return 0;
}

// For several, after pads_begin(). Pads with the same name are of the same model.
static inline void pad_attach(VirtualPad *attached, const char *name)
{
    const SDL_VirtualJoystickDesc description = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                 SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                 SDL_CONTROLLER_AXIS_MAX,
                                                 .nbuttons = 15,
                                                 .name = name,
                                                 .userdata = attached,
                                                 .Rumble = pad_note_rumble};
    attached->joystick = pad_open(SDL_JoystickAttachVirtualEx(&description));
    pad_ticks(1);
}

static inline void pad_detach(VirtualPad *attached)
{
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(attached->joystick)) {
        assert_true(++index < SDL_NumJoysticks());
    }
    SDL_JoystickClose(attached->joystick);
    attached->joystick = NULL;
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    pad_ticks(1);
}
#endif
