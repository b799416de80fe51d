// The camera and the background sound of a scene.
#include "blueprints/blueprints.h"

// Angles are in degrees. It looks down by `pitch`.
void blu_camera(Builder camera, float pitch, float yaw, float height)
{
    transform_set_rotation(camera.world, built(camera), rotation_degrees(-pitch, yaw, 0));
    ADD(camera, Camera, height);
    ADD(camera, Listener, .range = 1.6f * height);
}

void blu_ambience(Builder builder, Sound sound)
{
    ADD(builder, Audio, sound, .loop = true, .everywhere = true);
}
