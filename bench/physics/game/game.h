// The game has no state of its own.
#pragma once

#include "types.h"

#define GAME_ID "bench-physics"
#define GAME_TITLE "Physics benchmark"

typedef NoMembers State;
#define STATE_FIELDS

typedef NoMembers Bot;
