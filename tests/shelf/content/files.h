// Writes the test game's levels, animations and images, and starts it.
#pragma once

#include "play.h"

#include "data/document.h"

#include <stb_image_write.h>

#define FILED(test) cmocka_unit_test_setup_teardown(test, start, end_game)

static inline int start(void **unused)
{
    (void)unused;
    assets_add_folder(scratch_path("."));
    begin_with_saves(1, SCENE_EMPTY, scratch_path("."));
    Error error;
    return !(file_make_folder(scratch_path("animations"), &error) &&
             file_make_folder(scratch_path("entities"), &error) &&
             file_make_folder(scratch_path("images"), &error) &&
             file_make_folder(scratch_path("levels"), &error));
}

// Each ' becomes ", which saves the backslashes.
PRINTF_LIKE(2) static inline void put_json(const char *name, const char *format, ...)
{
    static char text[1 << 16];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(text, sizeof text, format, arguments), 0, sizeof text - 1);
    va_end(arguments);
    FILE *file = fopen(scratch_path(name), "wb");
    assert_non_null(file);
    for (const char *at = text; *at; at++) {
        fputc(*at == '\'' ? '"' : *at, file);
    }
    fclose(file);
}

// A colour's letter has a bit each for red, green and blue: black (k) is 0, and white is 7.
static const char color_letters[] = "krgybmcw";

// One letter a pixel, with a space after each row but the last. A dot is clear.
static inline void put_image(const char *name, const char *rows)
{
    uint8_t pixels[256][4] = {0};
    int count = 0;
    for (const char *at = rows; *at; count += *at++ != ' ') {
        const char *letter = strchr(color_letters, *at);
        for (int i = 0; letter && i < 4; i++) {
            pixels[count][i] = ((letter - color_letters) | 8) >> i & 1 ? 255 : 0;
        }
    }
    const int width = (int)strcspn(rows, " ");
    assert_true(stbi_write_png(scratch_path(name), width, count / width, 4, pixels, 0));
}

static inline void enter_level(const char *name)
{
    Error error;
    if (!level_spawn(game, name, &error)) {
        FAIL("%s", error.text);
    }
}

// The line that a function prints for --check. It must give no warning.
static inline const char *checked(bool (*check)(Game *, const char *, Error *), const char *path)
{
    static Error error;
    stdout_begin();
    stderr_begin();
    const bool ok = check(game, path, &error);
    const char *warnings = stderr_end();
    const char *line = stdout_end();
    if (!ok) {
        return error.text;
    }
    assert_string_equal(warnings, "");
    return line;
}
