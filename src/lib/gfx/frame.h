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
    float blend; // How far this picture is from the last tick toward the newest, from 0 to 1.
    vec3s camera_shift; // Moves the camera for this picture only, to keep it within bounds.

    // The part `views` sets these. It draws each camera with a Frame of its own.
    int view;        // Counts them from 0, for whatever keeps a Surface for each.
    uint32_t camera; // The entity. 0 stands for the main camera.
    uint32_t groups; // As in its Camera, and so is the next.
    bool exclusive;
    bool is_inset;                // It is a monitor's, or lies over another view as a minimap does.
    unsigned monitors[MAX_VIEWS]; // Textures that cameras have drawn into, by Camera.monitor.
    vec2s monitor_sizes[MAX_VIEWS];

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

// Whether the camera sees a thing that is in these groups. Each is a bit.
static inline bool frame_sees(const Frame *frame, uint32_t groups)
{
    return groups ? groups & (frame->groups ? frame->groups : 1) : !frame->exclusive;
}

// Clears a target of this many pixels, and fits the canvas to it.
Frame frame_begin(unsigned target, int width, int height);

// Draws to the frame's own pixels again, after drawing elsewhere.
void frame_bind(const Frame *frame);

// Returns false, and does nothing, if the colour is black or the frame has a background already.
bool frame_fill_background(Frame *frame, Color color);
