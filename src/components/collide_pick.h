// What is under the pointer, for any camera, and in whichever viewport it is.
//
//     const Hit hit = collide_pick(game, game->input.pointer, LAYER_CRATE | LAYER_WALL);
#pragma once

#include "com_collide.h"

// The nearest collider on `layers` that shows at a place on the canvas. In 2D, that is the one with
// the greatest Z.
Hit collide_pick(const Game *game, vec2s point, uint32_t layers);
