#include "markup/paragraph.h"

#include "base/text.h"

#include <ctype.h>

#define ROUNDING 0.01f // Sums of widths may be this far out.

typedef struct {
    const char *end; // NULL while no place to end it is known.
    float width;     // Without the spaces at its end.
} ParagraphLine;

void piece_shorten(MarkupPiece *piece, int length)
{
    const char *end = piece->text;
    for (int i = 0; i < length; i++) {
        text_next(&end);
    }
    piece->bytes = (int)(end - piece->text);
    piece->length = length;
}

static float right_edge(const Paragraph *paragraph, float x, const MarkupPiece *piece)
{
    return x + paragraph->measure(paragraph->font, piece) - paragraph->spacing;
}

// Ends a line inside a word that is wider than the paragraph. `piece` is the first that doesn't
// fit, and is followed by `after`. A line has at least one character.
static ParagraphLine split_word(const Paragraph *paragraph, ParagraphLine line, float x,
                                MarkupPiece piece, const char *after)
{
    if (piece.length == 1) {
        return line.end ? line : (ParagraphLine){after, right_edge(paragraph, x, &piece)};
    }
    for (int length = 1; length < piece.length; length++) {
        MarkupPiece start = piece;
        piece_shorten(&start, length);
        const float width = right_edge(paragraph, x, &start);
        if (line.end && width > paragraph->width + ROUNDING) {
            break;
        }
        line = (ParagraphLine){start.text + start.bytes, width};
    }
    return line;
}

// Greedy: a line takes all the words that fit.
static ParagraphLine fill_line(const Paragraph *paragraph)
{
    Markup ahead = paragraph->markup;
    ParagraphLine all = {0};   // Everything so far.
    ParagraphLine words = {0}; // As far as the last whole word.
    float x = 0;
    bool follows_digit = false;
    for (MarkupPiece piece; markup_next(&ahead, &piece) && piece.kind != PIECE_NEW_LINE;) {
        const float right = right_edge(paragraph, x, &piece);
        if (piece.kind != PIECE_SPACE && right > paragraph->width + ROUNDING) {
            return words.end ? words : split_word(paragraph, all, x, piece, ahead.rest);
        }
        x = right + paragraph->spacing;
        all = (ParagraphLine){ahead.rest, piece.kind == PIECE_SPACE ? all.width : right};

        // A number stays with the word after it, as in "3 keys", if the line has another end.
        const bool is_tied = follows_digit && !isdigit((uint8_t)*ahead.rest) && words.end;
        words = piece.may_end_line && !is_tied && all.width > 0 ? all : words;
        follows_digit = isdigit((uint8_t)piece.text[piece.bytes - 1]);
    }
    return (ParagraphLine){ahead.rest, all.width};
}

// Moves to the next piece, and to the next line if that is due.
static bool take_piece(Paragraph *paragraph)
{
    Markup *markup = &paragraph->markup;
    MarkupPiece *piece = &paragraph->piece;
    const bool is_line_over =
        markup->rest == paragraph->line_end && (*markup->rest || piece->kind == PIECE_NEW_LINE);
    if (!paragraph->line_end || is_line_over) {
        const ParagraphLine line = fill_line(paragraph);
        paragraph->line += is_line_over;
        paragraph->line_end = line.end;
        paragraph->widest = fmaxf(paragraph->widest, line.width);
        paragraph->end = ceilf(-line.width * (float)paragraph->align / 2); // Or text would blur.
    }
    if (!markup_next(markup, piece)) {
        return false;
    }
    while (markup->rest > paragraph->line_end) { // The line ends inside this word.
        piece_shorten(piece, piece->length - 1);
        markup->rest = piece->text + piece->bytes;
    }
    return true;
}

bool paragraph_next(Paragraph *paragraph)
{
    if (!take_piece(paragraph)) {
        return false;
    }
    paragraph->x = paragraph->end;
    if (paragraph->piece.kind != PIECE_NEW_LINE) {
        paragraph->end += paragraph->measure(paragraph->font, &paragraph->piece);
    }
    return true;
}

vec2s paragraph_size(Paragraph paragraph)
{
    while (take_piece(&paragraph)) {
    }
    return VEC2(paragraph.widest, (float)paragraph.line + 1);
}
