#include "base/text.h"

#include "base/memory.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const Bytes *bytes, const char *mark)
{
    return strncmp((const char *)bytes->data, mark, strlen(mark)) == 0;
}

static bool convert_utf16(Bytes *bytes, const char *encoding, Error *error)
{
    // SDL ends the result only if the input ends in a zero, which takes two bytes in UTF-16.
    char *utf16 = memcpy(memory_new(bytes->size + 2), bytes->data + 2, bytes->size - 2);
    char *utf8 = SDL_iconv_string("UTF-8", encoding, utf16, bytes->size + 2);
    free(utf16);
    if (!utf8) {
        return fail(error, "its UTF-16 can't be converted");
    }
    free(bytes->data);
    *bytes = bytes_copy(utf8, strlen(utf8));
    SDL_free(utf8);
    return true;
}

bool text_to_utf8(Bytes *bytes, Error *error)
{
    if (starts_with(bytes, "\xff\xfe")) {
        return convert_utf16(bytes, "UTF-16LE", error);
    }
    if (starts_with(bytes, "\xfe\xff")) {
        return convert_utf16(bytes, "UTF-16BE", error);
    }
    if (starts_with(bytes, "\xef\xbb\xbf")) {
        bytes->size -= 3;
        memmove(bytes->data, bytes->data + 3, bytes->size + 1);
    }
    return true;
}

size_t text_valid_bytes(const char *text, size_t size)
{
    size_t at = 0;
    while (at < size) {
        char character[5] = {text[at]}; // A copy, so that text_next() can't read past `size`.
        const char *end = character;
        if (text[at] & 0x80) {
            memcpy(character, text + at, MIN(size - at, 4));
        }
        if (!text[at] || !text_next(&end)) {
            break;
        }
        at += (size_t)(end - character);
    }
    return at;
}

uint32_t text_next(const char **text)
{
    static const uint32_t LEAST_CODE[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t) * (*text)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC0 || lead >= 0xF8) {
        return 0;
    }
    const int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    uint32_t code = lead & (0x3Fu >> more);
    for (int i = 0; i < more; i++) {
        const uint8_t byte = (uint8_t) * *text;
        if ((byte & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (byte & 0x3Fu);
        (*text)++;
    }
    return code >= LEAST_CODE[more] && code <= 0x10FFFF ? code : 0;
}
