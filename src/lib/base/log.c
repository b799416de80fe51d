#include "base/log.h"

#include "base/hash.h"

#include <stdarg.h>
#include <stdio.h>

// Fills in an Error from the variable arguments that follow `format`.
#define FORMAT(message, format)                                      \
    do {                                                             \
        va_list arguments;                                           \
        va_start(arguments, format);                                 \
        vsnprintf((message).text, sizeof(Error), format, arguments); \
        va_end(arguments);                                           \
    } while (0)

bool fail(Error *error, const char *format, ...)
{
    Error message;
    FORMAT(message, format);
    *error = message;
    return false;
}

void log_error(const char *format, ...)
{
    Error message;
    FORMAT(message, format);
    fprintf(stderr, "error: %s\n", message.text);
}

void log_warning(const char *format, ...)
{
    Error message;
    FORMAT(message, format);
    fprintf(stderr, "warning: %s\n", message.text);
}

void log_warning_once(const char *format, ...)
{
    static uint64_t seen[256]; // A ring buffer: after this many messages, the oldest may repeat.
    static unsigned next;

    Error message;
    FORMAT(message, format);
    const uint64_t hash = hash_text(0, message.text);
    for (int i = 0; i < COUNT(seen); i++) {
        if (seen[i] == hash) {
            return;
        }
    }
    seen[next++ % COUNT(seen)] = hash;
    log_warning("%s", message.text);
}
