// The actions that triggers, weapons and deaths dispatch. `self` is the entity that dispatched the
// action, and `other` is the one that it met, if any.
#include "blueprints/blueprints.h"
#include "progress.h"

#include <stdio.h>

#define RAISED(position, y) glms_vec3_add(position, VEC3(0, y, 0))

void game_show_message(Game *game, Entity e, const char *text)
{
    blu_popup(spawn_at(&game->world, position_of(&game->world, e)), text, UI_ACCENT);
}

static void debris(World *world, vec3s at, int count, Color color, float size)
{
    particles_emit(world, at, count,
                   (EmitParticles){color, .size = size, .lifespan = 0.6f, .velocity = {0, 16, 0},
                                   .scatter = 14, .gravity = 80});
}

static void talk(Game *game, Entity voice, Entity hero)
{
    World *world = &game->world;
    const Entity speaker = world->node[voice].parent;
    EACH (world, e, HAS_DRAW | HAS_TRIGGER) { // One at a time, or the bubbles overlap.
        world->signature[e] &= ~HAS_DRAW;
    }
    world->signature[voice] |= HAS_DRAW;
    navigate_stop(world, speaker);
    world->control_ai[speaker].timer = 4;
    world->aim[speaker].direction =
        level_direction(position_of(world, speaker), position_of(world, hero));
    audio_play_at(game, SOUND_TALK, position_of(world, speaker));
}

static void fired(Game *game, Entity e)
{
    World *world = &game->world;
    const Shoot *shoot = &world->shoot[e];
    const vec3s here = position_of(world, e);
    const bool is_hero = has(world, e, HAS_CONTROL_PLAYER);
    const Sound sound = is_hero ? SOUND_SHOT : role_tuning[world->control_ai[e].role].sound;
    audio_play_at(game, shoot->bullet == BLUEPRINT_DYNAMITE ? SOUND_THROW : sound, here);
    if (shoot->bullet == BLUEPRINT_DYNAMITE || shoot->bullet == BLUEPRINT_SWIPE) {
        animate_once(world, e, CLIP_THROW);
        return;
    }
    const vec3s way = level_direction(here, shoot->target);
    const vec3s muzzle = vec3_along(RAISED(here, shoot->height), way, 6);
    animate_once(world, e, CLIP_SHOOT);
    blu_flash(spawn_at(world, muzzle), 0xffd890, 24);
    particles_emit(world, muzzle, 3,
                   (EmitParticles){0xf0e8e0, .size = 1.3f, .lifespan = 0.5f,
                                   .velocity = {5 * way.x, 4, 5 * way.z}, .scatter = 2.5f});
    camera_shake(world, is_hero ? 0.25f : 0);
}

static void reload(Game *game, Entity e)
{
    const bool begins = game->world.shoot[e].reloading > 0;
    audio_play_at(game, begins ? SOUND_RELOAD : SOUND_RELOADED, position_of(&game->world, e));
    animate_once(&game->world, e, begins ? CLIP_RELOAD : CLIP_NONE);
}

static void bullet_lands(Game *game, Entity bullet, Entity target)
{
    World *world = &game->world;
    if (world->collide[target].layer == LAYER_WALL) {
        debris(world, position_of(world, bullet), 4, 0xe8d0a0, 0.8f);
        audio_play_at(game, SOUND_RICOCHET, position_of(world, bullet));
    }
}

static void explode(Game *game, Entity bomb)
{
    World *world = &game->world;
    const vec3s at = RAISED(position_of(world, bomb), 3);
    particles_emit(world, at, 40,
                   (EmitParticles){0xfff0a0, 0xe03010, .size = 4.5f, .lifespan = 0.45f,
                                   .velocity = {0, 12, 0}, .scatter = 30, .glows = true});
    particles_emit(world, at, 14,
                   (EmitParticles){0x484044, 0xa09898, .size = 4, .lifespan = 1.3f,
                                   .velocity = {0, 10, 0}, .scatter = 7});
    blu_flash(spawn_at(world, RAISED(at, 5)), 0xffb060, 70);
    camera_shake(world, 1.8f);
    audio_play_at(game, SOUND_EXPLOSION, at);
}

static void crumble(Game *game, Entity wall)
{
    const vec3s at = position_of(&game->world, wall);
    debris(&game->world, RAISED(at, 4), 16, 0xb08a68, 2.5f);
    audio_play_at(game, SOUND_RUBBLE, at);
    entity_destroy(&game->world, wall);
}

