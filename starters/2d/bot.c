// The player for --autoplay. It runs to the right. Where that fails, it simulates a few jumps with
// the hero's own physics and takes the best one, so it can play many levels besides these.
#include "core.h"

enum { LOOK_TICKS = 5, LONGEST_MOVE = 120 };

// One tick of a move.
static void play(Bot *move, Input *input)
{
    input_hold(input, INPUT_JUMP, move->jump_ticks > 0);
    input_hold(input, INPUT_RIGHT, move->run_ticks > 0);
    move->jump_ticks = MAX(move->jump_ticks - 1, 0);
    move->run_ticks = MAX(move->run_ticks - 1, 0);
}

static bool is_harmful(const Game *game, Box box, const Character *body, int ticks)
{
    const World *world = &game->world;
    EACH (world, e, HAS_PATROL | HAS_COLLIDE) {
        Box beetle = collide_box(world, e);
        beetle.center.x += world->patrol[e].speed * TICK * (float)ticks;
        beetle.half.x += 4;
        if (box_overlaps(box, beetle) && body->velocity.y >= 0) {
            return true;
        }
    }
    return !collide_is_clear(game, convex_box(box), LAYER_THORNS | LAYER_WATER);
}

// Finds where the hero would stand after a move. Returns false if it gets hurt or never lands.
static bool simulate(const Game *game, Entity e, Bot move, vec3s *end)
{
    Hero hero = game->world.hero[e];
    Character body = game->world.character[e];
    Mover mover = character_mover(game, e);
    for (int tick = 0; tick < LONGEST_MOVE; tick++) {
        Input input = {.pressed = tick == 0 && move.jump_ticks ? 1U << INPUT_JUMP : 0};
        play(&move, &input);
        hero_steer(&hero, &body, &input);
        character_step(game, &body, &mover);
        const Box box = convex_bounds(&mover.cast.shape);
        if (is_harmful(game, box, &body, tick)) {
            return false;
        }
        if (body.ground.entity && tick >= LOOK_TICKS) {
            *end = box.center;
            return true;
        }
    }
    return false;
}

// Height counts a little: enough to climb walls, but not so much that it never comes down.
static float score_of(vec3s place)
{
    return place.x + place.y / 8;
}

static Bot choose(const Game *game, Entity hero)
{
    const vec3s start = position_of(&game->world, hero);
    vec3s end;
    if (simulate(game, hero, (Bot){0, LONGEST_MOVE}, &end) && end.x > start.x + 2 &&
        end.y >= start.y) {
        return (Bot){0, 1};
    }
    Bot best = {0};
    float best_score = -INFINITY;
    for (int jump = 0; jump <= 21; jump += 7) {
        for (int run = 0; run <= 60; run += 10) {
            const Bot move = {jump, run};
            if (simulate(game, hero, move, &end) && score_of(end) > best_score) {
                best_score = score_of(end);
                best = move;
            }
        }
    }
    return best;
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    const World *world = &game->world;
    const Entity hero = entity_with(world, HAS_HERO | HAS_CHARACTER);
    if (game->scene == SCENE_TITLE || game->state.paused) {
        input_hold(input, INPUT_CONFIRM, game->ticks % 30 == 29);
        return;
    }
    if (hero && ref_get(world, world->character[hero].ground)) {
        // It must let go of the button before it can press it again.
        *bot = input_held(&game->input, INPUT_JUMP) ? (Bot){0} : choose(game, hero);
    }
    play(bot, input);
}
