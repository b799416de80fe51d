// Eases each camera's zoom, and damps its shake.
#include "core.h"

void sys_camera(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_CAMERA) {
        Camera *camera = &world->camera[e];
        game->resources->wants_views |=
            camera->viewport.width > 0 || camera->monitor || camera->groups;
        if (camera->wanted_height > 0) {
            camera->height = glm_lerp(camera->height, camera->wanted_height, 2 * TICK);
        }
        camera->shake = camera->shake > 0.02f ? camera->shake * (1 - 9 * TICK) : 0;
    }
}
