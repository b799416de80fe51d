// Asks for the next tick to come late, and counts slow motion down. Run it with the systems that a
// pause skips: a pause menu then has its normal speed, and slow motion goes on afterward.
#include "core.h"

#define RECOVERY 4.0f // The share of the normal speed that comes back in a real second.

void sys_slow_motion(Game *game)
{
    SlowMotion *slow = &game->world.slow_motion;
    const float speed = fminf(fmaxf(1 - slow->slowing, SLOWEST_MOTION), 1); // A file may set any.
    const float real_seconds = TICK / speed;
    game->resources->pace.slowing = 1 - speed;
    if (slow->seconds > 0) {
        slow->seconds = fmaxf(slow->seconds - real_seconds, 0);
    } else {
        slow->slowing = fmaxf(slow->slowing - RECOVERY * real_seconds, 0);
    }
}
