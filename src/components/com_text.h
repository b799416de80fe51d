// Words in the XY plane, in a TrueType font. The entity's Transform moves, turns and scales them.
//
//     ADD(sign, Text, "Keep out!", FONT_TITLE, .size = 24, .align = ALIGN_CENTER);
#pragma once

#include "fonts.h"

#ifndef MAX_TEXT_BYTES
#define MAX_TEXT_BYTES 96 // With the final zero.
#endif

#define TEXT_ALIGNS(X) \
    X(ALIGN_LEFT)      \
    X(ALIGN_CENTER)    \
    X(ALIGN_RIGHT)

typedef struct {
    char text[MAX_TEXT_BYTES]; // UTF-8. "\n" starts a line.
    FontId font;
    float size;  // Of the em, in world units.
    Align align; // Which part of each line is at the entity. Vertically, the text is centred.
    Color color;
    Color outline; // Optional. It is about a twelfth of `size` wide.
    float opacity;
    int layer;       // As for a Sprite. It is in front of the sprites of its layer.
    bool pinned;     // Its position is measured from the middle of the view, as in a HUD.
    uint32_t groups; // Which cameras see it, with the part `views`.
} Text;
#define TEXT_FIELDS                                                                          \
    FIELD_TEXT(Text, text), FIELD_ENUM(Text, font, FONTS), FIELD_OR(Text, size, 12),         \
        FIELD_ENUM(Text, align, TEXT_ALIGNS), FIELD_COLOR_OR(Text, color, 0xffffff),         \
        FIELD_OPTIONAL_COLOR(Text, outline), FIELD_OR(Text, opacity, 1), FIELD(Text, layer), \
        FIELD(Text, pinned), FIELD(Text, groups)

// Text that doesn't fit is cut between two characters, with a warning.
void text_set(World *world, Entity e, const char *format, ...) PRINTF_LIKE(3);

// In world units, before the Transform's scale.
vec2s text_size(const Game *game, Entity e);
