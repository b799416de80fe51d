// Turns each walker the way that it goes, and picks its clip. If it lacks that clip, it plays its
// first one.
#include "core.h"

void sys_choose_clips(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_MOVE | HAS_ANIMATION) {
        const vec3s direction = world->move[e].direction;
        const bool walks = glms_vec3_norm2(direction) > 0.01f;
        const bool swings = world->hero[e].swing > 0.1f;
        if (walks && !swings) {
            transform_set_rotation(world, e, rotation_facing(direction));
        }
        const char *clip = swings                                  ? "swing"
                           : brain_is_winding_up(&world->brain[e]) ? "ready"
                           : walks                                 ? "walk"
                                                                   : "idle";
        animation_play(world, e, animation_has(game, e, clip) ? clip : "");
    }
}
