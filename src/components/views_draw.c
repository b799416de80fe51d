// Calls game_draw() for each camera: first the monitors, and then the picture from back to front.
#include "core.h"

#include "gfx/shader.h"

#include <glad/gl.h>

void view_textures_free(ViewTextures *textures)
{
    for (int i = 0; i < MAX_VIEWS; i++) {
        surface_free(&textures->drawn[i]);
        surface_free(&textures->shown[i]);
    }
}

// Makes a frame's pixels opaque, and black too if `colors` is set.
static void clear(const Frame *frame, bool colors)
{
    frame_bind(frame);
    glEnable(GL_SCISSOR_TEST);
    glScissor(frame->x, frame->y, frame->width, frame->height);
    glColorMask(colors, colors, colors, true);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(true, true, true, true);
    glDisable(GL_SCISSOR_TEST);
}

static Frame frame_for(const World *world, const Frame *picture, const ViewList *list, int index)
{
    Frame view = *picture;
    view.view = index;
    view.camera = list->cameras[index];
    view.groups = world->camera[view.camera].groups;
    view.exclusive = world->camera[view.camera].exclusive;
    return view;
}

static void draw_view(const Game *game, Frame *view, Frame *picture)
{
    clear(view, true);
    game_draw(game, view);
    painter_flush(&game->resources->painter, view);
    picture->draw_calls = view->draw_calls;
    picture->triangles = view->triangles;
    picture->draw_last = view->draw_last;
}

// The texture joins the picture's only once it is finished, so no camera reads one that is being
// drawn, or one from an earlier picture.
static void draw_monitor(const Game *game, Frame view, Frame *picture)
{
    const Camera *camera = &game->world.camera[view.camera];
    const Rect area = camera_area(camera);
    const int width = MAX((int)lroundf(area.width * CANVAS_WIDTH), 1);
    const int height = MAX((int)lroundf(area.height * CANVAS_HEIGHT), 1);
    Surface *drawn = &game->resources->view_textures.drawn[camera->monitor];
    Surface *shown = &game->resources->view_textures.shown[camera->monitor];
    if (picture->monitors[camera->monitor]) { // Of two cameras with one number, the first counts.
        return;
    }
    if (!surface_fit(drawn, width, height, 0) || !surface_fit(shown, width, height, 0)) {
        log_warning_once("a monitor is left out: the driver has no framebuffer for it");
        return;
    }
    view.target = drawn->framebuffer;
    view.x = view.y = 0;
    view.width = view.target_width = width;
    view.height = view.target_height = height;
    view.canvas_size = VEC2((float)width, (float)height);
    view.is_inset = true;
    draw_view(game, &view, picture);
    clear(&view, false); // Or a mesh would have holes where the camera saw nothing.

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, shown->framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    shader_bind_texture(0, shown->buffers[0]);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    picture->monitors[camera->monitor] = shown->buffers[0];
    picture->monitor_sizes[camera->monitor] = view.canvas_size;
}

// Each edge is rounded by itself, so that viewports which meet have no gap.
static int edge_at(float fraction, int pixels)
{
    return MIN((int)lroundf(fraction * (float)pixels), pixels);
}

static void fit_viewport(Frame *view, const Frame *picture, Rect area)
{
    const int left = edge_at(area.x, picture->width);
    const int bottom = edge_at(area.y + area.height, picture->height);
    view->x += left;
    view->y += picture->height - bottom;
    view->width = edge_at(area.x + area.width, picture->width) - left;
    view->height = bottom - edge_at(area.y, picture->height);
    view->canvas_size.x *= (float)view->width / (float)picture->width;
    view->canvas_size.y *= (float)view->height / (float)picture->height;
}

static bool lies_over_another(const World *world, const ViewList *list, int index)
{
    const float least = 0.01f; // Less is only a rounded edge between neighbours.
    const Rect a = camera_area(&world->camera[list->cameras[index]]);
    bool is_over = false;
    for (int i = 0; i < index; i++) {
        const Rect b = camera_area(&world->camera[list->cameras[i]]);
        is_over |= MIN(a.x + a.width, b.x + b.width) - MAX(a.x, b.x) > least &&
                   MIN(a.y + a.height, b.y + b.height) - MAX(a.y, b.y) > least;
    }
    return is_over;
}

void views_draw(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    Resources *resources = game->resources;
    const ViewList list = views_list(world);
    for (int i = list.on_screen; i < list.count; i++) {
        draw_monitor(game, frame_for(world, frame, &list, i), frame);
    }
    const Rect back = camera_area(&world->camera[list.cameras[0]]);
    if (list.on_screen == 1 && back.width == 1 &&
        back.height == 1) { // It needs no Frame of its own.
        *frame = frame_for(world, frame, &list, 0);
        frame_bind(frame);
        game_draw(game, frame);
        return;
    }
    View inspected = resources->view;
    for (int i = 0; i < list.on_screen; i++) {
        const Rect area = camera_area(&world->camera[list.cameras[i]]);
        Frame view = frame_for(world, frame, &list, i);
        fit_viewport(&view, frame, area);
        view.is_inset = lies_over_another(world, &list, i);
        if (view.width > 0 && view.height > 0) {
            draw_view(game, &view, frame);
        }
        if (i == 0 || rect_contains(area, resources->inspected)) {
            inspected = resources->view;
            resources->viewport = area;
        }
    }
    resources->view = inspected;
    frame->has_background = true;
    frame_bind(frame);
}
