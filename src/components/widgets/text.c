// Measures and draws wrapped text, in whatever fonts and icons the game has.
#include "tree.h"

#include "markup/paragraph.h"

// -1 stands for the theme's.
static const Fields style_fields =
    FIELDS(FIELD_OPTIONAL_COLOR(UiText, color), FIELD_OR(UiText, font, -1),
           FIELD_OR(UiText, size, -1), {FIELD_WORDS(UiText, align, KIND_ENUM)},
           FIELD_OPTIONAL_COLOR(UiText, outline), FIELD_OR(UiText, wrap, INFINITY),
           FIELD(UiText, markup), FIELD_OR(UiText, visible, INT32_MAX), FIELD(UiText, is_complete));

UiText ui_style_written(const char *call, UiText written)
{
    UiText style = written;
    if (!written.is_complete && !initializer_fill_defaults(style_fields, &style, &written, call)) {
        fields_fill_defaults(style_fields, &style);
    }
    style.is_complete = true;
    return style;
}

UiText ui_style_themed(const UiTheme *theme, UiText written)
{
    UiText style = ui_style_written("", written);
    style.color = style.color ? style.color : theme->text;
    style.font = style.font >= 0 ? style.font : theme->font;
    style.size = style.size >= 0 ? style.size : theme->size > 0 ? theme->size : FONT_HEIGHT;
    return style;
}

// Pixel art is enlarged only by a whole number.
Rect ui_icon_rect(const Game *game, int image, vec2s at, float line_height)
{
    const vec2s size = ui_image_size(game, image);
    const float fit = line_height / size.y;
    const float scale = fit < 1 ? fit : floorf(fit);
    return (Rect){at.x, at.y + ceilf((line_height - size.y * scale) / 2), roundf(size.x * scale),
                  size.y * scale};
}

typedef struct {
    const Game *game;
    const UiText *style;
    UiFontLine line;
} UiLettering;

static float piece_width(const void *font, const MarkupPiece *piece)
{
    const UiLettering *lettering = font;
    if (piece->kind == PIECE_ICON) {
        return ui_icon_rect(lettering->game, piece->image, VEC2(0, 0), lettering->line.height)
                   .width +
               1;
    }
    return ui_font_width(lettering->game, lettering->style,
                         piece->kind == PIECE_SPACE ? " " : piece->text, piece->bytes);
}

static Paragraph paragraph_of(const UiLettering *lettering, const char *text, float width)
{
    const UiText *style = lettering->style;
    return (Paragraph){
        {text, style->markup, .find_image = ui_image_named, .colors = {style->color}},
        fminf(width, style->wrap),
        style->align,
        piece_width,
        lettering,
        lettering->line.spacing};
}

static UiLettering lettering_of(const Game *game, const UiText *style)
{
    UiLettering lettering = {game, style, ui_font_line(game, style)};
    lettering.line.height = roundf(lettering.line.height); // Or lines would be spaced unevenly.
    return lettering;
}

vec2s ui_text_size(const Game *game, const UiText *style, const char *text, float width)
{
    const UiLettering lettering = lettering_of(game, style);
    const vec2s size = paragraph_size(paragraph_of(&lettering, text, width));
    return VEC2(ceilf(size.x), size.y * lettering.line.height);
}

void ui_text_draw(Game *game, const UiTheme *theme, const UiText *style, const char *text,
                  Rect rect)
{
    Canvas *canvas = &game->resources->canvas;
    const UiLettering lettering = lettering_of(game, style);
    const float height = lettering.line.height;
    const Rect clip = ui_tree(game)->tick.clip;
    const float x = rect.x + floorf(rect.width * (float)style->align / 2);
    Paragraph paragraph = paragraph_of(&lettering, text, rect.width);
    paragraph.markup.accent = theme->accent;
    paragraph.markup.dim = theme->dim;
    for (int left = style->visible; left > 0 && height > 0 && paragraph_next(&paragraph);) {
        MarkupPiece piece = paragraph.piece;
        if (piece.length > left) {
            piece_shorten(&piece, left);
        }
        left -= piece.length;
        const vec2s at = {x + paragraph.x, rect.y + (float)paragraph.line * height};
        // Only what a list shows is drawn, so that a long text doesn't fill the canvas.
        if (clip.height > 0 && at.y >= clip.y + clip.height) {
            break;
        }
        if (clip.height > 0 && at.y + height <= clip.y) {
            continue;
        }
        if (piece.kind == PIECE_ICON) {
            ui_image_draw(canvas, ui_icon_rect(game, piece.image, VEC2(roundf(at.x), at.y), height),
                          piece.image, piece.cell, style->color | 0xffffff);
        } else if (piece.kind == PIECE_LETTERS) {
            UiText run = *style;
            run.color =
                (piece.color & 0xffffff) | (style->color & 0xff000000); // All fade together.
            ui_font_draw(canvas, at, &run, piece.text, piece.bytes);
        }
    }
}

int ui_markup_length(const char *text)
{
    return markup_length((Markup){text, true, .find_image = ui_image_named});
}

UiPlainText ui_plain(const char *text)
{
    UiPlainText plain;
    if (!markup_escape(plain.text, sizeof plain.text, text)) {
        log_warning_once("ui_plain() cut a text short at %d bytes", COUNT(plain.text) - 1);
    }
    return plain;
}
