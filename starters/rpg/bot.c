// For --autoplay. It knows nothing of the quest: it follows the marker, fights what comes near,
// answers prompts, and tries each button of a menu once.
#include "core.h"

#define ATTACK_RANGE 4.5f    // It attacks foes this near, unless water or a wall is between.
enum { PRESS_TICKS = 12 };   // Ticks between two presses.
#define READING_SECONDS 2.2f // For a line of dialogue, so that a viewer can read it.

static void tap(const Game *game, Input *input, InputAction action)
{
    input_hold(input, action, game->ticks % PRESS_TICKS == 0);
}

static void walk_to(const Game *game, Input *input, Entity hero, Entity target)
{
    const vec3s here = position_of(&game->world, hero);
    vec3s there = position_of(&game->world, target);
    there.y = here.y;
    const vec3s way = level_turn(level_direction(here, navigate_next_corner(game, hero, there)),
                                 -glm_rad(game->state.yaw));
    input_tilt(input, INPUT_LEFT, INPUT_RIGHT, way.x);
    input_tilt(input, INPUT_UP, INPUT_DOWN, way.z);
}

static void fight(const Game *game, Input *input, Entity hero, Entity foe)
{
    const World *world = &game->world;
    if (hero_gap(world, hero, foe) < SWORD_REACH) {
        input_hold(input, INPUT_SWING, true);
    } else {
        walk_to(game, input, hero, foe);
    }
    if (world->health[hero].hp < world->health[hero].max && !world->hero[hero].cooldown) {
        tap(game, input, INPUT_CAST);
    }
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    const World *world = &game->world;
    const Entity hero = entity_with(world, HAS_HERO);
    const Entity foe = hero_nearest_foe(game, hero, ATTACK_RANGE);
    const Entity goal = entity_with(world, HAS_GOAL | HAS_SPRITE);
    const Entity thing = hero_nearest_usable(game, hero);
    bot->presses = game->state.screen ? bot->presses : 0;
    if (game->scene == SCENE_TITLE) {
        if (game->ticks > TICKS_PER_SECOND && ui_find(game, "New game", &input->pointer)) {
            tap(game, input, INPUT_CLICK);
        }
    } else if (is_talking(game)) {
        input_hold(input, INPUT_CONFIRM,
                   game->dialogue.talk.seconds >= READING_SECONDS && game->ticks % 2);
    } else if (game->state.screen) {
        bot->next_meal = game->ticks + 10 * TICKS_PER_SECOND;
        const bool pressed_it = bot->presses % 2;
        tap(game, input, pressed_it ? INPUT_DOWN : INPUT_CONFIRM);
        bot->presses += game->ticks % PRESS_TICKS == 0;
    } else if (world->health[hero].hp * 3LL < world->health[hero].max &&
               game->ticks > bot->next_meal) {
        tap(game, input, INPUT_PACK);
    } else if (foe &&
               level_is_walkable(game, position_of(world, hero), position_of(world, foe), 0)) {
        fight(game, input, hero, foe);
    } else if (thing &&
               level_distance(position_of(world, thing), position_of(world, goal)) < 0.5f) {
        tap(game, input, INPUT_CONFIRM);
    } else if (goal) {
        walk_to(game, input, hero, goal);
    }
}
