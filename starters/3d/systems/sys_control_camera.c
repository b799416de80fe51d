// Turns the camera by mouse, finger or right stick, and switches between third and first person.
#include "core.h"

#define MOUSE_DEGREES 0.14f  // For each count of the mouse.
#define STICK_DEGREES 170.0f // A second, at full tilt.

void sys_control_camera(Game *game)
{
    World *world = &game->world;
    const Input *input = &game->input;
    const vec2s stick =
        input_stick(input, INPUT_LOOK_LEFT, INPUT_LOOK_RIGHT, INPUT_LOOK_DOWN, INPUT_LOOK_UP);
    EACH (world, e, HAS_ORBIT) {
        Orbit *orbit = &world->orbit[e];
        if (input_pressed(input, INPUT_VIEW)) {
            orbit->first_person = !orbit->first_person;
            transform_teleport(world, e, world->transform[e].position); // A cut, not a glide.
        }
        const float right = input->look.x * MOUSE_DEGREES + stick.x * STICK_DEGREES * TICK;
        const float up = -input->look.y * MOUSE_DEGREES + stick.y * STICK_DEGREES * TICK * 0.6f;
        orbit->yaw = remainderf(orbit->yaw - right, 360);
        orbit->pitch = glm_clamp(orbit->pitch + up, -85, orbit->first_person ? 85 : 30);
    }
}
