#pragma once

#define MAX_BUNNIES 100000
#define MAX_ENTITIES (MAX_BUNNIES + 1)

#include "com_camera.h"
#include "com_image.h"
#include "com_sprite.h"

typedef struct {
    vec2s velocity; // Pixels a second.
} Bunny;
#define BUNNY_FIELDS FIELD(Bunny, velocity)

#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Bunny, bunny, BUNNY)             \
    X(Camera, camera, CAMERA)          \
    X(Sprite, sprite, SPRITE)
#define RESOURCES(X)  \
    X(Images, images) \
    X(Sprites, sprites)
