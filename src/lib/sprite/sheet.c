#include "sprite/sheet.h"

#include "base/assets.h"
#include "base/path.h"

#include <SDL_stdinc.h>

SpriteSheet sheet_load(const char *name)
{
    SpriteSheet sheet = {.read = asset_read};
    Error error;
    if (!path_has_extension(name, ".json")) {
        SDL_strlcpy(sheet.aseprite.image, name, sizeof sheet.aseprite.image);
    } else if (!aseprite_load(name, asset_read, &sheet.aseprite, &error)) {
        asset_warn(name, &error);
        sheet.read = NULL;
    }
    return sheet;
}

void sheet_free(SpriteSheet *sheet)
{
    aseprite_free(&sheet->aseprite);
    texture_free(&sheet->texture);
}

SpriteFrame sheet_frame(SpriteSheet *sheet, int index)
{
    Image *image = &sheet->texture.image;
    if (!sheet->texture.id) {
        const char *path = sheet->aseprite.image;
        *image = sheet->read && path[0] ? image_load(path, sheet->read) : image_placeholder();
    }
    const unsigned texture = texture_id(&sheet->texture);
    const int count = sheet->aseprite.frames_count;
    return (SpriteFrame){texture, count ? sheet->aseprite.frames[MAX(index, 0) % count]
                                        : sheet_box(0, 0, image->width, image->height)};
}

SpritePatch sheet_patch(SpriteFrame frame, vec2s anchor)
{
    const AsepriteFrame box = frame.box;
    const vec2s pivot = {(float)box.full_width * (1 + anchor.x) / 2,
                         (float)box.full_height * (1 - anchor.y) / 2};
    // The origin lands on a whole pixel, so it takes the fraction of a texel that an odd size has.
    const vec2s whole_texels = {floorf(pivot.x), floorf(pivot.y)};
    return (SpritePatch){
        .origin = {whole_texels.x - pivot.x, pivot.y - whole_texels.y},
        .corner = {(float)box.left - whole_texels.x, whole_texels.y - (float)box.top},
        .across = {(float)box.width, 0},
        .down = {0, (float)-box.height},
        .source = {(float)box.x, (float)box.y, (float)box.width, (float)box.height},
        .tint = 0xffffff,
        .texture = frame.texture,
    };
}
