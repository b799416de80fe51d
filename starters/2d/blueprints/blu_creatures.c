#include "blueprints/blueprints.h"

void blu_hero(Builder hero)
{
    const vec3s size = {8, 14};
    ADD(hero, Hero, 0);
    ADD(hero, Character, .max_fall = FALL_SPEED);
    ADD(hero, Health, .hp = HERO_HEARTS, .on_death = ACTION_FAINT);
    ADD(hero, Collide, size, .layer = LAYER_HERO, .hits = LAYER_THORNS | LAYER_WATER,
        .blocked_by = LAYER_WALL, .ledges = LAYER_LEDGE, .dynamic = true);
    ADD(hero, Trigger, .on_enter = ACTION_MEET_HAZARD, .on_stay = ACTION_MEET_HAZARD);
    CHILD (hero, art) {
        ADD(art, Transform, .position = {0, -size.y / 2});
        ADD(art, Sprite, IMAGE_HERO, "idle", .layer = DRAW_ACTORS, .anchor = {0, -1});
    }
}

void blu_beetle(Builder beetle)
{
    ADD(beetle, Patrol, 0);
    ADD(beetle, Character, .max_fall = FALL_SPEED);
    ADD(beetle, Sprite, IMAGE_THINGS, "beetle", .layer = DRAW_ACTORS);
    ADD(beetle, Collide, .size = {12, 10}, .hits = LAYER_HERO, .blocked_by = LAYER_WALL,
        .ledges = LAYER_LEDGE, .dynamic = true);
    ADD(beetle, Trigger, .on_enter = ACTION_MEET_BEETLE, .on_stay = ACTION_MEET_BEETLE);
}

void blu_firefly(Builder firefly)
{
    ADD(firefly, Collide, .size = {14, 14}, .hits = LAYER_HERO);
    ADD(firefly, Trigger, .on_enter = ACTION_COLLECT);
    CHILD (firefly, art) {
        ADD(art, Sprite, IMAGE_THINGS, "firefly", .layer = DRAW_PROPS);
        ADD(art, Tween, TWEEN_POSITION, EASE_IN_OUT_SINE, .from = {0, -2}, .to = {0, 2},
            .seconds = random_float(&firefly.world->looks, 0.7f, 1.1f), .repeat = REPEAT_YOYO);
        glow(art, VEC3(0), 32);
    }
}
