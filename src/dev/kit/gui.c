#include "kit/gui.h"

#include "base/memory.h"
#include "base/text.h"
#include "gfx/font.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define MARGIN 3.0f

void gui_flush(Gui *gui)
{
    painter_paint(gui->painter, &gui->canvas, &gui->frame);
    gui->canvas.count = 0;
}

// A canvas with room for one more text.
static Canvas *canvas_of(Gui *gui)
{
    if (gui->canvas.count > MAX_CANVAS_QUADS - 256) {
        gui_flush(gui);
    }
    return &gui->canvas;
}

void gui_rect(Gui *gui, Rect rect, Color color)
{
    if (rect.width > 0) {
        canvas_rect(canvas_of(gui), rect, color);
    }
}

void gui_picture(Gui *gui, Rect rect, unsigned texture, Rect source)
{
    if (rect.width <= 0) {
        return;
    }
    ScreenQuad quad = {.source = source, .tint = 0xffffff, .texture = texture};
    for (int i = 0; i < 4; i++) {
        const vec2s at = gui_to_view(
            gui, VEC2(rect.x + (i & 1 ? rect.width : 0), rect.y + (i & 2 ? rect.height : 0)));
        quad.corners[i] = (vec4s){at.x, at.y, -1, 1};
    }
    gui_flush(gui); // So that it goes over what came before.
    APPEND(gui->painter->queue, quad);
}

void gui_line(Gui *gui, vec2s from, vec2s to, Color color)
{
    const vec2s pixels = {(float)gui->frame.width, (float)gui->frame.height};
    const vec2s way = glms_vec2_normalize(glms_vec2_mul(glms_vec2_sub(to, from), pixels));
    const vec2s aside = {-way.y / pixels.x, way.x / pixels.y}; // Half a pixel.
    ScreenQuad quad = {.tint = color & 0xffffff};
    for (int i = 0; i < 4; i++) {
        const vec2s at = glms_vec2_add(i & 1 ? to : from, glms_vec2_scale(aside, i & 2 ? 1 : -1));
        quad.corners[i] = (vec4s){at.x, at.y, -1, 1};
    }
    APPEND(gui->painter->queue, quad);
}

// How many bytes of the first line fit.
static int bytes_within(const char *text, float width)
{
    const char *end = text;
    for (const char *next = text; *next && *next != '\n' && next - text < 250; end = next) {
        width -= (float)font_glyph(font_next(&next)).width + 1;
        if (width < -1) {
            break;
        }
    }
    return (int)(end - text);
}

void gui_text(Gui *gui, Rect rect, Color color, const char *format, ...)
{
    if (rect.width <= 2 * MARGIN) {
        return;
    }
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    canvas_text(canvas_of(gui), VEC2(floorf(rect.x + MARGIN), floorf(rect.y)), (TextStyle){color},
                "%.*s", bytes_within(text, rect.width - MARGIN - 1), text);
}

float gui_paragraph(Gui *gui, Rect rect, Color color, const char *text)
{
    float height = 0;
    for (; *text; text += *text == '\n') {
        int length = bytes_within(text, fmaxf(rect.width - 2 * MARGIN, FONT_MAX_WIDTH));
        const bool wraps = text[length] && text[length] != '\n';
        for (int end = length; wraps && end > length / 2; end--) {
            if (text[end - 1] == ' ') {
                length = end;
                break;
            }
        }
        if (height + FONT_HEIGHT <= rect.height) {
            gui_text(gui, (Rect){rect.x, rect.y + height, rect.width}, color, "%.*s", length, text);
        }
        height += FONT_HEIGHT;
        text += length;
    }
    return height;
}

void gui_panel(Gui *gui, Rect rect, float *scroll)
{
    gui_rect(gui, rect, GUI_PANEL);
    gui->over_panel |= rect_contains(rect, gui->pointer);
    gui->panel = rect;
    gui->scroll = scroll;
    gui->y = rect.y + 2 - (scroll ? *scroll : 0);
}

void gui_panel_end(Gui *gui)
{
    const Rect panel = gui->panel;
    if (!gui->scroll) {
        return;
    }
    const float height = gui->y + *gui->scroll - panel.y + GUI_ROW;
    const Rect bar = {panel.x + panel.width - 5, panel.y, 5, panel.height};
    const uint64_t id = (uintptr_t)gui->scroll;
    gui->held = gui_clicked(gui, bar) ? id : gui->held;
    if (gui->held == id) {
        *gui->scroll = (gui->pointer.y - panel.y) / panel.height * height - panel.height / 2;
    } else if (rect_contains(panel, gui->pointer)) {
        *gui->scroll -= 3 * GUI_ROW * gui->wheel;
    }
    const float most = fmaxf(height - panel.height, 0);
    *gui->scroll = glm_clamp(*gui->scroll, 0, most);
    if (most > 0) {
        const float thumb = fmaxf(panel.height * panel.height / height, 12);
        const float top = panel.y + *gui->scroll / most * (panel.height - thumb);
        gui_rect(gui, (Rect){bar.x + 1, top, 3, thumb}, GUI_DIM);
    }
}