static void alert(Game *game, Entity enemy)
{
    World *world = &game->world;
    const bool is_boss = world->control_ai[enemy].role == ROLE_BOSS;
    blu_popup(spawn_at(world, position_of(world, enemy)), "!", 0xff6050);
    audio_play_at(game, is_boss ? SOUND_ROAR : SOUND_ALERT, position_of(world, enemy));
    EACH (world, e, HAS_AUDIO) {
        if (is_boss && world->audio[e].sound == SOUND_MUSIC_MINE) {
            world->audio[e].sound = SOUND_MUSIC_BOSS;
        }
    }
}

// Warns of an attack, in time for the player to dodge it.
static void wind_up(Game *game, Entity enemy)
{
    World *world = &game->world;
    const Shoot *shoot = &world->shoot[enemy];
    const bool swings = shoot->bullet == BLUEPRINT_DYNAMITE || shoot->bullet == BLUEPRINT_SWIPE;
    animate_once(world, enemy, swings ? CLIP_RAISE : CLIP_AIM);
    if (shoot->bullet == BLUEPRINT_RIFLE_BULLET) {
        const vec3s here = position_of(world, enemy);
        blu_sight_line(spawn_child(builder_for(world, enemy)),
                       level_distance(here, shoot->target) + 8, world->control_ai[enemy].wind_up);
        audio_play_at(game, SOUND_RIFLE_AIM, here);
    }
}

// The boss's second phase begins with a roar, and he calls in helpers.
static void enrage(Game *game, Entity boss)
{
    World *world = &game->world;
    ControlAi *ai = &world->control_ai[boss];
    const int bounty = current_bounty(game);
    ai->enraged = true;
    ai->wind_up = 0;
    world->shoot[boss].haste += ENRAGED_HASTE;
    world->shoot[boss].wait = world->health[boss].immune = clip_data(CLIP_ROAR)->seconds;
    animate_once(world, boss, CLIP_ROAR);
    audio_play(game, SOUND_ROAR);
    camera_shake(world, 2);
    CHILD (builder_for(world, boss), flames) {
        ADD(flames, Transform, .position = {0, 12, 0});
        ADD(flames, Light, 0xff3020, .strength = 2, .range = 36, .flicker = 0.4f);
        ADD(flames, EmitParticles, 0xffa030, 0xc01010, .size = 1.2f, .velocity = {0, 10, 0},
            .scatter = 6, .glows = true, .interval = 0.04f);
    }
    for (int i = 0; i < bounty_tuning[bounty].boss_helpers; i++) {
        const Role role = i % 2 ? ROLE_RUSHER : ROLE_GUNMAN;
        const vec3s at = glms_vec3_add(ai->home, level_turn(VEC3(20, 0, 0), 2.1f * (float)i));
        Outfit outfit = outfit_of_enemy(&world->looks, role);
        outfit.xray = ENEMY_XRAY;
        blu_enemy(spawn_at(world, at), role, bounty, outfit);
        debris(world, RAISED(at, 3), 12, 0x9a8878, 2.5f);
    }
}

// Shows the change as a number, and a flinch if it is damage. Returns whether it is damage.
static bool show_health_change(World *world, Entity e, Color wound)
{
    const int change = world->health[e].hp - world->health[e].noticed;
    char text[16];
    snprintf(text, sizeof text, "%+d", change);
    blu_popup(spawn_at(world, position_of(world, e)), text, change < 0 ? wound : 0x80ff90);
    if (change < 0) {
        render_flash(world, e);
        animate_once(world, e, CLIP_HIT);
        debris(world, RAISED(position_of(world, e), 5), 6, 0xd02020, 1);
    }
    return change < 0;
}

static void hero_health(Game *game, Entity hero)
{
    World *world = &game->world;
    Health *health = &world->health[hero];
    if (show_health_change(world, hero, 0xff5040)) {
        health->immune = MAX(health->immune, HERO_IMMUNE_SECONDS);
        camera_shake(world, 1.1f);
        audio_play(game, SOUND_HURT);
        if (health->hp <= TONIC_AT_HP) {
            chain_run(game, CHAIN_DRINK_TONIC, hero, hero);
        }
    }
}

static void enemy_health(Game *game, Entity enemy)
{
    World *world = &game->world;
    const Health *health = &world->health[enemy];
    const ControlAi *ai = &world->control_ai[enemy];
    show_health_change(world, enemy, 0xffffff);
    audio_play_at(game, SOUND_HIT, position_of(world, enemy));
    world->draw[enemy].value = (float)health->hp / (float)health->max;
    if (ai->role != ROLE_BOSS) { // His bar is in the HUD.
        world->signature[enemy] |= HAS_DRAW;
    } else if (!ai->enraged && health->hp > 0 && health->hp <= health->max / 2) {
        dispatch(game, ACTION_ENRAGE, enemy, 0);
    }
}

