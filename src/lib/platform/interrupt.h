// Turns Ctrl+C, SIGTERM and a closed terminal into a request to quit, so that the program can first
// write its files. If it is stuck, and doesn't call interrupt_is_pending() within five seconds, it
// is killed.
#pragma once

#include "base/common.h"

// Call it before SDL starts, which would take two of the signals for itself.
void interrupt_catch(void);

bool interrupt_is_pending(void);

// If a signal was caught, ends the program by it, so that a shell or a script sees the
// interruption.
void interrupt_pass_on(void);
