#include "sprite/texture.h"

#include <glad/gl.h>
#include <stdlib.h>

unsigned texture_id(SpriteTexture *texture)
{
    if (texture->image.pixels) {
        texture->id = image_upload(&texture->image, false);
        free(texture->image.pixels);
        texture->image.pixels = NULL;
    }
    return texture->id;
}

void texture_free(SpriteTexture *texture)
{
    if (texture->id) {
        glDeleteTextures(1, &texture->id);
    }
    free(texture->image.pixels);
    *texture = (SpriteTexture){0};
}
