// Decides what everyone but the hero does: they wander, or hunt him as their role says.
#include "core.h"

#define STROLL_SPEED 9.0f
#define EARSHOT 36.0f // An enemy who notices the hero tells those this near.
#define PERSONAL_SPACE 14.0f
#define LEAD 0.6f // Roughly the hero's speed divided by a bullet's.

static void wander(World *world, Entity e)
{
    ControlAi *ai = &world->control_ai[e];
    world->move[e].speed = STROLL_SPEED;
    if (ai->timer <= 0) {
        const vec3s offset = random_vec3(&world->play, ai->roams);
        ai->timer = random_float(&world->play, 3, 7);
        navigate_to(world, e, glms_vec3_add(ai->home, VEC3(offset.x, 0, offset.z / 2)));
    } else if (!world->navigate[e].walking) {
        navigate_stop(world, e);
    }
}

static void blow_about(World *world, Entity e)
{
    ControlAi *ai = &world->control_ai[e];
    if (ai->timer <= 0) {
        ai->timer = random_float(&world->play, 1.5f, 4);
        world->move[e].speed = role_tuning[ROLE_TUMBLEWEED].speed;
        world->move[e].direction = level_turn(VEC3(1, 0, 0), random_float(&world->play, -2, 2));
        world->aim[e].direction = world->move[e].direction;
    }
}

static void notice(Game *game, Entity e, vec3s hero_at)
{
    World *world = &game->world;
    ControlAi *ai = &world->control_ai[e];
    if (ai->alert == 0) {
        world->shoot[e].wait = ENEMY_REACTION * random_float(&world->play, 1, 2);
        dispatch(game, ACTION_ALERT, e, 0);
    }
    ai->alert = ai->role == ROLE_BOSS ? INFINITY : ENEMY_MEMORY;
    ai->last_seen = hero_at;
}

static void raise_alarm(Game *game, Entity e, vec3s hero_at)
{
    World *world = &game->world;
    EACH (world, friend, HAS_CONTROL_AI | HAS_SHOOT) {
        const bool hears =
            world->control_ai[friend].role != ROLE_BOSS &&
            level_distance(position_of(world, e), position_of(world, friend)) < EARSHOT;
        if (friend == e || hears) {
            notice(game, friend, hero_at);
        }
    }
}

static void choose_boss_attack(const ControlAi *ai, Shoot *shoot)
{
    const BossAttack *attack =
        &boss_attacks[ai->enraged ? 1 + ai->attacks % (BOSS_ATTACKS - 1) : 0];
    shoot->bullet = attack->bullet;
    shoot->count = attack->count;
    shoot->spread = attack->spread;
    shoot->height = attack->bullet == BLUEPRINT_DYNAMITE ? 0 : BULLET_HEIGHT;
}

// A push away from other enemies that are too close, so that their hats don't overlap.
static vec3s separation(const World *world, Entity e)
{
    const vec3s here = position_of(world, e);
    vec3s away = {0};
    EACH (world, other, HAS_CONTROL_AI | HAS_SHOOT) {
        const vec3s there = position_of(world, other);
        const float crowding = MAX(1 - level_distance(here, there) / PERSONAL_SPACE, 0);
        away = vec3_along(away, level_direction(there, here), 4 * crowding);
    }
    return away;
}

// Goes toward or away from the hero until it is at its role's distance, and circles him.
static void keep_distance(const Game *game, World *world, Entity e, vec3s hero_at)
{
    ControlAi *ai = &world->control_ai[e];
    const RoleTuning *tuning = &role_tuning[ai->role];
    const vec3s here = position_of(world, e);
    const vec3s toward = level_direction(here, hero_at);
    const vec3s sideways = level_turn(toward, ai->side * GLM_PI_2f);
    if (ai->timer <= 0 ||
        !collide_way_is_clear(game, here, vec3_along(here, sideways, 5), 4, LAYER_WALL)) {
        ai->timer = random_float(&world->play, 1, 2.5f);
        ai->side = -ai->side;
    }
    const float closing = glm_clamp((level_distance(here, hero_at) - tuning->distance) / 8, -1, 1);
    const vec3s way = vec3_along(glms_vec3_scale(toward, closing), sideways, tuning->circling);
    navigate_stop(world, e);
    world->move[e].direction = glms_vec3_norm2(way) > 1 ? glms_vec3_normalize(way) : way;
}

