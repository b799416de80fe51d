// Loads new builds of the game into the running program. It works only under host.c.
#pragma once

#include "base/log.h"

// The new module runs once the current one's main() has returned. The old one stays loaded, so that
// the new code can call it to read the old data.
bool module_load(const char *path, Error *error);

// Calls main() in each module in turn, and returns what the last one does.
int module_run_each(int argc, char **argv);

bool module_is_running(void);
