// The things that the player collects, pushes, rides or bounces on.
#include "blueprints/blueprints.h"

#define CRATE_SIZE 1.2f

void blu_star(Builder star)
{
    lift(star, 1);
    ADD(star, Collide, .size = {1.2f, 1.4f, 1.2f}, .layer = LAYER_STAR, .hits = LAYER_PLAYER);
    ADD(star, Trigger, .on_enter = ACTION_COLLECT);
    ADD(star, Audio, SOUND_TWINKLE, .loop = true);
    CHILD (star, shine) {
        ADD(shine, Render, MODEL_STAR);
        ADD(shine, Drift, .velocity = {0, 0.2f, 0}, .spin = {0, 120, 0}, .swing = 1);
        ADD(shine, Light, 0xffc040, .strength = 0.5f, .range = 3, .halo = 0.9f);
        ADD(shine, EmitParticles, 0xfff0a0, .size = 0.07f, .scatter = 0.8f, .glows = true,
            .interval = 0.15f);
    }
}

void blu_crate(Builder crate)
{
    lift(crate, CRATE_SIZE / 2);
    ADD(crate, Collide, .size = {CRATE_SIZE, CRATE_SIZE, CRATE_SIZE}, .layer = LAYER_CRATE);
    ADD(crate, RigidBody, .mass = 1.5f, .friction = 0.5f);
    CHILD (crate, boards) {
        ADD(boards, Transform, .scale = {CRATE_SIZE, CRATE_SIZE, CRATE_SIZE});
        ADD(boards, Render, MODEL_CUBE, .material = MATERIAL_WOOD);
    }
}

void blu_apple(Builder apple)
{
    ADD(apple, Collide, .size = {0.3f, 0.3f, 0.3f}, .layer = LAYER_APPLE);
    ADD(apple, RigidBody, .mass = 0.05f, .bounce = 0.6f, .friction = 0.1f, .passes = LAYER_PLAYER);
    ADD(apple, Lifespan, .seconds = 6);
    CHILD (apple, skin) {
        ADD(skin, Transform, .scale = {0.34f, 0.32f, 0.34f});
        ADD(skin, Render, MODEL_SPHERE, .palette = {0xf03838});
    }
}

// It moves by `trip` in `seconds`, and then comes back.
void blu_raft(Builder raft, vec3s trip, float seconds)
{
    lift(raft, -0.2f);
    ADD(raft, Collide, .size = {3, 0.4f, 3}, .layer = LAYER_PLATFORM);
    ADD(raft, RigidBody, BODY_KINEMATIC);
    ADD(raft, Drift, glms_vec3_divs(trip, seconds), .swing = seconds);
    CHILD (raft, deck) {
        ADD(deck, Transform, .scale = {3, 0.4f, 3});
        ADD(deck, Render, MODEL_CUBE, .material = MATERIAL_WOOD, .palette = {0xffe8d8});
    }
    for (int i = 0; i < 2; i++) {
        CHILD (raft, blade) {
            ADD(blade, Transform, {0, -0.45f, 0}, rotation_degrees(0, 90 * (float)i, 0),
                {2.6f, 0.08f, 0.35f});
            ADD(blade, Render, MODEL_SPHERE, .palette = {0xe84c44});
            ADD(blade, Drift, .spin = {0, 700, 0});
        }
    }
}

// A platform that appears and vanishes. `delay` shifts its cycle, in seconds. A faint copy of it
// always shows.
void blu_glass(Builder glass, float delay)
{
    const float on = 3.2f;
    const float off = 1.6f;
    const vec3s size = {2.6f, 0.4f, 2.6f};
    lift(glass, -size.y / 2);
    transform_set_scale(glass.world, built(glass), size);
    ADD(glass, Render, MODEL_CUBE, .palette = {color_fade(0xff90e0, 0.7f)});
    ADD(glass, Collide, .size = size, .layer = LAYER_PLATFORM);
    ADD(glass, RigidBody, BODY_STATIC);
    ADD(glass, Toggle, HAS_RENDER | HAS_COLLIDE, on, off, .clock = on + off - delay);
    CHILD (glass, trace) {
        ADD(trace, Transform, .scale = {0.9f, 0.5f, 0.9f});
        ADD(trace, Render, .material = MATERIAL_UNLIT, .palette = {color_fade(0xffffff, 0.3f)});
    }
}

void blu_mushroom(Builder mushroom)
{
    ADD(mushroom, Render, MODEL_MUSHROOM, .palette = {0xf04868});
    solid(mushroom, VEC3(0, 0.45f, 0), VEC3(1.8f, 0.9f, 1.8f), LAYER_PLATFORM);
    CHILD (mushroom, cap) {
        ADD(cap, Transform, .position = {0, 1, 0});
        ADD(cap, Collide, .size = {1.8f, 0.15f, 1.8f}, .hits = LAYER_PLAYER | LAYER_CRATE);
        ADD(cap, Trigger, .on_enter = ACTION_BOUNCE);
    }
}
