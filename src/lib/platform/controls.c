#include "platform/controls.h"

#include "base/text.h"
#include "gfx/canvas.h"

enum {
    STICK_DEAD_ZONE = 7000,   // A radius, of 32767. A stick at rest drifts by about this much.
    TRIGGER_DEAD_ZONE = 7000, // Of 32767.
    FULL_TILT = 32000,        // Not every gamepad gets to 32767.
    PRESS_AT = 150,           // Of 255. The gap between the two (hysteresis) keeps a stick from
    RELEASE_AT = 100,         // pressing again and again.
    MAX_WAITING_PRESSES = 4,
};

static uint8_t action_value(const Controls *controls, int action)
{
    uint8_t value = 0;
    for (int i = 0; i < MAX_BINDINGS; i++) {
        value = MAX(value, controls->values[action][i]);
    }
    return value;
}

static void set_binding(Controls *controls, int action, int binding, int value)
{
    controls->values[action][binding] = (uint8_t)clamp_int(value, 0, 255);
    const bool was_down = controls->down[action];
    controls->down[action] = action_value(controls, action) >= (was_down ? RELEASE_AT : PRESS_AT);
    if (controls->down[action] && !was_down && controls->presses[action] < MAX_WAITING_PRESSES) {
        controls->presses[action]++;
    }
}

// Sets every binding of this source and code. A code of -1 matches all codes.
static void set_source(Controls *controls, Source source, int code, int value)
{
    if (controls->listens && abs(value) >= PRESS_AT) {
        const int sign = source != SOURCE_AXIS && source != SOURCE_WHEEL ? 0 : value < 0 ? -1 : 1;
        controls->heard = controls->heard.source ? controls->heard : (Binding){source, code, sign};
        return;
    }
    for (int action = 0; action < MAX_INPUTS; action++) {
        for (int i = 0; i < MAX_BINDINGS; i++) {
            const Binding binding = controls->keymap.rows[action][i];
            if (binding.source == source && (code < 0 || binding.code == code)) {
                set_binding(controls, action, i, binding.sign < 0 ? -value : value);
            }
        }
    }
}

// Rounds to eighths, which keeps the numbers in replays short.
static vec2s in_eighths(vec2s point)
{
    return VEC2(roundf(point.x * 8) / 8, roundf(point.y * 8) / 8);
}

static void move_pointer(Controls *controls, vec2s point, vec2s window_size)
{
    if (!controls->captured) {
        controls->pointer = in_eighths(canvas_from_window(point, window_size));
        controls->margin = in_eighths(canvas_margin(window_size));
    }
}

static void move_mouse(Controls *controls, int x, int y, vec2s window_size)
{
    move_pointer(controls, VEC2((float)x, (float)y), window_size);
    controls->device = DEVICE_MOUSE;
}

// SDL keeps the list of open gamepads, and SDL_Quit() closes them.
static void add_gamepad(int device_index)
{
    if (!SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_index))) {
        SDL_GameControllerOpen(device_index);
    }
}

static void release_gamepad(Controls *controls)
{
    set_source(controls, SOURCE_PAD, -1, 0);
    set_source(controls, SOURCE_AXIS, -1, 0);
    SDL_zero(controls->axes);
}

static void remove_gamepad(Controls *controls, SDL_JoystickID instance)
{
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instance));
    if (instance == controls->gamepad_in_use) {
        release_gamepad(controls);
    }
}

// One gamepad plays at a time, or the drift of an idle one would cancel the sticks of the other.
// Another takes over when it is used firmly. Returns whether this is now the one in use.
static bool use_gamepad(Controls *controls, SDL_JoystickID instance, bool firm)
{
    if (instance != controls->gamepad_in_use) {
        if (!firm && SDL_GameControllerFromInstanceID(controls->gamepad_in_use)) {
            return false;
        }
        release_gamepad(controls);
        controls->gamepad_in_use = instance;
        SDL_GameController *gamepad = SDL_GameControllerFromInstanceID(instance);
        for (SDL_GameControllerAxis axis = 0; gamepad && axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
            controls->axes[axis] = SDL_GameControllerGetAxis(gamepad, axis);
        }
    }
    controls->device = firm ? DEVICE_GAMEPAD : controls->device;
    return true;
}

// Rises from 0 at the edge of the dead zone to 255 at full tilt.
static float tilt_of(float distance, float dead_zone)
{
    return 255 * glm_clamp_zo((distance - dead_zone) / (FULL_TILT - dead_zone));
}

