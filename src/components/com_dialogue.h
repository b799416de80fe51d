// Conversations from the .yarn files in assets/dialogue (docs/dialogue.md). One runs at a time, and
// sys_dialogue shows it. It has no row in COMPONENTS: its state is game->dialogue.
//
//     if (input_pressed(&game->input, INPUT_CONFIRM) && !dialogue_is_open(game)) {
//         dialogue_start(game, "Innkeeper", innkeeper);
//     }
#pragma once

#include "yarn/talk.h"
#include "yarn_files.h"

#ifndef MAX_DIALOGUE_VARIABLES
#define MAX_DIALOGUE_VARIABLES 256 // Set in play. So is each used <<once>>, and each counted node.
#endif

// It outlives scenes. For a new game, zero it.
typedef struct {
    YarnTalk talk; // What is shown now.
    Ref partner;   // The `self` of the actions that it dispatches.
    YarnVariable variables[MAX_DIALOGUE_VARIABLES];
} Dialogue;
#define DIALOGUE_FIELDS                                                           \
    FIELD_STRUCT(Dialogue, talk, YARN_TALK_FIELDS), FIELD_REF(Dialogue, partner), \
        FIELD_STRUCTS(Dialogue, variables, YARN_VARIABLE_FIELDS)

// Starts at the node with this title, in place of any conversation that is open. `partner` may be
// 0. If there is no such node, it warns, the box says so, and it returns false.
bool dialogue_start(Game *game, const char *title, Entity partner);

// Shows one line that is in no file. The speaker may be "".
void dialogue_say(Game *game, const char *speaker, const char *text);

bool dialogue_is_open(const Game *game);
void dialogue_stop(Game *game);

// Runs on to the next choices or the end, with every <<set>> and action on the way.
void dialogue_skip(Game *game);

// A name has its "$". A value has `number`, which is 1 or 0 for true or false, and `text`.
//
//     dialogue_set(game, "$gold", yarn_number(5)); // Also yarn_bool() and yarn_text().
//     if (dialogue_get(game, "$paid").number) { ... }
YarnValue dialogue_get(Game *game, const char *name);
void dialogue_set(Game *game, const char *name, YarnValue value);

// In game_dispatch(): the words after a command's name, counted from 0. For <<give sword 2>>, the
// first has the `text` "sword", and the second has the `number` 2.
YarnValue dialogue_argument(const Game *game, int index);

// All the files. The first call reads them.
const YarnScript *dialogue_script(Game *game);

// For a box of your own, in place of sys_dialogue. Call the first in every tick, show
// game->dialogue.talk, and call the others when the player goes on or picks a choice.
void dialogue_update(Game *game);
void dialogue_continue(Game *game);
void dialogue_choose(Game *game, int choice);
