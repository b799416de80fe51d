// Draws the curtain of a transition over the finished picture, canvas and all.
#include "core.h"

#include "gfx/screen_pass.h"
#include "gfx/user_shader.h"

static const ShaderRow transition_rows[] = {TRANSITIONS(AS_SHADER_ROW)};

static float cover_now(const Curtain *curtain, const Frame *frame)
{
    return glm_lerp(curtain->last_cover, curtain->cover, frame->blend);
}

static void draw_curtain(Frame *frame)
{
    const Game *game = frame->game;
    const Transition *transition = &game->curtain.transition;
    const Painter *painter = &game->resources->painter;
    CurtainArt *art = &game->resources->curtain_art;
    const float cover = cover_now(&game->curtain, frame);
    if (!art->programs[transition->style]) { // It has no shader, or a broken one.
        screen_pass_fill((ScreenQuad){.tint = color_fade(transition->color, cover)}, painter,
                         frame);
        return;
    }
    const vec4s center = painter_canvas_point(frame, transition->center, VEC2(0, 0));
    const ScreenPass pass = {
        .program = art->programs[transition->style],
        .amount = cover,
        .progress = game->world.departure.under_way ? cover / 2 : 1 - cover / 2,
        .center = {center.x, center.y},
        .color = transition->color,
        .params = transition->params,
        .ticks = game->world.ticks,
    };
    if (screen_pass_copy(&art->copy, frame)) {
        screen_pass_draw(pass, &art->copy, painter, frame);
    }
}

void sys_draw_transition(const Game *game, Frame *frame)
{
    CurtainArt *art = &game->resources->curtain_art;
    if (!art->loaded) { // All at once, since compiling one in play would drop a frame.
        art->loaded = true;
        user_shaders_load("screen", transition_rows, TRANSITION_COUNT, art->programs);
    }
    // A scene is drawn before its first tick only when the tools have paused it, to look at it.
    if (cover_now(&game->curtain, frame) > 0 && game->world.ticks > 0) {
        frame->draw_last = draw_curtain;
    }
}
