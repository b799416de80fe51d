// Which cameras are in use, and where. views_draw.c draws them.
#include "core.h"

enum { MAX_MONITOR_PIXELS = 2048 }; // Each way. It is what WebGL 2 guarantees.

static bool has_viewport(const Camera *camera)
{
    return camera->viewport.width > 0 && camera->viewport.height > 0;
}

static bool can_be_shown(const Camera *camera)
{
    const Rect area = camera_area(camera);
    const float edge = 1.001f; // Three thirds may add up to a little over 1.
    if (camera->monitor < 0 || camera->monitor >= MAX_VIEWS) {
        log_warning_once("a Camera is left out: its monitor must be from 1 to %d", MAX_VIEWS - 1);
        return false;
    }
    if (camera->monitor &&
        MAX(area.width * CANVAS_WIDTH, area.height * CANVAS_HEIGHT) > MAX_MONITOR_PIXELS) {
        log_warning_once(
            "a Camera is left out: a monitor's viewport is its size in canvases, up to "
            "%d pixels each way",
            MAX_MONITOR_PIXELS);
        return false;
    }
    if (!camera->monitor && !(area.x >= 0 && area.y >= 0 && area.x + area.width <= edge &&
                              area.y + area.height <= edge)) {
        log_warning_once("a Camera is left out: its viewport must be within the picture, in "
                         "fractions of it, such as {0.5f, 0, 0.5f, 1}");
        return false;
    }
    return true;
}

// Its place in a ViewList: the least is first.
static float rank_of(const Camera *camera)
{
    const Rect area = camera->viewport;
    return camera->monitor        ? (float)camera->monitor
           : has_viewport(camera) ? -area.width * area.height
                                  : -INFINITY;
}

Entity camera_main(const World *world)
{
    Entity found = 0;
    EACH (world, e, HAS_CAMERA) {
        const Camera *camera = &world->camera[e];
        if (!camera->monitor && !has_viewport(camera)) {
            return e;
        }
        if (!camera->monitor && can_be_shown(camera) &&
            (!found || rank_of(camera) < rank_of(&world->camera[found]))) {
            found = e;
        }
    }
    return found;
}

ViewList views_list(const World *world)
{
    ViewList list = {{camera_main(world)}, 1, 1};
    EACH (world, e, HAS_CAMERA) {
        const Camera *camera = &world->camera[e];
        if (e == list.cameras[0] || !(camera->monitor || has_viewport(camera)) ||
            !can_be_shown(camera)) {
            continue;
        }
        if (list.count == MAX_VIEWS) {
            log_warning_once("a Camera is left out: at most %d can draw at once", MAX_VIEWS);
            break;
        }
        int at = list.count++;
        for (; at > 1 && rank_of(&world->camera[list.cameras[at - 1]]) > rank_of(camera); at--) {
            list.cameras[at] = list.cameras[at - 1];
        }
        list.cameras[at] = e;
        list.on_screen += !camera->monitor;
    }
    return list;
}

// A place on the canvas, in fractions of the picture. In a wider or a taller window the picture
// reaches beyond the canvas.
static vec2s in_picture(const World *world, vec2s point)
{
    const vec2s size = glms_vec2_muladds(world->margin, 2, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
    return glms_vec2_div(glms_vec2_add(point, world->margin), size);
}

Entity camera_under(const World *world, vec2s point)
{
    const ViewList list = views_list(world);
    const vec2s place = in_picture(world, point);
    int i = list.on_screen - 1;
    while (i > 0 && !rect_contains(world->camera[list.cameras[i]].viewport, place)) {
        i--;
    }
    return list.cameras[i];
}

// The canvas's anchor that stays with a point of a viewport.
static vec2s anchor_in(Rect area, vec2s anchor)
{
    return VEC2(2 * area.x + area.width - 1 + anchor.x * area.width,
                2 * area.y + area.height - 1 + anchor.y * area.height);
}

View camera_view_under(const World *world, vec2s point, vec2s *at)
{
    const Entity camera = camera_under(world, point);
    const Rect area = camera_area(&world->camera[camera]);
    const vec2s middle = anchor_in(area, VEC2(0, 0));
    point = glms_vec2_sub(point, glms_vec2_mul(world->margin, middle));
    *at = VEC2((2 * point.x / CANVAS_WIDTH - 1 - middle.x) / area.width,
               (1 - 2 * point.y / CANVAS_HEIGHT + middle.y) / area.height);
    return camera_view_of(world, camera, VEC2(CANVAS_WIDTH, CANVAS_HEIGHT));
}

vec2s camera_anchor(Game *game, Entity camera, vec2s anchor)
{
    anchor = anchor_in(camera_area(&game->world.camera[camera]), anchor);
    game->resources->canvas.anchor = anchor;
    return VEC2(roundf((1 + anchor.x) * CANVAS_WIDTH / 2),
                roundf((1 + anchor.y) * CANVAS_HEIGHT / 2));
}
