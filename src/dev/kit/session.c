#include "kit/session.h"

#include "kit/live_assets.h"
#include "platform/host.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static DevSession session;

DevSession *session_get(void)
{
    return &session;
}

void dev_notice(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session.notice.text, sizeof session.notice.text, format, arguments);
    va_end(arguments);
    session.notice_until = host_now() + 2 + (double)strlen(session.notice.text) / 25;
    fprintf(stderr, "dev: %s\n", session.notice.text);
}

// Returns its top.
static float draw_note(float bottom, Color color, const char *text)
{
    Gui *gui = &session.gui;
    Rect rect = {.width = fminf(canvas_text_size(text).x + 8, gui->size.x - 16)};
    rect.height = fminf(gui_paragraph(gui, rect, color, text), floorf(gui->size.y / 2));
    rect.x = floorf((gui->size.x - rect.width) / 2);
    rect.y = bottom - rect.height - 8;
    gui_rect(gui, (Rect){rect.x - 4, rect.y - 3, rect.width + 8, rect.height + 8}, color);
    gui_rect(gui, (Rect){rect.x - 3, rect.y - 2, rect.width + 6, rect.height + 6}, 0x161a22);
    gui_paragraph(gui, rect, color, text);
    return rect.y - 2;
}

void dev_notices_draw(float bottom)
{
    if (session.build_fault[0]) {
        bottom = draw_note(bottom, GUI_FAULT, session.build_fault);
    }
    if (live_assets_error()) {
        bottom = draw_note(bottom, GUI_FAULT, live_assets_error());
    }
    if (watcher_state(&session.watcher) == WATCHER_BUILDING) {
        draw_note(bottom, GUI_DIM, "building");
    } else if (host_now() < session.notice_until) {
        draw_note(bottom, GUI_TEXT, session.notice.text);
    }
}
