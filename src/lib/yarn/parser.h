// What the files of the parser share. It cuts a file's text into strings where it lies, and checks
// each expression by evaluating it with no variables.
#pragma once

#include "yarn/scan.h"
#include "yarn/script.h"

typedef enum { YARN_IN_CHOICE, YARN_IN_IF, YARN_IN_ONCE } YarnBlockKind;

// A menu, an <<if>> or a <<once>> that hasn't ended yet.
typedef struct {
    YarnBlockKind kind;
    int line;
    int branch; // The choice or test whose target is the next branch, or -1 after an <<else>>.
    int exits;  // The steps whose target is the block's end. Until then, each names the one before.

    // For a menu.
    int choices;
    const char *indent; // The start of the last choice's line.
    size_t depth;       // Its spaces and tabs.
    size_t body_depth;  // Those of the first line under it, or 0.
} YarnBlock;

typedef struct {
    YarnScript *script;
    Error *error;
    const char *file;
    int line;
    uint32_t hash; // Of this line.
    YarnNode node; // It has no title between nodes.
    bool has_header, is_in_body;
    int onces; // So far in this node.
    YarnBlock blocks[MAX_YARN_DEPTH];
    int depth;
    YarnBlock ended; // A menu that a blank line has just ended, unless `line` is 0.
} YarnParser;

// characters.c: it may shorten the line, which ends in a zero.
bool yarn_read_characters(char *line, size_t length, Error *error);

// body.c: how lines nest.
bool yarn_read_body_line(YarnParser *parser, char *line);

// statement.c: what is on one line.

// Fills in a line's or a choice's text, condition and tags.
bool yarn_read_words(YarnParser *parser, char *text, YarnStep *step);

// Splits "<<name rest>>" at `*at`, and steps past it.
bool yarn_split_command(char **at, char **name, char **rest, Error *error);

// Fills in a step's condition from the parts of <<if ...>>, <<once>> or <<once if ...>>.
bool yarn_read_condition(YarnParser *parser, const char *name, const char *rest, YarnStep *step);

// Fills in the step of any command that neither opens nor closes a block.
bool yarn_read_command(const char *name, char *rest, YarnStep *step, Error *error);

// Reads what may end a line: tags and a comment.
bool yarn_read_tags(char *at, YarnStep *step, Error *error);

// `what` is such as "a title".
bool yarn_check_name(const char *name, const char *what, Error *error);

char *yarn_trim(char *text);
char *yarn_cut_comment(char *text);
