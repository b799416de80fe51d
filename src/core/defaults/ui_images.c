// Used if the game has the part ui but not ui_images: a plain panel then stands in for each image.
#include "core.h"

int ui_image_named(const char *name)
{
    (void)name;
    return -1;
}

vec2s ui_image_size(const Game *game, int image)
{
    (void)game, (void)image;
    return VEC2(FONT_HEIGHT, FONT_HEIGHT);
}

void ui_image_draw(Canvas *canvas, Rect rect, int image, int cell, Color tint)
{
    (void)image, (void)cell, (void)tint;
    log_warning_once("a widget has an image: run ./jam take ui_images");
    canvas_panel(canvas, rect, UI_PANEL, UI_RIM);
}
