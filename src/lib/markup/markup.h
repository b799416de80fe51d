// Splits UTF-8 text into words, spaces and icons, and follows its tags:
//
//     [#ff8800]words[/]   A colour, as in CSS, with 3 or 6 digits. [accent] and [dim] are two more.
//     [coin], [icons:3]   An image, or a cell of one.
//     [[                  One [.
//
// Anything else in square brackets is text, so no input is an error.
#pragma once

#include "base/color.h"

enum { MAX_MARKUP_COLORS = 8, MAX_PIECE_BYTES = 64 };

// A place in a text. Copy it to look ahead.
typedef struct {
    const char *rest;
    bool has_tags; // Without it, all of the text is plain.
    Color accent, dim;
    int (*find_image)(const char *name); // Gives -1 for an unknown name. It may be NULL.
    Color colors[MAX_MARKUP_COLORS];     // The text's own, and then those of the open tags.
    int depth; // How many tags are open. The deepest share the last colour.
} Markup;

typedef enum { PIECE_LETTERS, PIECE_SPACE, PIECE_NEW_LINE, PIECE_ICON } MarkupPieceKind;

// A word comes in several pieces if it is long, or if it has a tag inside.
typedef struct {
    MarkupPieceKind kind;
    const char *text;
    int bytes;
    int length; // In characters. An icon counts as one.
    Color color;
    int image, cell;
    bool may_end_line; // After a space, and between Chinese or Japanese characters.
} MarkupPiece;

// Returns false at the end of the text.
bool markup_next(Markup *markup, MarkupPiece *piece);

// The number of characters and icons that are left.
int markup_length(Markup markup);

// Copies a text so that none of it is a tag. If `size` is too small, the copy ends at a whole
// character, and it returns false.
bool markup_escape(char *escaped, size_t size, const char *text);
