// Hands the recorder's run to the player: as a file in the save folder, or as a download.
#include "recorder.h"

#include "base/path.h"
#include "crash.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// clang-format off
EM_JS(void, offer_download, (const char *name), { Module.offerReplay(UTF8ToString(name)); })
// clang-format on

static bool save(App *app, bool has_crashed, Error *message)
{
    const Where name = where_is("%s-%s.replay", GAME_ID, recorder_date().text);
    if (!recorder_save(app, has_crashed, name.text, message)) {
        return false;
    }
    offer_download(name.text);
    fail(message, "It is in your downloads, as\n%s", name.text);
    return true;
}
#else
static bool save(App *app, bool has_crashed, Error *message)
{
    const char *folder = app->game->resources->save_folder;
    folder = folder[0] ? folder : ".";
    Path path;
    SDL_snprintf(path.text, sizeof path.text, "%s/%s-%s.replay", folder, GAME_ID,
                 recorder_date().text);
    if (!file_make_folder(folder, message) ||
        !recorder_save(app, has_crashed, path.text, message)) {
        return false;
    }
    fail(message, "%s is saved in\n%s", path_base_name(path.text), folder);
    return true;
}
#endif

void player_replay_save(App *app)
{
    Error *notice = &app->game->resources->replay_notice;
    if (!save(app, false, notice)) {
        log_warning("%s", notice->text);
    }
}

void player_replay_on_crash(void *app, int signal_number)
{
    (void)signal_number;
    Error message;
    const bool is_saved = save(app, true, &message);
    if (IN_BROWSER) { // The page says the rest.
        return;
    }
    fail(&message, "The game has crashed. %s\n\n%s",
         is_saved ? "To help mend it, send its makers this replay of your run."
                  : "A replay of your run couldn't be saved.",
         message.text);
    log_error("%s", message.text);
    SDL_HideWindow(((App *)app)->window.sdl); // At full screen, it would cover the message.
    crash_cancel_alarm();
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, GAME_TITLE, message.text, NULL);
}
