// Used if the game has no com_audio, so that none of lib/audio is linked.
#include "core.h"

void speakers_open(Resources *resources)
{
    (void)resources;
}

void speakers_update(Resources *resources)
{
    (void)resources;
}

void speakers_close(Resources *resources)
{
    (void)resources;
}

bool speakers_can_play(const char *name, Error *error)
{
    (void)name, (void)error;
    return true;
}
