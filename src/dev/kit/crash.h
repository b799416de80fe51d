// Calls a function when the program crashes.
#pragma once

// The function runs once, and then the crash goes on as usual. It may hang, since the program is
// already broken, so on POSIX systems it is stopped after ten seconds. NULL removes it.
void crash_call(void (*function)(void *context), void *context);
