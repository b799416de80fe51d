#include "markup/markup.h"

#include "base/names.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CELL_DIGITS = 5 };

// Gives what is between the brackets at the start of a text, or "" if that can't be a tag.
static Name tag_at(const char *text)
{
    Name tag = {""};
    size_t length = 0;
    while (length < sizeof tag.text - 1 && !strchr("[]", text[1 + length])) { // It finds a 0 too.
        length++;
    }
    if (text[1 + length] == ']') {
        memcpy(tag.text, text + 1, length);
    }
    return tag;
}

static bool read_color(const Markup *markup, const char *tag, Color *color)
{
    if (!strcmp(tag, "accent") || !strcmp(tag, "dim")) {
        *color = tag[0] == 'a' ? markup->accent : markup->dim;
        return true;
    }
    const size_t digits = tag[0] == '#' ? strspn(tag + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || tag[1 + digits]) {
        return false;
    }
    const Color hex = (Color)strtoul(tag + 1, NULL, 16);
    *color = digits == 6 ? hex : ((hex & 0xf00) << 8 | (hex & 0xf0) << 4 | (hex & 0xf)) * 0x11;
    return true;
}

static Color *current_color(Markup *markup)
{
    return &markup->colors[MIN(markup->depth, MAX_MARKUP_COLORS - 1)];
}

static void pass_color_tags(Markup *markup)
{
    while (markup->has_tags && markup->rest[0] == '[') {
        const Name tag = tag_at(markup->rest);
        Color color = 0;
        if (read_color(markup, tag.text, &color)) {
            markup->depth++;
            *current_color(markup) = color;
        } else if (!strcmp(tag.text, "/") && markup->depth > 0) {
            markup->depth--;
        } else {
            return;
        }
        markup->rest += strlen(tag.text) + 2;
    }
}

static bool read_icon(Markup *markup, MarkupPiece *piece)
{
    Name tag = tag_at(markup->rest);
    const size_t bytes = strlen(tag.text) + 2;
    char *colon = strchr(tag.text, ':');
    if (colon) {
        const size_t digits = strspn(colon + 1, "0123456789");
        if (digits == 0 || digits > MAX_CELL_DIGITS || colon[1 + digits]) {
            return false;
        }
        *colon = '\0';
    }
    const int image = tag.text[0] && markup->find_image ? markup->find_image(tag.text) : -1;
    if (image < 0) {
        return false;
    }
    piece->kind = PIECE_ICON;
    piece->image = image;
    piece->cell = colon ? (int)strtol(colon + 1, NULL, 10) : 0;
    piece->bytes = (int)bytes;
    markup->rest += bytes;
    return true;
}

// These scripts have no spaces, so a line may end beside almost any character.
static bool is_chinese_or_japanese(uint32_t code)
{
    return (code >= 0x2e80 && code <= 0x9fff) || (code >= 0xf900 && code <= 0xfaff) ||
           (code >= 0xff00 && code <= 0xff9f) || (code >= 0x20000 && code <= 0x3ffff);
}

static bool is_among(uint32_t code, const char *characters)
{
    while (*characters) {
        if (text_next(&characters) == code) {
            return true;
        }
    }
    return false;
}

// No line starts with closing punctuation or ends with opening (kinsoku shori).
static bool may_break_between(uint32_t code, const char *after)
{
    const uint32_t next = *after ? text_next(&after) : 0;
    return (is_chinese_or_japanese(code) || is_chinese_or_japanese(next)) &&
           !is_among(code, "(「『（【《") &&
           !is_among(next, ".,!?:;)、。，．！？：；」』）】》ー…っゃゅょッャュョ");
}

static void read_letters(Markup *markup, MarkupPiece *piece)
{
    const char *stops = markup->has_tags ? " \t\r\n[" : " \t\r\n";
    piece->length = 0;
    do {
        const uint32_t code = text_next(&markup->rest);
        piece->may_end_line = may_break_between(code, markup->rest);
        piece->bytes = (int)(markup->rest - piece->text);
        piece->length++;
    } while (!piece->may_end_line && !strchr(stops, *markup->rest) &&
             piece->bytes + 4 < MAX_PIECE_BYTES);
}

bool markup_next(Markup *markup, MarkupPiece *piece)
{
    pass_color_tags(markup);
    const char *text = markup->rest;
    *piece = (MarkupPiece){PIECE_LETTERS, text, 1, 1, *current_color(markup)};
    if (!text[0]) {
        return false;
    }
    const bool is_bracket = markup->has_tags && text[0] == '[';
    if (text[0] == '\n' || text[0] == '\r') {
        piece->kind = PIECE_NEW_LINE;
        markup->rest += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
    } else if (text[0] == ' ' || text[0] == '\t') {
        piece->kind = PIECE_SPACE;
        piece->may_end_line = true;
        markup->rest++;
    } else if (is_bracket && text[1] == '[') {
        markup->rest += 2;
    } else if (!is_bracket || !read_icon(markup, piece)) {
        read_letters(markup, piece);
    }
    return true;
}

int markup_length(Markup markup)
{
    int length = 0;
    for (MarkupPiece piece; markup_next(&markup, &piece);) {
        length += piece.length;
    }
    return length;
}

bool markup_escape(char *escaped, size_t size, const char *text)
{
    size_t used = 0;
    for (const char *next = text; *text; text = next) {
        text_next(&next);
        const size_t bytes = *text == '[' ? 2 : (size_t)(next - text);
        if (used + bytes >= size) {
            break;
        }
        memcpy(escaped + used, *text == '[' ? "[[" : text, bytes);
        used += bytes;
    }
    escaped[used] = '\0';
    return !*text;
}
