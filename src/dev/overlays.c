// What the inspector draws over the scene, and what the pointer is over.
#include "dev.h"

#ifndef DEV_OVERLAYS
#define DEV_OVERLAYS(X)
#endif
#define DECLARE_OVERLAY(name) extern const DevOverlay name;
DEV_OVERLAYS(DECLARE_OVERLAY)
static const DevOverlay *const overlays[] = {DEV_OVERLAYS(AS_ADDRESS) NULL};
_Static_assert(COUNT(overlays) - 1 <= COUNT(MEMBER(DevInspector, overlays)),
               "Too many DEV_OVERLAYS");

// The middle of the inspected view and half of its size, where the picture goes from -1 to 1.
static void find_view(const Dev *dev, vec2s *middle, vec2s *half)
{
    const Rect area = dev->viewport.width > 0 ? dev->viewport : (Rect){0, 0, 1, 1};
    *middle = VEC2(2 * area.x + area.width - 1, 1 - 2 * area.y - area.height);
    *half = VEC2(area.width, area.height);
}

static vec2s in_picture(const Dev *dev, vec2s at)
{
    vec2s middle;
    vec2s half;
    find_view(dev, &middle, &half);
    return glms_vec2_muladd(at, half, middle);
}

// Cuts a line off at the view's edges, so that it doesn't cross another view.
static void line_in_view(const Dev *dev, vec2s from, vec2s to, Color color)
{
    float first = 0;
    float last = 1;
    for (int axis = 0; axis < 2; axis++) {
        const float length = to.raw[axis] - from.raw[axis];
        const float a = (-1 - from.raw[axis]) / length;
        const float b = (1 - from.raw[axis]) / length;
        first = fmaxf(first, fminf(a, b));
        last = fminf(last, fmaxf(a, b));
    }
    if (first < last) {
        gui_line(in_picture(dev, glms_vec2_lerp(from, to, first)),
                 in_picture(dev, glms_vec2_lerp(from, to, last)), color);
    }
}

void overlay_line(const Dev *dev, vec3s from, vec3s to, Color color)
{
    const View *view = &dev->view;
    const float a = view_distance(view, from) - 2 * VIEW_NEAR_SHARE * view_depth(view);
    const float b = view_distance(view, to) - 2 * VIEW_NEAR_SHARE * view_depth(view);
    if (view->perspective && a < 0 && b < 0) {
        return;
    }
    if (view->perspective && (a < 0 || b < 0)) { // Only the part that is in front.
        *(a < 0 ? &from : &to) = glms_vec3_lerp(from, to, a / (a - b));
    }
    line_in_view(dev, view_project(view, from), view_project(view, to), color);
}

void overlay_dot(const Dev *dev, vec3s point, float radius, Color color)
{
    const vec2s seen = view_project(&dev->view, point);
    if (fabsf(seen.x) > 1 || fabsf(seen.y) > 1) {
        return;
    }
    const vec2s at = gui_from_view(in_picture(dev, seen));
    gui_rect((Rect){at.x - radius - 1, at.y - radius - 1, 2 * radius + 2, 2 * radius + 2}, 0);
    gui_rect((Rect){at.x - radius, at.y - radius, 2 * radius, 2 * radius}, color);
}

int overlays_switch_rows(void)
{
    return (COUNT(overlays) + 1) / 3;
}

void overlays_switches(void)
{
    Rect row = {0};
    for (int i = 0; overlays[i]; i++) {
        row = i % 3 ? row : gui_row(GUI_ROW);
        gui_switch(gui_cut(&row, row.width / (float)(3 - i % 3)),
                   &dev_session.inspector.overlays[i], overlays[i]->label);
    }
}

void overlays_draw(const Dev *dev, Entity selected)
{
    const World *world = &dev->app.game->world;
    for (int i = 0; overlays[i]; i++) {
        if (dev_session.inspector.overlays[i] && overlays[i]->draw_scene) {
            overlays[i]->draw_scene(dev);
        }
        EACH (world, e, overlays[i]->component) {
            if (dev_session.inspector.overlays[i] || e == selected) {
                overlays[i]->draw(dev, e, e == selected);
            }
        }
    }
    if (selected) {
        overlay_dot(dev, position_of(world, selected), 2, GUI_ACCENT);
    }
}

Entity inspector_pick(const Dev *dev)
{
    const World *world = &dev->app.game->world;
    vec2s middle;
    vec2s half;
    find_view(dev, &middle, &half);
    const vec2s pointer = glms_vec2_div(glms_vec2_sub(gui_to_view(dev_gui.pointer), middle), half);
    Entity picked = 0;
    for (int i = 0; overlays[i] && !picked; i++) {
        picked = overlays[i]->pick ? overlays[i]->pick(dev, pointer) : 0;
    }
    float nearest = picked ? 0 : 40;
    EACH (world, e, HAS_TRANSFORM) {
        const vec2s at =
            gui_from_view(in_picture(dev, view_project(&dev->view, position_of(world, e))));
        const float distance = glms_vec2_distance(at, dev_gui.pointer);
        picked = distance < nearest ? e : picked;
        nearest = fminf(distance, nearest);
    }
    return picked;
}
