// Keeps the camera's pivot on the hero, and turns it as the player asks. At the title and at the
// end it turns by itself.
#include "core.h"

#define TURN_SPEED 130.0f  // Degrees a second.
#define DRAG_DEGREES 0.14f // For each count of `look`.
#define STIFFNESS 7.0f     // How fast the pivot catches up, per second: 60 never lags.

void sys_turn_camera(Game *game)
{
    World *world = &game->world;
    State *state = &game->state;
    const Entity hero = entity_with(world, HAS_HERO);
    if (!hero || state->screen == SCREEN_WON) {
        state->yaw += 3 * TICK;
    } else if (state->screen == SCREEN_NONE) {
        const uint8_t *values = game->input.values;
        const float turn = (float)(values[INPUT_TURN_LEFT] - values[INPUT_TURN_RIGHT]) / 255;
        state->yaw += turn * TURN_SPEED * TICK - game->input.look.x * DRAG_DEGREES;
    }
    state->yaw = remainderf(state->yaw, 360);

    EACH (world, pivot, HAS_LISTENER) {
        const vec3s focus = position_of(world, hero ? hero : pivot);
        transform_set_position(world, pivot,
                               glms_vec3_lerp(position_of(world, pivot), focus, STIFFNESS * TICK));
        transform_set_rotation(world, pivot, rotation_degrees(0, state->yaw, 0));
    }
}
