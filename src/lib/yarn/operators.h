// Yarn's operators and functions, on values that are already known.
#pragma once

#include "yarn/expression.h"
#include "yarn/scan.h"

// The levels of precedence, from the loosest.
typedef enum { YARN_LOGIC, YARN_EQUALITY, YARN_ORDER, YARN_SUM, YARN_PRODUCT, YARN_SIGN } YarnLevel;

typedef struct {
    const char *symbol, *words[2]; // Its spellings.
    YarnLevel level;
} YarnOperator;

// Reads an operator of this level and steps past it, or gives NULL.
const YarnOperator *yarn_read_operator(const char **at, YarnLevel level);

// Each leaves its result in `left` or `result`, and it is fit to use even if they fail.
bool yarn_operate(const YarnContext *context, const YarnOperator *operation, YarnValue *left,
                  YarnValue right, Error *error);
bool yarn_call(const YarnContext *context, const char *name, const YarnValue *arguments, int count,
               YarnValue *result, Error *error);

// Fails with the name of a node or a variable that the script lacks.
bool yarn_fail_missing(const YarnContext *context, const char *name, Error *error);

static inline bool yarn_fits(YarnValue value, YarnType type)
{
    return value.type == type || value.type == YARN_UNSET || type == YARN_UNSET;
}
