// Reads a game's dialogue, which is every .yarn file in assets/dialogue, and checks it against the
// game's ACTIONS and IMAGES. com_dialogue plays it. docs/dialogue.md explains the files.
#pragma once

#include "types.h"
#include "yarn/expression.h"

// Fills a zeroed script. A faulty file warns, and is left out.
void yarn_load(Game *game, YarnScript *script);

// For a row of CHECKS of your own: does all of --check, and fills a zeroed script, which you free.
bool yarn_check(Game *game, const char *path, YarnScript *script, Error *error);

// "Old Tom" gives IMAGE_PORTRAIT_OLD_TOM. With no such row, image_is_none() is true of the result.
ImageId portrait_named(const char *name);

// An optional hook for functions of your own, as in <<if has_item("key")>>. Arguments that aren't
// given are unset. Return an unset value for a name that you don't know. It must change nothing,
// since it is also tried out as the files load, perhaps before there is a scene.
YarnValue game_dialogue_function(Game *game, const char *name, const YarnValue *arguments);

// The hook, in the form that a YarnContext takes.
YarnValue yarn_call_game(void *game, const char *name, const YarnValue *arguments);
