// A whole Game as JSON, through the field tables, so that it opens after components have gained,
// lost or reordered fields. docs/formats.md has the format. Call these between ticks.
// In a project without the part `snapshot`, it is in src/dev/recorder.
#pragma once

#include "core.h"

#include "data/json_node.h"

// Adds the members to the object `json`, and returns it. core.h has snapshot_read().
cJSON *snapshot_write(cJSON *json, const Game *game);

#ifdef UPGRADE_SNAPSHOT // world.h may name a function that edits a snapshot before it is read.
void UPGRADE_SNAPSHOT(const cJSON *snapshot);
#endif

// Reads all the fields that fit, and warns of the rest. It fails only if `object` is no object.
bool json_salvage_fields(const cJSON *object, Fields fields, void *data, const char *where,
                         Error *error);
