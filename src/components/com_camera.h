// A camera, which looks along its own -Z. With a `fov` it has perspective. Without, it is
// orthographic and sees both in front and behind, so put it at what it looks at. The first one that
// is switched on is the one that is used.
#pragma once

#include "gfx/canvas.h"
#include "gfx/frame.h"
#include "math/view.h"
#include "types.h"

typedef struct {
    float height;        // If orthographic: world units from the canvas's top to its bottom.
    float wanted_height; // If not 0, `height` eases toward it.
    float shake;         // World units; it dies away. Only the picture shakes, not the game.
    float fov;           // Degrees from the canvas's top to its bottom, up to 170.
    float depth;         // How far it sees. 0 means VIEW_DEPTH.
    Color background;    // Behind flat things, unless a map has a colour of its own.
} Camera;
#define CAMERA_FIELDS                                                                 \
    FIELD_OR(Camera, height, 70), FIELD(Camera, wanted_height), FIELD(Camera, shake), \
        FIELD(Camera, fov), FIELD(Camera, depth), FIELD_COLOR(Camera, background)

// The view for game logic, on a canvas of this size: without the shake, and as of this tick.
View camera_view(const World *world, vec2s canvas_size);

// The view to draw with: shaken, and between two ticks.
View camera_view_for(const Game *game, const Frame *frame);

// Where a point in the world shows on the canvas. One behind the camera is far off it.
vec2s camera_project(const World *world, vec3s point);

// For 2D: the point at Z = 0 that shows at a place on the canvas, such as game->input.pointer.
vec3s camera_unproject(const World *world, vec2s point);

void camera_shake(World *world, float amount);

// For --check: spawns a 2D camera that fits this much of the XY plane into the screenshot. The area
// is measured with Y down.
void camera_show_area(Game *game, Rect area, Color background);
