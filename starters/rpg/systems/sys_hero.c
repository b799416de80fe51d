// Turns the player's input into the hero's steps, sword and spell.
#include "core.h"

#define SWING_SECONDS 0.42f
#define SWING_KNOCKBACK 0.9f
enum { TICKS_PER_ENERGY = 75 };

// It turns to the nearest foe, since eight directions are too few to aim with.
static void swing(Game *game, Entity e)
{
    World *world = &game->world;
    const vec3s here = position_of(world, e);
    const Entity nearest = hero_nearest_foe(game, e, SWORD_REACH);
    const vec3s ahead = nearest ? level_direction(here, position_of(world, nearest))
                                : matrix_column(&world->matrix[e], 2);
    world->hero[e].swing = SWING_SECONDS;
    transform_set_rotation(world, e, rotation_facing(ahead));
    audio_play(game, SOUND_SWING);
    const Entity slash = class_spawn(game, world->hero[e].slash, here);
    if (slash) {
        transform_set_rotation(world, slash, rotation_facing(ahead));
    }
    EACH (world, foe, HAS_HEALTH) {
        const vec3s away = level_direction(here, position_of(world, foe));
        if (foe != e && hero_gap(world, e, foe) < SWORD_REACH && glms_vec3_dot(away, ahead) >= 0 &&
            health_hit(world, foe, world->hero[e].strength)) {
            const float weight = MAX(world->collide[foe].size.x, 1);
            world->move[foe].push = glms_vec3_scale(away, SWING_KNOCKBACK * PUSH_DRAG / weight);
        }
    }
}

static void cast(Game *game, Entity e)
{
    const Entity foe = hero_nearest_foe(game, e, SPELL_REACH);
    if (!foe) {
        game_show_message(game, e, "No foe is near.");
    }
    if (!foe || !effects_run(game, chain_named(game, game->world.hero[e].ability), e, foe)) {
        audio_play(game, SOUND_REFUSE);
    }
}

static void apply_input(Game *game, Entity e)
{
    World *world = &game->world;
    const Input *input = &game->input;
    const vec2s stick = input_stick(input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    const float pace = world->hero[e].swing > 0 ? 0.4f : 1;
    world->move[e].direction =
        level_turn(VEC3(stick.x * pace, 0, -stick.y * pace), glm_rad(game->state.yaw));
    const bool swings = input_held(input, INPUT_SWING) || input_pressed(input, INPUT_SWING);
    if (swings && world->hero[e].swing <= 0) {
        swing(game, e);
    }
    if (input_pressed(input, INPUT_CAST) && game->state.flags & FLAG_CAN_CAST) {
        cast(game, e);
    }
}

void sys_hero(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_HERO) {
        Hero *hero = &world->hero[e];
        hero->swing = MAX(hero->swing - TICK, 0);
        attribute_add(world, e, ATTRIBUTE_COOLDOWN, -1);
        attribute_add(world, e, ATTRIBUTE_ENERGY, world->ticks % TICKS_PER_ENERGY == 0);
        const EffectList level_up = chain_named(game, hero->level_up);
        if (effects_can_run(game, level_up, e, e)) {
            effects_run(game, level_up, e, e);
        }
        world->move[e].direction = VEC3(0);
        if (game->state.screen == SCREEN_NONE) {
            apply_input(game, e);
        }
    }
}
