// The story is in assets/dialogue/ferry.yarn. This starts it, and does what its commands ask.
#include "core.h"

void sce_pier(Game *game)
{
    game->state = (State){0};
    game->dialogue = (Dialogue){0}; // Forgets the last story's variables.
    game->outcome = OUTCOME_PLAYING;
    ADD(spawn(&game->world), Camera, .height = CANVAS_HEIGHT / 2.0f, .background = UI_PANEL);
    dialogue_start(game, "Pier", 0);
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    (void)self, (void)other;
    switch (action) {
    case ACTION_NONE:
        break;
    case ACTION_LIGHT_LANTERN:
        game->state.is_lit = true;
        break;
    case ACTION_BOARD:
        game->state.is_fox_aboard = true;
        break;
    case ACTION_CAST_OFF:
        game->state.is_sailing = true;
        break;
    case ACTION_THE_END: // <<the_end won>> or <<the_end lost>>
        game->outcome =
            strcmp(dialogue_argument(game, 0).text, "won") == 0 ? OUTCOME_WON : OUTCOME_LOST;
        break;
    }
}

void game_tick(Game *game)
{
    State *state = &game->state;
    state->sailed = fminf(state->sailed + (state->is_sailing ? 8 * TICK : 0), 300);
    RUN(sys_camera);

    UI_ROW (game, .anchor = {-1, -1}, .panel = true) {
        ui_label(game, (UiText){.markup = true}, "[coin] %g", dialogue_get(game, "$coins").number);
    }
    if (!dialogue_is_open(game)) {
        UI_COLUMN (game, .anchor = {0, 1}, .panel = true, .width = 200) {
            ui_label(game, (UiText){UI_ACCENT, .size = 24, .align = ALIGN_CENTER}, "The End");
            if (BUTTON(game, .label = "Another night")) {
                scene_change(game, SCENE_PIER);
            }
        }
    }
    RUN(sys_dialogue);
}

// A unit is a pixel of the art, and {0, 0} is the middle of the lake's picture.
void game_draw(const Game *game, Frame *frame)
{
    const State *state = &game->state;
    const float seconds = (float)game->world.ticks * TICK;
    const vec3s ferry = {8 + state->sailed, -2 + sinf(1.5f * seconds)};
    const vec3s fox = state->is_fox_aboard ? VEC3(ferry.x - 10, ferry.y + 1) : VEC3(-84, 3);
    draw_image(frame, IMAGE_LAKE, VEC3(0, 0), (ImageStyle){0});
    draw_image(frame, IMAGE_FOX, fox, (ImageStyle){0});
    draw_image(frame, IMAGE_FERRY, ferry, (ImageStyle){0});
    if (state->is_lit) {
        const float flicker = 0.9f + 0.1f * sinf(7 * seconds) * sinf(3 * seconds);
        draw_image(frame, IMAGE_GLOW, VEC3(-42.5f, 19.5f),
                   (ImageStyle){.opacity = flicker, .blend = BLEND_ADD});
    }
}
