#define _XOPEN_SOURCE 700 // For sigaction.

#include "platform/interrupt.h"

#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t caught;

#if defined(_WIN32) || defined(__EMSCRIPTEN__)
// Windows resets the handler as it calls it, so there a second Ctrl+C ends a program that is stuck.
static void handle(int number)
{
    caught = number;
}

void interrupt_catch(void)
{
    signal(SIGINT, handle);
}
#else
#include <unistd.h>

enum { KILL_AFTER_SECONDS = 5 };

// A second signal doesn't force an exit, since a closing terminal and timeout(1) each send two.
static void handle(int number)
{
    if (!caught) {
        caught = number;
        alarm(KILL_AFTER_SECONDS);
    }
}

void interrupt_catch(void)
{
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = handle, .sa_flags = SA_RESTART};
    for (int i = 0; i < COUNT(numbers); i++) {
        struct sigaction earlier;
        if (sigaction(numbers[i], NULL, &earlier) == 0 && earlier.sa_handler != SIG_IGN) {
            sigaction(numbers[i], &action, NULL); // Under nohup, SIGHUP stays ignored.
        }
    }
}
#endif

bool interrupt_is_pending(void)
{
#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
    if (caught) {
        alarm(0);
        signal(SIGPIPE, SIG_IGN); // The same Ctrl+C may have ended whatever reads our output.
    }
#endif
    return caught != 0;
}

void interrupt_pass_on(void)
{
    if (caught) {
        fflush(stdout);
        signal(caught, SIG_DFL);
        raise(caught);
    }
}
