#include "check_kinds.h"
#include "core.h"

#include "base/text.h"
#include "check_camera.h"
#include "truetype/truetype.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void text_set(World *world, Entity e, const char *format, ...)
{
    char text[MAX_TEXT_BYTES] = ""; // A copy, as the old text may be an argument.
    va_list arguments;
    va_start(arguments, format);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): wrong, when two games build this file.
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length >= MAX_TEXT_BYTES) {
        log_warning_once("a Text is cut short: raise MAX_TEXT_BYTES (%d)", MAX_TEXT_BYTES);
        const size_t whole = text_valid_bytes(text, sizeof text - 1);
        memset(text + whole, 0, sizeof text - whole);
    }
    memcpy(world->text[e].text, text, sizeof text);
}

vec2s text_size(const Game *game, Entity e)
{
    const Text *text = &game->world.text[e];
    return typeface_measure(fonts_face(game, text->font), text->text, text->size);
}

const CheckKind font_file_kind = {"a font", truetype_is};

// The font takes the place of the first row of FONTS.
bool font_file_check(Game *game, const char *path, Error *error)
{
    Fonts *fonts = &game->resources->fonts;
    Bytes bytes; // The typeface takes them over.
    if (!file_read(path, &bytes, error) || !typeface_parse(path, bytes, &fonts->faces[0], error)) {
        return false;
    }
    fonts->loaded[0] = true;
    printf("{\"format\": \"font\", \"glyphs\": %d}\n", fonts->faces[0].font->info.numGlyphs);
    const Builder letters = spawn_at(&game->world, VEC3(50, -50, 0));
    ADD(letters, Text, .size = 10, .align = ALIGN_CENTER);
    text_set(&game->world, letters.entity,
             "ABCDEFGHIJKLM\nNOPQRSTUVWXYZ\nabcdefghijklm\nnopqrstuvwxyz\n0123456789");
    camera_show_area(game, (Rect){0, 0, 100, 100}, 0x606070);
    return true;
}
