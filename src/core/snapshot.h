// A whole Game as JSON, through the field tables, so that it opens after components have gained,
// lost or reordered fields. docs/formats.md has the format. Call these between ticks.
// In a project without the part `snapshot`, only the tools use it, so it is in src/dev.
#pragma once

#include "core.h"

// Adds the members to the object `json`, and returns it.
struct cJSON *snapshot_write(struct cJSON *json, const Game *game);

// Replaces all but the input and the resources. `where` starts each message. A failure leaves the
// game unfit to play, so read into a copy. core.h has snapshot_salvage(), which is more lenient.
bool snapshot_read(const struct cJSON *json, Game *game, const char *where, Error *error);
