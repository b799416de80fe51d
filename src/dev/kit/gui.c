#include "kit/gui.h"

#include "base/format.h"
#include "base/memory.h"
#include "base/text.h"
#include "gfx/font.h"

#include <stdio.h>
#include <string.h>

#define MARGIN 3.0f

Gui dev_gui;

void gui_flush(void)
{
    painter_paint(dev_gui.painter, &dev_gui.canvas, &dev_gui.frame);
    dev_gui.canvas.count = 0;
}

// A canvas with room for one more text.
static Canvas *canvas_with_room(void)
{
    if (dev_gui.canvas.count > MAX_CANVAS_QUADS - 256) {
        gui_flush();
    }
    return &dev_gui.canvas;
}

void gui_rect(Rect rect, Color color)
{
    if (rect.width > 0) {
        canvas_rect(canvas_with_room(), rect, color);
    }
}

void gui_picture(Rect rect, unsigned texture, Rect source)
{
    if (rect.width <= 0) {
        return;
    }
    ScreenQuad quad = {.source = source, .tint = 0xffffff, .texture = texture};
    for (int i = 0; i < 4; i++) {
        const vec2s at = gui_to_view(
            VEC2(rect.x + (i & 1 ? rect.width : 0), rect.y + (i & 2 ? rect.height : 0)));
        quad.corners[i] = (vec4s){at.x, at.y, -1, 1};
    }
    gui_flush(); // So that it goes over what came before.
    APPEND(dev_gui.painter->queue, quad);
}

void gui_line(vec2s from, vec2s to, Color color)
{
    const vec2s pixels = {(float)dev_gui.frame.width, (float)dev_gui.frame.height};
    const vec2s way = glms_vec2_normalize(glms_vec2_mul(glms_vec2_sub(to, from), pixels));
    const vec2s aside = {-way.y / pixels.x, way.x / pixels.y}; // Half a pixel.
    ScreenQuad quad = {.tint = color & 0xffffff};
    for (int i = 0; i < 4; i++) {
        const vec2s at = glms_vec2_add(i & 1 ? to : from, glms_vec2_scale(aside, i & 2 ? 1 : -1));
        quad.corners[i] = (vec4s){at.x, at.y, -1, 1};
    }
    APPEND(dev_gui.painter->queue, quad);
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

void gui_text(Rect rect, Color color, const char *format, ...)
{
    if (rect.width <= 2 * MARGIN) {
        return;
    }
    char text[256];
    FORMAT_INTO(text, format);
    canvas_text(canvas_with_room(), VEC2(floorf(rect.x + MARGIN), floorf(rect.y)),
                (TextStyle){color}, "%.*s", bytes_within(text, rect.width - MARGIN - 1), text);
}

float gui_paragraph(Rect rect, Color color, const char *text)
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
            gui_text((Rect){rect.x, rect.y + height, rect.width}, color, "%.*s", length, text);
        }
        height += FONT_HEIGHT;
        text += length;
    }
    return height;
}

void gui_panel(Rect rect, float *scroll)
{
    gui_rect(rect, GUI_PANEL);
    dev_gui.over_panel |= rect_contains(rect, dev_gui.pointer);
    dev_gui.panel = rect;
    dev_gui.scroll = scroll;
    dev_gui.y = rect.y + 2 - (scroll ? *scroll : 0);
}

void gui_panel_end(void)
{
    const Rect panel = dev_gui.panel;
    if (!dev_gui.scroll) {
        return;
    }
    const float height = dev_gui.y + *dev_gui.scroll - panel.y + GUI_ROW;
    const Rect bar = {panel.x + panel.width - 5, panel.y, 5, panel.height};
    const uint64_t id = (uintptr_t)dev_gui.scroll;
    dev_gui.held = gui_clicked(bar) ? id : dev_gui.held;
    if (dev_gui.held == id) {
        *dev_gui.scroll = (dev_gui.pointer.y - panel.y) / panel.height * height - panel.height / 2;
    } else if (rect_contains(panel, dev_gui.pointer)) {
        *dev_gui.scroll -= 3 * GUI_ROW * dev_gui.wheel;
    }
    const float most = fmaxf(height - panel.height, 0);
    *dev_gui.scroll = glm_clamp(*dev_gui.scroll, 0, most);
    if (most > 0) {
        const float thumb = fmaxf(panel.height * panel.height / height, 12);
        const float top = panel.y + *dev_gui.scroll / most * (panel.height - thumb);
        gui_rect((Rect){bar.x + 1, top, 3, thumb}, GUI_DIM);
    }
}

