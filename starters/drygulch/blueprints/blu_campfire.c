// Heals a hurt hero once, and then goes out.
#include "blueprints/blueprints.h"

void blu_campfire(Builder fire)
{
    ADD(fire, Render, .model = MODEL_CAMPFIRE);
    cull(fire, HAS_RENDER);

    CHILD (fire, warmth) { // Destroying this subtree puts the fire out and leaves the logs.
        ADD(warmth, Collide, .size = {15, 15, 15}, .hits = LAYER_HERO);
        ADD(warmth, Trigger, .on_stay = ACTION_RUN_CHAIN);
        ADD(warmth, Effects, CHAIN_CAMPFIRE);
        ADD(warmth, Audio, SOUND_FIRE, .loop = true);
        cull(warmth, HAS_COLLIDE | HAS_TRIGGER | HAS_AUDIO);

        CHILD (warmth, flames) {
            ADD(flames, Shake, .radius = 1.2f, .seconds = INFINITY);
            ADD(flames, EmitParticles, .color = 0xffe060, .end_color = 0xe02810, .size = 2.4f,
                .velocity = {0, 8, 0}, .scatter = 1, .glows = true, .interval = 0.03f);
            cull(flames, HAS_SHAKE | HAS_EMIT_PARTICLES);
        }
        CHILD (warmth, glow) {
            ADD(glow, Transform, .position = {0, 5, 0});
            ADD(glow, Light, 0xff9030, .strength = 2.2f, .range = 38, .halo = 9, .flicker = 0.3f);
            cull(glow, HAS_LIGHT);
        }
    }
}
