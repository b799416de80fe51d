#include "core.h"

#include "gfx/user_shader.h"

#include <glad/gl.h>

static const Fields effect_fields = FIELDS(SCREEN_EFFECT_FIELDS);

void screen_effect_written(Game *game, const ScreenEffect *written, const char *text)
{
    ScreenEffect effect = *written;
    initializer_fill_defaults(effect_fields, &effect, written, text);
    game->screen_effects.all[effect.id] = effect;
}

void screen_chain_free(ScreenChain *chain)
{
    user_shaders_free(chain->programs, FX_COUNT);
    if (chain->loaded) {
        glDeleteTextures(FX_COUNT, chain->textures);
    }
    for (int i = 0; i < MAX_VIEWS; i++) {
        surface_free(&chain->copies[i]);
    }
    glow_close(&chain->glow);
}
