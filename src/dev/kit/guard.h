// Calls a function in such a way that a crash or an endless loop in it can be survived. It needs
// Linux with glibc. Elsewhere it only calls the function.
#pragma once

#include "base/common.h"

// Returns false if guard_escape() ended the call.
bool guard_call(void (*function)(void *context), void *context);

// For a signal's handler. It returns only if this thread isn't inside guard_call().
void guard_escape(void);

// Once this thread has used so many more seconds of processor time, `on_stuck` is called as the
// handler of a signal, again and again. Time in a debugger doesn't count. NULL stops it.
void guard_set_watchdog(int seconds, void (*on_stuck)(int signal_number));
