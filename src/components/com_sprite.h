// A picture in the XY plane, one world unit to a pixel. The entity's Transform moves, turns and
// scales it. Images and their clips are the rows of IMAGES in ids.h, which com_image.h explains.
// com_billboard makes the same component stand in a 3D scene.
//
//     ADD(bat, Sprite, IMAGE_BAT, "fly", .layer = 1);
#pragma once

#include "com_image.h"

enum { MAX_CLIP_BYTES = 32 }; // Of a clip's name, with the final zero.

#define BILLBOARDS(X)                                    \
    X(BILLBOARD_Y)    /* Upright, and turned about Y. */ \
    X(BILLBOARD_FULL) /* Square to the camera. */        \
    X(BILLBOARD_NONE) /* As the entity is turned: a sign. */
typedef enum { BILLBOARDS(AS_ENUM) } BillboardKind;

// A game's own shaders are the rows of SPRITE_SHADERS in ids.h. They need com_sprite_shaders.
#ifndef SPRITE_SHADERS
#define SPRITE_SHADERS(X)
#endif
#define ALL_SPRITE_SHADERS(X)    \
    X(SHADER_NONE, .shader = "") \
    SPRITE_SHADERS(X)
typedef enum { ALL_SPRITE_SHADERS(AS_ENUM) SHADER_COUNT } SpriteShader;

typedef struct {
    ImageId image;
    char clip[MAX_CLIP_BYTES]; // If it is empty, `frame` shows. To change it, use sprite_play().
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
    float width, height;  // In pixels. One that is 0 follows from the picture.
    uint32_t flash_until; // The tick of the world at which the last sprite_flash() ends.
    bool unlit;           // It shows its own colours whatever the light, as a flame does.
    SpriteShader shader;  // For a flat one. A billboard ignores it.
    vec4s params;         // For the shader.

    // These need com_billboard.
    char region[32]; // Of the atlas, or images/REGION.png. It replaces `image`.
    BillboardKind billboard;
    Color xray; // Optional: it shows in this colour through what hides it.
    bool no_shadow;

    // These need the part `views`.
    uint32_t groups; // Which cameras see it.
    int monitor;     // If not 0, it shows the picture of the camera with this number.
} Sprite;
#define SPRITE_FIELDS                                                                  \
    FIELD_ENUM(Sprite, image, IMAGES), FIELD_TEXT(Sprite, clip), FIELD(Sprite, frame), \
        FIELD(Sprite, seconds), FIELD_OR(Sprite, speed, 1), FIELD(Sprite, layer),      \
        FIELD(Sprite, anchor), FIELD_COLOR_OR(Sprite, tint, 0xffffff),                 \
        FIELD_OR(Sprite, opacity, 1), FIELD(Sprite, flash), FIELD(Sprite, flip_x),     \
        FIELD(Sprite, flip_y), FIELD(Sprite, y_sorted), FIELD(Sprite, pinned),         \
        FIELD(Sprite, width), FIELD(Sprite, height), FIELD(Sprite, flash_until),       \
        FIELD(Sprite, unlit), FIELD_ENUM(Sprite, shader, ALL_SPRITE_SHADERS),          \
        FIELD(Sprite, params), FIELD_TEXT(Sprite, region),                             \
        FIELD_ENUM(Sprite, billboard, BILLBOARDS), FIELD_OPTIONAL_COLOR(Sprite, xray), \
        FIELD(Sprite, no_shadow), FIELD(Sprite, groups),                               \
        FIELD_UP_TO(Sprite, monitor, MAX_VIEWS - 1)

// Makes every Sprite under `root` flash white.
void sprite_flash(World *world, Entity root);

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
    bool is_drawn[MAX_ENTITIES + 1]; // By another system, in this frame: sys_draw_sprites skips it.
    const unsigned *programs;        // For each SpriteShader, from com_sprite_shaders, or NULL.
} Sprites;
void sprites_free(Sprites *sprites);

// The rest is for the parts that play and draw sprites.

// Sets `current` and zeroes `seconds`, unless `clip` is the one that is playing.
void sprite_start_clip(char current[MAX_CLIP_BYTES], float *seconds, const char *clip);

// How much its `width` and `height` stretch a frame.
vec2s sprite_stretch(const Sprite *sprite, AsepriteFrame box);

// How white it is now, from 0 to 1.
float sprite_whiteness(const World *world, Entity e);

// Whether this frame's camera sees it. One that shows a monitor needs that picture to be ready.
bool sprite_is_seen(const Sprite *sprite, const Frame *frame);

// What it shows if it has a `monitor`.
SpriteFrame sprite_monitor_frame(const Sprite *sprite, const Frame *frame);

// Queues a frame as a flat picture, with the Sprite's size, colours and layer.
void sprite_add_patch(const World *world, Entity e, const SpriteFrame *shown,
                      const PatchQueue *queue);
