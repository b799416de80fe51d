// What every test includes: cmocka, and the checks that it lacks.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#undef fail // The name belongs to base/log.h. Use FAIL below.
#undef stop // cmocka 2 defines this name too.

// On Windows, SDL would rename main(), and demand that it take arguments.
#define SDL_MAIN_HANDLED
#undef main

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(__attribute__((unused)) void **unused)

#define FAIL(...)                  \
    do {                           \
        print_error(__VA_ARGS__);  \
        print_error("\n");         \
        _fail(__FILE__, __LINE__); \
        abort();                   \
    } while (0)

#define assert_near(value, expected, tolerance)                         \
    do {                                                                \
        const double got_ = (value);                                    \
        if (!(fabs(got_ - (expected)) <= (tolerance))) {                \
            FAIL("%s is %g, not %g", #value, got_, (double)(expected)); \
        }                                                               \
    } while (0)

// This one takes signed numbers. cmocka 1 has only an unsigned one, which cmocka 2 deprecates.
#undef assert_in_range
#define assert_in_range(value, low, high) \
    check_range((intmax_t)(value), (intmax_t)(low), (intmax_t)(high), #value, __FILE__, __LINE__)
void check_range(intmax_t value, intmax_t low, intmax_t high, const char *text, const char *file,
                 int line);

#define assert_contains(text, part)                             \
    do {                                                        \
        const char *text_ = (text);                             \
        if (!strstr(text_, part)) {                             \
            FAIL("\"%s\" doesn't contain \"%s\"", text_, part); \
        }                                                       \
    } while (0)

// Each pair collects what is written to its stream in between, and returns it.
void stderr_begin(void);
const char *stderr_end(void);
void stdout_begin(void);
const char *stdout_end(void);

int count_occurrences(const char *text, const char *part);

// A path in a folder of this program's own, which is removed at exit. The last eight stay valid.
const char *scratch_path(const char *name);

#ifdef _WIN32 // So that a test may give these a UTF-8 path, as it does everywhere else.
FILE *fopen_utf8(const char *path, const char *mode);
int remove_utf8(const char *path);
#define fopen fopen_utf8
#define remove remove_utf8
#endif
