// Used if the program has neither the part `snapshot` nor src/dev.
#include "core.h"

bool snapshot_salvage(const struct cJSON *json, Game *game, const char *where,
                      struct Misfits *misfits, Error *error)
{
    (void)json, (void)game, (void)misfits;
    return fail(error, "%s: only a development build reads one, until ./jam take snapshot", where);
}
