// Shows several cameras at once, for a split screen, a minimap or a monitor. game_draw() is called
// once for each. docs/cameras.md is the manual. These members of a Camera ask for it:
//
//     .viewport = {0, 0, 0.5f, 1}   Where it draws, in fractions of the picture from the top left.
//     .monitor = 1                  It draws into the texture that a Render or a Sprite with this
//                                   number shows. Its viewport is then its size, in canvases.
//     .groups = GROUP_MAP           The groups that it sees, as bits. None means the first bit.
//     .exclusive = true             It doesn't see the things that are in no group.
#pragma once

#include "com_camera.h"

#include "gfx/surface.h"

// The cameras that are in use. The main one is first, and is 0 if there is none. The others that
// have a viewport follow, from the back to the front, and then the monitors by their numbers.
typedef struct {
    Entity cameras[MAX_VIEWS];
    int count;
    int on_screen; // How many come before the monitors.
} ViewList;
ViewList views_list(const World *world);

// The camera that shows at a place on the canvas, such as game->input.pointer, or else the main
// one.
Entity camera_under(const World *world, vec2s point);

// For a HUD: a point of a camera's viewport on the canvas. {-1, -1} is its top left, and {0, 0} its
// middle. It sets the canvas's anchor, so that what is added next stays there in any window.
//
//     const vec2s top = camera_anchor(game, camera, VEC2(0, -0.9f));
//     ui_text(game, top, UI_TEXT, ALIGN_CENTER, 2, "Lap %d", lap);
vec2s camera_anchor(Game *game, Entity camera, vec2s anchor);

// A resource, by each monitor's number.
typedef struct {
    Surface drawn[MAX_VIEWS]; // Its first row is the lowest, as in any framebuffer.
    Surface shown[MAX_VIEWS]; // Turned over, as an image is stored.
} ViewTextures;
void view_textures_free(ViewTextures *textures);