// The dead zone is round, and only the length is rescaled, so that the direction stays true.
static void move_stick(Controls *controls, int x_axis, int y_axis)
{
    const vec2s stick = {controls->axes[x_axis], controls->axes[y_axis]};
    const vec2s tilt = glms_vec2_scale_as(stick, tilt_of(glms_vec2_norm(stick), STICK_DEAD_ZONE));
    set_source(controls, SOURCE_AXIS, x_axis, (int)lroundf(tilt.x));
    set_source(controls, SOURCE_AXIS, y_axis, (int)lroundf(tilt.y));
}

static void move_axis(Controls *controls, const SDL_ControllerAxisEvent *event)
{
    const bool firm = tilt_of(fabsf((float)event->value), STICK_DEAD_ZONE) >= RELEASE_AT;
    if (!use_gamepad(controls, event->which, firm)) {
        return;
    }
    controls->axes[event->axis] = event->value;
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        set_source(controls, SOURCE_AXIS, event->axis,
                   (int)tilt_of(event->value, TRIGGER_DEAD_ZONE));
    } else if (event->axis >= SDL_CONTROLLER_AXIS_RIGHTX) {
        move_stick(controls, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    } else {
        move_stick(controls, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    }
}

static void use_finger(Controls *controls, const SDL_TouchFingerEvent *event, vec2s window_size)
{
    if (event->touchId == SDL_MOUSE_TOUCHID ||
        (SDL_GetNumTouchDevices() > 0 &&
         SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT)) {
        return; // A mouse or a trackpad.
    }
    const TouchChange change = touch_handle(&controls->touch, event, window_size);
    if (change.releases) {
        set_source(controls, SOURCE_MOUSE, SDL_BUTTON_LEFT, 0);
    }
    if (change.points) {
        move_pointer(controls, glms_vec2_mul(VEC2(event->x, event->y), window_size), window_size);
        controls->look = glms_vec2_add(controls->look, in_eighths(change.look));
    }
    if (change.points && event->type == SDL_FINGERDOWN) {
        controls->tap = controls->pointer;
        controls->tapped = true;
    }
    for (int button = 0; button < TOUCH_COUNT; button++) {
        set_source(controls, SOURCE_TOUCH, button, change.held >> button & 1 ? 255 : 0);
    }
    for (int axis = 0; axis <= SDL_CONTROLLER_AXIS_RIGHTY; axis++) {
        const float tilt = change.tilts[axis / 2].raw[axis % 2];
        set_source(controls, SOURCE_TOUCH_AXIS, axis, (int)lroundf(255 * tilt));
    }
    controls->device = DEVICE_TOUCH;
}

// SDL emulates a mouse with the first finger only, even if that one is on a button. So its mouse is
// ignored, and use_finger() does the job for any finger.
static bool is_touch_mouse(const SDL_Event *event)
{
    const bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    return (is_button && event->button.which == SDL_TOUCH_MOUSEID) ||
           (event->type == SDL_MOUSEMOTION && event->motion.which == SDL_TOUCH_MOUSEID);
}

static void add_text(Controls *controls, const char *text)
{
    if (SDL_strlen(controls->typed) + SDL_strlen(text) < sizeof controls->typed) {
        SDL_strlcat(controls->typed, text, sizeof controls->typed);
    } else {
        log_warning_once("some typed text was lost, as more than %d bytes came at once",
                         COUNT(controls->typed) - 1);
    }
}

// With text input off, SDL sends no text. A key then types its own ASCII character.
static void type_key(Controls *controls, SDL_Keysym key)
{
    if (key.sym >= ' ' && key.sym <= '~' && !(key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI))) {
        add_text(controls,
                 (char[]){(char)(key.mod & KMOD_SHIFT ? SDL_toupper(key.sym) : key.sym), '\0'});
    }
}

static void use_key(Controls *controls, const SDL_KeyboardEvent *event)
{
    const SDL_Keysym key = event->keysym;
    if (!event->state) {
        set_source(controls, SOURCE_KEY, key.scancode, 0);
        return;
    }
    if (!event->repeat && (!controls->takes_text || !key_types_text(key.scancode))) {
        set_source(controls, SOURCE_KEY, key.scancode, 255);
    }
    if (!SDL_IsTextInputActive()) {
        type_key(controls, key);
    }
    controls->device = event->repeat ? controls->device : DEVICE_KEYBOARD;
    controls->layout.keys[key.scancode] = key.sym; // A browser reveals its layout only here.
}

