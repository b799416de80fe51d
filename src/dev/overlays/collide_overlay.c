// The inspector's outline of each Collide. It comes with com_collide.
#include "dev.h"

#define FIXED_COLOR 0x50f080
#define MOVING_COLOR 0x50e0ff

static void draw(const Dev *dev, Entity e, bool is_selected)
{
    const World *world = &dev->app.game->world;
    const Color color = world->collide[e].dynamic ? MOVING_COLOR : FIXED_COLOR;
    overlay_box(dev, collide_box(world, e), is_selected ? GUI_ACCENT : color);
}

// The smallest under the pointer. One that spans much of the picture is the ground, or a wall.
static Entity pick(const Dev *dev, vec2s at)
{
    const World *world = &dev->app.game->world;
    const View *view = &dev->view;
    const Box eye = {view_unproject(view, at)};
    const vec3s ray = glms_vec3_scale(view_ray(view, at), 2 * view_depth(view));
    Entity picked = 0;
    float smallest = 0.4f;
    EACH (world, e, HAS_COLLIDE) {
        const Box box = box_grown(collide_box(world, e), 0.001f); // A flat one can be hit too.
        if (box_cast(eye, ray, box) <= 1) {
            const vec3s top = vec3_along(box.center, view->up, glms_vec3_norm(box.half));
            const float size = view_project(view, top).y - view_project(view, box.center).y;
            picked = size < smallest ? e : picked;
            smallest = fminf(size, smallest);
        }
    }
    return picked;
}

const DevOverlay collide_overlay = {"colliders", HAS_COLLIDE, draw, pick};
