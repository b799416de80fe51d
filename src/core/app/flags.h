// The command line, which is the same for every game.
#pragma once

#include "core.h"

typedef struct {
    bool help, version, components, headless, autoplay, stats;
    bool has_seed, has_scene, has_ticks, has_quality;
    uint32_t seed; // DEFAULT_SEED, unless it is given.
    uint32_t ticks;
    Scene scene;
    Quality quality;
    int width, height;
    const char *record, *replay, *screenshot, *gif, *save_dir, *check; // Or NULL.
} Flags;

bool flags_parse(Flags *flags, int count, char *const *arguments, Error *error);
void flags_print_help(void);

static inline bool flags_have_player(const Flags *flags)
{
    return !flags->headless && !flags->autoplay && !flags->replay;
}
