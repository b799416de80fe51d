// The inspector's circle for the range of each Light. It comes with com_light.
#include "dev.h"

#include "math/box.h"

enum { SIDES = 32 };

static void draw(const Dev *dev, Entity e, bool is_selected)
{
    (void)is_selected;
    const World *world = &dev->app.game->world;
    const Light *light = &world->light[e];
    const vec3s center = position_of(world, e);
    if (!view_sees_ball(&dev->view, center, light->range)) {
        return;
    }
    overlay_dot(dev, center, 1.5f, light->color & 0xffffff);
    for (int i = 0; i < SIDES; i++) {
        const vec3s from = level_turn(VEC3(light->range), 2 * GLM_PIf * (float)i / SIDES);
        const vec3s to = level_turn(from, 2 * GLM_PIf / SIDES);
        overlay_line(dev, glms_vec3_add(center, from), glms_vec3_add(center, to), light->color);
    }
}

const DevOverlay light_overlay = {"lights", HAS_LIGHT, draw};
