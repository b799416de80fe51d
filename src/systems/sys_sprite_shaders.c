// Gets the sprites' shaders ready for this picture, and hands them to com_sprite.
#include "core.h"

#include "gfx/user_shader.h"

static const ShaderRow shader_rows[] = {ALL_SPRITE_SHADERS(AS_SHADER_ROW)};

void sys_sprite_shaders(const Game *game, Frame *frame)
{
    SpriteShaders *shaders = &game->resources->sprite_shaders;
    if (!shaders->loaded) { // All at once, since compiling one in play would drop a frame.
        shaders->loaded = true;
        user_shaders_load("canvas", shader_rows, SHADER_COUNT, shaders->programs);
    }
    for (int i = 0; i < SHADER_COUNT; i++) {
        if (shaders->programs[i]) {
            user_shader_use(shaders->programs[i], game->world.ticks, frame->blend);
        }
    }
    game->resources->sprites.programs = shaders->programs;
}
