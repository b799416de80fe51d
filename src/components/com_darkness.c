#include "core.h"

#include <glad/gl.h>
#include <limits.h>

void scene_darken(World *world, Color ambient)
{
    if (!world->darkness.on) {
        world->darkness = (Darkness){true, .first_layer = INT_MIN, .last_layer = INT_MAX};
    }
    world->darkness.ambient = ambient;
}

void light_map_free(LightMap *map)
{
    if (map->loaded) {
        glDeleteProgram(map->disc_program);
        glDeleteProgram(map->lit_program);
    }
    for (int i = 0; i < MAX_VIEWS; i++) {
        surface_free(&map->surfaces[i]);
    }
}
