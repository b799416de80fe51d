// Saves the whole world and the State in mid-level, as SLOT.world.json in the save folder
// (docs/entities.md). It has no row in world.h. Call these from the last system of a tick, such as
// the UI: a save from earlier has some systems run and others not. They report their own problems,
// and never destroy a file that they can't read.
#pragma once

#include "base/log.h"
#include "types.h"

// If it fails, the old file is still whole. A replay, a bot and --headless have no save folder
// without --save-dir. It then writes nothing and succeeds, so that play goes on as it was recorded.
bool world_save(Game *game, const char *slot);

// Replaces the world, the State and the scene with all of the save that fits, without running the
// scene's function. If it fails, nothing changes. A replay can't repeat a load, so a recording ends
// here, with a warning.
bool world_load(Game *game, const char *slot);

// A function that may refuse a loaded game, as when the file of its level is missing. The save then
// stays where it is. To add one, name it in a row of LOAD_CHECKS in world.h: X(level_can_resume).
// Its error completes the sentence that names the save: "needs its level".
typedef bool LoadCheck(Game *loaded, Error *error);

// Ask in game_start() and keep the answer in the State, which is all that a replay knows of.
bool world_save_exists(const Game *game, const char *slot);
