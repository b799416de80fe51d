// Draws each Sprite that has a `shader` through a file of your own. The shaders are the rows of
// SPRITE_SHADERS in ids.h, and docs/shaders.md shows how to write one.
//
//     ADD(bat, Sprite, IMAGE_BAT, .shader = SHADER_FLASH, .params = {0.5f, 1, 0, 0});
#pragma once

#include "com_sprite.h"

// A resource.
typedef struct {
    bool loaded;
    unsigned programs[SHADER_COUNT];
} SpriteShaders;
void sprite_shaders_free(SpriteShaders *shaders);
