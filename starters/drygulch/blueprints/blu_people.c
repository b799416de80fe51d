// The hero, his enemies and the townsfolk.
#include "blueprints/blueprints.h"

#include <stdio.h>

// He starts with a new run's attributes.
void blu_hero(Builder hero, bool armed)
{
    walker(hero, LAYER_HERO, VEC3(0.6f, 0, 1));
    Outfit outfit = outfit_of_hero(0);
    outfit.weapon = armed ? WEAPON_PISTOL : WEAPON_NONE;
    figure(hero, outfit);
    ADD(hero, ControlPlayer, .armed = armed);
    ADD(hero, Pockets, .gold = HERO_GOLD, .dynamite = HERO_DYNAMITE);
    ADD(hero, Health, HERO_HP, HERO_HP, .on_change = ACTION_HERO_HEALTH,
        .on_death = ACTION_HERO_DIES);
    ADD(hero, Shoot, BLUEPRINT_HERO_BULLET, HERO_DAMAGE, .height = BULLET_HEIGHT,
        .cooldown = HERO_COOLDOWN, .capacity = HERO_BULLETS, .ammo = HERO_BULLETS,
        .reload = HERO_RELOAD, .on_fire = ACTION_FIRED, .on_reload = ACTION_RELOAD);
}

// Far from the camera, a person's AI and movement are switched off.
static void add_ai(Builder person, Role role, float roams)
{
    const vec3s home = person.world->transform[person.entity].position;
    ADD(person, ControlAi, role, home, roams);
    cull(person, HAS_CONTROL_AI | HAS_NAVIGATE | HAS_MOVE | HAS_AIM | HAS_COLLIDE | HAS_SELECT);
}

void blu_enemy(Builder enemy, Role role, int bounty, Outfit outfit)
{
    World *world = enemy.world;
    const RoleTuning *tuning = &role_tuning[role];
    const BountyTuning *level = &bounty_tuning[bounty];
    const bool is_boss = role == ROLE_BOSS;
    const int hp = is_boss ? level->boss_hp : tuning->hp * level->toughness / 100;
    walker(enemy, LAYER_ENEMY, random_vec3(&world->looks, 1));
    figure(enemy, outfit);
    add_ai(enemy, role, is_boss ? 4 : 12);
    ADD(enemy, Select, .size = {9, 12 * outfit.size, 9});
    ADD(enemy, Health, hp, hp, .on_change = ACTION_ENEMY_HEALTH,
        .on_death = is_boss ? ACTION_BOSS_DIES : ACTION_ENEMY_DIES);
    ADD(enemy, Shoot, tuning->bullet, tuning->damage * level->damage / 100,
        .height = role == ROLE_DYNAMITER ? 0 : BULLET_HEIGHT, .cooldown = tuning->cooldown,
        .haste = level->haste, .on_fire = ACTION_FIRED);
    ADD(enemy, Draw, WIDGET_BAR, 0xff5040, .height = 15 * outfit.size);
    world->signature[built(enemy)] &= ~HAS_DRAW; // Until he is hurt.
}

// If `roams` is 0, he stands still. He says his line while the hero is near.
void blu_townsman(Builder person, Outfit outfit, float roams, const char *line)
{
    walker(person, LAYER_FOLK, VEC3(0.3f, 0, 1));
    figure(person, outfit);
    if (roams > 0) {
        add_ai(person, ROLE_TOWNSFOLK, roams);
    } else {
        person.world->collide[person.entity].blocked_by = 0;
        ADD(person, Select, .size = {9, 14, 9});
    }
    CHILD (person, voice) {
        ADD(voice, Collide, .size = {24, TALL, 24}, .hits = LAYER_HERO);
        ADD(voice, Trigger, .on_enter = ACTION_TALK, .on_exit = ACTION_HUSH);
        Draw *bubble = ADD(voice, Draw, WIDGET_BUBBLE, CREAM, .height = 16);
        snprintf(bubble->text, sizeof bubble->text, "%s", line);
        voice.world->signature[built(voice)] &= ~HAS_DRAW;
    }
}
