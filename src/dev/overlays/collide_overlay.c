// The inspector's outline of each Collide, of the meshes and terrains in view, and the contacts. It
// comes with com_collide.
#include "collide_overlay.h"

#define FIXED_COLOR 0x50f080
#define MOVING_COLOR 0x50e0ff
#define PIECE_COLOR 0x30a058
#define CONTACT_COLOR 0xff5060
#define ARROW_SHARE 0.05f // Of the view's height.

enum {
    HALF_CIRCLE_SIDES = 12,
    MOST_PIECES = 2000, // Triangles, tiles and cells. Those near the middle of the view come first.
};

// From `center + start` by way of `center + top` to the other side.
static void draw_half_circle(const Dev *dev, vec3s center, vec3s start, vec3s top, Color color)
{
    vec3s from = glms_vec3_add(center, start);
    for (int i = 1; i <= HALF_CIRCLE_SIDES; i++) {
        const float angle = GLM_PIf * (float)i / HALF_CIRCLE_SIDES;
        const vec3s to = vec3_along(vec3_along(center, start, cosf(angle)), top, sinf(angle));
        overlay_line(dev, from, to, color);
        from = to;
    }
}

// A circle gets a spoke, which shows how it has turned.
static void draw_round(const Dev *dev, const Convex *shape, Color color)
{
    const vec3s up = glms_vec3_scale(shape->axes[1], shape->radius);
    const vec3s across = glms_vec3_scale(shape->axes[0], shape->radius);
    const vec3s deep = glms_vec3_scale(shape->axes[2], shape->radius);
    for (int side = -1; side <= 1; side += 2) {
        const float sign = (float)side;
        const vec3s end = vec3_along(shape->center, shape->axes[1], sign * shape->half.y);
        const vec3s other_end = vec3_along(shape->center, shape->axes[1], -sign * shape->half.y);
        for (int i = 0; i < (shape->flat ? 1 : 2); i++) {
            const vec3s out = glms_vec3_scale(i ? deep : across, sign);
            draw_half_circle(dev, end, out, glms_vec3_scale(up, sign), color);
            overlay_line(dev, glms_vec3_add(end, out), glms_vec3_add(other_end, out), color);
            if (!shape->flat) {
                draw_half_circle(dev, i ? end : other_end, across, glms_vec3_scale(deep, sign),
                                 color);
            }
        }
    }
    if (shape->flat && shape->half.y == 0) {
        overlay_line(dev, shape->center, glms_vec3_add(shape->center, across), color);
    }
}

void overlay_shape(const Dev *dev, Convex shape, Color color)
{
    if (!view_sees(&dev->view, convex_bounds(&shape))) {
        return;
    }
    if (shape.radius > 0) {
        draw_round(dev, &shape, color);
        return;
    }
    for (int i = convex_edge_count(&shape, shape.flat) - 1; i >= 0; i--) {
        vec3s ends[2];
        convex_edge(&shape, i, shape.flat, ends);
        overlay_line(dev, glms_vec3_add(shape.center, ends[0]),
                     glms_vec3_add(shape.center, ends[1]), color);
    }
}

void overlay_arrow(const Dev *dev, vec3s point, vec3s direction, Color color)
{
    const View *view = &dev->view;
    if (view_sees(view, (Box){point})) {
        const float height = view->size.y * (view->perspective ? view_distance(view, point) : 1);
        overlay_line(dev, point, vec3_along(point, direction, ARROW_SHARE * height), color);
        overlay_dot(dev, point, 1, color);
    }
}

// Of one entity, or with 0, of all.
static void draw_contacts(const Dev *dev, Entity e)
{
    const Contacts *contacts = &dev->app.game->world.contacts;
    for (const Contact *c = contacts->list; c < contacts->list + contacts->count; c++) {
        if (!e || c->self.entity == e || c->other.entity == e) {
            overlay_arrow(dev, c->point, c->normal, CONTACT_COLOR);
        }
    }
}

// A mesh that has a layer is left to draw_pieces(), but for the box round the selected one.
static void collide_overlay_draw(const Dev *dev, Entity e, bool is_selected)
{
    const Game *game = dev->app.game;
    const Collide *collide = &game->world.collide[e];
    const Color color = collide->dynamic ? MOVING_COLOR : FIXED_COLOR;
    if (is_selected || collide->shape != COLLIDE_MESH || !collide->layer) {
        overlay_shape(dev, collide_shape(game, e), is_selected ? GUI_ACCENT : color);
    }
    if (is_selected) {
        draw_contacts(dev, e);
    }
}

static bool is_piece(const World *world, const Collider *collider)
{
    return !has(world, collider->entity, HAS_COLLIDE) ||
           world->collide[collider->entity].shape == COLLIDE_MESH;
}

static int count_pieces(const Game *game, Box area)
{
    const ColliderList *found = colliders_find(game, area, UINT32_MAX, FIND_ALL);
    int count = 0;
    for (int i = 0; i < found->list_count; i++) {
        count += is_piece(&game->world, &found->list[i]);
    }
    return count;
}

// It begins small, round what the middle of the view shows, and grows while the pieces are few.
static Box area_of_pieces(const Dev *dev)
{
    const View *view = &dev->view;
    const bool is_2d = view_is_2d(view);
    const Hit ahead = collide_ray(dev->app.game, view_unproject(view, VEC2(0)),
                                  view_ray(view, VEC2(0)), 2 * view_depth(view), UINT32_MAX);
    Box area = {ahead.entity && !is_2d ? ahead.point : view->center};
    const float most = is_2d ? glms_vec2_norm(view->size) / 2 : view_depth(view);
    for (int step = -20; step <= 0; step++) {
        const float reach = most * powf(1.4f, (float)step);
        const Box larger = {area.center, {reach, reach, is_2d ? view_depth(view) : reach}};
        if (area.half.x > 0 && count_pieces(dev->app.game, larger) > MOST_PIECES) {
            break;
        }
        area = larger;
    }
    return area;
}

static void draw_scene(const Dev *dev)
{
    const Game *game = dev->app.game;
    const ColliderList *found = colliders_find(game, area_of_pieces(dev), UINT32_MAX, FIND_ALL);
    for (int i = 0, drawn = 0; i < found->list_count && drawn < MOST_PIECES; i++) {
        if (is_piece(&game->world, &found->list[i])) {
            overlay_shape(dev, found->list[i].shape, PIECE_COLOR);
            drawn++;
        }
    }
    draw_contacts(dev, 0);
}

// The smallest under the pointer, with a layer or not. One that spans much of the picture is the
// ground, or a wall.
static Entity pick(const Dev *dev, vec2s at)
{
    const Game *game = dev->app.game;
    const View *view = &dev->view;
    const vec3s ray = glms_vec3_scale(view_ray(view, at), 2 * view_depth(view));
    Entity picked = 0;
    float smallest = 0.4f;
    EACH (&game->world, e, HAS_COLLIDE) {
        const Convex shape = collide_shape(game, e);
        const Meeting met = convex_ray(view_unproject(view, at), ray, &shape);
        if (met.share <= 1 && !met.inside) {
            const Box box = convex_bounds(&shape);
            const vec3s top = vec3_along(box.center, view->up, glms_vec3_norm(box.half));
            const float size = view_project(view, top).y - view_project(view, box.center).y;
            picked = size < smallest ? e : picked;
            smallest = fminf(size, smallest);
        }
    }
    return picked;
}

const DevOverlay collide_overlay = {"colliders", HAS_COLLIDE, collide_overlay_draw, pick,
                                    draw_scene};
