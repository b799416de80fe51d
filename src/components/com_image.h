// The game's images, and calls that draw one with no entity. Each is a row of IMAGES in ids.h: a
// file in assets/, and then any other members of a SheetSource (sprite/sheet.h).
//
//     X(IMAGE_BAT, "sprites/bat.aseprite")
//     X(IMAGE_HERO, "sprites/hero.png", .cell = {16, 16}, .clips = SHEET_CLIPS({"run", 4, 9}))
//     X(IMAGE_PANEL, "ui/panel.png", .border = {4, 4, 4, 4})
//
//     draw_image(frame, IMAGE_CARDS, at, (ImageStyle){.cell = 7, .degrees = 15});
#pragma once

#include "sprite/sheet.h"
#include "types.h"

// When it is written out in a call, what is left out gets its default. In a variable, C can't tell
// a zero from a member that is left out, so make a style that is kept or passed on with
// IMAGE_STYLE(.cell = 7, .opacity = fade).
typedef struct {
    int cell;      // A cell of a plain image, or a frame of an Aseprite file, counted from 0.
    float scale;   // 1 by default: a pixel for each unit.
    vec2s stretch; // More scaling, along each of its own axes. {1, 1} by default.
    float degrees; // Anticlockwise, about the anchor.
    vec2s anchor;  // Its point that lies at `at`: the middle by default, and {-1, 1} is top left.
    Color tint;    // Multiplies its colours. White by default.
    float opacity; // 1 by default.
    Blend blend;
    int layer;           // In the world, as for a Sprite.
    bool pinned;         // In the world: `at` is measured from the middle of the view.
    bool unlit;          // In the world: a dark scene leaves it as it is.
    bool flip_x, flip_y; // About the anchor.
    bool is_complete;    // No member is left out.
} ImageStyle;
#define IMAGE_STYLE(...) image_style_written(INITIALIZER(__VA_ARGS__), 0, (ImageStyle){__VA_ARGS__})

// In the world, from game_draw() or a system that draws.
#define draw_image(...) draw_image_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void draw_image_written(const char *call, Frame *frame, ImageId image, vec3s at, ImageStyle style);

// On the canvas, from a tick.
#define canvas_image(...) canvas_image_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void canvas_image_written(const char *call, Canvas *canvas, ImageId image, vec2s at,
                          ImageStyle style);

// Stretches an image over a rectangle of the canvas, but for its border, if it has one. The style's
// `scale` sets the size of the border, and it turns and flips about its middle.
#define canvas_nine_slice(...) canvas_nine_slice_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void canvas_nine_slice_written(const char *call, Canvas *canvas, ImageId image, Rect area,
                               ImageStyle style);

// These need no OpenGL, so a tick may call them. A bad file counts as one cell of 16 by 16.
vec2s image_size(const Game *game, ImageId image); // Of one cell, in pixels.
int image_cell_count(const Game *game, ImageId image);
SheetBorder image_border(const Game *game, ImageId image);

// The cell that shows `seconds` after a clip starts. The clip "" loops over all the cells.
int image_cell_at(const Game *game, ImageId image, const char *clip, float seconds);

// How long a clip lasts with all its repeats, or one round of a clip that loops.
float image_clip_seconds(const Game *game, ImageId image, const char *clip);

// "coin" gives IMAGE_COIN. An unknown name gives IMAGE_COUNT, which draws as the placeholder.
ImageId image_named(const char *name);

// Whether it has no file, as IMAGE_NONE and IMAGE_COUNT have none.
bool image_is_none(ImageId image);

// A resource.
typedef struct {
    SpriteSheet sheets[IMAGE_COUNT + 1]; // One that has no frames isn't loaded yet.
    bool are_uploaded;
} Images;
void images_free(Images *images);

// The rest is for the parts that draw images.

// The first call reads the file, and later ones use the cache.
SpriteSheet *image_sheet(const Game *game, ImageId image);

// The index of a clip among the sheet's tags. It is -1 for "", and with a warning for an unknown
// one.
int image_tag(const Game *game, ImageId image, const char *clip);

// Sends every image to the GPU, unless that is done. Loading one in play would drop a frame.
void images_upload(const Game *game);

// A cell's texture, and its place there. It needs OpenGL.
SpriteFrame image_frame(const Game *game, ImageId image, int cell);

// Completes the style that is this argument, counted from 0, of a call's text.
ImageStyle image_style_written(const char *call, int argument, ImageStyle written);
