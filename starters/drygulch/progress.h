// How far the player has got: the run, the screen that is open, and the save file.
#pragma once

#include "core.h"

// The bounty that is next or under way, from 0 to BOUNTIES - 1.
int current_bounty(const Game *game);

// Forgets the run that was under way. The save file keeps it until the hero is next in town.
void run_start(Game *game, uint32_t seed);

// The runs that "Continue" can resume, the latest first. Returns how many: more than one only if
// the game has been played in two windows or tabs at once.
int list_runs(const Profile *profile, Run runs[1 + OTHER_RUNS]);

// Saves the run, as the first in that list.
void run_save(Game *game);

// Enters the run among the best scores. It can't be continued after that. A run that began with
// --scene takes only a place that is free.
void run_finish(Game *game);

int run_points(const Run *run);
int run_attribute(const Run *run, Attribute attribute);

// Gives a new scene's hero the attributes that he had in the last scene.
void run_equip(Game *game, Entity hero);

// Copies the hero's attributes into the run, and opens a delayed screen when it is due.
void progress_tick(Game *game);

// Opens a screen at once. game_open_screen() waits a moment, so that a death can be seen.
void screen_open(Game *game, Screen screen);
