// Makes each Sprite stand on its entity in a 3D scene, turned to the camera, with light and a
// shadow. An Animation plays JSON clips on it (docs/animations.md). Its row in world.h is
// X(Animation, animation, ANIMATION).
//
//     ADD(sign, Sprite, .region = "signpost");
//     ADD(bat, Sprite, .billboard = BILLBOARD_FULL);
//     ADD(bat, Animation, "bat", "fly");
#pragma once

#include "billboard/animations.h"
#include "billboard/atlas.h"
#include "com_sprite.h"

#ifndef PIXELS_PER_UNIT
#define PIXELS_PER_UNIT 16.0f
#endif

// The variant that shows follows the entity's own +Z, so turn the entity: see rotation_facing().
typedef struct {
    char animations[32];       // "bat" is assets/animations/bat.json.
    char clip[MAX_CLIP_BYTES]; // If empty, the file's first. Change it by animation_play().
    float seconds;             // Into the clip.
    float speed;
} Animation;
#define ANIMATION_FIELDS                                                                       \
    FIELD_NAME(Animation, animations), FIELD_TEXT(Animation, clip), FIELD(Animation, seconds), \
        FIELD_OR(Animation, speed, 1)

// Starts a clip, unless it is the one that is playing.
void animation_play(World *world, Entity e, const char *clip);

// Whether the entity's file has a clip of this name.
bool animation_has(const Game *game, Entity e, const char *clip);

// Whether the clip has played to its end, or for one that repeats, once round.
bool animation_is_over(const Game *game, Entity e);

// What the entity shows now: from its Animation, or else its Sprite's `region` or `image`.
SpriteFrame billboard_frame(const Game *game, Entity e, BillboardFacing facing);

// A resource: the images and the animation files that have been read.
typedef struct {
    BillboardAtlas atlas;
    struct CachedAnimations *list;
    int list_count, list_capacity;
    int material, square; // The renderer's numbers for them, or 0.
    uint32_t scene;       // The one that `square` was made in.
} Billboards;
void billboards_free(Billboards *billboards);

// For --check: reads the entity's pictures now, for their warnings. `where` starts each, and a
// field's name follows it.
void billboards_check_entity(const Game *game, Entity e, const char *where);

// Replaces the world with a camera and every clip of a file, facing north, south, east and west.
void billboards_show_clips(Game *game, const char *name);

// For --check: loads a file of animations, prints its line, and shows its clips.
bool billboards_check(Game *game, const char *path, Error *error);
