// The inspector's circle for the range of each Light, or its cone. It comes with com_light.
#include "dev.h"

#include "math/box.h"

enum { SIDES = 32 };

static void draw_cone(const Dev *dev, const Light *light, const mat4s *matrix)
{
    const vec3s tip = matrix_column(matrix, 3);
    const vec3s axis = light_direction(light, matrix);
    const float angle = glm_rad(light->cone / 2);
    const vec3s center = vec3_along(tip, axis, light->range * cosf(angle));
    vec3s spoke = glms_vec3_scale_as(glms_vec3_ortho(axis), light->range * sinf(angle));
    for (int i = 0; i < SIDES; i++) {
        const vec3s from = glms_vec3_add(center, spoke);
        spoke = glms_vec3_rotate(spoke, 2 * GLM_PIf / SIDES, axis);
        overlay_line(dev, from, glms_vec3_add(center, spoke), light->color);
        if (i % (SIDES / 4) == 0) {
            overlay_line(dev, tip, from, light->color);
        }
    }
}

static void light_overlay_draw(const Dev *dev, Entity e, bool is_selected)
{
    (void)is_selected;
    const World *world = &dev->app.game->world;
    const Light *light = &world->light[e];
    const vec3s center = position_of(world, e);
    if (!view_sees_ball(&dev->view, center, light->range)) {
        return;
    }
    overlay_dot(dev, center, 1.5f, light->color & 0xffffff);
    if (light->cone > 0) {
        draw_cone(dev, light, &world->matrix[e]);
        return;
    }
    for (int i = 0; i < SIDES; i++) {
        const vec3s from = level_turn(VEC3(light->range), 2 * GLM_PIf * (float)i / SIDES);
        const vec3s to = level_turn(from, 2 * GLM_PIf / SIDES);
        overlay_line(dev, glms_vec3_add(center, from), glms_vec3_add(center, to), light->color);
    }
}

const DevOverlay light_overlay = {"lights", HAS_LIGHT, light_overlay_draw};
