// A camera, which looks along its own -Z. With a `fov` it has perspective. Without, it is
// orthographic and sees both in front and behind, so put it at what it looks at. The first one that
// is switched on is the one that is used, unless the part `views` shows several.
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
    bool unlit;          // Models show their plain colours, with no lights, shadows or fog.
    Ref hides;           // Of the models in this entity's tree, it sees only the shadows.
    Rect viewport;       // The rest need the part `views`, whose header explains them.
    int monitor;
    uint32_t groups;
    bool exclusive;
} Camera;
#define CAMERA_FIELDS                                                                      \
    FIELD_OR(Camera, height, 70), FIELD(Camera, wanted_height), FIELD(Camera, shake),      \
        FIELD(Camera, fov), FIELD(Camera, depth), FIELD_COLOR(Camera, background),         \
        FIELD(Camera, unlit), FIELD_REF(Camera, hides),                                    \
        FIELD_STRUCT(Camera, viewport, FIELD(Rect, x), FIELD(Rect, y), FIELD(Rect, width), \
                     FIELD(Rect, height)),                                                 \
        FIELD_UP_TO(Camera, monitor, MAX_VIEWS - 1), FIELD(Camera, groups),                \
        FIELD(Camera, exclusive)

// Its viewport, or with none, the whole picture.
Rect camera_area(const Camera *camera);

// The camera that fills the picture, or else the one with the largest viewport. 0 if there is none.
Entity camera_main(const World *world);

// The view for game logic, on a canvas of this size: without the shake, and as of this tick.
View camera_view(const World *world, vec2s canvas_size);
View camera_view_of(const World *world, Entity camera, vec2s canvas_size);

// The view to draw with: shaken, and between two ticks. And the camera that it is from.
View camera_view_for(const Game *game, const Frame *frame);
Entity camera_drawing(const Game *game, const Frame *frame);

// For picking: the view that shows at a place on the canvas, and that place as view_ray() takes it.
View camera_view_under(const World *world, vec2s point, vec2s *at);

// Where a point in the world shows on the canvas. One behind the camera is far off it.
vec2s camera_project(const World *world, vec3s point);
vec2s camera_project_by(const World *world, Entity camera, vec3s point);

// For 2D: the point at Z = 0 that shows at a place on the canvas, such as game->input.pointer.
vec3s camera_unproject(const World *world, vec2s point);

void camera_shake(World *world, float amount);
