#include "kit/laps.h"

#include "platform/host.h"

#include <SDL_stdinc.h>

static Laps laps[LAP_KINDS];
static Laps *current = laps;
static double started;

void laps_begin(LapKind kind)
{
    current = &laps[kind];
    current->count = 0;
    started = host_now();
}

void laps_add(const char *name)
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

const Laps *laps_get(LapKind kind)
{
    return &laps[kind];
}
