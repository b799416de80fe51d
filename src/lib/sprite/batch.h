// Collects the textured rectangles of a 2D picture, and draws them back to front, with one draw
// call for each run of one texture. Pixel art stays crisp at any scale: texels blend only across
// the one pixel where they meet, and things move by whole pixels of the window, so nothing
// shimmers.
#pragma once

#include "base/sort.h"
#include "gfx/canvas.h"
#include "gfx/frame.h"
#include "math/view.h"
#include "sprite/texture.h"

// Part of a texture, and its place in the world. With `across` of {width, 0} and `down` of
// {0, -height} it is upright and unscaled.
typedef struct {
    vec2s origin;       // Lands on a whole pixel. Patches that share one can meet with no seam.
    vec2s corner;       // From the origin to the top left corner of `source`.
    vec2s across, down; // Its top edge and its left edge.
    vec2s follow;       // The share of the camera's position that it takes on: 1 - parallax.
    Rect source;        // In texels. Nothing from outside it can bleed in.
    Color tint;         // Multiplies it.
    float flash;        // From 0 to 1: how far it then turns white.
    unsigned texture;   // The id of a Texture.
    int layer;          // Higher is in front. Then `depth` decides, and then the order of adding.
    float depth;
} Patch;

// It starts zeroed.
typedef struct {
    Color background; // If it isn't black, the next draw first fills the frame with it.
    Patch *patches;
    int patches_count, patches_capacity;
    SortBuffers sort;
    bool opened;
    unsigned program, vertex_array, buffer;
} Batch;

void batch_add(Batch *batch, Patch patch);

// Places a patch by a world matrix: its origin, corner and edges are in the matrix's own space.
void batch_add_at(Batch *batch, const mat4s *matrix, Patch patch);

// Draws what was added, and forgets it. The view must look along -Z, and may be rolled.
void batch_draw(Batch *batch, const View *view, Frame *frame);
void batch_free(Batch *batch);
