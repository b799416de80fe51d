// Turns the camera by mouse, finger or right stick, and switches between third and first person.
#include "core.h"

void sys_control_camera(Game *game)
{
    World *world = &game->world;
    const Input *input = &game->input;
    const Entity camera = entity_with(world, HAS_ORBIT);
    if (input_pressed(input, INPUT_VIEW)) {
        Orbit *orbit = &world->orbit[camera];
        orbit->first_person = !orbit->first_person;
        orbit->max_pitch = orbit->first_person ? 85 : 30;
        orbit->placed = !orbit->first_person; // It cuts in, and glides out.
    }
    orbit_turn(
        world, camera, input,
        input_stick(input, INPUT_LOOK_LEFT, INPUT_LOOK_RIGHT, INPUT_LOOK_DOWN, INPUT_LOOK_UP));
}
