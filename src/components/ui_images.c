// Lets the widgets use the game's images.
#include "core.h"

int ui_image_named(const char *name)
{
    const ImageId image = image_named(name);
    return image_is_none(image) ? -1 : (int)image;
}

vec2s ui_image_size(const Game *game, int image)
{
    return image_size(game, (ImageId)image);
}

void ui_image_draw(Canvas *canvas, Rect rect, int image, int cell, Color tint)
{
    canvas_nine_slice(canvas, (ImageId)image, rect, (ImageStyle){.cell = cell, .tint = tint});
}
