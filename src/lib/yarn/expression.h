// Evaluates Yarn's expressions, straight from their text. The same code checks them: the parser
// calls it with no script, and the linker with no variables.
#pragma once

#include "math/random.h"
#include "yarn/script.h"

// What a script runs against. Members that a caller can't give are left at zero.
typedef struct {
    const YarnScript *script;
    YarnVariable *variables; // Those that play has set, and then unnamed ones.
    int capacity;
    Random *random;

    void *game; // Passed to these two.
    // A function that Yarn doesn't have. It gives an unset value if the game lacks it too.
    YarnValue (*call)(void *game, const char *name, const YarnValue *arguments);
    void (*command)(void *game, const char *name);

    int steps;     // Run so far with this context, to catch an endless loop.
    Name *missing; // For the linker: the first node or variable that isn't in the script.
} YarnContext;

// A variable that play hasn't set has its declared value. Besides "$gold" and its kin, a node's
// title holds the count of its visits.
YarnValue yarn_get(const YarnContext *context, const char *name);

// With no room, it warns and does nothing.
void yarn_set(const YarnContext *context, const char *name, YarnValue value);

// Evaluates up to `end`, which is '}' or '\0', and leaves `*at` there. Even if it fails, `value` is
// fit to use.
bool yarn_evaluate(const YarnContext *context, const char **at, char end, YarnValue *value,
                   Error *error);

// The same for a step's condition. An empty one is true, and a faulty one false.
bool yarn_test(const YarnContext *context, const char *condition, bool *is_true, Error *error);

// The value that a YARN_SET step gives its variable.
bool yarn_new_value(const YarnContext *context, const YarnStep *step, YarnValue *value,
                    Error *error);
