// The program around a Game: the window, the clock, and where each tick's input comes from.
#pragma once

#include "app/flags.h"
#include "app/replay.h"
#include "app/stats.h"
#include "devices.h"

#include "platform/pacer.h"
#include "platform/window.h"

typedef struct App App;

// The hooks through which src/dev adds its tools.
typedef struct {
    bool (*take_event)(App *app, const SDL_Event *event); // If true, the game doesn't get it.
    double (*begin_frame)(App *app, double seconds);      // Returns the seconds that the game gets.
    void (*before_tick)(App *app);
    void (*paint)(App *app, Frame *frame); // In place of game_paint().
} Tools;

struct App {
    Flags flags;
    const char *build; // Names the source in replays.
    Game *game;
    Bot bot;
    Replay playing;
    Replay recording;
    struct RunRecorder *recorder;
    Stats stats;
    uint32_t ticks;     // Ticks run so far. game->ticks differs after a world is loaded.
    bool is_same_build; // As the one that recorded the replay, and nothing has been edited.
    bool diverged;      // A checkpoint of the replay didn't match.
    bool closed;        // By the player, or by a signal.
    bool stays_open;    // When the run is over, so that the tools can rewind it.
    bool failed;

    Window window;
    bool fullscreen;
    Pacer pacer;
    double last_frame; // Seconds.

    const Tools *tools; // Or NULL.
    bool tools_have_mouse;
};

// Starts the game that the flags describe. If it fails, it logs the error. Call app_close() either
// way.
bool app_open(App *app, Flags flags, const char *build);

// One frame, or with no window one tick. Returns false when the program should end.
bool app_step(App *app);
bool app_is_over(const App *app); // Whether the run has no more ticks.

// One tick, with its input from the player, the bot or the replay.
void app_tick(App *app);

// The part of a frame that runs the ticks that are due, `elapsed` real seconds after the last.
void app_run_ticks(App *app, double elapsed);

// Ends the recording, and writes it where --record says. It never shortens a playing replay.
bool app_save_recording(App *app, Error *error);

// Writes what the flags ask for, and returns the exit status.
int app_close(App *app);

// src/dev/recorder defines these. Their defaults do nothing.
bool recorder_open(App *app, Error *error); // Just before the first scene begins.
void recorder_before_tick(App *app, Input input);
void recorder_after_tick(App *app);
void recorder_add_trace(App *app); // To app->recording, before it is saved.
void recorder_close(App *app);
