// Shaders that redraw the whole scene, 2D or 3D, under the HUD. They are the rows of SCREEN_EFFECTS
// in ids.h, and those that are on run in that order. docs/shaders.md shows how to write one.
//
//     screen_effect(game, FX_VIGNETTE, .amount = 0.6f); // It stays on, from scene to scene.
//     screen_effect(game, FX_VIGNETTE, .amount = 0);    // Off.
//     screen_effect(game, FX_SHOCK_WAVE, .at = position, .seconds = 0.5f);
#pragma once

#include "data/initializer.h"
#include "gfx/glow.h"
#include "types.h"

typedef struct {
    ScreenEffectId id;
    float amount;  // How strong it is. At 0 it is off, and costs nothing.
    float seconds; // If above 0, it dies away over this time.
    vec3s at;      // A point in the world. This and the next two are for the shader.
    Color color;
    vec4s params;
    float threshold; // For bloom: only what is brighter glows. From 0 to 1.
    uint32_t age;    // In ticks, for one that dies away.
} ScreenEffect;
#define SCREEN_EFFECT_FIELDS                                                                     \
    FIELD_ENUM(ScreenEffect, id, SCREEN_EFFECTS), FIELD_OR(ScreenEffect, amount, 1),             \
        FIELD(ScreenEffect, seconds), FIELD(ScreenEffect, at), FIELD_COLOR(ScreenEffect, color), \
        FIELD(ScreenEffect, params), FIELD_OR(ScreenEffect, threshold, 0.7f),                    \
        FIELD(ScreenEffect, age)

// Sets an effect, in place of its last setting. The arguments are the members of a ScreenEffect.
#define screen_effect(game, ...) \
    screen_effect_written(game, &(const ScreenEffect){__VA_ARGS__}, EXPANDED_TEXT({__VA_ARGS__}))
void screen_effect_written(Game *game, const ScreenEffect *written, const char *text);

// In the state, as game->screen_effects. Play may read it and change it.
typedef struct {
    ScreenEffect all[FX_COUNT];
} ScreenEffects;
#define SCREEN_EFFECTS_STATE_FIELDS FIELD_STRUCTS(ScreenEffects, all, SCREEN_EFFECT_FIELDS)

// A resource.
typedef struct {
    bool loaded;
    unsigned programs[FX_COUNT];
    unsigned textures[FX_COUNT]; // Those that the rows name.
    Surface copies[MAX_VIEWS];
    Glow glow;
} ScreenChain;
void screen_chain_free(ScreenChain *chain);
