// Lets a test put its own text in the place of a stock shader.
#pragma once

#include "../2d/files.h"

static char replaced[64]; // A stock shader, and the text that a test has put in its place.
static const char *replacement;

static inline bool read_asset(const char *name, Bytes *bytes, Error *error)
{
    if (strcmp(name, replaced) == 0) {
        *bytes = bytes_copy(replacement, strlen(replacement));
        return true;
    }
    AssetPath path;
    return asset_find(name, &path, error) && file_read(path.text, bytes, error);
}

static inline void write_shader(const char *name, const char *text)
{
    snprintf(replaced, sizeof replaced, "shaders/stock/%s.glsl", name);
    replacement = text;
    assets_intercept(read_asset, NULL);
    game_drop_caches(game);
}

static inline int put_back(void **unused)
{
    assets_intercept(NULL, NULL);
    return end_game(unused);
}
