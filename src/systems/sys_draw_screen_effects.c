// Paints what the systems before it have queued, and runs each screen effect that is on over that.
// The pinned things that make a HUD stay in the queue, to be painted afterwards.
#include "core.h"

#include "base/memory.h"
#include "gfx/screen_pass.h"
#include "gfx/user_shader.h"
#include "sprite/patch.h"

static const ShaderRow rows[] = {SCREEN_EFFECTS(AS_SHADER_ROW)};

static bool is_on(const Game *game, int id)
{
    return game->screen_effects.all[id].amount != 0 && game->resources->screen_chain.programs[id];
}

// A pinned quad is a backdrop if its layer is negative, or if it is behind all of the world.
// Otherwise it is part of the HUD.
static void paint_all_but_hud(Painter *painter, Frame *frame)
{
    if (painter->sort) {
        painter->sort(painter, frame);
    }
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
    screen_pass_draw(pass, &chain->copy, &game->resources->painter, frame);
}

void sys_draw_screen_effects(const Game *game, Frame *frame)
{
    ScreenChain *chain = &game->resources->screen_chain;
    if (!chain->loaded) { // All at once, since compiling one in play would drop a frame.
        chain->loaded = true;
        user_shaders_load("screen", rows, FX_COUNT, chain->programs);
    }
    int id = 0;
    while (id < FX_COUNT && !is_on(game, id)) {
        id++;
    }
    if (id == FX_COUNT) {
        return;
    }
    const World *world = &game->world;
    if (!frame->scene) {
        frame_fill_background(frame, world->camera[entity_with(world, HAS_CAMERA)].background);
    }
    paint_all_but_hud(&game->resources->painter, frame);
    const View view = camera_view_for(game, frame);
    for (; id < FX_COUNT; id++) {
        if (is_on(game, id)) {
            run_effect(game, id, &view, frame);
        }
    }
}
