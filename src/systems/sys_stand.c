// Gives the level's walkers their weight, and stops them at an edge with nothing below it. A walker
// is a root with a `standing` Collide that LAYER_LEVEL blocks. Run it just before sys_collide,
// which slides them along walls and steps them up onto `floor` cells. A Character or a rigid
// body has a weight of its own, so it is left alone.
#include "core.h"
#include "mover.h"

#define STAND_FALL_SPEED 12.0f // Units a second. It is steady, so that a walker needs no state.
#define STAND_EDGE_REACH 1.0f  // Units. From farther past an edge than this, a walker falls.

// The nearest place that has a cell somewhere below it, or `feet` if none is in reach.
static vec3s over_ground(const Game *game, vec3s feet)
{
    const float half_height = fmaxf(feet.y, 0) / 2;
    const Box below = {{feet.x, half_height, feet.z},
                       {STAND_EDGE_REACH, half_height, STAND_EDGE_REACH}};
    const ColliderList *cells = colliders_find(game, below, LAYER_LEVEL, FIND_FIXED);
    vec3s nearest = feet;
    float least = INFINITY;
    for (int i = 0; i < cells->list_count; i++) {
        const Box cell = convex_bounds(&cells->list[i].shape);
        vec3s place = glms_vec3_maxv(glms_vec3_sub(cell.center, cell.half),
                                     glms_vec3_minv(glms_vec3_add(cell.center, cell.half), feet));
        place.y = feet.y;
        nearest = level_distance(place, feet) < least ? place : nearest;
        least = fminf(level_distance(place, feet), least);
    }
    return nearest;
}

// How far it can fall in this tick, from where the last one left it.
static float fall_of(const Game *game, Entity e)
{
    Mover mover = mover_for(game, e, FIND_FIXED);
    ColliderCast *cast = &mover.cast;
    cast->shape.center = glms_vec3_sub(cast->shape.center, collide_motion(game, e));
    cast->motion = VEC3(0, -STAND_FALL_SPEED * TICK, 0);
    return -cast->motion.y * fminf(colliders_cast(game, cast).share, 1);
}

void sys_stand(Game *game)
{
    World *world = &game->world;
    colliders_update(game, FIND_FIXED);
    EACH (world, e, HAS_TRANSFORM | HAS_COLLIDE) {
        const Collide *collide = &world->collide[e];
        if (!level_data(game)->solid.root || !collide->standing ||
            !(collide->blocked_by & LAYER_LEVEL) || world->node[e].parent ||
            colliders_is_steered(game, e)) {
            continue;
        }
        vec3s position = over_ground(game, world->transform[e].position);
        position.y -= fall_of(game, e);
        colliders_shift(game, e, glms_vec3_sub(position, world->transform[e].position));
    }
}
