// A resizable window with an OpenGL 3.3 core context, or in a browser a canvas with WebGL 2.
#pragma once

#include "base/log.h"

typedef struct {
    struct SDL_Window *sdl;
    void *context;
    bool has_mouse; // In a browser: whether the pointer was locked at the last check.
} Window;

// Whether there is a screen that a player could see. Without one, SDL would quietly draw to memory.
bool window_display_exists(void);

// A hidden window needs no display, and serves only to draw into a Surface.
bool window_open(Window *window, const char *title, int width, int height, bool hidden,
                 Error *error);
void window_close(Window *window);

// In pixels, which on a Retina screen are smaller than the units of mouse events. 0 by 0 while
// the window is minimised.
void window_pixels(const Window *window, int *width, int *height);

// Frames a second of the screen that the window is on.
int window_refresh_rate(const Window *window);

void window_set_fullscreen(const Window *window, bool fullscreen);

// The player can change it without the game, as Esc does in a browser.
bool window_is_fullscreen(const Window *window);

// Whether a captured mouse has been taken away since the last call. A browser does that at Esc,
// and sends no key.
bool window_lost_mouse(Window *window);

// Turns text input on or off. While it is on, an input method (IME) may swallow letter keys such as
// WASD.
void window_take_text(bool wanted);

// Whether OpenGL is running on the CPU.
bool window_is_software(void);
