// Used if the game has no game_check().
#include "core.h"

bool game_check(Game *game, const char *path, Error *error)
{
#ifdef CHECKS
    return check_by_kind(game, path, error);
#else
    (void)game;
    return fail(error, "%s: this game reads no assets, so it has none to check", path);
#endif
}
