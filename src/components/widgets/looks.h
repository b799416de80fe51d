// How widgets look: the theme, the style of a text, and the hooks through which they reach fonts
// and images.
#pragma once

#include "gfx/canvas.h"
#include "types.h"

// Its colours start as the UI_ constants in game.h, which may set the rest too:
//
//     #define UI_THEME .font = FONT_BODY, .size = 14, .button_skin = IMAGE_BUTTON
typedef struct {
    Color text, dim, accent, button, rim, panel;
    int font;
    float size; // Of the em. With none it is 12, the built-in font's own size.
    int panel_skin, button_skin;
    int lit_skin; // For a button that has the focus. With none, it gets a rim in the accent.
} UiTheme;

// When it is written out in a call, what is left out comes from the theme. In a variable, C can't
// tell a zero from a member that is left out, so make a style that is kept or passed on with
// UI_STYLE(.visible = count).
typedef struct {
    Color color;
    int font;
    float size;
    Align align;
    Color outline;    // Optional.
    float wrap;       // The greatest width of a line, if it should be less than the box allows.
    bool markup;      // It follows tags, such as [#ff8800]words[/] and [coin]. See markup/markup.h.
    int visible;      // Only this many characters show, each where it will be in the whole text.
    bool is_complete; // UI_STYLE() sets it.
} UiText;
#define UI_STYLE(...) ui_style_written(INITIALIZER(__VA_ARGS__), (UiText){__VA_ARGS__})
UiText ui_style_written(const char *call, UiText written);

// The part ui_fonts defines these. Their defaults know only the built-in font.
typedef struct {
    float height;  // Of a line.
    float spacing; // After each character.
} UiFontLine;
UiFontLine ui_font_line(const Game *game, const UiText *style);
float ui_font_width(const Game *game, const UiText *style, const char *text, int bytes);
void ui_font_draw(Canvas *canvas, vec2s at, const UiText *style, const char *text, int bytes);

// The part ui_images defines these. Their defaults know no image.
int ui_image_named(const char *name); // Or -1.
vec2s ui_image_size(const Game *game, int image);
void ui_image_draw(Canvas *canvas, Rect rect, int image, int cell, Color tint);
