// Warnings and errors, on standard error. A message names the file or flag, and then the cause.
// A function that can fail returns false (or NULL) and fills in an Error; its caller decides
// whether that ends the program or only deserves a warning.
#pragma once

#include "base/common.h"

typedef struct {
    char text[1024];
} Error;

// Fills in `error` and returns false, so that a function can `return fail(error, ...)`.
// The arguments may include error->text itself, to put a file's name before an inner error.
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);

void log_error(const char *format, ...) PRINTF_LIKE(1);
void log_warning(const char *format, ...) PRINTF_LIKE(1);

// Prints each distinct message once, so it is safe in code that runs every tick.
void log_warning_once(const char *format, ...) PRINTF_LIKE(1);
