// Wraps text with markup into lines, in any font, and gives the place of each piece. The cost is
// linear in the text's length.
#pragma once

#include "gfx/font.h"
#include "markup/markup.h"

typedef struct {
    Markup markup;
    float width; // No line is wider, unless a single character is. It may be INFINITY.
    Align align;
    // The distance from a piece's start to the next one's, with `spacing` included.
    float (*measure)(const void *font, const MarkupPiece *piece);
    const void *font;
    float spacing; // After each character. It doesn't count at the end of a line.

    MarkupPiece piece;
    int line;     // Counted from 0.
    float x, end; // From the point of alignment to this piece, and to the next.
    float widest; // Of the lines so far.
    const char *line_end;
} Paragraph;

// Moves to the next piece. Returns false at the end of the text.
bool paragraph_next(Paragraph *paragraph);

// The width of the widest line, and the number of lines.
vec2s paragraph_size(Paragraph paragraph);

// Cuts a piece of letters down to its first `length` characters.
void piece_shorten(MarkupPiece *piece, int length);
