#pragma once

#define MAX_ENTITIES 63

#include "com_camera.h"
#include "com_light.h"
#include "com_look_at.h"
#include "com_mimic.h"
#include "com_render.h"
#include "players.h"
#include "views.h"

// clang-format off
typedef struct { int player; Ref camera; float speed, yaw, laps; } Kart;
#define KART_FIELDS FIELD_UP_TO(Kart, player, 1), FIELD_REF(Kart, camera), FIELD(Kart, speed), \
    FIELD(Kart, yaw), FIELD(Kart, laps)
#define COMPONENTS(X) X(Transform, transform, TRANSFORM) X(Kart, kart, KART) X(Camera, camera, CAMERA) \
    X(Light, light, LIGHT) X(LookAt, look_at, LOOK_AT) X(Mimic, mimic, MIMIC) X(Render, render, RENDER)
#define POOLS(X) X(Sky, sky, SKY)
#define RESOURCES(X) X(Meshes, meshes) X(ViewTextures, view_textures) X(PlayerInputs, player_inputs)
#define PART_STATES(X) X(Players, players, PLAYERS)
