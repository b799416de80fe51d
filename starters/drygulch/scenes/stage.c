#include "scenes/stage.h"

#include <stdio.h>

void stage_seed(Game *game, int bounty)
{
    const uint64_t seed = hash_number(game->state.run.seed, (uint64_t)bounty);
    world_seed(&game->world, hash_text(seed, names_get(scene_names, (int)game->scene).text));
}

Entity stage_hero(Game *game, vec3s position, float yaw, Color glow)
{
    World *world = &game->world;
    const bool in_town = game->scene == SCENE_TOWN;
    const Builder hero = spawn_at(world, position);
    blu_hero(hero, !in_town);
    run_equip(game, hero.entity);

    const vec3s overhead = {5, 19, 6}; // Toward the camera, to light the side of him that shows.
    const Builder light = spawn_at(world, glms_vec3_add(position, overhead));
    ADD(light, Light, glow, .range = 72);
    ADD(light, Mimic, ref_to(world, hero.entity), overhead);

    const vec3s offset = in_town ? VEC3(0, 14, -4) : VEC3(0, 5, 0); // Town has signs to read.
    const Builder camera = spawn_at(world, glms_vec3_add(position, offset));
    blu_camera(camera, in_town ? 30 : 37, yaw, VIEW_HEIGHT);
    ADD(camera, Mimic, ref_to(world, hero.entity), offset, .stiffness = 7);
    return hero.entity;
}

void stage_objective(World *world, Entity target, const char *text)
{
    const Builder arrow = spawn(world);
    blu_arrow(arrow);
    world->objective = (Objective){ref_to(world, target), ref_to(world, built(arrow))};
    snprintf(world->objective.text, sizeof world->objective.text, "%s", text);
}

void stage_ground(World *world, vec3s position, Color earth, Color stones, Color grass)
{
    const int roll = random_int(&world->looks, 0, 99);
    const Ground kind = roll < 14 ? GROUND_PEBBLES : roll < 24 && grass ? GROUND_TUFT : GROUND_BARE;
    const Builder tile = spawn_at(world, position);
    ADD(tile, Render, MODEL_GROUND, kind, .palette = {earth, stones, grass}, .no_shadow = true);
    ADD(tile, Cull, HAS_RENDER, .radius = TILE);
    face_any_way(tile);
}

void stage_plain(World *world, vec3s position, float width, Color earth)
{
    const Builder plain = spawn(world);
    ADD(plain, Transform, position, .scale = {width / TILE, 1, width / TILE});
    ADD(plain, Render, MODEL_GROUND, .palette = {earth}, .no_shadow = true);
    ADD(plain, Cull, HAS_RENDER, .radius = width);
}

static Role pick_role(Random *random, const BountyTuning *level)
{
    Role role = ROLE_GUNMAN;
    int total = 0;
    for (Role other = ROLE_GUNMAN; other < ROLE_BOSS; other++) {
        total += level->mix[other];
        role = random_int(random, 1, total) <= level->mix[other] ? other : role;
    }
    return role;
}

void stage_enemies_and_loot(Game *game, Map *map)
{
    enum { ANYWHERE = MAP_SIZE * MAP_SIZE, QUIET_STEPS = 16 };
    World *world = &game->world;
    Random *random = &world->layout;
    const int bounty = current_bounty(game);
    const bool in_mine = game->scene == SCENE_MINE;
    const int enemies =
        in_mine ? bounty_tuning[bounty].mine_enemies : bounty_tuning[bounty].desert_enemies;
    const float last_share = in_mine ? 0.72f : 0.92f; // The boss has his chamber to himself.

    blu_campfire(spawn_at(world, spot_position(map_pick(map, random, 0.65f, 0.8f, 2))));
    for (int i = 0; i < COINS_ON_THE_WAY + COINS_ELSEWHERE + INGOTS; i++) {
        const Spot spot = map_pick(map, random, 0.05f, 1, i < COINS_ON_THE_WAY ? 6 : ANYWHERE);
        const Gold kind = i < COINS_ON_THE_WAY + COINS_ELSEWHERE ? GOLD_COIN : GOLD_INGOTS;
        blu_gold(spawn_at(world, spot_position(spot)), kind);
    }

    const float first_share = (float)QUIET_STEPS / (float)map->length;
    for (int placed = 0; placed < enemies;) {
        const float share = glm_lerp(first_share, last_share, (float)placed / (float)enemies);
        const int detour = random_chance(random, 0.75f) ? 4 : 30;
        const Spot camp = map_pick(map, random, share, share + 0.06f, detour);
        const int size = random_int(random, 1, 2 + (bounty + 1) / 2);
        for (int i = 0; i < size && placed < enemies; i++, placed++) {
            const Role role = pick_role(random, &bounty_tuning[bounty]);
            Outfit outfit = outfit_of_enemy(&world->looks, role);
            outfit.xray = in_mine ? ENEMY_XRAY : 0;
            // sys_collide parts them.
            const vec3s apart = level_turn(VEC3(1.4f, 0, 0), 1.6f * (float)i);
            blu_enemy(spawn_at(world, glms_vec3_add(spot_position(camp), apart)), role, bounty,
                      outfit);
        }
    }
}
