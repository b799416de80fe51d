// A picture in the XY plane, one world unit to a pixel. The entity's Transform moves, turns and
// scales it. Images are the rows of IMAGES in ids.h, and a clip is a tag of an Aseprite sheet.
//
//     ADD(bat, Sprite, IMAGE_BAT, "fly", .layer = 1);
//
// Needs: com_camera.
#pragma once

#include "sprite/sheet.h"
#include "types.h"

typedef struct {
    ImageId image;
    char clip[32]; // Empty, it shows `frame`. To change it, use sprite_play().
    int frame;
    float seconds; // Into the clip.
    float speed;   // Of the clip.
    int layer;     // Higher is in front. Within a layer, so is a later row of IMAGES.
    vec2s anchor;  // Its point that lies on the entity: {0, -1} is the middle of its lower edge.
    Color tint;    // Multiplies its colours.
    float opacity;
    float flash;         // From 0 to 1: how white it is. It dies away in a fifth of a second.
    bool flip_x, flip_y; // About the anchor.
    bool y_sorted; // For top-down games: it goes in front of those in its layer that are higher up.
    bool pinned;   // Its position is measured from the middle of the view, as in a HUD.
} Sprite;
#define SPRITE_FIELDS                                                                  \
    FIELD_ENUM(Sprite, image, IMAGES), FIELD_TEXT(Sprite, clip), FIELD(Sprite, frame), \
        FIELD(Sprite, seconds), FIELD_OR(Sprite, speed, 1), FIELD(Sprite, layer),      \
        FIELD(Sprite, anchor), FIELD_COLOR_OR(Sprite, tint, 0xffffff),                 \
        FIELD_OR(Sprite, opacity, 1), FIELD(Sprite, flash), FIELD(Sprite, flip_x),     \
        FIELD(Sprite, flip_y), FIELD(Sprite, y_sorted), FIELD(Sprite, pinned)

// Starts a clip, unless it is the one that is playing.
void sprite_play(World *world, Entity e, const char *clip);

// Plays the variant of a clip that faces nearest to `direction`, such as "walk_left" for "walk",
// and flips it if need be.
void sprite_play_facing(Game *game, Entity e, const char *clip, vec2s direction);

// Whether the clip has played to its end, or for one that loops, once round.
bool sprite_is_over(const Game *game, Entity e);

// The frame of its sheet that it shows now.
int sprite_frame(const Game *game, Entity e);

// A resource.
typedef struct {
    Batch batch;
    bool loaded[IMAGE_COUNT];
    Sheet sheets[IMAGE_COUNT];
} Sprites;
void sprites_free(Sprites *sprites);

// It is read at the first call, and kept.
Sheet *sprites_sheet(const Game *game, ImageId image);
