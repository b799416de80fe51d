// What a gamepad has printed on its buttons, for telling the player which one to press.
#pragma once

#include "base/common.h"

// A gamepad that SDL doesn't know counts as an Xbox one, since most others copy its labels.
typedef enum { PAD_FAMILY_XBOX, PAD_FAMILY_PLAYSTATION, PAD_FAMILY_NINTENDO } PadFamily;

// `instance` is an SDL_JoystickID.
PadFamily pad_family(int32_t instance);

// For an SDL_GameControllerButton: "A" or "Cross". The built-in font can show every name.
const char *pad_button_name(PadFamily family, int button);

// For one direction of an SDL_GameControllerAxis: "L stick ←", "RT" or "R2".
const char *pad_axis_name(PadFamily family, int axis, int sign);
