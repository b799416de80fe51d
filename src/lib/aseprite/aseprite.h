// A sprite sheet's frames, tags and slices. This reads the JSON that Aseprite exports, and native.h
// reads its own files. Playing needs no state but a time:
//
//     const int tag = aseprite_find_tag(&sheet, "run");
//     const AsepriteFrame *frame = &sheet.frames[aseprite_frame_at(&sheet, tag, seconds)];
//
// Lengths are in pixels, and Y points down.
#pragma once

#include "base/file.h"
#include "base/names.h"

// A sheet past any of these is refused.
enum {
    ASEPRITE_MAX_FRAMES = 1 << 16,
    ASEPRITE_MAX_TAGS = 1 << 12, // And as many slices.
    ASEPRITE_MAX_NAME_BYTES = 127,
    ASEPRITE_MAX_NUMBER = 65535, // Pixels, milliseconds or repeats, as in Aseprite itself.
};

typedef struct {
    int x, y, width, height;     // In the image.
    int full_width, full_height; // Of the sprite before it was trimmed.
    int left, top; // In the untrimmed sprite. Flipped, `left` becomes full_width - left - width.
    float milliseconds; // A whole number.
} AsepriteFrame;

#define ASEPRITE_DIRECTIONS(X) \
    X(ASEPRITE_FORWARD)        \
    X(ASEPRITE_REVERSE)        \
    X(ASEPRITE_PINGPONG)       \
    X(ASEPRITE_PINGPONG_REVERSE)
typedef enum { ASEPRITE_DIRECTIONS(AS_ENUM) } AsepriteDirection;

typedef struct {
    char name[ASEPRITE_MAX_NAME_BYTES + 1];
    int first, last; // Frames, both included.
    AsepriteDirection direction;
    int repeat; // Passes before it stops; a ping-pong's way back is another. 0 loops for ever.
    float milliseconds; // For each frame. With 0, each has its own duration.
} AsepriteTag;

typedef struct {
    int x, y, width, height;
} AsepriteBox;

// A named box in the untrimmed sprite, such as a hit box, as it is at its first key.
typedef struct {
    char name[ASEPRITE_MAX_NAME_BYTES + 1];
    int x, y, width, height;
    AsepriteBox center; // Of a nine-slice, from the box's top left. Otherwise it is all zero.
} AsepriteSlice;

typedef struct {
    char image[MAX_PATH_BYTES]; // A path for the sheet's own FileReader. The file may be missing.
    AsepriteFrame *frames;      // At least one.
    int frames_count;
    AsepriteTag *tags;
    int tags_count;
    AsepriteSlice *slices;
    int slices_count;
} AsepriteSheet;

// `read` is asset_read or file_read. The error names the file and the cause, and leaves `sheet`
// empty. A missing image is only a warning.
bool aseprite_load(const char *path, FileReader *read, AsepriteSheet *sheet, Error *error);
void aseprite_free(AsepriteSheet *sheet);

// The first tag of this name, whatever its case, spaces, hyphens or underscores, or -1.
int aseprite_find_tag(const AsepriteSheet *sheet, const char *name);

// The variant of `name` that is nearest to the direction (x, y): "Walk Left", "walk_north" and
// "WalkDownRight" are all variants of "walk". `mirror` says whether to flip it, as when there is a
// right and no left. With no variants, it is aseprite_find_tag(), and art is taken to face right.
int aseprite_find_facing(const AsepriteSheet *sheet, const char *name, float x, float y,
                         bool *mirror);

// The frame that shows `seconds` after a tag starts. One that is over stays on its last frame.
// The tag -1 loops the whole sheet.
int aseprite_frame_at(const AsepriteSheet *sheet, int tag, double seconds);

// How long a tag lasts with all its repeats, or one round of a tag that loops.
double aseprite_seconds(const AsepriteSheet *sheet, int tag);
