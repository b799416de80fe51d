// The frames of a sprite: an Aseprite file, its exported JSON, or a plain image that may be cut
// into cells. Only sheet_frame() needs OpenGL. Lengths are in pixels, and Y points down.
#pragma once

#include "aseprite/aseprite.h"
#include "image/image.h"
#include "sprite/patch.h"

typedef struct {
    int x, y;
} SheetLengths;

// The edges of a nine-slice, which keep their thickness as its middle stretches.
typedef struct {
    int left, top, right, bottom;
} SheetBorder;

// A clip that is given in code. It plays just as a tag does.
typedef struct {
    const char *name;
    int first, last;  // Cells, counted from 0 along each row. Both are included.
    int milliseconds; // For each cell. If left out, it is 100, or what the Aseprite file says.
    AsepriteDirection direction;
    int repeat; // Passes before it stops. If left out, it loops.
} SheetClip;
#define SHEET_CLIPS(...) ((const SheetClip[]){__VA_ARGS__, {0}})

// How to read a sheet. All but the path may be left out.
typedef struct {
    const char *path;
    SheetLengths cell;    // Cuts the picture into cells of this size.
    SheetLengths margin;  // From the picture's top left to the first cell's.
    SheetLengths spacing; // Between cells.
    SheetBorder border;   // It takes the place of an Aseprite file's nine-slice.
    const SheetClip *clips;
} SheetSource;

typedef struct {
    AsepriteSheet aseprite; // Whichever kind of file it is from.
    SpriteTexture texture;
    AsepriteBox skin; // The part of a frame that is drawn as a nine-slice, with this border.
    SheetBorder border;
    bool is_placeholder;
} SpriteSheet;

// What a sprite shows at one moment, whichever kind of file it is from.
typedef struct {
    unsigned texture;
    AsepriteFrame box;
    bool flip_x, flip_y;
} SpriteFrame;

// A frame that isn't trimmed.
static inline AsepriteFrame sheet_box(int x, int y, int width, int height)
{
    return (AsepriteFrame){x, y, width, height, width, height};
}

// An asset. A bad file gives one warning and the placeholder, and an empty path gives it with no
// warning.
SpriteSheet sheet_load(const SheetSource *source);

// A native Aseprite file, or else its JSON. The error names the file and the cause.
bool sheet_read(const char *path, FileReader *read, SpriteSheet *sheet, Error *error);

// One frame. The sheet takes over the pixels.
SpriteSheet sheet_of_image(Image image);
void sheet_free(SpriteSheet *sheet);

// Frames past the last start again. The first call sends the image to the GPU.
static inline SpriteFrame sheet_frame(SpriteSheet *sheet, int index)
{
    const int count = sheet->aseprite.frames_count;
    SpriteTexture *texture = &sheet->texture;
    return (SpriteFrame){texture->image.pixels ? texture_id(texture) : texture->id,
                         sheet->aseprite.frames[index < count ? MAX(index, 0) : index % count]};
}

// A white, upright patch of a frame. `anchor` is the point of the untrimmed frame that lies at
// {0, 0}: from {-1, -1} at the bottom left to {1, 1}.
ALWAYS_INLINE SpritePatch sheet_patch(SpriteFrame frame, vec2s anchor)
{
    const AsepriteFrame box = frame.box;
    const vec2s pivot = {(float)box.full_width * (1 + anchor.x) / 2,
                         (float)box.full_height * (1 - anchor.y) / 2};
    // The origin lands on a whole pixel, so it takes the fraction of a texel that an odd size has.
    const vec2s whole_texels = {nearest_whole(pivot.x - 0.5f), nearest_whole(pivot.y - 0.5f)};
    return (SpritePatch){
        .origin = {whole_texels.x - pivot.x, pivot.y - whole_texels.y},
        .corner = {(float)box.left - whole_texels.x, whole_texels.y - (float)box.top},
        .across = {(float)box.width, 0},
        .down = {0, (float)-box.height},
        .source = {(float)box.x, (float)box.y, (float)box.width, (float)box.height},
        .tint = 0xffffff,
        .texture = frame.texture,
    };
}