Rect gui_row(float height)
{
    const Rect panel = dev_gui.panel;
    const bool shows = dev_gui.y >= panel.y && dev_gui.y + height <= panel.y + panel.height;
    dev_gui.y += height;
    return (Rect){panel.x + 2, dev_gui.y - height, shows ? panel.width - 7 : 0, height - 1};
}

Rect gui_cut(Rect *row, float width)
{
    const Rect part = {row->x, row->y, fmaxf(fminf(width, row->width) - 1, 0), row->height};
    row->x += width;
    row->width = fmaxf(row->width - width, 0);
    return part;
}

bool gui_clicked(Rect rect)
{
    return dev_gui.pressed && rect_contains(rect, dev_gui.pointer);
}

bool gui_item(Rect rect, bool is_lit, const char *label)
{
    if (is_lit || rect_contains(rect, dev_gui.pointer)) {
        gui_rect(rect, is_lit ? GUI_ACCENT : color_shade(GUI_BUTTON, 1.5f));
    }
    gui_text(rect, is_lit ? 0x20140e : GUI_TEXT, "%s", label);
    return gui_clicked(rect);
}

bool gui_button(Rect rect, bool is_lit, const char *label)
{
    gui_rect(rect, GUI_BUTTON);
    return gui_item(rect, is_lit, label);
}

void gui_switch(Rect rect, bool *value, const char *label)
{
    *value ^= gui_button(rect, *value, label);
}

static uint64_t *find_fold(uint64_t id)
{
    for (int i = 0; i < COUNT(dev_gui.unfolded); i++) {
        if (dev_gui.unfolded[i] == id) {
            return &dev_gui.unfolded[i];
        }
    }
    return NULL;
}

void gui_toggle_fold(uint64_t id)
{
    uint64_t *fold = find_fold(id);
    if (fold) {
        *fold = 0;
    } else { // If the list is full, the oldest one closes.
        memmove(dev_gui.unfolded + 1, dev_gui.unfolded, sizeof dev_gui.unfolded - sizeof id);
        dev_gui.unfolded[0] = id;
    }
}

bool gui_fold(Rect rect, uint64_t id, const char *label)
{
    char text[256];
    snprintf(text, sizeof text, "%s %s", find_fold(id) ? "-" : "+", label);
    if (gui_item(rect, false, text)) {
        gui_toggle_fold(id);
    }
    return find_fold(id) != NULL;
}

bool gui_slider(Rect rect, uint64_t id, float *value)
{
    dev_gui.held = gui_clicked(rect) ? id : dev_gui.held;
    if (dev_gui.held == id) {
        *value = glm_clamp_zo((dev_gui.pointer.x - rect.x) / rect.width);
    }
    gui_rect(rect, GUI_BUTTON);
    gui_rect((Rect){rect.x, rect.y + 5, rect.width * *value, rect.height - 10}, GUI_DIM);
    gui_rect((Rect){rect.x + (rect.width - 3) * *value, rect.y, 3, rect.height}, GUI_ACCENT);
    return dev_gui.held == id;
}

// It shows the end of the text, which is where the typing goes.
static void show_typing(Rect rect)
{
    const char *tail = dev_gui.text;
    while (*tail && (float)font_width(tail) > rect.width - 3 * MARGIN) {
        text_next(&tail);
    }
    gui_rect(rect, dev_gui.is_all_selected ? 0x3868b0 : 0x000000);
    gui_text(rect, GUI_ACCENT, "%s|", tail);
}

GuiBoxUse gui_box(Rect rect, uint64_t id, const char *text)
{
    GuiBoxUse use = {0};
    if (gui_clicked(rect)) {
        dev_gui.held = id;
        dev_gui.dragged = 0;
    } else if (dev_gui.held == id) {
        dev_gui.dragged += fabsf(dev_gui.moved.x);
        use.dragged = dev_gui.dragged > 3 ? dev_gui.moved.x : 0;
    }
    if (dev_gui.held == id && dev_gui.released && dev_gui.dragged <= 3) {
        dev_gui.typing = id;
        dev_gui.is_all_selected = true;
        SDL_utf8strlcpy(dev_gui.text, text, sizeof dev_gui.text);
    }
    if (dev_gui.typing != id) {
        gui_button(rect, false, text);
    } else if (dev_gui.is_entered) {
        use.entered = dev_gui.is_all_selected ? NULL : dev_gui.text;
        dev_gui.typing = 0;
    } else {
        dev_gui.has_box = true;
        show_typing(rect);
    }
    return use;
}
