// The start and the end of a Gui's frame. gui.c has the widgets.
#include "kit/gui.h"

#include <string.h>

bool gui_add_event(Gui *gui, const SDL_Event *event)
{
    SDL_Event *last = &gui->waiting[MAX(gui->waiting_count - 1, 0)];
    if (gui->waiting_count && event->type == SDL_MOUSEMOTION && last->type == SDL_MOUSEMOTION) {
        *last = *event;
    } else if (gui->waiting_count < COUNT(gui->waiting)) {
        gui->waiting[gui->waiting_count++] = *event;
    }
    return gui->typing != 0;
}

static void point_at(Gui *gui, int x, int y, vec2s window_size)
{
    const Frame *frame = &gui->frame;
    const vec2s pixel = {(float)(x * frame->target_width) / window_size.x - (float)frame->x,
                         (float)(y * frame->target_height) / window_size.y - (float)frame->y};
    const vec2s point = glms_vec2_scale(pixel, gui->size.y / (float)frame->height);
    gui->moved = glms_vec2_add(gui->moved, glms_vec2_sub(point, gui->pointer));
    gui->pointer = point;
}

// Returns true when the typing is over.
static bool type(Gui *gui, const SDL_Event *event)
{
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : 0;
    const bool is_text = event->type == SDL_TEXTINPUT;
    if (gui->is_all_selected && (is_text || key == SDLK_BACKSPACE)) {
        gui->text[0] = '\0';
    }
    gui->is_all_selected &= !is_text && key != SDLK_BACKSPACE && key != SDLK_RIGHT;

    size_t length = strlen(gui->text);
    if (is_text) {
        SDL_utf8strlcpy(gui->text + length, event->text.text, sizeof gui->text - length);
    } else if (key == SDLK_BACKSPACE && length) {
        while (--length && (gui->text[length] & 0xc0) == 0x80) {
        }
        gui->text[length] = '\0';
    }
    gui->is_entered = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    gui->typing = key == SDLK_ESCAPE ? 0 : gui->typing;
    return gui->is_entered || !gui->typing;
}

// Returns true if later events must wait for the next frame.
static bool take(Gui *gui, const SDL_Event *event, vec2s window_size)
{
    const bool is_down = event->type == SDL_MOUSEBUTTONDOWN;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        point_at(gui, event->motion.x, event->motion.y, window_size);
        return false;
    case SDL_MOUSEWHEEL:
        gui->wheel += (float)event->wheel.y;
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(gui, event->button.x, event->button.y, window_size);
        gui->moved = is_down ? VEC2(0) : gui->moved;
        if (event->button.button == SDL_BUTTON_LEFT) {
            gui->pressed = gui->down = is_down;
            gui->released = !is_down;
        } else {
            gui->right_down = is_down;
        }
        return true;
    default:
        if (gui->typing) {
            return type(gui, event);
        }
        if (event->type == SDL_KEYDOWN) {
            gui->key = event->key.keysym.sym;
            gui->with_control = event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI);
        }
        return gui->key != 0;
    }
}

static void take_events(Gui *gui, vec2s window_size)
{
    int taken = 0;
    for (bool is_last = false; !is_last && taken < gui->waiting_count; taken++) {
        const SDL_Event *event = &gui->waiting[taken];
        if (gui->typing && event->type == SDL_MOUSEBUTTONDOWN) {
            gui->is_entered = true; // The click itself waits for the next frame.
            break;
        }
        is_last = take(gui, event, window_size);
    }
    gui->waiting_count -= taken;
    memmove(gui->waiting, gui->waiting + taken, (size_t)gui->waiting_count * sizeof(SDL_Event));
}

void gui_begin(Gui *gui, Painter *painter, const Frame *frame, vec2s window_size)
{
    const float scale = fmaxf(floorf((float)frame->height / 240) / 2, 1);
    gui->size = VEC2((float)frame->width / scale, (float)frame->height / scale);
    gui->frame = *frame;
    gui->frame.canvas_size = gui->size;
    gui->painter = painter;
    gui->canvas.anchor = VEC2(-1, -1);

    gui->held = gui->down ? gui->held : 0;
    gui->moved = VEC2(0);
    gui->wheel = 0;
    gui->key = 0;
    gui->pressed = gui->released = gui->over_panel = gui->is_entered = gui->has_box = false;
    take_events(gui, window_size);
}

void gui_end(Gui *gui)
{
    gui->typing = gui->has_box ? gui->typing : 0;
    gui_flush(gui);
}

vec2s gui_to_view(const Gui *gui, vec2s point)
{
    return VEC2(2 * point.x / gui->size.x - 1, 1 - 2 * point.y / gui->size.y);
}

vec2s gui_from_view(const Gui *gui, vec2s at)
{
    return VEC2((1 + at.x) * gui->size.x / 2, (1 - at.y) * gui->size.y / 2);
}
