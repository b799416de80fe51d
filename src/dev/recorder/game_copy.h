// A copy of a Game, without its resources and the entity slots that its scene has never used.
#pragma once

#include "core.h"

typedef struct {
    uint32_t tick;
    Entity slots;
    char *bytes; // Release them with free().
    size_t size;
} GameCopy;

GameCopy game_copy_take(const Game *game);

// The caller must then have the caches refreshed, through resources->steps.
void game_copy_restore(const GameCopy *copy, Game *game);
