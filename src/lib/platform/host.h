// What differs between a desktop and a browser's page: who owns the main loop, and where a player
// sees messages.
#pragma once

#include "base/common.h"

typedef struct {
    bool (*step)(void *context);  // Returns false when the program should end.
    int (*finish)(void *context); // Returns the exit status.
    void *context; // Not on the stack, which a browser unwinds before the first step.
    bool draws;    // If so, a browser steps once for each refresh of the screen.
} Loop;

// Lets a Windows program, which has no console of its own, print in the one that started it.
void host_attach_console(void);

// Steps to the end, and exits with the status that `finish` gives.
_Noreturn void host_run(Loop loop);

// Seconds from some moment in the past. Don't use it in game logic, which counts ticks.
double host_now(void);

// Does nothing in a browser, which waits between steps by itself.
void host_sleep(double seconds);

// Shows a fatal error to a player, who has no terminal, and waits for a click. A browser's page
// shows what log_error() printed, so there it does nothing.
void host_alert(const char *title, const char *text);
