#include "base/log.h"

#include "base/format.h"
#include "base/hash.h"

bool fail(Error *error, const char *format, ...)
{
    Error message;
    FORMAT_INTO(message.text, format);
    *error = message;
    return false;
}

void log_error(const char *format, ...)
{
    Error message;
    FORMAT_INTO(message.text, format);
    fprintf(stderr, "error: %s\n", message.text);
}

void log_warning(const char *format, ...)
{
    Error message;
    FORMAT_INTO(message.text, format);
    fprintf(stderr, "warning: %s\n", message.text);
}

void log_warning_once(const char *format, ...)
{
    static uint64_t seen[256]; // A ring buffer: after this many messages, the oldest may repeat.
    static unsigned next;

    Error message;
    FORMAT_INTO(message.text, format);
    const uint64_t hash = hash_text(0, message.text);
    for (int i = 0; i < COUNT(seen); i++) {
        if (seen[i] == hash) {
            return;
        }
    }
    seen[next++ % COUNT(seen)] = hash;
    log_warning("%s", message.text);
}
