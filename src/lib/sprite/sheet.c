#include "sprite/sheet.h"

#include "base/assets.h"

#include <SDL_stdinc.h>

Sheet sheet_load(const char *name)
{
    Sheet sheet = {.read = asset_read};
    Error error;
    const char *extension = SDL_strrchr(name, '.');
    if (!extension || SDL_strcasecmp(extension, ".json") != 0) {
        SDL_strlcpy(sheet.aseprite.image, name, sizeof sheet.aseprite.image);
    } else if (!aseprite_load(name, asset_read, &sheet.aseprite, &error)) {
        log_warning_once("%s", error.text);
        sheet.read = NULL;
    }
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    aseprite_free(&sheet->aseprite);
    texture_free(&sheet->texture);
}

const Texture *sheet_texture(Sheet *sheet)
{
    if (!sheet->texture.id) {
        const char *path = sheet->aseprite.image;
        sheet->texture =
            texture_from(!sheet->read             ? image_placeholder()
                         : sheet->aseprite.frames ? texture_read_image(path, sheet->read)
                                                  : image_load(path));
    }
    return &sheet->texture;
}

Patch sheet_patch(Sheet *sheet, int frame, vec2s anchor)
{
    const Texture *texture = sheet_texture(sheet);
    const AsepriteFrame whole = {
        0, 0, texture->width, texture->height, texture->width, texture->height};
    const int count = sheet->aseprite.frames_count;
    const AsepriteFrame *part = count ? &sheet->aseprite.frames[MAX(frame, 0) % count] : &whole;
    const vec2s pivot = {(float)part->full_width * (1 + anchor.x) / 2,
                         (float)part->full_height * (1 - anchor.y) / 2};
    // The origin lands on a whole pixel, so it takes the fraction of a texel that an odd size has.
    const vec2s whole_texels = {floorf(pivot.x), floorf(pivot.y)};
    return (Patch){
        .origin = {whole_texels.x - pivot.x, pivot.y - whole_texels.y},
        .corner = {(float)part->left - whole_texels.x, whole_texels.y - (float)part->top},
        .across = {(float)part->width, 0},
        .down = {0, (float)-part->height},
        .source = {(float)part->x, (float)part->y, (float)part->width, (float)part->height},
        .tint = 0xffffff,
        .texture = texture->id,
    };
}
