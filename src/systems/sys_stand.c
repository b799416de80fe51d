// Keeps walkers on the level's ground: they fall, step up onto `floor` cells, and stop at an edge
// with nothing below it. A walker is a root with a `standing` Collide that LAYER_LEVEL blocks. Run
// it just before sys_collide.
#include "core.h"

#define STAND_FALL_SPEED 12.0f // Units a second. It is steady, so that a walker needs no state.
#define STAND_SKIN 0.002f      // Units. A walker that only touches a cell's side isn't over it.
#define STAND_EDGE_REACH 1.0f  // Units. From farther past an edge than this, a walker falls.

// The nearest place that has a cell somewhere below it, or `feet` if none is in reach.
static vec3s over_ground(const Octree *tree, vec3s feet)
{
    const float half_height = fmaxf(feet.y, 0) / 2;
    OctreeSearch search;
    octree_search(
        &search, tree,
        (Box){{feet.x, half_height, feet.z}, {STAND_EDGE_REACH, half_height, STAND_EDGE_REACH}});
    vec3s nearest = feet;
    float least = INFINITY;
    for (OctreeCube cube; least > 0 && octree_next(&search, &cube);) {
        const vec3s place = {
            glm_clamp(feet.x, (float)cube.corner[0], (float)(cube.corner[0] + cube.size)), feet.y,
            glm_clamp(feet.z, (float)cube.corner[2], (float)(cube.corner[2] + cube.size))};
        if (level_distance(place, feet) < least) {
            least = level_distance(place, feet);
            nearest = place;
        }
    }
    return nearest;
}

// Whether the part of a body that is over a cube would fit on top of it.
static bool fits_on(const Octree *tree, Box body, OctreeCube cube)
{
    const Box step = cube_box(cube);
    const vec3s low = glms_vec3_maxv(glms_vec3_sub(body.center, body.half),
                                     glms_vec3_sub(step.center, step.half));
    const vec3s high = glms_vec3_minv(glms_vec3_add(body.center, body.half),
                                      glms_vec3_add(step.center, step.half));
    Box above = {glms_vec3_center(low, high), glms_vec3_scale(glms_vec3_sub(high, low), 0.49f)};
    above.center.y = step.center.y + step.half.y + body.half.y;
    above.half.y = body.half.y - STAND_SKIN;
    OctreeSearch search;
    octree_search(&search, tree, above);
    return !octree_next(&search, &cube);
}

static float next_height(const LevelData *level, Box body, float feet)
{
    float height = feet - STAND_FALL_SPEED * TICK;
    const Box reach = {{body.center.x, feet, body.center.z},
                       {body.half.x - STAND_SKIN, LEVEL_STEP, body.half.z - STAND_SKIN}};
    OctreeSearch search;
    octree_search(&search, &level->solid, reach);
    for (OctreeCube cube; octree_next(&search, &cube);) {
        const float top = (float)(cube.corner[1] + cube.size);
        if (top > height && (top <= feet + STAND_SKIN ||
                             (top <= feet + LEVEL_STEP + STAND_SKIN &&
                              level->cells[cube.id].floor && fits_on(&level->solid, body, cube)))) {
            height = top;
        }
    }
    return height;
}

void sys_stand(Game *game)
{
    World *world = &game->world;
    const LevelData *level = level_data(game);
    EACH (world, e, HAS_TRANSFORM | HAS_COLLIDE) {
        const Collide *collide = &world->collide[e];
        if (!level->cells_count || !collide->standing || !(collide->blocked_by & LAYER_LEVEL) ||
            world->node[e].parent) {
            continue;
        }
        vec3s position = over_ground(&level->solid, world->transform[e].position);
        position.y = next_height(level, collide_box_at(world, e, position), position.y);
        if (!glms_vec3_eqv(position, world->transform[e].position)) {
            transform_set_position(world, e, position);
            transform_update_tree(world, e);
        }
    }
}
