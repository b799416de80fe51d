// Places flat pictures in the world, and queues them for the painter from back to front. Under an
// orthographic camera they move by whole pixels of the window, so that pixel art doesn't shimmer.
// A 3D scene that was drawn earlier in the frame hides those that are behind it.
#pragma once

#include "gfx/painter.h"
#include "math/view.h"

// Part of a texture, in the XY plane of some matrix. With `across` of {width, 0} and `down` of
// {0, -height} it is upright and unscaled.
typedef struct {
    vec2s origin;       // Lands on a whole pixel. Patches that share one can meet with no seam.
    vec2s corner;       // From the origin to the top left corner of `source`.
    vec2s across, down; // Its top edge and its left edge.
    Rect source;        // This and the next three are as in a ScreenQuad.
    Color tint;
    Color shade; // It is never more opaque than `tint`.
    unsigned texture;
    vec2s follow; // The share of a 2D camera's position that it takes on: 1 - parallax.
    bool pinned;  // It is placed from the middle of the view, and no 3D scene hides it.
    int layer;    // Higher is in front. Then `depth` decides, and then the order of adding.
    float depth;  // Under a 3D camera the distance takes its place, unless it is -INFINITY.
    Blend blend;  // This and the next two are as in a ScreenQuad.
    unsigned program;
    vec4s params;
    bool unlit; // A dark scene leaves it as it is.
} SpritePatch;

// How an orthographic view, or the screen, puts a point on the frame's pixels.
typedef struct {
    vec3s to_pixels[2]; // For X and for Y.
    vec2s scroll;       // The whole pixel at the frame's lower left corner.
} PixelGrid;

// What one system needs to add patches to a frame.
typedef struct {
    Painter *painter;
    Frame *frame;
    View view;
    mat4s to_clip;
    bool is_2d;         // The view is orthographic, and looks along -Z.
    float pinned_scale; // Pixels for each unit: a world unit if `is_2d`, or else a canvas unit.
    PixelGrid grids[2]; // For what is in the world, and for what is pinned.
    vec2s pixel;        // Its size in clip space.
} PatchQueue;

// As floorf(value + 0.5f), which is a slow call. Adding 3 << 22 leaves a float no room for a
// fraction.
ALWAYS_INLINE float nearest_whole(float value)
{
    const float even = value + 12582912.0f - 12582912.0f;
    return even + (value - even >= 0.5f ? 1.0f : 0.0f);
}

// From the world to OpenGL's clip space.
mat4s view_matrix(const View *view);

PatchQueue patches_begin(Painter *painter, View view, Frame *frame);
void patches_add(const PatchQueue *queue, const mat4s *matrix, const SpritePatch *patch);

// frame_sees() for what may be pinned. A minimap or a monitor leaves out the HUD: whatever is
// pinned, in no group, and not in a backdrop's negative layer.
static inline bool patch_is_seen(const Frame *frame, uint32_t groups, bool pinned, int layer)
{
    return frame_sees(frame, groups) && !(frame->is_inset && pinned && !groups && layer >= 0);
}

// The layer of the patch that a quad was made from.
int patch_layer(const ScreenQuad *quad);

// For quads that aren't patches, but go among them: one that lacks only its corners, and the matrix
// that takes the world near `origin` to clip space. It scrolls by whole pixels, as patches do.
ScreenQuad patches_quad(const PatchQueue *queue, const SpritePatch *patch, vec3s origin);
mat4s patches_to_clip(const PatchQueue *queue, vec3s origin);

// Fills the frame with a colour, unless that is black or the frame has a background already.
void patches_fill_background(const PatchQueue *queue, Color color);

// Queues the frame's 3D scene, to go over its background and behind every patch.
void patches_queue_scene(Painter *painter, const Frame *frame);

// Sets the frame's `depth` from its 3D scene. That takes time, so only those that need it ask.
void patches_resolve_depth(Frame *frame);
