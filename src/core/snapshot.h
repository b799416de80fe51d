// A whole Game as JSON, through the field tables, so that it opens after components have gained,
// lost or reordered fields. docs/formats.md has the format. Call these between ticks.
#pragma once

#include "core.h"

// Adds the members to the object `json`, and returns it.
struct cJSON *snapshot_write(struct cJSON *json, const Game *game);

// Replaces all but the input and the resources. `where` starts each message. A failure leaves the
// game unfit to play, so read into a copy.
bool snapshot_read(const struct cJSON *json, Game *game, const char *where, Error *error);

// The same, but a value that doesn't fit its field goes into `misfits`, as with
// json_salvage_fields(). It still fails if the entities' indices or links are invalid.
bool snapshot_salvage(const struct cJSON *json, Game *game, const char *where,
                      struct Misfits *misfits, Error *error);
