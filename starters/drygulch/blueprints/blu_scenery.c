// The scenery of the maps.
#include "blueprints/blueprints.h"

void prop(Builder thing, Render render)
{
    add_Render(thing, render);
    cull(thing, HAS_RENDER);
}

void obstacle(Builder thing, float width, float depth, Layer layer)
{
    ADD(thing, Collide, .size = {width, TALL, depth}, .layer = layer);
}

void face_any_way(Builder thing)
{
    const float yaw = 90 * (float)random_int(&thing.world->looks, 0, 3);
    transform_set_rotation(thing.world, built(thing), rotation_degrees(0, yaw, 0));
}

void blu_cactus(Builder cactus)
{
    Random *looks = &cactus.world->looks;
    const Color green = color_mix(0x3f9a58, 0x78ac48, random_float(looks, 0, 1));
    const Color flower = random_chance(looks, 0.4f) ? 0xff6a9a : green;
    prop(cactus, (Render){MODEL_CACTUS, random_bits(looks) % 2, .palette = {green, flower}});
    face_any_way(cactus);
    obstacle(cactus, 5, 5, LAYER_WALL);
}

void blu_rock(Builder rock)
{
    Random *looks = &rock.world->looks;
    const Color stone = color_mix(0xb8623e, 0xc88860, random_float(looks, 0, 1));
    prop(rock, (Render){MODEL_ROCK, random_bits(looks) % 2, .palette = {stone}});
    face_any_way(rock);
    obstacle(rock, TILE, TILE, LAYER_WALL);
}

void blu_scrub(Builder scrub)
{
    const Color leaves = color_mix(0x8aa060, 0xb0a050, random_float(&scrub.world->looks, 0, 1));
    prop(scrub, (Render){MODEL_SCRUB, .palette = {leaves, 0xfff0a0}});
    face_any_way(scrub);
}

void blu_wild_plant(Builder plant)
{
    if (random_chance(&plant.world->looks, 0.4f)) {
        blu_cactus(plant);
    } else {
        blu_scrub(plant);
    }
}

void blu_tumbleweed(Builder weed)
{
    ADD(weed, ControlAi, ROLE_TUMBLEWEED);
    ADD(weed, Move, 0);
    ADD(weed, Aim, 0);
    ADD(weed, Collide, .size = {4, TALL, 4}, .blocked_by = LAYER_WALL | LAYER_FENCE,
        .dynamic = true);
    cull(weed, HAS_CONTROL_AI | HAS_MOVE | HAS_AIM | HAS_COLLIDE);
    CHILD (weed, ball) {
        animate(ball, PART_BODY, VEC3(0, 2.2f, 0), CLIP_TUMBLE);
        ADD(ball, Render, MODEL_TUMBLEWEED);
        cull(ball, HAS_RENDER | HAS_ANIMATE);
    }
}

void blu_lamp(Builder lamp)
{
    prop(lamp, (Render){MODEL_LAMP});
    CHILD (lamp, flame) {
        ADD(flame, Transform, .position = {0, 10.5f, 2.5f});
        ADD(flame, Light, LAMPLIGHT, .strength = 2, .range = 46, .halo = 7, .flicker = 0.15f);
        ADD(flame, Cull, HAS_LIGHT, .radius = 40);
    }
}

void blu_crystal(Builder crystal)
{
    const Color color = random_chance(&crystal.world->looks, 0.6f) ? 0x58c8ff : 0xc880ff;
    prop(crystal, (Render){MODEL_CRYSTAL, .palette = {color}, .no_shadow = true});
    face_any_way(crystal);
    CHILD (crystal, glow) {
        ADD(glow, Transform, .position = {0, 4, 0});
        ADD(glow, Light, color, .strength = 1.6f, .range = 28, .halo = 6);
        cull(glow, HAS_LIGHT);
    }
}

void blu_barrel(Builder barrel)
{
    prop(barrel, (Render){MODEL_BARREL});
    obstacle(barrel, 5, 5, LAYER_WALL);
}

// Only its Health makes it breakable: the armour is too much for a bullet, but not for dynamite.
void blu_weak_wall(Builder wall)
{
    prop(wall, (Render){MODEL_WEAK_WALL});
    face_any_way(wall);
    obstacle(wall, TILE, TILE, LAYER_WALL);
    ADD(wall, Health, WALL_HP, .armor = WALL_ARMOR, .on_death = ACTION_CRUMBLE);
}
