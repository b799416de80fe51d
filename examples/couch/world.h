#pragma once

#define MAX_ENTITIES 63

#include "com_camera.h"
#include "com_options.h"
#include "draw_shapes.h"
#include "players.h"
#include "ui.h"

typedef struct {
    int player, pusher; // The pusher touched it last, and scores if it falls.
    vec3s speed;
} Puck;
#define PUCK_FIELDS FIELD_UP_TO(Puck, player, 3), FIELD_UP_TO(Puck, pusher, 3), FIELD(Puck, speed)

#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Puck, puck, PUCK)                \
    X(Camera, camera, CAMERA)
#define RESOURCES(X)               \
    X(Inkwell, inkwell)            \
    X(Widgets, widgets)            \
    X(PlayerInputs, player_inputs) \
    X(OptionsNotice, options_notice)
#define PART_STATES(X)           \
    X(Ui, ui, UI)                \
    X(Players, players, PLAYERS) \
    X(OptionsMenu, options_menu, OPTIONS_MENU)
