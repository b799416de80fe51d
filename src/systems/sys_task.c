// Counts down each Task, and dispatches those that are due.
#include "core.h"

void sys_task(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TASK) {
        Task *task = &world->task[e];
        task->seconds -= TICK;
        if (task->seconds < TICK / 2) { // The nearest tick, whichever way the sum was rounded.
            task->seconds = MAX(task->seconds, -TICK / 2) + task->interval;
            if (task->interval <= 0) {
                world->signature[e] &= ~HAS_TASK;
            }
            dispatch(game, task->action, e, 0);
        }
    }
}
