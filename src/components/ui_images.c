// Lets the widgets use the game's images.
#include "core.h"

// A skin or an icon of 0 is none, so an image in the first row would never show.
#define CHECK_ROW(id, path, ...)                                                                  \
    _Static_assert((id) != 0 || sizeof #path == sizeof "\"\"",                                    \
                   "the widgets need IMAGES in ids.h to start with a row that has no file, such " \
                   "as IMAGE_NONE");
#define AS_CHECK(...) CHECK_ROW(__VA_ARGS__, 0)
IMAGES(AS_CHECK)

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
