// Used if a game with dialogue has no game_dialogue_function().
#include "core.h"

#include "yarn/value.h"

YarnValue game_dialogue_function(Game *game, const char *name, const YarnValue *arguments)
{
    (void)game, (void)name, (void)arguments;
    return (YarnValue){0};
}
