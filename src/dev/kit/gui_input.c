// The start and the end of a Gui's frame. gui.c has the widgets.
#include "kit/gui.h"

#include <string.h>

bool gui_add_event(const SDL_Event *event)
{
    SDL_Event *last = &dev_gui.waiting[MAX(dev_gui.waiting_count - 1, 0)];
    if (dev_gui.waiting_count && event->type == SDL_MOUSEMOTION && last->type == SDL_MOUSEMOTION) {
        *last = *event;
    } else if (dev_gui.waiting_count < COUNT(dev_gui.waiting)) {
        dev_gui.waiting[dev_gui.waiting_count++] = *event;
    }
    return dev_gui.typing != 0;
}

static void point_at(int x, int y, vec2s window_size)
{
    const Frame *frame = &dev_gui.frame;
    const vec2s pixel = {(float)(x * frame->target_width) / window_size.x - (float)frame->x,
                         (float)(y * frame->target_height) / window_size.y - (float)frame->y};
    const vec2s point = glms_vec2_scale(pixel, dev_gui.size.y / (float)frame->height);
    dev_gui.moved = glms_vec2_add(dev_gui.moved, glms_vec2_sub(point, dev_gui.pointer));
    dev_gui.pointer = point;
}

// Returns true when the typing is over.
static bool type(const SDL_Event *event)
{
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : 0;
    const bool is_text = event->type == SDL_TEXTINPUT;
    if (dev_gui.is_all_selected && (is_text || key == SDLK_BACKSPACE)) {
        dev_gui.text[0] = '\0';
    }
    dev_gui.is_all_selected &= !is_text && key != SDLK_BACKSPACE && key != SDLK_RIGHT;

    size_t length = strlen(dev_gui.text);
    if (is_text) {
        SDL_utf8strlcpy(dev_gui.text + length, event->text.text, sizeof dev_gui.text - length);
    } else if (key == SDLK_BACKSPACE && length) {
        while (--length && (dev_gui.text[length] & 0xc0) == 0x80) {
        }
        dev_gui.text[length] = '\0';
    }
    dev_gui.is_entered = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    dev_gui.typing = key == SDLK_ESCAPE ? 0 : dev_gui.typing;
    return dev_gui.is_entered || !dev_gui.typing;
}

// Returns true if later events must wait for the next frame.
static bool take(const SDL_Event *event, vec2s window_size)
{
    const bool is_down = event->type == SDL_MOUSEBUTTONDOWN;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        point_at(event->motion.x, event->motion.y, window_size);
        return false;
    case SDL_MOUSEWHEEL:
        dev_gui.wheel += (float)event->wheel.y;
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(event->button.x, event->button.y, window_size);
        dev_gui.moved = is_down ? VEC2(0) : dev_gui.moved;
        if (event->button.button == SDL_BUTTON_LEFT) {
            dev_gui.pressed = dev_gui.down = is_down;
            dev_gui.released = !is_down;
        } else {
            dev_gui.right_down = is_down;
        }
        return true;
    default:
        if (dev_gui.typing) {
            return type(event);
        }
        if (event->type == SDL_KEYDOWN) {
            dev_gui.key = event->key.keysym.sym;
            dev_gui.with_control = event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI);
        }
        return dev_gui.key != 0;
    }
}

static void take_events(vec2s window_size)
{
    int taken = 0;
    for (bool is_last = false; !is_last && taken < dev_gui.waiting_count; taken++) {
        const SDL_Event *event = &dev_gui.waiting[taken];
        if (dev_gui.typing && event->type == SDL_MOUSEBUTTONDOWN) {
            dev_gui.is_entered = true; // The click itself waits for the next frame.
            break;
        }
        is_last = take(event, window_size);
    }
    dev_gui.waiting_count -= taken;
    memmove(dev_gui.waiting, dev_gui.waiting + taken,
            (size_t)dev_gui.waiting_count * sizeof(SDL_Event));
}

void gui_begin(Painter *painter, const Frame *frame, vec2s window_size)
{
    const int steps = MIN((frame->width + 1) / 320, frame->height / 240); // A canvas may be narrow.
    const float scale = fmaxf((float)steps / 2, 1);
    dev_gui.size = VEC2((float)frame->width / scale, (float)frame->height / scale);
    dev_gui.frame = *frame;
    dev_gui.frame.canvas_size = dev_gui.size;
    dev_gui.painter = painter;
    dev_gui.canvas.anchor = VEC2(-1, -1);

    dev_gui.held = dev_gui.down ? dev_gui.held : 0;
    dev_gui.moved = VEC2(0);
    dev_gui.wheel = 0;
    dev_gui.key = 0;
    dev_gui.pressed = dev_gui.released = dev_gui.over_panel = dev_gui.is_entered = dev_gui.has_box =
        false;
    take_events(window_size);
}

void gui_end(void)
{
    dev_gui.typing = dev_gui.has_box ? dev_gui.typing : 0;
    gui_flush();
}

vec2s gui_to_view(vec2s point)
{
    return VEC2(2 * point.x / dev_gui.size.x - 1, 1 - 2 * point.y / dev_gui.size.y);
}

vec2s gui_from_view(vec2s at)
{
    return VEC2((1 + at.x) * dev_gui.size.x / 2, (1 - at.y) * dev_gui.size.y / 2);
}
