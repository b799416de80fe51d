#include "kit/session.h"

#include "base/format.h"
#include "kit/live_assets.h"
#include "platform/host.h"

#include <stdio.h>
#include <string.h>

DevSession dev_session;

void dev_notice(const char *format, ...)
{
    FORMAT_INTO(dev_session.notice.text, format);
    dev_session.notice_until = host_now() + 2 + (double)strlen(dev_session.notice.text) / 25;
    fprintf(stderr, "dev: %s\n", dev_session.notice.text);
}

// Returns its top.
static float draw_note(float bottom, Color color, const char *text)
{
    Rect rect = {.width = fminf(canvas_text_size(text).x + 8, dev_gui.size.x - 16)};
    rect.height = fminf(gui_paragraph(rect, color, text), floorf(dev_gui.size.y / 2));
    rect.x = floorf((dev_gui.size.x - rect.width) / 2);
    rect.y = bottom - rect.height - 8;
    gui_rect((Rect){rect.x - 4, rect.y - 3, rect.width + 8, rect.height + 8}, color);
    gui_rect((Rect){rect.x - 3, rect.y - 2, rect.width + 6, rect.height + 6}, 0x161a22);
    gui_paragraph(rect, color, text);
    return rect.y - 2;
}

void dev_notices_draw(float bottom)
{
    if (dev_session.build_fault[0]) {
        bottom = draw_note(bottom, GUI_FAULT, dev_session.build_fault);
    }
    if (dev_session.crash.text[0]) {
        bottom = draw_note(bottom, GUI_FAULT, dev_session.crash.text);
    }
    if (live_assets_error()) {
        bottom = draw_note(bottom, GUI_FAULT, live_assets_error());
    }
    if (watcher_state(&dev_session.watcher) == WATCHER_BUILDING) {
        draw_note(bottom, GUI_DIM, "building");
    } else if (host_now() < dev_session.notice_until) {
        draw_note(bottom, GUI_TEXT, dev_session.notice.text);
    }
}
