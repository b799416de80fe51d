#define _XOPEN_SOURCE 700 // For sigaltstack.

#include "kit/crash.h"

#include "base/common.h"

#include <signal.h>

static void (*callback)(void *context);
static void *callback_context;

static void run_callback(void)
{
    void (*function)(void *context) = callback;
    callback = NULL;
    if (function) {
        function(callback_context);
    }
}

#ifdef _WIN32
static void handle(int number)
{
    run_callback();
    signal(number, SIG_DFL);
    raise(number);
}

static void install(void)
{
    signal(SIGSEGV, handle);
    signal(SIGABRT, handle);
    signal(SIGFPE, handle);
    signal(SIGILL, handle);
}
#else
#include <unistd.h>

static const int numbers[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGBUS, SIGTRAP};
static struct sigaction earlier[COUNT(numbers)]; // Such as a sanitizer's handlers.

static void handle(int number)
{
    for (int i = 0; i < COUNT(numbers); i++) {
        sigaction(numbers[i], &earlier[i], NULL);
    }
    alarm(10);
    run_callback();
    raise(number);
}

static void install(void)
{
    static char stack[1 << 20]; // Its own stack, since the crash may be a stack overflow.
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    const struct sigaction action = {.sa_handler = handle, .sa_flags = SA_ONSTACK};
    for (int i = 0; i < COUNT(numbers); i++) {
        sigaction(numbers[i], &action, &earlier[i]);
    }
}
#endif

void crash_call(void (*function)(void *context), void *context)
{
    static bool installed;
    if (!installed) {
        installed = true;
        install();
    }
    callback = function;
    callback_context = context;
}
