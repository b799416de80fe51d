// Shows a menu in each tick, and sends it input.
#pragma once

#include "stage.h"

static inline void send(Input input)
{
    game_step(game, input);
}

static inline void point(vec2s at)
{
    send((Input){.pointer = at});
}

static inline void rest(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        send((Input){.pointer = game->input.pointer, .device = game->input.device});
    }
}

static inline void show(void (*menu)(Game *))
{
    tick_override = menu;
    point(VEC2(-50, -50));
}

static inline void press_at(vec2s at)
{
    send((Input){.values[INPUT_CLICK] = 255, .pressed = 1 << INPUT_CLICK, .pointer = at});
}

static inline void drag(vec2s at)
{
    send((Input){.values[INPUT_CLICK] = 255, .pointer = at});
}

static inline void click(vec2s at)
{
    press_at(at);
    point(at);
}

static inline void press(InputAction action)
{
    send(
        (Input){.pressed = 1U << action, .pointer = game->input.pointer, .device = DEVICE_GAMEPAD});
}

static inline vec2s find(const char *label)
{
    vec2s at;
    if (!ui_find(game, label, &at)) {
        FAIL("no \"%s\" shows", label);
    }
    return at;
}

// The top left of the first such glyph on the canvas, or NAN.
static inline vec2s place_of(const char *character)
{
    const Canvas *canvas = &game->resources->canvas;
    const int glyph = font_next(&character);
    for (int i = 0; i < canvas->count; i++) {
        if (canvas->quads[i].glyph == glyph) {
            return VEC2(canvas->quads[i].rect.x + 1, canvas->quads[i].rect.y + 1);
        }
    }
    return VEC2(NAN, NAN);
}

static inline bool shows(const char *character)
{
    return !isnan(place_of(character).x);
}
