// Draws the game into GIFs: all of the run for --gif, and the last few seconds for F10.
#include "dev.h"

#include "base/memory.h"
#include "gfx/surface.h"
#include "kit/guard.h"

#include <glad/gl.h>

enum { TICKS_PER_PICTURE = 3, CLIP_TICKS = 6 * TICKS_PER_SECOND, CLIP_SIDE = 640 };

static void add_picture(Dev *dev, GifWriter *gif, int width, int height)
{
    if (!surface_fit(&dev->gif_surface, width, height, 0)) {
        return;
    }
    Frame frame = frame_begin(dev->gif_surface.framebuffer, width, height);
    frame.quality = dev->app.game->resources->options.quality;
    frame.blend = 1;
    game_paint(dev->app.game, &frame);
    uint8_t *pixels = memory_new((size_t)width * (size_t)height * 4);
    glBindFramebuffer(GL_FRAMEBUFFER, dev->gif_surface.framebuffer);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    gif_add(gif, pixels, 100 * TICKS_PER_PICTURE / TICKS_PER_SECOND);
}

bool clips_open(Dev *dev, Error *error)
{
    const Flags *flags = &dev->app.flags;
    const char *const others[] = {flags->replay, flags->record, flags->screenshot};
    for (int i = 0; i < COUNT(others); i++) {
        if (others[i] &&
            (file_is_same(flags->gif, others[i]) || !SDL_strcmp(flags->gif, others[i]))) {
            return fail(error, "%s: the GIF would replace this file", others[i]);
        }
    }
    if (!surface_fit(&dev->gif_surface, flags->width, flags->height, 0)) {
        return fail(error, "%s: the driver can't draw %dx%d", flags->gif, flags->width,
                    flags->height);
    }
    if (!file_can_write(flags->gif, error)) {
        return false;
    }
    dev_session.gif = gif_begin(flags->width, flags->height);
    return true;
}

void clips_add_tick(Dev *dev)
{
    const App *app = &dev->app;
    if (dev_session.gif && app->ticks % TICKS_PER_PICTURE == 1) {
        add_picture(dev, dev_session.gif, app->flags.width, app->flags.height);
    }
}

bool clips_close(Dev *dev, Error *error)
{
    const App *app = &dev->app;
    if (app->ticks % TICKS_PER_PICTURE == 1 || !app->ticks) { // No later tick has added it.
        add_picture(dev, dev_session.gif, app->flags.width, app->flags.height);
    }
    GifWriter *gif = dev_session.gif;
    dev_session.gif = NULL;
    return gif_save(gif, app->flags.gif, error);
}

void clips_save_recent(Dev *dev)
{
    guard_set_watchdog(0, NULL); // This may take many seconds.
    App *app = &dev->app;
    const int longer = MAX(CANVAS_WIDTH, CANVAS_HEIGHT);
    const int side = longer <= CLIP_SIDE ? CLIP_SIDE / longer * longer : CLIP_SIDE; // Whole pixels.
    const int width = CANVAS_WIDTH * side / longer;
    const int height = CANVAS_HEIGHT * side / longer;
    GifWriter *gif = gif_begin(width, height);
    const int64_t now = app->game->ticks;
    const int64_t reach = MIN(now - history_oldest(&dev->history, app), CLIP_TICKS - 1);
    for (int64_t back = reach - reach % TICKS_PER_PICTURE; back >= 0; back -= TICKS_PER_PICTURE) {
        history_seek(&dev->history, app, now - back);
        add_picture(dev, gif, width, height);
    }
    Error error;
    const Path path = dev_new_file("clip", ".gif", (uint32_t)now);
    dev_notice_saved(gif_save(gif, path.text, &error), &path, &error);
}
