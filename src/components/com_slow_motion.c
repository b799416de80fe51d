#include "core.h"

void hit_stop(Game *game, float seconds)
{
    if (seconds > LONGEST_HIT_STOP) {
        log_warning_once("hit_stop() takes seconds, up to %g, and was given %g",
                         (double)LONGEST_HIT_STOP, (double)seconds);
        seconds = LONGEST_HIT_STOP;
    }
    game->resources->pace.stop = fmaxf(game->resources->pace.stop, seconds);
}

void slow_motion(Game *game, float speed, float seconds)
{
    if (!(speed >= SLOWEST_MOTION && speed <= 1)) {
        log_warning_once("slow_motion() takes a speed from %g to 1, and was given %g",
                         (double)SLOWEST_MOTION, (double)speed);
    }
    game->world.slow_motion = (SlowMotion){1 - fmaxf(fminf(speed, 1), SLOWEST_MOTION), seconds};
}
