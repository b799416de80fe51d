// Runs a script. A YarnTalk is plain data: where a conversation is, and what it shows now. It names
// its place by a node and a line's hash, so it outlasts changes to the files.
#pragma once

#include "yarn/expression.h"

enum {
    MAX_YARN_STEPS = 10000
}; // Run with one context. Past this, it is taken for an endless loop.

#define YARN_PHASES(X)                                                 \
    X(YARN_OVER)                                                       \
    X(YARN_RUNNING) /* It has begun, and yarn_update() will run it. */ \
    X(YARN_SHOWING) /* A line, choices or both wait for the player. */ \
    X(YARN_WAITING) /* A <<wait>> counts down, and nothing is shown. */
typedef enum { YARN_PHASES(AS_ENUM) } YarnPhase;

typedef struct {
    char text[MAX_YARN_LABEL];
    int step; // Counted from the start of the node.
} YarnChoice;
#define YARN_CHOICE_FIELDS FIELD_TEXT(YarnChoice, text), FIELD(YarnChoice, step)

typedef struct {
    YarnPhase phase;

    // The speaker, the text and the choices are in the markup of ui_label().
    char speaker[MAX_YARN_WORD];
    char text[MAX_YARN_TEXT];
    char portrait[MAX_YARN_NAME];         // From the line's #portrait tag, or else its speaker.
    char mood[MAX_YARN_NAME];             // From its #mood tag.
    YarnChoice choices[MAX_YARN_CHOICES]; // Only those whose conditions hold.
    int choice_count;
    float typed;   // For the box: how many characters it shows. It is 0 at each new line.
    float seconds; // Since the text or the choices changed, or while waiting, the time left.
    YarnValue arguments[MAX_YARN_ARGUMENTS]; // Of the command that is being carried out.

    char node[MAX_YARN_NAME]; // Empty for a line from yarn_say().
    int step;                 // Counted from the start of the node.
    uint32_t step_hash, node_hash;
} YarnTalk;
#define YARN_TALK_FIELDS                                                                        \
    FIELD_ENUM(YarnTalk, phase, YARN_PHASES), FIELD_TEXT(YarnTalk, speaker),                    \
        FIELD_TEXT(YarnTalk, text), FIELD_TEXT(YarnTalk, portrait), FIELD_TEXT(YarnTalk, mood), \
        FIELD_STRUCTS(YarnTalk, choices, YARN_CHOICE_FIELDS),                                   \
        FIELD_UP_TO(YarnTalk, choice_count, MAX_YARN_CHOICES), FIELD(YarnTalk, typed),          \
        FIELD(YarnTalk, seconds), FIELD_STRUCTS(YarnTalk, arguments, YARN_VALUE_FIELDS),        \
        FIELD_TEXT(YarnTalk, node), FIELD(YarnTalk, step), FIELD(YarnTalk, step_hash),          \
        FIELD(YarnTalk, node_hash)

// Goes to the top of a node, and runs nothing yet. If there is no such node, it warns, shows the
// cause as a placeholder, and returns false.
bool yarn_start(const YarnScript *script, YarnTalk *talk, const char *title);

// Shows one line of plain text that is in no script.
void yarn_say(YarnTalk *talk, const char *speaker, const char *text);

// Call it in every tick. It follows changes to the script, counts time, and runs what is due.
void yarn_update(YarnContext *context, YarnTalk *talk, float seconds);

// Each runs on to the next line, menu or wait. The first does nothing while there are choices.
void yarn_continue(YarnContext *context, YarnTalk *talk);
void yarn_choose(YarnContext *context, YarnTalk *talk, int choice);
