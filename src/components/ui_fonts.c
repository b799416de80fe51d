// Lets the widgets use the game's fonts.
#include "core.h"

UiFontLine ui_font_line(const Game *game, const UiText *style)
{
    const FontId font = (FontId)style->font;
    const float spacing = fonts_face(game, font)->font ? 0 : style->size / FONT_HEIGHT;
    return (UiFontLine){fonts_line(game, font, style->size).height, spacing};
}

float ui_font_width(const Game *game, const UiText *style, const char *text, int bytes)
{
    return fonts_width(game, (FontId)style->font, style->size, text, bytes);
}

void ui_font_draw(Canvas *canvas, vec2s at, const UiText *style, const char *text, int bytes)
{
    const Lettering lettering = {style->color, (FontId)style->font, style->size,
                                 .outline = style->outline};
    canvas_run(canvas, at, lettering, text, bytes);
}