void controls_handle(Controls *controls, const SDL_Event *event, vec2s window_size)
{
    if (is_touch_mouse(event)) {
        return;
    }
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        use_key(controls, &event->key);
        break;
    case SDL_KEYMAPCHANGED:
        controls->layout = key_layout_read();
        break;
    case SDL_TEXTINPUT:
        add_text(controls, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        move_mouse(controls, event->motion.x, event->motion.y, window_size);
        if (controls->captured) {
            controls->look.x += (float)event->motion.xrel;
            controls->look.y += (float)event->motion.yrel;
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_mouse(controls, event->button.x, event->button.y, window_size);
        set_source(controls, SOURCE_MOUSE, event->button.button, event->button.state ? 255 : 0);
        set_source(controls, SOURCE_MOUSE_ONLY, event->button.button,
                   event->button.state ? 255 : 0);
        if (event->button.state && !controls->clicked) {
            controls->clicked = true;
            controls->click = controls->pointer;
        }
        break;
    case SDL_MOUSEWHEEL:
        set_source(controls, SOURCE_WHEEL, 0, clamp_int(event->wheel.y, -1, 1) * 255);
        set_source(controls, SOURCE_WHEEL, 0, 0);
        controls->wheel += controls->listens ? 0 : event->wheel.y;
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        use_finger(controls, &event->tfinger, window_size);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (use_gamepad(controls, event->cbutton.which, event->cbutton.state)) {
            set_source(controls, SOURCE_PAD, event->cbutton.button, event->cbutton.state ? 255 : 0);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(controls, &event->caxis);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        add_gamepad(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        remove_gamepad(controls, event->cdevice.which);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) { // No key-up events will come.
            controls_release(controls);
            controls->focus_lost = true;
        }
        break;
    default:
        break;
    }
}

void controls_capture_mouse(Controls *controls, bool captured)
{
    const bool relative = captured && controls->device != DEVICE_TOUCH; // A phone has no mouse.
    controls->captured = captured;
    if (relative != controls->relative) {
        controls->relative = relative;
        if (SDL_SetRelativeMouseMode(relative ? SDL_TRUE : SDL_FALSE) != 0) {
            log_warning_once("the mouse can't be captured: %s", SDL_GetError());
        }
    }
}

void controls_release(Controls *controls)
{
    SDL_zero(controls->values);
    SDL_zero(controls->down);
    SDL_zero(controls->touch.fingers);
}

// Removes the first character from SDL's text, which is always valid UTF-8.
static uint32_t take_character(char *text)
{
    const char *rest = text;
    const uint32_t code = text[0] ? text_next(&rest) : 0;
    SDL_memmove(text, rest, SDL_strlen(rest) + 1);
    return code;
}

// A finger can't hover, so one tick sees where it landed and the next gets its click. Play then
// knows, as it does with a mouse, whether the click is meant for a widget.
static void click_at_tap(Controls *controls)
{
    set_source(controls, SOURCE_MOUSE, SDL_BUTTON_LEFT, 255);
    if (!touch_finger(&controls->touch, FINGER_POINTER)) {
        set_source(controls, SOURCE_MOUSE, SDL_BUTTON_LEFT, 0);
    }
    controls->click = controls->tap;
    controls->clicked = true;
    controls->tapped = false;
}

Input controls_take(Controls *controls)
{
    const bool hovers = controls->tapped && !controls->clicked;
    const vec2s pointer = hovers ? controls->tap : controls->pointer;
    Input input = {
        .pointer = controls->clicked ? controls->click : pointer,
        .margin = controls->margin,
        .look = controls->look,
        .device = controls->device,
        .typed = take_character(controls->typed),
        .wheel = clamp_int(controls->wheel, INT16_MIN, INT16_MAX),
        .focus_lost = controls->focus_lost,
        .rebound = controls->heard.source != SOURCE_NONE,
    };
    for (int action = 0; action < MAX_INPUTS; action++) {
        input.values[action] = action_value(controls, action);
        if (controls->presses[action]) {
            controls->presses[action]--;
            input.pressed |= 1U << action;
            input.values[action] = controls->down[action] ? input.values[action] : 255;
        }
    }
    controls->clicked = false;
    controls->look = VEC2(0);
    controls->wheel = 0;
    controls->focus_lost = false;
    if (hovers) {
        click_at_tap(controls);
    }
    return input;
}
