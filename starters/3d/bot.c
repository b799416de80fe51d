// --autoplay: a bot that follows a route, with the same sticks and buttons as a player.
#include "core.h"

#define LONGEST_LEAP 5.8f // Metres. It waits until a place is this near.
#define HIGHEST_LEAP 2.5f

typedef enum { WALK, LEAP, BOUNCE } Gait;

typedef struct {
    Gait gait;
    vec3s place;
    char name[24]; // If set, `place` is relative to the top of the entity with this name.
} Step;

static const Step route[] = {
    {WALK, {-1.5f, 0, 0}},
    {LEAP, {-4, 1, -3}},
    {WALK, {6, 0, 0}},
    {LEAP, .name = "lift"},
    {LEAP, {13, 5, 0}},
    {WALK, {18, 5, 0}},
    {WALK, {12.8f, 5, 0}},
    {LEAP, .name = "lift"},
    {LEAP, {6, 0, 0}},
    {WALK, {0, 0, -6}},
    {LEAP, {0, 0.5f, -11}},
    {LEAP, {-2.5f, 1, -15.5f}},
    {LEAP, {-7, 1, -17}},
    {WALK, {-9, 1, -26}},
    {WALK, {-12.8f, 1, -26}}, // This pushes the crate ahead of it.
    {LEAP, .name = "crate"},
    {LEAP, {-16, 4.6f, -26}},
    {WALK, {-6.8f, 1, -26}},
    {LEAP, .name = "ferry"},
    {LEAP, {12, 1, -26}},
    {LEAP, {16, 1.9f, -28}},
    {BOUNCE, {16, 8, -33.5f}},
    {WALK, {15, 8, -37}},
    {WALK, {13.2f, 8, -38}},
    {LEAP, .name = "first glass"},
    {LEAP, .name = "second glass"},
    {LEAP, {1, 9, -40}},
    {WALK, {-3, 9, -41.5f}},
};

// Runs toward a place, slows down near it, and turns the camera to follow.
static void steer(const World *world, Input *input, vec3s from, vec3s to)
{
    const float yaw = glm_rad(world->orbit[entity_with(world, HAS_ORBIT)].yaw);
    const float effort = fminf(level_distance(from, to), 1);
    const vec3s way = glms_vec3_scale(level_turn(level_direction(from, to), -yaw), effort);
    input_tilt(input, INPUT_LEFT, INPUT_RIGHT, way.x);
    input_tilt(input, INPUT_UP, INPUT_DOWN, way.z);
    input_tilt(input, INPUT_LOOK_LEFT, INPUT_LOOK_RIGHT, 0.7f * way.x);
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    const World *world = &game->world;
    if (game->scene != SCENE_ISLANDS) {
        input_hold(input, INPUT_CONFIRM, game->ticks % 60 == 59);
        return;
    }
    if (bot->step == COUNT(route)) {
        return;
    }
    const Step *step = &route[bot->step];
    const Entity player = entity_with(world, HAS_PLAYER);
    const Character *body = &world->character[player];
    const bool grounded = ref_get(world, body->ground);
    const vec3s feet = glms_vec3_sub(position_of(world, player), VEC3(0, PLAYER_HEIGHT / 2, 0));
    const Entity target = step->name[0] ? named_find(world, step->name) : 0;
    vec3s goal = glms_vec3_add(position_of(world, target), step->place);
    goal.y += world->collide[target].size.y / 2;

    const bool bounced = body->velocity.y > 15;
    const float rise = goal.y - feet.y;
    if (level_distance(feet, goal) < 0.6f && fabsf(rise) < 0.4f && (grounded || bounced)) {
        bot->step++;
        return;
    }
    if (step->gait == BOUNCE && rise > -0.5f && body->velocity.y > 8) {
        return; // Straight up first, for the star.
    }
    if (step->gait == LEAP && grounded) {
        const bool will_last = !has(world, target, HAS_TOGGLE) || world->toggle[target].clock < 1;
        if (!will_last || level_distance(feet, goal) > LONGEST_LEAP || fabsf(rise) > HIGHEST_LEAP) {
            return;
        }
    }
    steer(world, input, feet, goal);

    // It holds jump on the way up, and presses it again to flap if it would fall short.
    const bool held = input_held(&game->input, INPUT_JUMP);
    const bool falls_short =
        body->velocity.y < 0 && rise > 0.3f - 0.7f * level_distance(feet, goal);
    const bool presses = grounded ? step->gait == LEAP : falls_short && step->gait != WALK;
    input_hold(input, INPUT_JUMP, (held ? body->velocity.y > 0 : presses));
}
