#include "app/app.h"

#include "base/assets.h"
#include "base/memory.h"
#include "platform/host.h"
#include "platform/interrupt.h"

#ifdef WITH_DEV
#include "dev.h"
#endif

#include <cJSON.h>
#include <cglm/version.h>
#include <stdio.h>
#include <stdlib.h>

extern const char build_stamp[]; // The build writes it.

// A development build has the system's SDL and cJSON, and a shipped one those of cmake/pins.cmake.
static void print_version(void)
{
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    printf("%s %s (build %s%s%s)\nSDL %d.%d.%d, cglm %d.%d.%d, cJSON %s\n", GAME_ID, GAME_VERSION,
           build_stamp, SHIPPED_COMMIT[0] ? ", commit " : "", SHIPPED_COMMIT, sdl.major, sdl.minor,
           sdl.patch, CGLM_VERSION_MAJOR, CGLM_VERSION_MINOR, CGLM_VERSION_PATCH, cJSON_Version());
}

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// A browser owns the main loop, and calls this once for each refresh of the screen.
static void step_in_browser(void *app)
{
    if (!app_step(app)) {
        emscripten_cancel_main_loop();
        emscripten_force_exit(app_close(app));
    }
}
#endif

int main(int argc, char **argv)
{
    host_attach_console();
    Flags flags;
    Error error;
    if (!flags_parse(&flags, argc, argv, &error)) {
        log_error("%s", error.text);
        return 2;
    }
    if (flags.help || flags.version) {
        (flags.help ? flags_print_help : print_version)();
        return 0;
    }
    assets_add_folder(STARTER_ASSETS); // Template only.
    assets_add_folder(SOURCE_ASSETS);
    const char *packed = getenv("PACKED_ASSETS"); // ship/assets.sh sets it.
    if (packed && SOURCE_ASSETS[0]) { // A shipped program has no source tree, and ignores it.
        assets_use_only(packed);
    }
    interrupt_catch();
#ifdef WITH_DEV
    return dev_run(flags, build_stamp);
#else
    if (flags.components || flags.gif) {
        log_error("%s: only a development build, with src/dev, has this flag",
                  flags.gif ? "--gif" : "--components");
        return 2;
    }
    App *app = memory_new(sizeof *app); // A browser unwinds the stack before the first step.
    const bool is_open = app_open(app, flags, build_stamp);
#ifdef __EMSCRIPTEN__
    if (is_open && !app->flags.headless) {
        emscripten_set_main_loop_arg(step_in_browser, app, 0, true); // It doesn't return.
    }
#endif
    while (is_open && app_step(app)) {
    }
    const int status = app_close(app);
    free(app);
    return status;
#endif
}
