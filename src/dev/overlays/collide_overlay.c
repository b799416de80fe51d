// The inspector's outline of each Collide. It comes with com_collide.
#include "dev.h"

#define FIXED_COLOR 0x50f080
#define MOVING_COLOR 0x50e0ff

void overlay_box(const Dev *dev, Box box, Color color)
{
    for (int edge = 0; edge < 12 && view_sees(&dev->view, box); edge++) {
        const int axis = edge / 4;
        vec3s from = box.half;
        from.raw[(axis + 1) % 3] *= edge & 1 ? 1 : -1;
        from.raw[(axis + 2) % 3] *= edge & 2 ? 1 : -1;
        vec3s to = from;
        to.raw[axis] *= -1;
        overlay_line(dev, glms_vec3_add(box.center, from), glms_vec3_add(box.center, to), color);
    }
}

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
