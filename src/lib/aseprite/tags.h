// A tag's numbers are frames of the sprite, which some export settings make differ from frames of
// the sheet. The frames' names then tell where each tag has gone.
#pragma once

#include "aseprite/aseprite.h"

// `names` has one for each frame. It warns, after `path`, of tags that may show the wrong frames,
// and fails if one lies outside the sheet.
bool tags_place(const char *path, const char *const *names, AsepriteSheet *sheet, Error *error);
