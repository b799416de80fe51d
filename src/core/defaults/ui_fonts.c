// Used if the game has the part ui but not ui_fonts: the widgets then have only the built-in font.
#include "core.h"

UiFontLine ui_font_line(const Game *game, const UiText *style)
{
    (void)game;
    if (style->font) {
        log_warning_once("a widget has a font: run ./jam take ui_fonts");
    }
    return (UiFontLine){style->size, style->size / FONT_HEIGHT};
}

float ui_font_width(const Game *game, const UiText *style, const char *text, int bytes)
{
    (void)game;
    int width = 0;
    for (const char *end = text + bytes; text < end;) {
        width += font_glyph(font_next(&text)).width + 1;
    }
    return (float)width * style->size / FONT_HEIGHT;
}

void ui_font_draw(Canvas *canvas, vec2s at, const UiText *style, const char *text, int bytes)
{
    const Color outline = style->outline ? style->outline : NO_OUTLINE;
    canvas_text(canvas, at,
                canvas_style(style->color, outline, ALIGN_LEFT, style->size / FONT_HEIGHT), "%.*s",
                bytes, text);
}
