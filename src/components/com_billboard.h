// Flat pictures in a 3D game: a Sprite stands on its entity and turns to the camera, and an
// Animation plays clips on it (docs/animations.md). The rows in world.h are
// X(Sprite, sprite, SPRITE) and X(Animation, animation, ANIMATION), so C and JSON use the same
// names. This is the 3D counterpart of com_sprite, and a game takes one or the other.
//
//     ADD(sign, Sprite, "signpost");
//     ADD(bat, Sprite, .billboard = BILLBOARD_FULL);
//     ADD(bat, Animation, "bat", "fly");
//
// Needs: com_camera, com_render.
#pragma once

#include "billboard/animations.h"
#include "billboard/atlas.h"
#include "types.h"

#ifndef PIXELS_PER_UNIT
#define PIXELS_PER_UNIT 16.0f
#endif

#define BILLBOARDS(X)                                    \
    X(BILLBOARD_Y)    /* Upright, and turned about Y. */ \
    X(BILLBOARD_FULL) /* Square to the camera. */        \
    X(BILLBOARD_NONE) /* As the entity is turned: a sign. */
typedef enum { BILLBOARDS(AS_ENUM) } BillboardKind;

typedef struct {
    char region[32];     // Of the atlas, or images/REGION.png. An Animation replaces it.
    float width, height; // In pixels. One that is 0 follows from the picture.
    BillboardKind billboard;
    Color tint; // Multiplies its colours. With color_fade(), it is see-through.
    Color xray; // Optional: it shows in this colour through what hides it.
    bool flip_x;
    bool unlit; // It shows its own colours, as a flame does.
    bool no_shadow;
    uint32_t flash_until; // A tick of the world.
} Sprite;
#define SPRITE_FIELDS                                                                      \
    FIELD_TEXT(Sprite, region), FIELD(Sprite, width), FIELD(Sprite, height),               \
        FIELD_ENUM(Sprite, billboard, BILLBOARDS), FIELD_COLOR_OR(Sprite, tint, 0xffffff), \
        FIELD_OPTIONAL_COLOR(Sprite, xray), FIELD(Sprite, flip_x), FIELD(Sprite, unlit),   \
        FIELD(Sprite, no_shadow), FIELD(Sprite, flash_until)

// The variant that shows follows the entity's own +Z, so turn the entity: see rotation_facing().
typedef struct {
    char animations[32]; // "bat" is assets/animations/bat.json.
    char clip[32];       // Empty, it is the file's first. To change it, use animation_play().
    float seconds;       // Into the clip.
    float speed;
} Animation;
#define ANIMATION_FIELDS                                                                       \
    FIELD_NAME(Animation, animations), FIELD_TEXT(Animation, clip), FIELD(Animation, seconds), \
        FIELD_OR(Animation, speed, 1)

// Makes every Sprite under `root` flash white.
void sprite_flash(World *world, Entity root);

// Starts a clip, unless it is the one that is playing.
void animation_play(World *world, Entity e, const char *clip);

// Whether the entity's file has a clip of this name.
bool animation_has(const Game *game, Entity e, const char *clip);

// Whether the clip has played to its end, or for one that repeats, once round.
bool animation_is_over(const Game *game, Entity e);

// For sys_render, which calls it in a game that has this part.
void billboards_draw(const Game *game, Renderer *renderer, float blend);

// A resource: the images and the animation files that have been read.
typedef struct {
    Atlas atlas;
    struct CachedAnimations *list;
    int list_count, list_capacity;
    uint32_t scene; // That the atlas's meshes belong to.
} Billboards;
void billboards_free(Billboards *billboards);

// For --check: reads the entity's pictures now, for their warnings. `where` starts each, and a
// field's name follows it.
void billboards_check_entity(const Game *game, Entity e, const char *where);

// Replaces the world with a camera and every clip of a file, facing north, south, east and west.
void billboards_show_clips(Game *game, const char *name);

// For --check: loads a file of animations, prints its line, and shows its clips.
bool billboards_check(Game *game, const char *path, Error *error);
