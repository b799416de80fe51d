// Turns the player's input into the hero's walking, rolling, shooting and throwing.
#include "core.h"

#define AIM_ASSIST 0.94f // The cosine of the angle within which a stick's aim snaps to an enemy.
#define STEP_SECONDS 0.22f

static Entity enemy_under_pointer(const World *world)
{
    const Entity e = ref_get(world, world->selection.entity);
    return has(world, e, HAS_SELECT | HAS_HEALTH) ? e : 0;
}

// With the right stick at rest, he aims the way that he faces.
static vec3s stick_target(const Game *game, Entity hero, vec3s stick)
{
    const World *world = &game->world;
    const vec3s here = position_of(world, hero);
    const vec3s way = glms_vec3_normalize(
        glms_vec3_norm2(stick) > 0 ? stick : matrix_column(&world->matrix[hero], 2));
    vec3s target = vec3_along(here, way, 0.7f * THROW_RANGE);
    float best = AIM_ASSIST;
    EACH (world, e, HAS_SELECT | HAS_HEALTH) {
        const vec3s there = position_of(world, e);
        const float fit = glms_vec3_dot(way, level_direction(here, there));
        if (fit > best && level_distance(here, there) < HERO_RANGE &&
            in_line_of_fire(game, hero, e)) {
            best = fit;
            target = there;
        }
    }
    return target;
}

// A touch button can't aim, so it picks the quarry, or else the nearest enemy in the line of fire.
// With neither, he aims the way that he faces.
static vec3s touch_target(const Game *game, Entity hero)
{
    const World *world = &game->world;
    const vec3s here = position_of(world, hero);
    const Entity quarry = ref_get(world, world->control_player[hero].quarry);
    vec3s target = stick_target(game, hero, VEC3(0));
    float nearest = HERO_RANGE;
    EACH (world, e, HAS_SELECT | HAS_HEALTH) {
        const float distance = e == quarry ? 0 : level_distance(here, position_of(world, e));
        if (distance < nearest && in_line_of_fire(game, hero, e)) {
            nearest = distance;
            target = position_of(world, e);
        }
    }
    return target;
}

static vec3s pointer_target(const World *world, float height)
{
    const Entity enemy = enemy_under_pointer(world);
    return enemy ? position_of(world, enemy) : selection_at_height(&world->selection, height);
}

// A click on the ground or on a friend walks there, and a click on an enemy makes him the quarry.
static void follow_pointer(Game *game, Entity hero)
{
    World *world = &game->world;
    ControlPlayer *player = &world->control_player[hero];
    const Entity picked = ref_get(world, world->selection.entity);
    const vec3s ground =
        picked ? position_of(world, picked) : selection_at_height(&world->selection, 0);
    if (input_pressed(&game->input, INPUT_CLICK) && player->leading) {
        player->quarry = ref_to(world, enemy_under_pointer(world));
        if (!player->quarry.entity) {
            spawn_blueprint(world, BLUEPRINT_MARKER, ground);
        }
    }
    if (player->leading && !player->quarry.entity) {
        navigate_to(world, hero, ground);
    }
}

static void close_in(Game *game, Entity hero, Entity quarry)
{
    World *world = &game->world;
    const vec3s there = position_of(world, quarry);
    if (!has(world, quarry, HAS_HEALTH)) {
        world->control_player[hero].quarry = (Ref){0};
        world->control_player[hero].leading = false;
        navigate_stop(world, hero);
    } else if (level_distance(position_of(world, hero), there) < HERO_RANGE &&
               in_line_of_fire(game, hero, quarry)) {
        navigate_stop(world, hero);
        world->shoot[hero].target = there;
        world->shoot[hero].trigger = true;
    } else {
        navigate_to(world, hero, there);
    }
}