// A dead body keeps its Move and its Collide, so that the last hit can't push it into a wall.
static void fall(Game *game, Entity e)
{
    World *world = &game->world;
    navigate_stop(world, e);
    cull_switch_off(world, e,
                    HAS_CONTROL_PLAYER | HAS_CONTROL_AI | HAS_SHOOT | HAS_AIM | HAS_SELECT |
                        HAS_DRAW);
    world->collide[e].layer = 0;
    world->collide[e].blocked_by = LAYER_WALL | LAYER_FENCE;
    for (Entity child = world->node[e].first_child, next = 0; child; child = next) {
        next = world->node[child].next;
        if (world->animate[child].part != PART_BODY) { // The rifle's line, or the boss's flames.
            entity_destroy(world, child);
        }
    }
    EACH_IN_TREE (world, part, e) {
        world->render[part].xray = 0;
    }
    animate_once(world, e, CLIP_DEATH);
    audio_play_at(game, SOUND_DEATH, position_of(world, e));
}

static void zoom_in(World *world)
{
    world->camera[entity_with(world, HAS_CAMERA)].wanted_height = 0.75f * VIEW_HEIGHT;
}

static void hero_dies(Game *game, Entity hero)
{
    World *world = &game->world;
    const Entity boss = ref_get(world, world->objective.target);
    if (has(world, boss, HAS_HEALTH) && world->health[boss].hp <= 0) { // The hero wins a tie.
        world->signature[hero] |= HAS_HEALTH;
        return;
    }
    game->scene_ending = false; // Cancel a door that he reached in this tick: it would revive him.
    game->next_scene = game->scene;
    fall(game, hero);
    zoom_in(world);
    audio_play(game, SOUND_LOSE);
    run_finish(game);
    game_open_screen(game, SCREEN_DEAD);
}

static void enemy_dies(Game *game, Entity enemy)
{
    World *world = &game->world;
    const Builder loot = spawn_at(world, position_of(world, enemy));
    if (world->control_ai[enemy].role == ROLE_DYNAMITER) {
        blu_spare_dynamite(loot);
    } else {
        blu_gold(loot, GOLD_COIN);
    }
    fall(game, enemy);
    ADD(builder_for(world, enemy), Lifespan, 8);
    game->state.run.kills += game->state.run.kills < INT32_MAX;
}

static void boss_dies(Game *game, Entity boss)
{
    World *world = &game->world;
    const Entity hero = entity_with(world, HAS_CONTROL_PLAYER);
    const int bounty = current_bounty(game);
    fall(game, boss);
    if (!hero) {
        return;
    }
    world->health[hero].hp = MAX(world->health[hero].hp, 1);
    world->health[hero].immune = INFINITY; // No bullet in flight can take the win back.
    EACH (world, e, HAS_CONTROL_AI | HAS_SHOOT) {
        world->signature[e] &= ~HAS_SHOOT;
    }
    debris(world, RAISED(position_of(world, boss), 10), 40, GOLD, 1.6f);
    zoom_in(world);
    chain_run(game, bounty_tuning[bounty].reward, boss, hero);
    game->state.run.bounties = bounty + 1;
    if (bounty + 1 < BOUNTIES) {
        run_save(game);
    } else {
        run_finish(game);
    }
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    World *world = &game->world;
    // clang-format off
    switch (action) {
    case ACTION_NONE:         break;
    case ACTION_RUN_CHAIN:    chain_run(game, world->effects[self].chain, self, other); break;
    case ACTION_TALK:         talk(game, self, other); break;
    case ACTION_HUSH:         world->signature[self] &= ~HAS_DRAW; break;
    case ACTION_DRESS:        figure_set_hat(world, other, outfit_of_hero(world->pockets[other].hat).hat); break;
    case ACTION_FIRED:        fired(game, self); break;
    case ACTION_RELOAD:       reload(game, self); break;
    case ACTION_BULLET_LANDS: bullet_lands(game, self, other); break;
    case ACTION_EXPLODE:      explode(game, self); break;
    case ACTION_CRUMBLE:      crumble(game, self); break;
    case ACTION_ALERT:        alert(game, self); break;
    case ACTION_WIND_UP:      wind_up(game, self); break;
    case ACTION_ENRAGE:       enrage(game, self); break;
    case ACTION_HERO_HEALTH:  hero_health(game, self); break;
    case ACTION_ENEMY_HEALTH: enemy_health(game, self); break;
    case ACTION_HERO_DIES:    hero_dies(game, self); break;
    case ACTION_ENEMY_DIES:   enemy_dies(game, self); break;
    case ACTION_BOSS_DIES:    boss_dies(game, self); break;
    }
    // clang-format on
}
