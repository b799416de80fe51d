#include "core.h"

void hero_steer(Hero *hero, Character *body, const Input *input)
{
    const float tilt = (float)(input->values[INPUT_RIGHT] - input->values[INPUT_LEFT]) / 255;
    const float grip = (body->ground.entity ? GROUND_GRIP : AIR_GRIP) * TICK;
    body->velocity.x += glm_clamp(tilt * RUN_SPEED - body->velocity.x, -grip, grip);
    body->dropping = input_held(input, INPUT_DOWN) && fabsf(tilt) < 0.5f; // Not on a diagonal.

    hero->coyote = body->ground.entity ? COYOTE_TICKS + 1 : MAX(hero->coyote - 1, 0);
    hero->buffer = input_pressed(input, INPUT_JUMP) ? BUFFER_TICKS + 1 : MAX(hero->buffer - 1, 0);
    hero->jumped = hero->coyote && hero->buffer;
    if (hero->jumped) {
        hero->coyote = hero->buffer = 0;
        hero->rising = true;
        body->velocity.y = JUMP_SPEED;
    } else if (hero->rising && !input_held(input, INPUT_JUMP)) {
        body->velocity.y = fminf(body->velocity.y, HOP_SPEED);
    }
    hero->rising &= body->velocity.y > 0;
}
