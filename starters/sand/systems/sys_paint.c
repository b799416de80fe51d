// Moves the cursor by pointer, keys or stick, and paints under it.
#include "core.h"
#include "rules.h"

enum { BRUSH_RADIUS = 2, CURSOR_SPEED = 3 }; // Cells, and canvas units a tick.

static vec2s moved_cursor(const Game *game)
{
    const Input *input = &game->input;
    if (game->resources->widgets.pointer_moved || input_held(input, INPUT_CLICK)) {
        return input->pointer;
    }
    const vec2s stick = input_stick(input, INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN);
    const vec2s cursor = glms_vec2_add(game->state.cursor, glms_vec2_scale(stick, CURSOR_SPEED));
    return VEC2(glm_clamp(cursor.x, 0, CANVAS_WIDTH), glm_clamp(cursor.y, 0, CANVAS_HEIGHT));
}

void sys_paint(Game *game)
{
    const Input *input = &game->input;
    State *state = &game->state;
    const int turn = input_pressed(input, INPUT_NEXT) - input_pressed(input, INPUT_PREVIOUS);
    state->brush = (state->brush + TILE_MATERIAL_COUNT + turn) % TILE_MATERIAL_COUNT;
    state->cursor = moved_cursor(game);

    const int x = (int)floorf((state->cursor.x - BOARD_LEFT) / TILE_SIZE);
    const int y = (int)floorf((state->cursor.y - BOARD_TOP) / TILE_SIZE);
    const bool erases = input_held(input, INPUT_ERASE);
    const bool paints = input_held(input, INPUT_CLICK) || input_pressed(input, INPUT_CLICK) ||
                        input_held(input, INPUT_CONFIRM);
    const bool just_began = game->world.ticks < 20; // The press on "Play" may still be down.
    if (game->scene != SCENE_BOARD || just_began || !on_board(x, y) || !(paints || erases)) {
        return;
    }
    const TileMaterial material = erases ? MATERIAL_AIR : state->brush;
    tile_spray(&game->world, x, y, BRUSH_RADIUS, material,
               materials[material].flow.weight ? 0.25f : 1);
    if (game->ticks % 5 == 0) {
        audio_play_at(game, SOUND_POUR, VEC3((float)x, (float)y, 0));
    }
}
