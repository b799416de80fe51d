// The player for --autoplay. It has a keyboard and a mouse, and knows only what is on the screen:
// it follows the arrow and reads the buttons. It aims unsteadily and reacts slowly, so that its
// results show how hard the game is for people.
#include "progress.h"

enum { REACTION_TICKS = 24, CLICK_TICKS = 20 };
#define WOBBLE 8.0f // World units by which its aim strays.
#define FIGHTING_DISTANCE 34.0f

// Returns whether there is such a button to click.
static bool click(const Game *game, Input *input, const char *label)
{
    if (!ui_find(game, label, &input->pointer)) {
        return false;
    }
    input_hold(input, INPUT_CLICK, game->ticks % CLICK_TICKS == 0);
    return true;
}

static bool use_menu(const Game *game, Bot *bot, Input *input)
{
    static const char *const purchases[] = {"Heavy slugs", "Thick leather", "Tonic", "Gun oil",
                                            "Dynamite"};
    static const char *const menu_choices[] = {"New game",          "Take the job", "Leave",
                                               "Ride back to town", "Resume",       "Start over"};
    if (game->scene == SCENE_STORE) {
        bot->shopped = current_bounty(game) + 1;
    }
    for (int i = 0; i < COUNT(purchases) && !bot->frugal; i++) {
        if (click(game, input, purchases[i])) {
            return true;
        }
    }
    for (int i = 0; i < COUNT(menu_choices); i++) {
        if (click(game, input, menu_choices[i])) {
            return true;
        }
    }
    return false;
}

static bool on_screen(const World *world, Entity e)
{
    return rect_contains((Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT},
                         camera_project(world, position_of(world, e)));
}

static void steer(const World *world, Input *input, vec3s way)
{
    way = glms_vec3_normalize(way);
    const float right = glms_vec3_dot(way, stick_to_ground(world, VEC2(1, 0)));
    const float up = glms_vec3_dot(way, stick_to_ground(world, VEC2(0, 1)));
    input_tilt(input, INPUT_LEFT, INPUT_RIGHT, right);
    input_tilt(input, INPUT_DOWN, INPUT_UP, up);
}

static bool is_worth_a_visit(const Game *game, const Bot *bot, Entity hero, Chain chain)
{
    const World *world = &game->world;
    switch (chain) {
    case CHAIN_COIN:
    case CHAIN_INGOTS:
        return true;
    case CHAIN_FIND_DYNAMITE:
        return world->pockets[hero].dynamite < MOST_DYNAMITE;
    case CHAIN_CAMPFIRE:
        return world->health[hero].hp < world->health[hero].max - CAMPFIRE_HP / 3;
    case CHAIN_ENTER_STORE:
        return !bot->frugal && bot->shopped <= current_bounty(game);
    default:
        return false;
    }
}

// Toward the nearest thing in plain sight that it wants, or else where the arrow points.
static vec3s way_onward(const Game *game, const Bot *bot, Entity hero)
{
    const World *world = &game->world;
    const vec3s here = position_of(world, hero);
    vec3s way = world->aim[ref_get(world, world->objective.arrow)].direction;
    float nearest = game->scene == SCENE_TOWN ? INFINITY : 48;
    EACH (world, e, HAS_EFFECTS | HAS_TRIGGER) {
        const vec3s there = position_of(world, e);
        if (level_distance(here, there) < nearest && on_screen(world, e) &&
            is_worth_a_visit(game, bot, hero, world->effects[e].chain) &&
            collide_way_is_clear(game, here, there, 4.5f, LAYER_WALL | LAYER_FENCE)) {
            nearest = level_distance(here, there);
            way = level_direction(here, there);
        }
    }
    EACH (world, e, HAS_COLLIDE | HAS_NAVIGATE) { // It steps round townsfolk.
        const vec3s there = position_of(world, e);
        if (world->collide[e].layer == LAYER_FOLK &&
            level_distance(vec3_along(here, way, 4), there) < 4.5f) {
            return level_turn(way, 0.9f);
        }
    }
    return way;
}

static Entity nearest_enemy(const Game *game, Entity hero)
{
    const World *world = &game->world;
    Entity nearest = 0;
    float least = HERO_RANGE;
    EACH (world, e, HAS_SELECT | HAS_HEALTH) {
        const float distance = level_distance(position_of(world, hero), position_of(world, e));
        if (distance < least && on_screen(world, e) && in_line_of_fire(game, hero, e)) {
            least = distance;
            nearest = e;
        }
    }
    return nearest;
}

// It shoots, and circles at a distance. Returns the way to walk.
static vec3s fight(const Game *game, Input *input, Entity hero, Entity enemy)
{
    const World *world = &game->world;
    const vec3s here = position_of(world, hero);
    const vec3s there = position_of(world, enemy);
    const float distance = level_distance(here, there);
    const float time = (float)game->ticks * TICK;
    const vec3s stray = {WOBBLE * sinf(2.3f * time), BULLET_HEIGHT, WOBBLE * sinf(3.7f * time)};
    input->pointer = camera_project(world, glms_vec3_add(there, stray));
    input_hold(input, INPUT_FIRE, true);
    input_hold(input, INPUT_THROW,
               world->control_ai[enemy].role == ROLE_BOSS && world->pockets[hero].dynamite > 0 &&
                   distance > 1.6f * BLAST_RADIUS && game->ticks % 120 == 0);

    const vec3s toward = level_direction(here, there);
    const vec3s sideways = level_turn(toward, game->ticks / 90 % 2 ? GLM_PI_2f : -GLM_PI_2f);
    return vec3_along(sideways, toward, glm_clamp((distance - FIGHTING_DISTANCE) / 8, -1.5f, 1.5f));
}

// It runs from dynamite, and rolls through a bullet if it sees that in time.
static vec3s avoid_harm(const Game *game, Input *input, Entity hero, vec3s way)
{
    const World *world = &game->world;
    const vec3s here = position_of(world, hero);
    EACH (world, e, HAS_PROJECTILE) {
        const vec3s at = position_of(world, e);
        const vec3s soon = vec3_along(at, world->move[e].direction, 0.2f * world->move[e].speed);
        const float fuse = world->projectile[e].fuse;
        if (fuse > 0 && fuse < FUSE_SECONDS - REACTION_TICKS * TICK &&
            level_distance(here, at) < BLAST_RADIUS + 3) {
            way = vec3_along(way, level_direction(at, here), 3);
        } else if (world->collide[e].hits & LAYER_EXPOSED && level_distance(here, soon) < 5 &&
                   game->ticks % REACTION_TICKS == 0) {
            input_hold(input, INPUT_DODGE, true);
        }
    }
    return way;
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    const World *world = &game->world;
    const Entity hero = entity_with(world, HAS_CONTROL_PLAYER);
    if (use_menu(game, bot, input) || !hero) {
        return;
    }
    const Entity enemy = nearest_enemy(game, hero);
    input_hold(input, INPUT_RELOAD,
               !enemy && world->shoot[hero].ammo < HERO_BULLETS && game->ticks % 2);
    const vec3s way = enemy ? fight(game, input, hero, enemy) : way_onward(game, bot, hero);
    steer(world, input, avoid_harm(game, input, hero, way));
}
