// The camera of the pictures that --check takes of flat things.
#pragma once

#include "gfx/canvas.h"
#include "types.h"

// Spawns a 2D camera that fits this much of the XY plane into the screenshot. The area is measured
// with Y down.
void camera_show_area(Game *game, Rect area, Color background);
