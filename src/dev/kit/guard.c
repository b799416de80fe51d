#define _XOPEN_SOURCE 700 // For sigsetjmp and timer_create.

#include "kit/guard.h"

#include <setjmp.h>
#include <signal.h>
#include <time.h>

#ifdef __GLIBC__
static _Thread_local sigjmp_buf *landing;

bool guard_call(void (*function)(void *context), void *context)
{
    sigjmp_buf here;
    if (sigsetjmp(here, true)) {
        landing = NULL;
        return false;
    }
    landing = &here;
    function(context);
    landing = NULL;
    return true;
}

void guard_escape(void)
{
    if (landing) {
        siglongjmp(*landing, 1);
    }
}

void guard_set_watchdog(int seconds, void (*on_stuck)(int signal_number))
{
    static timer_t timer;
    static bool has_timer;
    if (!has_timer) {
        struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM};
        has_timer = timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0;
    }
    const struct itimerspec times = {{.tv_nsec = 1000000}, {.tv_sec = on_stuck ? seconds : 0}};
    if (has_timer) {
        timer_settime(timer, 0, &times, NULL);
        const struct sigaction action = {.sa_handler = on_stuck ? on_stuck : SIG_IGN,
                                         .sa_flags = SA_RESTART};
        sigaction(SIGVTALRM, &action, NULL);
    }
}
#else
bool guard_call(void (*function)(void *context), void *context)
{
    function(context);
    return true;
}

void guard_escape(void)
{
}

void guard_set_watchdog(int seconds, void (*on_stuck)(int signal_number))
{
    (void)seconds, (void)on_stuck;
}
#endif
