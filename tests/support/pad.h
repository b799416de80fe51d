// A virtual gamepad, whose events reach the game through SDL and the bindings in ids.h.
#pragma once

#include "play.h"

#include "app/app.h"

static Controls controls;
static SDL_Joystick *pad;

static inline void pad_ticks(int count)
{
    for (int i = 0; i < count; i++) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            controls_handle(&controls, &event, VEC2(1280, 720));
        }
        game_step(game, controls_take(&controls));
    }
}

static inline void pad_tap(SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, (Uint8)down), 0);
        pad_ticks(3);
    }
}

static inline void pad_plug_in(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); // No real ones.
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                     SDL_CONTROLLER_AXIS_MAX, 15, 0));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -32768); // At rest.
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -32768);
    controls = app_controls();
}

static inline void pad_unplug(void)
{
    SDL_JoystickClose(pad);
    SDL_Quit();
}
