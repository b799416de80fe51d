// Applies the flags to the level: removes what is done, and marks the next goal.
#include "core.h"

void sys_quest(Game *game)
{
    World *world = &game->world;
    bool marked = game->scene != SCENE_PLAY;
    EACH (world, e, HAS_GOAL) {
        const Entity target = ref_get(world, world->goal[e].target);
        if (target) {
            const vec3s up = {0, world->goal[e].height, 0};
            transform_set_position(world, e, glms_vec3_add(position_of(world, target), up));
        }
        world->signature[e] &= ~HAS_SPRITE;
        if (!marked && !flag_is_set(game, world->goal[e].until)) {
            world->signature[e] |= HAS_SPRITE;
            marked = true;
        }
    }
    // This comes last, so that a marker ends exactly over its target's replacement.
    EACH (world, e, HAS_ONCE) {
        const Once *once = &world->once[e];
        if (flag_is_set(game, once->flag)) {
            if (once->leaves[0]) { // If its own flag is set too, it is replaced in the next tick.
                class_spawn(game, once->leaves, world->transform[e].position);
            }
            entity_destroy(world, e);
        }
    }
}
