#include "core.h"

#include "gfx/user_shader.h"

void sprite_shaders_free(SpriteShaders *shaders)
{
    user_shaders_free(shaders->programs, SHADER_COUNT);
}
