// The picture that is being drawn: where it goes, what it has so far, and what that has cost.
#pragma once

#include "base/color.h"
#include "base/names.h"
#include "math/vec.h"

#define QUALITIES(X) \
    X(QUALITY_HIGH)  \
    X(QUALITY_LOW)
typedef enum { QUALITIES(AS_ENUM) } Quality;

enum { MAX_VIEWS = 8 }; // Cameras that draw in one picture.

typedef struct Frame {
    unsigned target; // A framebuffer; 0 is the window.
    int target_width, target_height;
    int x, y, width, height; // Pixels of the target, inside any black bars.
    vec2s canvas_size;       // The size of those pixels in canvas units.
    uint32_t number;         // It counts the pictures.
    Quality quality;
    float blend;     // How far this picture is from the last tick toward the newest, from 0 to 1.
    int view;        // Which of the picture's cameras is drawing, counted from 0.
    uint32_t groups; // What that camera sees. frame_sees() explains it.
    unsigned monitors[MAX_VIEWS]; // Textures that cameras have drawn into, by Camera.monitor.
    vec3s camera_shift; // Moves the camera for this picture only, to keep it within bounds.

    bool has_background;          // Something fills the picture, so later steps must not clear it.
    bool is_gathering;            // The 3D renderer has begun, and is taking meshes.
    const struct Surface *scene;  // The finished 3D scene, or NULL.
    const struct Surface *source; // Where that scene was drawn, which may be multisampled.
    unsigned depth;               // The scene's depth as a texture, once something needs it.
    unsigned light_map;           // The lights of a dark 2D scene as a texture, or 0.
    void (*draw_last)(struct Frame *frame); // If it is set, it draws over the canvas.

    const struct Game *game; // For the calls that draw with no entity. src/lib doesn't look inside.
    int draw_calls;
    int triangles;
} Frame;

// Whether the camera sees a thing that is in these groups. Each is a bit, and none means the first.
static inline bool frame_sees(const Frame *frame, uint32_t groups)
{
    return (groups ? groups : 1) & (frame->groups ? frame->groups : 1);
}

// Clears a target of this many pixels, and fits the canvas to it.
Frame frame_begin(unsigned target, int width, int height);

// Draws to the frame's own pixels again, after drawing elsewhere.
void frame_bind(const Frame *frame);

// Returns false, and does nothing, if the colour is black or the frame has a background already.
bool frame_fill_background(Frame *frame, Color color);
