#define _GNU_SOURCE // For sigaltstack, and the names of registers.

#include "crash.h"

#include "base/common.h"

#include <signal.h>

static CrashHandler *handler;
static void *handler_context;

static void run_handler(int number)
{
    CrashHandler *function = handler;
    void *context = handler_context;
    crash_call(NULL, NULL);
    if (function) {
        function(context, number);
    }
}

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// WebAssembly has no signals. page.js calls this when the program has thrown an error.
EMSCRIPTEN_KEEPALIVE void crash_report(void)
{
    run_handler(SIGSEGV);
}

static void install(bool on)
{
    (void)on;
}

void crash_cancel_alarm(void)
{
}
#elif defined(_WIN32)
static void handle(int number)
{
    run_handler(number);
    raise(number);
}

static void install(bool on)
{
    const int numbers[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
    for (int i = 0; i < COUNT(numbers); i++) {
        signal(numbers[i], on ? handle : SIG_DFL);
    }
}

void crash_cancel_alarm(void)
{
}
#else
#include <unistd.h>

static void handle(int number, siginfo_t *info, void *context)
{
    (void)info, (void)context;
#if defined(__GLIBC__) && defined(__x86_64__)
    // After a call through a null pointer, backtrace() would crash too. So go back to the caller.
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    if (!registers[REG_RIP]) {
        registers[REG_RIP] = *(const greg_t *)registers[REG_RSP] - 1;
        registers[REG_RSP] += (greg_t)sizeof(greg_t);
    }
#endif
    alarm(10);
    run_handler(number);
    raise(number);
}

static void install(bool on)
{
    static const int numbers[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGBUS, SIGTRAP};
    static struct sigaction earlier[COUNT(numbers)]; // Such as a sanitizer's handlers.
    static char stack[1 << 20]; // Its own stack, since the crash may be a stack overflow.
    if (on) {
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    }
    const struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_ONSTACK | SA_SIGINFO};
    for (int i = 0; i < COUNT(numbers); i++) {
        sigaction(numbers[i], on ? &action : &earlier[i], on ? &earlier[i] : NULL);
    }
}

void crash_cancel_alarm(void)
{
    alarm(0);
}
#endif

void crash_call(CrashHandler *function, void *context)
{
    if (!function != !handler) {
        install(function != NULL);
    }
    handler = function;
    handler_context = context;
}
