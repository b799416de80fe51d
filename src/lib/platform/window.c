#include "platform/window.h"

#include <SDL.h>
#include <glad/gl.h>

static bool start_video(void)
{
    // Without this, Windows stretches a small picture over a dense screen, and so blurs it.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

bool window_display_exists(void)
{
#ifdef __linux__ // Without any of these there is no display, and Wayland would print an error.
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY") &&
        !SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("SDL_VIDEODRIVER")) {
        return false;
    }
#endif
    if (!start_video()) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER"); // A driver that the user names is allowed.
    const bool unseen = !SDL_strcmp(driver, "offscreen") || !SDL_strcmp(driver, "dummy") ||
                        !SDL_strcmp(driver, "evdev");
    if (unseen && !(chosen && chosen[0])) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    return true;
}

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#include <emscripten/html5.h>

#define GL_NAME "WebGL 2"

// The page does these, since SDL's own full screen takes the canvas out of the page's layout.
// clang-format off
EM_JS(void, set_page_fullscreen, (bool fullscreen), { Module.setFullscreen(fullscreen); })
EM_JS(bool, is_page_fullscreen, (void), { return Module.isFullscreen(); })
EM_JS(bool, is_pointer_locked, (void), { return Boolean(document.pointerLockElement); })
// clang-format on

static bool start_gl(void)
{
    return true; // Its functions are linked in, and the browser keeps to the screen's pace.
}

void window_set_fullscreen(const Window *window, bool fullscreen)
{
    (void)window;
    set_page_fullscreen(fullscreen);
}

bool window_is_fullscreen(const Window *window)
{
    (void)window;
    return is_page_fullscreen();
}

bool window_lost_mouse(Window *window)
{
    const bool had_mouse = window->has_mouse;
    window->has_mouse = is_pointer_locked();
    return had_mouse && !window->has_mouse && SDL_GetRelativeMouseMode();
}

// A browser hides the true name from GL_RENDERER.
static const GLubyte *renderer_name(void)
{
    enum { UNMASKED_RENDERER_WEBGL = 0x9246 };
    const bool tells = emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                         "WEBGL_debug_renderer_info");
    return glGetString(tells ? UNMASKED_RENDERER_WEBGL : GL_RENDERER);
}
#else
#define GL_NAME "OpenGL 3.3"

static bool start_gl(void)
{
    SDL_GL_SetSwapInterval(1); // It may be refused, so the main loop keeps its own pace too.
    return gladLoadGL((GLADloadfunc)SDL_GL_GetProcAddress) >= GLAD_MAKE_VERSION(3, 3);
}

static const GLubyte *renderer_name(void)
{
    return glGetString(GL_RENDERER);
}

void window_set_fullscreen(const Window *window, bool fullscreen)
{
    if (SDL_SetWindowFullscreen(window->sdl, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0) {
        log_warning("can't switch full screen: %s", SDL_GetError());
    }
}

bool window_is_fullscreen(const Window *window)
{
    return SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN;
}

bool window_lost_mouse(Window *window)
{
    (void)window;
    return false;
}
#endif

static bool try_to_open(Window *window, const char *title, int width, int height, bool hidden,
                        Error *error)
{
    if (!start_video()) {
        return fail(error, "can't start SDL's video: %s", SDL_GetError());
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    if (IN_BROWSER) { // WebGL 2 is OpenGL ES 3.0.
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    } else { // macOS gives anything newer than 2.1 only as a forward-compatible core context.
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    }
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);

    const Uint32 flags =
        hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->sdl = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                   height, SDL_WINDOW_OPENGL | flags);
    window->context = window->sdl ? SDL_GL_CreateContext(window->sdl) : NULL;
    if (!window->context || !start_gl()) {
        fail(error, "this game needs " GL_NAME ", and the graphics driver doesn't give it (%s)",
             window->context ? "it is older" : SDL_GetError());
        window_close(window);
        return false;
    }
    return true;
}

bool window_open(Window *window, const char *title, int width, int height, bool hidden,
                 Error *error)
{
    if (hidden) { // The offscreen driver needs EGL. Where that is missing, try the usual one.
        SDL_SetHint("SDL_VIDEODRIVER", "offscreen");
        const bool opened = try_to_open(window, title, width, height, hidden, error);
        SDL_SetHint("SDL_VIDEODRIVER", NULL);
        if (opened || !window_display_exists()) {
            return opened;
        }
    }
    return try_to_open(window, title, width, height, hidden, error);
}

void window_close(Window *window)
{
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->sdl) {
        SDL_DestroyWindow(window->sdl);
    }
    while (SDL_WasInit(SDL_INIT_VIDEO)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    *window = (Window){0};
}

void window_pixels(const Window *window, int *width, int *height)
{
    SDL_GL_GetDrawableSize(window->sdl, width, height);
    if (SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_MINIMIZED) {
        *width = *height = 0;
    }
}

int window_refresh_rate(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void window_take_text(bool wanted)
{
    if (wanted != (bool)SDL_IsTextInputActive()) {
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

bool window_is_software(void)
{
    const char *name = (const char *)renderer_name();
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe") ||
                    SDL_strstr(name, "SwiftShader") || SDL_strstr(name, "Software"));
}
