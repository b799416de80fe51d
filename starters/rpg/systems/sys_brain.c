// Decides where each villager and monster goes, and when it acts.
#include "core.h"

#define WEAVE_RATE 0.07f      // Radians a tick.
#define STROLL_CLEARANCE 1.5f // How near a stroll comes to the hero.
enum { GRACE_TICKS = 75 };    // Monsters ignore the hero for this long in a new level.

static void head_for(World *world, Entity e, vec3s place)
{
    const vec3s here = position_of(world, e);
    if (has(world, e, HAS_NAVIGATE)) {
        navigate_to(world, e, VEC3(place.x, here.y, place.z));
    } else {
        const float swerve = sinf((float)world->ticks * WEAVE_RATE + (float)e);
        world->move[e].direction =
            level_turn(level_direction(here, place), world->brain[e].weave * swerve);
    }
}

static void stroll(World *world, Entity e)
{
    Brain *brain = &world->brain[e];
    brain->charge = 0;
    brain->rest -= TICK;
    if (brain->rest <= 0 && brain->roam > 0) {
        brain->rest = random_float(&world->play, 2, 5);
        head_for(world, e, glms_vec3_add(brain->home, random_vec3(&world->play, brain->roam)));
    } else if (!has(world, e, HAS_NAVIGATE) && brain->rest < 1.5f) {
        world->move[e].direction = VEC3(0);
    }
}

// Stops a villager who is walking toward the hero, so that it doesn't push the hero along.
static void give_way(World *world, Entity e, Entity hero)
{
    const vec3s here = position_of(world, e);
    const vec3s way = level_direction(here, world->navigate[e].destination);
    if (glms_vec3_dot(way, level_direction(here, position_of(world, hero))) > 0) {
        navigate_stop(world, e);
    }
}

static void hunt(Game *game, Entity e, Entity hero, float distance)
{
    World *world = &game->world;
    Brain *brain = &world->brain[e];
    if (distance > brain->keep_away && !brain_is_winding_up(brain)) {
        head_for(world, e, position_of(world, hero));
    } else {
        navigate_stop(world, e);
    }
    brain->charge += TICK;
    if (brain->charge >= brain->interval) {
        const vec3s toward = level_direction(position_of(world, e), position_of(world, hero));
        world->move[e].push = vec3_along(world->move[e].push, toward, brain->lunge * PUSH_DRAG);
        brain->charge = 0;
        effects_run(game, chain_named(game, brain->act), e, hero);
    }
}

void sys_brain(Game *game)
{
    World *world = &game->world;
    const Entity hero = entity_with(world, HAS_HERO);
    EACH (world, e, HAS_BRAIN | HAS_MOVE) {
        Brain *brain = &world->brain[e];
        const vec3s here = world->transform[e].position;
        const float distance = hero ? level_distance(here, position_of(world, hero)) : INFINITY;
        if (glms_vec3_norm2(brain->home) == 0) {
            brain->home = here;
        }
        if (brain->darts) {
            world->move[e].direction = level_direction(here, position_of(world, hero));
            world->signature[e] &= ~HAS_BRAIN;
        } else if (distance < brain->sight && world->ticks > GRACE_TICKS) {
            hunt(game, e, hero, distance);
        } else {
            stroll(world, e);
            if (distance < STROLL_CLEARANCE && world->navigate[e].walking) {
                give_way(world, e, hero);
            }
        }
    }
}
