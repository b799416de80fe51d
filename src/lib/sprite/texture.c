#include "sprite/texture.h"

#include "base/assets.h"

#include <glad/gl.h>
#include <stdlib.h>

unsigned texture_id(SpriteTexture *texture)
{
    if (texture->image.pixels) {
        texture->id = image_upload(&texture->image, false);
        // The shader decides where texels blend.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        free(texture->image.pixels);
        texture->image.pixels = NULL;
    }
    return texture->id;
}

Image texture_read_image(const char *path, FileReader *read)
{
    Bytes bytes = {0};
    Image image = {0};
    Error error;
    if (read(path, &bytes, &error) && !image_decode(bytes, &image, &error)) {
        fail(&error, "%s: %s", path, error.text);
        asset_warn(path, &error);
    }
    free(bytes.data);
    return image.pixels ? image : image_placeholder();
}

void texture_free(SpriteTexture *texture)
{
    if (texture->id) {
        glDeleteTextures(1, &texture->id);
    }
    free(texture->image.pixels);
    *texture = (SpriteTexture){0};
}
