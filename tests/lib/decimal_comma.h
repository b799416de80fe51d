// Switches to a locale that writes 1.5 as "1,5". Define _XOPEN_SOURCE before any #include.
#pragma once

#include "test.h"

#include <locale.h>
#include <stdbool.h>

#ifdef _WIN32
static inline bool use_decimal_comma(void)
{
    return setlocale(LC_NUMERIC, "German");
}
#else
// Few Linux machines have a German locale, so this compiles one that has only numbers.
static inline bool use_decimal_comma(void)
{
    if (setlocale(LC_NUMERIC, "de_DE.UTF-8")) {
        return true;
    }
    setenv("LOCPATH", scratch_path(""), 1);
    setenv("SOURCES", FIXTURES "/locale", 1); // The shell puts it in, so it needs no escaping.
    // NOLINTNEXTLINE(cert-env33-c): a fixed command.
    const int status = system("localedef -c -f \"$SOURCES/charmap\" -i \"$SOURCES/comma\" "
                              "\"$LOCPATH/comma\" 2>/dev/null");
    return status != -1 && setlocale(LC_NUMERIC, "comma"); // It warns of all that is missing.
}
#endif
