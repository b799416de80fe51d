// Joins a script's files, and warns of the mistakes that no single line shows.
#pragma once

#include "yarn/expression.h"

// Call it once, after the last file. Of `context`, it uses only `call` and `game`. It warns of
// missing nodes, unknown variables and functions, mixed types, endless loops and likely slips.
void yarn_link(YarnScript *script, YarnContext context);

// Logs a warning with the step's file and line, and counts it.
void yarn_warn(YarnScript *script, const YarnStep *step, const char *format, ...) PRINTF_LIKE(3);
