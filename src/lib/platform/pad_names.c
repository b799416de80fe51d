#include "platform/pad_names.h"

#include <SDL.h>

PadFamily pad_family(int32_t instance)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(instance);
    switch (pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_FAMILY_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return PAD_FAMILY_NINTENDO;
    default:
        break;
    }
    // A browser gives SDL only a name, which has the maker's USB vendor id in it.
    const char *name = pad ? SDL_JoystickName(SDL_GameControllerGetJoystick(pad)) : NULL;
    return name && SDL_strstr(name, "054c") ? PAD_FAMILY_PLAYSTATION : PAD_FAMILY_XBOX;
}

// A row has a name for each family, or one for all. SDL numbers a Nintendo pad's face buttons by
// their labels, and not by their places, so its A is PAD(A).
static const char *const button_names[SDL_CONTROLLER_BUTTON_MAX][3] = {
    [SDL_CONTROLLER_BUTTON_A] = {"A", "Cross", "A"},
    [SDL_CONTROLLER_BUTTON_B] = {"B", "Circle", "B"},
    [SDL_CONTROLLER_BUTTON_X] = {"X", "Square", "X"},
    [SDL_CONTROLLER_BUTTON_Y] = {"Y", "Triangle", "Y"},
    [SDL_CONTROLLER_BUTTON_BACK] = {"Back", "Share", "Minus"},
    [SDL_CONTROLLER_BUTTON_GUIDE] = {"Guide", "PS", "Home"},
    [SDL_CONTROLLER_BUTTON_START] = {"Start", "Options", "Plus"},
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {"LS", "L3", "LS"},
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {"RS", "R3", "RS"},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {"LB", "L1", "L"},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {"RB", "R1", "R"},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {"D-pad ↑"},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {"D-pad ↓"},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {"D-pad ←"},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {"D-pad →"},
    [SDL_CONTROLLER_BUTTON_MISC1] = {"Share", "Mute", "Capture"},
    [SDL_CONTROLLER_BUTTON_PADDLE1] = {"P1"},
    [SDL_CONTROLLER_BUTTON_PADDLE2] = {"P3"},
    [SDL_CONTROLLER_BUTTON_PADDLE3] = {"P2"},
    [SDL_CONTROLLER_BUTTON_PADDLE4] = {"P4"},
    [SDL_CONTROLLER_BUTTON_TOUCHPAD] = {"Touchpad"},
};

const char *pad_button_name(PadFamily family, int button)
{
    if (button < 0 || button >= COUNT(button_names) || !button_names[button][0]) {
        return "?";
    }
    return button_names[button][button_names[button][family] ? family : 0];
}

const char *pad_axis_name(PadFamily family, int axis, int sign)
{
    static const char *const sticks[][2] = {{"L stick ←", "L stick →"},
                                            {"L stick ↑", "L stick ↓"},
                                            {"R stick ←", "R stick →"},
                                            {"R stick ↑", "R stick ↓"}};
    static const char *const triggers[][3] = {{"LT", "L2", "ZL"}, {"RT", "R2", "ZR"}};
    return axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT
               ? sticks[axis][sign >= 0]
               : triggers[axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT][family];
}
