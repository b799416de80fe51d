// What happens when a trigger, a tween or a timer asks for an action.
#include "blueprints/blueprints.h"

#define STOMP_SPEED 252.0f // Upward, in pixels a second.
#define SPRING_SPEED 492.0f

static void launch(World *world, Entity hero, float speed)
{
    world->character[hero].velocity.y = speed;
    world->character[hero].ground = (Ref){0};
    world->hero[hero].rising = false;
    world->hero[hero].coyote = 0;
    squash(world, world->node[hero].first_child, -0.3f);
}

static void hurt(Game *game, Entity hero)
{
    World *world = &game->world;
    if (health_hit(world, hero, 1)) {
        world->health[hero].immune = 1.2f;
        world->sprite[world->node[hero].first_child].flash = 1;
        launch(world, hero, 212);
        camera_shake(world, 3);
        audio_play(game, SOUND_HURT);
    }
}

static void collect(Game *game, Entity firefly)
{
    World *world = &game->world;
    game->state.fireflies++;
    throw_sparks(world, position_of(world, firefly), 5);
    audio_play_at(game, SOUND_FIREFLY, position_of(world, firefly));
    entity_destroy(world, firefly);
}

static void meet_beetle(Game *game, Entity beetle, Entity hero)
{
    World *world = &game->world;
    const vec3s at = position_of(world, beetle);
    if (world->character[hero].velocity.y >= 0 || position_of(world, hero).y < at.y) {
        hurt(game, hero);
        return;
    }
    launch(world, hero, STOMP_SPEED);
    world->signature[beetle] &= ~(HAS_CHARACTER | HAS_COLLIDE);
    sprite_play(world, beetle, "beetle_flat");
    world->sprite[beetle].flash = 1;
    const Builder fading = builder_for(world, beetle);
    ADD(fading, Tween, TWEEN_OPACITY, EASE_IN_CUBIC, .from = {1}, .to = {0}, .seconds = 0.8f);
    ADD(fading, Lifespan, .seconds = 0.8f);
    raise_dust(world, at, 6);
    camera_shake(world, 1.5f);
    audio_play_at(game, SOUND_STOMP, at);
}

static void spring(Game *game, Entity mushroom, Entity hero)
{
    World *world = &game->world;
    if (world->character[hero].velocity.y < 0) {
        launch(world, hero, SPRING_SPEED);
        squash(world, world->node[mushroom].first_child, 0.6f);
        audio_play_at(game, SOUND_SPRING, position_of(world, mushroom));
    }
}

// The hero floats back to the last lamp.
static void faint(Game *game, Entity hero)
{
    World *world = &game->world;
    const Entity art = world->node[hero].first_child;
    game->state.faints++;
    world->signature[hero] &= ~(HAS_CHARACTER | HAS_COLLIDE);
    world->character[hero].velocity = VEC3(0);
    world->character[hero].ground = (Ref){0};
    sprite_play(world, art, "faint");
    world->sprite[art].opacity = 0.6f;
    raise_dust(world, position_of(world, hero), 8);
    ADD(builder_for(world, hero), Tween, TWEEN_POSITION, EASE_IN_OUT_CUBIC,
        .from = position_of(world, hero), .to = world->hero[hero].home, .seconds = 0.9f,
        .delay = 0.2f, .on_end = ACTION_WAKE);
    audio_play(game, SOUND_FAINT);
}

static void wake(World *world, Entity hero)
{
    world->signature[hero] |= HAS_CHARACTER | HAS_COLLIDE | HAS_HEALTH;
    world->health[hero].hp = HERO_HEARTS;
    world->health[hero].immune = 1;
}

static void light(Game *game, Entity lamp, Entity hero, const char *clip, float size)
{
    World *world = &game->world;
    const vec3s flame = {0, CELL};
    world->signature[lamp] &= ~HAS_COLLIDE;
    world->hero[hero].home = position_of(world, lamp);
    world->health[hero].hp = HERO_HEARTS;
    sprite_play(world, world->node[lamp].first_child, clip);
    squash(world, world->node[lamp].first_child, -0.2f);
    glow(builder_for(world, lamp), flame, size);
    throw_sparks(world, glms_vec3_add(position_of(world, lamp), flame), (int)size / 8);
}

static void next_level(Game *game)
{
    if (game->scene + 1 < SCENE_COUNT) {
        scene_change(game, (Scene)(game->scene + 1));
    } else {
        game->state.finished = true;
        game->outcome = OUTCOME_WON;
        ui_reset(game);
    }
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    World *world = &game->world;
    switch (action) {
    case ACTION_COLLECT:
        collect(game, self);
        break;
    case ACTION_MEET_BEETLE:
        meet_beetle(game, self, other);
        break;
    case ACTION_MEET_HAZARD:
        if (world->collide[other].layer & LAYER_WATER) {
            world->health[self].hp = 0;
        } else {
            hurt(game, self);
        }
        break;
    case ACTION_SPRING:
        spring(game, self, other);
        break;
    case ACTION_FAINT:
        faint(game, self);
        break;
    case ACTION_WAKE:
        wake(world, self);
        break;
    case ACTION_LIGHT_LAMP:
        light(game, self, other, "lamp_lit", 64);
        audio_play(game, SOUND_LAMP);
        break;
    case ACTION_LIGHT_BEACON:
        light(game, self, other, "beacon_lit", 128);
        audio_play(game, SOUND_BEACON);
        ADD(spawn(world), Lifespan, .seconds = 2, .on_end = ACTION_NEXT_LEVEL);
        break;
    case ACTION_NEXT_LEVEL:
        next_level(game);
        break;
    case ACTION_NONE:
        break;
    }
}