Rect gui_row(Gui *gui, float height)
{
    const Rect panel = gui->panel;
    const bool shows = gui->y >= panel.y && gui->y + height <= panel.y + panel.height;
    gui->y += height;
    return (Rect){panel.x + 2, gui->y - height, shows ? panel.width - 7 : 0, height - 1};
}

Rect gui_cut(Rect *row, float width)
{
    const Rect part = {row->x, row->y, fmaxf(fminf(width, row->width) - 1, 0), row->height};
    row->x += width;
    row->width = fmaxf(row->width - width, 0);
    return part;
}

bool gui_clicked(const Gui *gui, Rect rect)
{
    return gui->pressed && rect_contains(rect, gui->pointer);
}

bool gui_item(Gui *gui, Rect rect, bool is_lit, const char *label)
{
    if (is_lit || rect_contains(rect, gui->pointer)) {
        gui_rect(gui, rect, is_lit ? GUI_ACCENT : color_shade(GUI_BUTTON, 1.5f));
    }
    gui_text(gui, rect, is_lit ? 0x20140e : GUI_TEXT, "%s", label);
    return gui_clicked(gui, rect);
}

bool gui_button(Gui *gui, Rect rect, bool is_lit, const char *label)
{
    gui_rect(gui, rect, GUI_BUTTON);
    return gui_item(gui, rect, is_lit, label);
}

void gui_switch(Gui *gui, Rect rect, bool *value, const char *label)
{
    *value ^= gui_button(gui, rect, *value, label);
}

static uint64_t *find_fold(Gui *gui, uint64_t id)
{
    for (int i = 0; i < COUNT(gui->unfolded); i++) {
        if (gui->unfolded[i] == id) {
            return &gui->unfolded[i];
        }
    }
    return NULL;
}

void gui_toggle_fold(Gui *gui, uint64_t id)
{
    uint64_t *fold = find_fold(gui, id);
    if (fold) {
        *fold = 0;
    } else { // If the list is full, the oldest one closes.
        memmove(gui->unfolded + 1, gui->unfolded, sizeof gui->unfolded - sizeof id);
        gui->unfolded[0] = id;
    }
}

bool gui_fold(Gui *gui, Rect rect, uint64_t id, const char *label)
{
    char text[256];
    snprintf(text, sizeof text, "%s %s", find_fold(gui, id) ? "-" : "+", label);
    if (gui_item(gui, rect, false, text)) {
        gui_toggle_fold(gui, id);
    }
    return find_fold(gui, id) != NULL;
}

bool gui_slider(Gui *gui, Rect rect, uint64_t id, float *value)
{
    gui->held = gui_clicked(gui, rect) ? id : gui->held;
    if (gui->held == id) {
        *value = glm_clamp_zo((gui->pointer.x - rect.x) / rect.width);
    }
    gui_rect(gui, rect, GUI_BUTTON);
    gui_rect(gui, (Rect){rect.x, rect.y + 5, rect.width * *value, rect.height - 10}, GUI_DIM);
    gui_rect(gui, (Rect){rect.x + (rect.width - 3) * *value, rect.y, 3, rect.height}, GUI_ACCENT);
    return gui->held == id;
}

// It shows the end of the text, which is where the typing goes.
static void show_typing(Gui *gui, Rect rect)
{
    const char *tail = gui->text;
    while (*tail && (float)font_width(tail) > rect.width - 3 * MARGIN) {
        text_next(&tail);
    }
    gui_rect(gui, rect, gui->is_all_selected ? 0x3868b0 : 0x000000);
    gui_text(gui, rect, GUI_ACCENT, "%s|", tail);
}

GuiBoxUse gui_box(Gui *gui, Rect rect, uint64_t id, const char *text)
{
    GuiBoxUse use = {0};
    if (gui_clicked(gui, rect)) {
        gui->held = id;
        gui->dragged = 0;
    } else if (gui->held == id) {
        gui->dragged += fabsf(gui->moved.x);
        use.dragged = gui->dragged > 3 ? gui->moved.x : 0;
    }
    if (gui->held == id && gui->released && gui->dragged <= 3) {
        gui->typing = id;
        gui->is_all_selected = true;
        SDL_utf8strlcpy(gui->text, text, sizeof gui->text);
    }
    if (gui->typing != id) {
        gui_button(gui, rect, false, text);
    } else if (gui->is_entered) {
        use.entered = gui->is_all_selected ? NULL : gui->text;
        gui->typing = 0;
    } else {
        gui->has_box = true;
        show_typing(gui, rect);
    }
    return use;
}
