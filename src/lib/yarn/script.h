// Dialogue in a subset of Yarn Spinner's language (docs/dialogue.md). A script holds any number of
// files, compiled to one list of steps. Play never changes it: talk.h runs it.
#pragma once

#include "base/file.h"
#include "yarn/value.h"

enum {
    MAX_YARN_FILE = 4 << 20, // Bytes in a file.
    MAX_YARN_LINE = 2000,    // Bytes in a line of a file.
    MAX_YARN_DEPTH = 32,     // Choices and ifs inside one another; also brackets in an expression.
    MAX_YARN_CHOICES = 32,   // In one menu.
    MAX_YARN_ARGUMENTS = 4,  // Of a command or a function.
    MAX_YARN_TEXT = 1024,    // Bytes in a line as it is shown, with the final zero.
    MAX_YARN_LABEL = 256,    // The same for a choice.
    MAX_YARN_WARNINGS = 20,  // About one script. The rest aren't shown.
};

// Each comment lists the members of a YarnStep that the kind uses.
typedef enum {
    YARN_LINE,    // name (the speaker), text, portrait, mood, condition, once
    YARN_MENU,    // target (the step after the menu). Its first choice follows it.
    YARN_CHOICE,  // text, condition, once, target (the next choice). Its body follows it.
    YARN_IF,      // condition, once, target (where to go if they fail)
    YARN_GOTO,    // target, which is always ahead
    YARN_DECLARE, // name, text (a literal)
    YARN_SET,     // name, text (an expression), operation
    YARN_JUMP,    // name (a node)
    YARN_COMMAND, // name, text (the arguments)
    YARN_WAIT,    // text (the seconds)
    YARN_STOP,    // Every node ends with one.
} YarnStepKind;

typedef struct {
    YarnStepKind kind;
    int line;
    const char *file;
    const char *name, *text, *portrait, *mood, *condition; // As the file has them, or "".
    char operation;                                        // '=', or the '+' of "+=" and its kin.
    int target;                                            // An index in the script's steps.
    uint32_t once; // What a <<once>> is remembered by, or 0.
    uint32_t hash; // Of its line, so that it can be found again after the file is edited.
} YarnStep;

typedef struct {
    const char *title, *file;
    int line;
    int first, count; // Its steps.
    uint32_t hash;    // Of all its lines.
    bool is_counted;  // Some expression asks how often it was visited.
} YarnNode;

typedef struct {
    YarnStep *steps;
    int steps_count, steps_capacity;
    YarnNode *nodes; // Sorted by title, once it is linked.
    int nodes_count, nodes_capacity;
    YarnVariable *variables; // Each one that is declared or set, with its first value. Sorted too.
    int variables_count, variables_capacity;
    char **blocks; // The text that steps and nodes point into.
    int blocks_count, blocks_capacity;
    Error fault; // Why a file was left out, or empty.
    int warnings;
    bool is_linked;
} YarnScript;

// It starts zeroed. Add every file, and then call yarn_link(), which is in link.h. This takes over
// `bytes`. If it fails, the error has `file` and the line, and none of the file's nodes is added.
bool yarn_add_file(YarnScript *script, const char *file, Bytes bytes, Error *error);
void yarn_script_free(YarnScript *script);

// These give NULL if there is none. They need a linked script.
YarnNode *yarn_find_node(const YarnScript *script, const char *title);
YarnVariable *yarn_find_variable(const YarnScript *script, const char *name);

// Ends a message with the nearest title, or for "$name" the nearest variable, as names_hint() does.
Hint yarn_hint(const YarnScript *script, const char *name);
