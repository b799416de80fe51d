// Moves each entity that has Steer, as the player asks.
#include "core.h"

void sys_steer(Game *game)
{
    World *world = &game->world;
    const vec2s stick = input_stick(&game->input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    const vec3s direction = {stick.x, stick.y, 0};
    EACH (world, e, HAS_TRANSFORM | HAS_STEER) {
        Transform *transform = &world->transform[e];
        transform->position =
            vec3_along(transform->position, direction, world->steer[e].speed * TICK);
    }
}
