// At the painter's flush, paints what is queued, and runs each screen effect that is on over that.
// The pinned things that make a HUD stay in the queue, to be painted afterwards. Each view of a
// split screen has the effects by itself, and a minimap or a monitor has none.
#include "core.h"

#include "base/assets.h"
#include "base/memory.h"
#include "gfx/screen_pass.h"
#include "gfx/shader.h"
#include "gfx/user_shader.h"
#include "image/image.h"
#include "sprite/patch.h"

#include <glad/gl.h>
#include <stdlib.h>

enum { UNIT_ROW_TEXTURE = 3, UNIT_GLOW }; // The painter has those before.

static const ShaderRow effect_rows[] = {SCREEN_EFFECTS(AS_SHADER_ROW)};

static bool is_on(const Game *game, int id)
{
    return game->screen_effects.all[id].amount != 0 && game->resources->screen_chain.programs[id];
}

// A pinned quad is a backdrop if its layer is negative, or if it is behind all of the world.
// Otherwise it is part of the HUD.
static void paint_all_but_hud(Painter *painter, Frame *frame)
{
    const int count = painter->queue_count;
    int scenery = 0;
    bool has_world = frame->scene != NULL;
    for (int i = 0; i < count; i++) {
        const ScreenQuad quad = painter->queue[i];
        has_world |= !quad.pinned;
        if (quad.pinned && has_world && patch_layer(&quad) >= 0) {
            APPEND(painter->queue, quad);
        } else {
            painter->queue[scenery++] = quad;
        }
    }
    screen_pass_paint(painter->queue, scenery, painter, frame);
    painter->queue_count -= count;
    memmove(painter->queue, painter->queue + count,
            (size_t)painter->queue_count * sizeof(ScreenQuad));
}

// A driver drops the uniforms that a shader never reads, so an effect pays only for what it uses.
static bool reads(GLuint program, const char *uniform)
{
    return program && glGetUniformLocation(program, uniform) >= 0;
}

// What an effect can read and a transition can't: the glow, the scene's depth and the row's
// texture.
static void supply_inputs(const Game *game, int id, const View *view, Frame *frame)
{
    ScreenChain *chain = &game->resources->screen_chain;
    const GLuint program = chain->programs[id];
    if (reads(program, "scene_glow")) {
        const float threshold = game->screen_effects.all[id].threshold;
        const Painter *painter = &game->resources->painter;
        shader_bind_texture(UNIT_GLOW, glow_draw(&chain->glow, &chain->copies[frame->view],
                                                 threshold, painter, frame));
    }
    if (reads(program, "scene_depth") && frame->scene && !frame->depth) {
        patches_resolve_depth(frame);
    }
    shader_bind_texture(UNIT_ROW_TEXTURE, chain->textures[id]);
    const float depth = view_depth(view);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "scene_glow"), UNIT_GLOW);
    glUniform1i(glGetUniformLocation(program, "row_texture"), UNIT_ROW_TEXTURE);
    glUniform4f(glGetUniformLocation(program, "lens"), view->size.x, view->size.y,
                view->perspective ? VIEW_NEAR_SHARE * depth : -depth, depth);
}

static void run_effect(const Game *game, int id, const View *view, Frame *frame)
{
    ScreenChain *chain = &game->resources->screen_chain;
    const ScreenEffect *effect = &game->screen_effects.all[id];
    const float age = ((float)effect->age + frame->blend) * TICK;
    const float progress = effect->seconds > 0 ? fminf(age / effect->seconds, 1) : 0;
    const ScreenPass pass = {.program = chain->programs[id],
                             .amount = effect->amount * (1 - progress),
                             .progress = progress,
                             .center = view_project(view, effect->at),
                             .color = effect->color,
                             .params = effect->params,
                             .ticks = game->world.ticks};
    if (screen_pass_copy(&chain->copies[frame->view], frame)) {
        supply_inputs(game, id, view, frame);
        screen_pass_draw(pass, &chain->copies[frame->view], &game->resources->painter, frame);
    }
}

static void run_effects(Painter *painter, Frame *frame)
{
    const Game *game = frame->game;
    const World *world = &game->world;
    if (!frame->scene) {
        frame_fill_background(frame, world->camera[camera_drawing(game, frame)].background);
    }
    paint_all_but_hud(painter, frame);
    const View view = camera_view_for(game, frame);
    for (int id = 0; id < FX_COUNT; id++) {
        if (is_on(game, id)) {
            run_effect(game, id, &view, frame);
        }
    }
}

static void load_chain(ScreenChain *chain)
{
    chain->loaded = true;
    user_shaders_load("screen", effect_rows, FX_COUNT, chain->programs);
    bool glows = false;
    for (int id = 0; id < FX_COUNT; id++) {
        glows |= reads(chain->programs[id], "scene_glow");
        if (effect_rows[id].texture) {
            const Image image = image_load(effect_rows[id].texture, asset_read);
            chain->textures[id] = image_upload(&image, false);
            free(image.pixels);
        }
    }
    if (glows) {
        glow_open(&chain->glow);
    }
}

void sys_draw_screen_effects(const Game *game, Frame *frame)
{
    ScreenChain *chain = &game->resources->screen_chain;
    if (!chain->loaded) { // All at once, since compiling one in play would drop a frame.
        load_chain(chain);
    }
    for (int id = 0; id < FX_COUNT && !frame->is_inset; id++) {
        if (is_on(game, id)) {
            game->resources->painter.on_flush[FLUSH_EFFECTS] = run_effects;
        }
    }
}
