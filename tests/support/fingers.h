// Plays a game by touch alone, on a phone held on its side. It sends the events that SDL would,
// including mouse events for the first finger, and they go through the bindings in ids.h.
#pragma once

#include "play.h"

#include "devices.h"

// One finger for each TouchButton comes first. The arrows share one, as they share a thumb.
enum { ARROW_FINGER = TOUCH_LEFT, POINTING_FINGER = TOUCH_COUNT, SPARE_FINGER, HAND_SIZE };

static const vec2s phone = {844, 390};

static struct {
    bool down[HAND_SIZE];
    vec2s at[HAND_SIZE]; // In the window.
    bool has_mouse;
    int mouse;        // The finger that SDL treats as the mouse.
    vec2s owed;       // The part of a stick's tilt that the arrows haven't yet played.
    uint32_t pressed; // A bit for each action that the game has seen pressed.
} hand;

static inline void fingers_tick(void)
{
    game_step(game, devices_input(game));
    hand.pressed |= game->input.pressed;
}

static inline void fingers_wait(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fingers_tick();
    }
}

static inline void fingers_begin(uint32_t seed, Scene scene)
{
    begin(seed, scene);
    memset(&hand, 0, sizeof hand);
    fingers_tick();
}

static inline void finger_send_mouse(Uint32 type, vec2s at)
{
    const SDL_Event motion = {
        .motion = {SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = (int)at.x, .y = (int)at.y}};
    const bool down = type == SDL_FINGERDOWN;
    const SDL_Event button = {.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                         .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT,
                                         .state = down, .x = (int)at.x, .y = (int)at.y}};
    if (type != SDL_FINGERUP) {
        devices_handle(game, &motion, phone);
    }
    if (type != SDL_FINGERMOTION) {
        devices_handle(game, &button, phone);
    }
}

static inline void finger_send(Uint32 type, int finger)
{
    const vec2s at = hand.at[finger];
    if (type == SDL_FINGERDOWN && !hand.has_mouse) {
        hand.has_mouse = true;
        hand.mouse = finger;
    }
    if (hand.has_mouse && hand.mouse == finger) {
        finger_send_mouse(type, at);
        hand.has_mouse = type != SDL_FINGERUP;
    }
    const SDL_Event event = {
        .tfinger = {type, .fingerId = finger, .x = at.x / phone.x, .y = at.y / phone.y}};
    devices_handle(game, &event, phone);
    hand.down[finger] = type != SDL_FINGERUP;
}

// Lands the finger on a point of the canvas, or slides it there.
static inline void finger_put(int finger, vec2s point)
{
    const vec2s from_middle = {point.x - CANVAS_WIDTH / 2.0f, point.y - CANVAS_HEIGHT / 2.0f};
    hand.at[finger] = glms_vec2_add(glms_vec2_scale(phone, 0.5f),
                                    glms_vec2_scale(from_middle, canvas_scale(phone)));
    finger_send(hand.down[finger] ? SDL_FINGERMOTION : SDL_FINGERDOWN, finger);
}

static inline void finger_lift(int finger)
{
    if (hand.down[finger]) {
        finger_send(SDL_FINGERUP, finger);
    }
}

static inline void finger_set(int finger, bool down, vec2s point)
{
    if (down) {
        finger_put(finger, point);
    } else {
        finger_lift(finger);
    }
}

static inline void fingers_lift_all(void)
{
    for (int finger = 0; finger < HAND_SIZE; finger++) {
        finger_lift(finger);
    }
    fingers_tick();
}

// The other fingers stay where they are. A real tap lasts several ticks, and so does this.
static inline void finger_tap(vec2s point)
{
    finger_put(SPARE_FINGER, point);
    fingers_wait(5);
    finger_lift(SPARE_FINGER);
    fingers_tick();
}

// Where the phone shows a point that is drawn with an anchor.
static inline vec2s on_phone(vec2s point, vec2s anchor)
{
    return glms_vec2_add(point, glms_vec2_mul(anchor, canvas_margin(phone)));
}

static inline vec2s touch_button_middle(TouchButton button)
{
    const Rect face = touch_place(button).face;
    return on_phone(VEC2(face.x + face.width / 2, face.y + face.height / 2),
                    touch_layout[button].anchor);
}

static inline bool touch_button_is_shown(TouchButton button)
{
    return game->resources->controls->touch.shown[button].label != NULL;
}

static inline void finger_tap_button(TouchButton button)
{
    assert_true(touch_button_is_shown(button));
    finger_tap(touch_button_middle(button));
}

static inline vec2s widget_middle(const char *label)
{
    vec2s at;
    if (!ui_find(game, label, &at)) {
        FAIL("there is no button \"%s\" to tap", label);
    }
    return at;
}

static inline void finger_tap_widget(const char *label)
{
    finger_tap(widget_middle(label));
}

// How much a bot wants the action that a button is bound to, from 0 to 1.
static inline float wish_for(const Input *wish, TouchButton button)
{
    for (int action = 0; action < INPUT_COUNT && touch_button_is_shown(button); action++) {
        for (int i = 0; i < MAX_BINDINGS; i++) {
            const Binding binding = default_keymap.rows[action][i];
            if (binding.source == SOURCE_TOUCH && binding.code == (int)button) {
                return (float)wish->values[action] / 255;
            }
        }
    }
    return 0;
}

// The arrows are all or nothing, so a half tilt holds one in every other tick.
static inline void thumb_obey(const Input *wish)
{
    hand.owed.x += wish_for(wish, TOUCH_RIGHT) - wish_for(wish, TOUCH_LEFT);
    hand.owed.y += wish_for(wish, TOUCH_DOWN) - wish_for(wish, TOUCH_UP);
    const vec2s way = {roundf(0.99f * hand.owed.x), roundf(0.99f * hand.owed.y)};
    hand.owed = glms_vec2_sub(hand.owed, way);
    const TouchButton column = way.x < 0 ? TOUCH_LEFT : way.x > 0 ? TOUCH_RIGHT : TOUCH_UP;
    const TouchButton row = way.y < 0 ? TOUCH_UP : way.y > 0 ? TOUCH_DOWN : TOUCH_LEFT;
    finger_set(ARROW_FINGER, way.x != 0 || way.y != 0,
               VEC2(touch_button_middle(column).x, touch_button_middle(row).y));
}

// Plays one tick of what a bot wants, as far as the buttons on the screen and a finger on the
// canvas can do it.
static inline void fingers_obey(Input wish)
{
    thumb_obey(&wish);
    for (TouchButton button = TOUCH_A; button <= TOUCH_START; button++) {
        finger_set((int)button, wish_for(&wish, button) > 0.5f, touch_button_middle(button));
    }
    finger_set(POINTING_FINGER, input_held(&wish, INPUT_CLICK), wish.pointer);
    fingers_tick();
}

// For a bot that uses only clicks and actions that have a touch button.
static inline void fingers_autoplay(float seconds)
{
    for (int i = 0; i < (int)(seconds * TICKS_PER_SECOND) && game->outcome == OUTCOME_PLAYING;
         i++) {
        fingers_obey(bot_input(game, &bot));
    }
    fingers_lift_all();
}

#define assert_fingers_pressed(action) assert_true(hand.pressed >> (action)&1)
