// For a function like printf(): fills an array of char from `format` and the arguments after it.
#pragma once

#include <stdarg.h>
#include <stdio.h>

#define FORMAT_INTO(array, format)                          \
    do {                                                    \
        va_list arguments;                                  \
        va_start(arguments, format);                        \
        vsnprintf(array, sizeof(array), format, arguments); \
        va_end(arguments);                                  \
    } while (0)