// Every second shot goes to where he will be, so that running in one direction isn't safe.
static vec3s ahead_of_hero(const World *world, Entity e, Entity hero)
{
    const vec3s at = position_of(world, hero);
    return vec3_along(at, world->move[hero].direction,
                      LEAD * level_distance(position_of(world, e), at));
}

static void hunt(Game *game, Entity e, Entity hero, bool sees)
{
    World *world = &game->world;
    ControlAi *ai = &world->control_ai[e];
    Shoot *shoot = &world->shoot[e];
    const RoleTuning *tuning = &role_tuning[ai->role];
    world->move[e].speed = tuning->speed * (ai->enraged ? ENRAGED_PACE : 1);
    if (ai->wind_up == 0 || ai->wind_up > AIM_LOCK) {
        shoot->target = ai->attacks % 2 || !sees ? ai->last_seen : ahead_of_hero(world, e, hero);
    }
    if (ai->wind_up > 0) {
        ai->wind_up = MAX(ai->wind_up - TICK, 0);
        shoot->trigger = ai->wind_up == 0;
    } else if (sees && shoot->wait == 0 &&
               level_distance(position_of(world, e), ai->last_seen) < tuning->range) {
        if (ai->role == ROLE_BOSS) {
            choose_boss_attack(ai, shoot);
        }
        ai->attacks++;
        ai->wind_up = tuning->wind_up;
        navigate_stop(world, e);
        dispatch(game, ACTION_WIND_UP, e, 0);
    } else if (sees && tuning->distance > 0) {
        keep_distance(game, world, e, ai->last_seen);
    } else {
        navigate_to(world, e, ai->last_seen);
    }
}

// Returns whether it is hunting the hero.
static bool watch_for(Game *game, Entity e, Entity hero)
{
    World *world = &game->world;
    ControlAi *ai = &world->control_ai[e];
    const vec3s here = position_of(world, e);
    const vec3s hero_at = position_of(world, hero);
    const bool sees = level_distance(here, hero_at) < ENEMY_SIGHT && in_line_of_fire(game, e, hero);
    const bool is_hit = glms_vec3_norm2(world->move[e].push) > 0;
    if (ai->alert == 0 && (sees || is_hit)) {
        raise_alarm(game, e, hero_at);
    } else if (sees || isinf(ai->alert)) {
        notice(game, e, hero_at);
    }
    if (ai->alert == 0) {
        return false;
    }
    hunt(game, e, hero, sees);
    world->move[e].push = glms_vec3_add(world->move[e].push, separation(world, e));
    const bool faces_him = sees || ai->wind_up > 0;
    world->aim[e].direction =
        faces_him ? level_direction(here, world->shoot[e].target) : world->move[e].direction;
    return true;
}

void sys_control_ai(Game *game)
{
    World *world = &game->world;
    const Entity hero = entity_with(world, HAS_CONTROL_PLAYER);
    EACH (world, e, HAS_CONTROL_AI) {
        ControlAi *ai = &world->control_ai[e];
        ai->timer -= TICK;
        ai->alert = MAX(ai->alert - TICK, 0);
        if (ai->role == ROLE_TUMBLEWEED) {
            blow_about(world, e);
            continue;
        }
        const bool hunting = hero && has(world, e, HAS_SHOOT) && watch_for(game, e, hero);
        if (!hunting) {
            wander(world, e);
        }
        const vec3s direction = world->move[e].direction;
        const float speed = glms_vec3_norm(direction) * world->move[e].speed;
        if (!hunting && speed > 0) {
            world->aim[e].direction = direction;
        }
        animate_loop(world, e, speed > 12 ? CLIP_WALK : speed > 2 ? CLIP_STROLL : CLIP_IDLE);
    }
}
