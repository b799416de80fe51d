#include "kit/profiler.h"

#include "platform/host.h"

#include <SDL_stdinc.h>

SystemTimes profiler_times[PROFILER_PASS_COUNT];
static SystemTimes *current = profiler_times;
static double started;

void profiler_begin(ProfilerPass kind)
{
    current = &profiler_times[kind];
    current->count = 0;
    started = host_now();
}

void profiler_add(const char *name)
{
    const double seconds = host_now() - started;
    if (current->count < COUNT(current->list)) {
        const int i = current->count++;
        const bool is_same = SDL_strcmp(current->list[i].name.text, name) == 0;
        current->list[i].seconds += (seconds - current->list[i].seconds) / (is_same ? 20 : 1);
        SDL_strlcpy(current->list[i].name.text, name, sizeof(Name));
    }
    started = host_now();
}