static void walk(Game *game, Entity hero)
{
    World *world = &game->world;
    ControlPlayer *player = &world->control_player[hero];
    const vec2s stick = input_stick(&game->input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    if (game->state.scheme == SCHEME_MOUSE || !player->armed) {
        follow_pointer(game, hero);
    }
    if (glms_vec2_norm2(stick) > 0) {
        player->quarry = (Ref){0};
        navigate_stop(world, hero);
    }
    if (!world->navigate[hero].walking) {
        world->move[hero].direction = stick_to_ground(world, stick);
    }
}

static void throw_dynamite(Game *game, Entity hero, vec3s target)
{
    World *world = &game->world;
    const vec3s here = position_of(world, hero);
    if (attribute_add(world, hero, ATTRIBUTE_DYNAMITE, -1) == 0) {
        audio_play(game, SOUND_DENIED);
        return;
    }
    const float distance = MIN(level_distance(here, target), THROW_RANGE);
    projectile_launch(world, BLUEPRINT_DYNAMITE, here,
                      vec3_along(here, level_direction(here, target), distance), DYNAMITE_DAMAGE);
    world->control_player[hero].throw_wait = THROW_COOLDOWN;
    animate_once(world, hero, CLIP_THROW);
    audio_play(game, SOUND_THROW);
}

static void fight(Game *game, Entity hero)
{
    World *world = &game->world;
    const Input *input = &game->input;
    ControlPlayer *player = &world->control_player[hero];
    Shoot *shoot = &world->shoot[hero];
    const Scheme scheme = game->state.scheme;
    const vec3s stick = stick_to_ground(
        world, input_stick(input, INPUT_AIM_LEFT, INPUT_AIM_RIGHT, INPUT_AIM_DOWN, INPUT_AIM_UP));

    const bool fires = input_held(input, INPUT_FIRE) || input_pressed(input, INPUT_FIRE);
    const bool throws = input_pressed(input, INPUT_THROW) && player->throw_wait == 0;
    const bool by_touch = input->device == DEVICE_TOUCH && (fires || throws);
    const bool by_pointer = !by_touch && scheme != SCHEME_GAMEPAD;

    shoot->target = by_pointer ? pointer_target(world, BULLET_HEIGHT)
                    : by_touch ? touch_target(game, hero)
                               : stick_target(game, hero, stick);
    shoot->trigger = fires || (scheme == SCHEME_KEYS && player->leading);
    shoot->wants_reload = input_pressed(input, INPUT_RELOAD);
    if (throws) {
        throw_dynamite(game, hero, by_pointer ? pointer_target(world, 0) : shoot->target);
    }
    if (player->quarry.entity) {
        close_in(game, hero, ref_get(world, player->quarry));
    }
    if (shoot->trigger || throws || glms_vec3_norm2(stick) > 0) {
        player->facing_aim = 0.5f;
    }
}

// He rolls the way that he is going, or else the way that he faces.
static void start_roll(Game *game, Entity hero)
{
    World *world = &game->world;
    ControlPlayer *player = &world->control_player[hero];
    vec3s way = world->move[hero].direction;
    way = glms_vec3_norm2(way) > 0 ? way : matrix_column(&world->matrix[hero], 2);
    navigate_stop(world, hero);
    world->move[hero].direction = glms_vec3_normalize(way);
    transform_set_rotation(world, hero, rotation_facing(way));
    world->health[hero].immune = MAX(world->health[hero].immune, DODGE_SECONDS);
    player->rolling = DODGE_SECONDS;
    player->roll_wait = DODGE_COOLDOWN;
    player->facing_aim = 0;
    animate_once(world, hero, CLIP_DODGE);
    audio_play(game, SOUND_DODGE);
}

static void show_walking(Game *game, Entity hero)
{
    World *world = &game->world;
    ControlPlayer *player = &world->control_player[hero];
    const vec3s here = position_of(world, hero);
    const vec3s direction = world->move[hero].direction;
    const bool moving = glms_vec3_norm2(direction) > 0;
    world->aim[hero].direction =
        player->facing_aim > 0 ? level_direction(here, world->shoot[hero].target) : direction;
    animate_loop(world, hero, moving ? CLIP_WALK : CLIP_IDLE);
    if (moving && player->step_wait == 0) {
        player->step_wait = STEP_SECONDS;
        audio_play_at(game, SOUND_STEP, here);
        particles_emit(world, here, 2,
                       (EmitParticles){0xe8d0a8, .size = 1.2f, .lifespan = 0.5f,
                                       .velocity = {0, 3, 0}, .scatter = 2.5f});
    }
}

void sys_control_player(Game *game)
{
    World *world = &game->world;
    const Input *input = &game->input;
    EACH (world, hero, HAS_CONTROL_PLAYER) {
        ControlPlayer *player = &world->control_player[hero];
        float *timers[] = {&player->rolling, &player->roll_wait, &player->throw_wait,
                           &player->step_wait, &player->facing_aim};
        for (int i = 0; i < COUNT(timers); i++) {
            *timers[i] = MAX(*timers[i] - TICK, 0);
        }
        player->leading = input_pressed(input, INPUT_CLICK)
                              ? !game->ui.pointer_is_taken
                              : player->leading && input_held(input, INPUT_CLICK);
        if (player->rolling == 0) {
            walk(game, hero);
            if (player->armed) {
                fight(game, hero);
            }
            if (input_pressed(input, INPUT_DODGE) && player->roll_wait == 0) {
                start_roll(game, hero);
            }
        }
        world->move[hero].speed = player->rolling > 0 ? DODGE_SPEED : HERO_SPEED;
        world->collide[hero].layer = LAYER_HERO | (player->rolling > 0 ? 0 : LAYER_EXPOSED);
        show_walking(game, hero);
    }
}
