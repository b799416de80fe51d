// Things that run a chain from rules.c when the hero walks into them.
#include "blueprints/blueprints.h"

void doorway(Builder door, float width, Chain chain)
{
    ADD(door, Collide, .size = {width, TALL, width}, .hits = LAYER_HERO);
    ADD(door, Trigger, .on_enter = ACTION_RUN_CHAIN);
    ADD(door, Effects, chain);
    cull(door, HAS_COLLIDE | HAS_TRIGGER);
}

static void pickup(Builder thing, Chain chain, Render render, Color glow)
{
    doorway(thing, 10, chain);
    CHILD (thing, body) {
        animate(body, PART_BODY, VEC3(0, 2, 0), CLIP_SPIN);
        add_Render(body, render);
        ADD(body, Light, glow, .strength = 0.6f, .range = 15);
        cull(body, HAS_RENDER | HAS_ANIMATE | HAS_LIGHT);
    }
}

void blu_gold(Builder gold, Gold kind)
{
    pickup(gold, kind == GOLD_COIN ? CHAIN_COIN : CHAIN_INGOTS,
           (Render){MODEL_GOLD, kind, .no_shadow = true}, GOLD);
}

void blu_spare_dynamite(Builder stick)
{
    pickup(stick, CHAIN_FIND_DYNAMITE, (Render){MODEL_WEAPON, WEAPON_DYNAMITE, .no_shadow = true},
           0xff5030);
}
