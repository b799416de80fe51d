// Calls a function when the program crashes.
#pragma once

// The function runs once, and gets the signal's number. If it returns, the crash goes on as usual.
// It may hang, since the program is already broken, so on POSIX systems an alarm ends the program
// ten seconds later. NULL removes it.
typedef void CrashHandler(void *context, int signal_number);
void crash_call(CrashHandler *function, void *context);

// Stops that alarm, for a handler that goes on for longer.
void crash_cancel_alarm(void);
