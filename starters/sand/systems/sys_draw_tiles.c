// Paints the night sky, and every tile over it.
#include "core.h"
#include "rules.h"

static Color color_of(const World *world, Entity e)
{
    const Tile *tile = &world->tile[e];
    const MaterialRule *rule = &materials[tile->material];
    const float wave =
        0.5f + 0.5f * sinf(40 * tile->shade + 0.08f * (float)(world->ticks % 100000));
    const Color color =
        color_mix(rule->colors[0], rule->colors[1], rule->shimmers ? wave : tile->shade);
    const float opacity = has(world, e, HAS_LIFESPAN) ? MIN(4 * world->lifespan[e].seconds, 1) : 1;
    const bool is_lit = !tile_at(world, tile->x, tile->y - 1);
    return color_fade(color_shade(color, is_lit ? 1.15f : 1), opacity);
}

void sys_draw_tiles(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    static Canvas canvas; // It is too large for the stack.
    canvas_clear(&canvas);
    canvas_fill(&canvas, UI_PANEL);
    for (int y = 0; y < BOARD_HEIGHT; y += 4) {
        canvas_rect(&canvas,
                    (Rect){BOARD_LEFT, (float)(BOARD_TOP + y * TILE_SIZE), BOARD_WIDTH * TILE_SIZE,
                           4 * TILE_SIZE},
                    color_mix(0x1c1c3c, 0x58385c, (float)y / BOARD_HEIGHT));
    }
    EACH (world, e, HAS_TILE) {
        if (canvas.count == MAX_CANVAS_QUADS) {
            painter_paint(&game->resources->painter, &canvas, frame);
            canvas_clear(&canvas);
        }
        const vec3s at = position_of(world, e);
        canvas_rect(&canvas, (Rect){at.x, at.y, TILE_SIZE, TILE_SIZE}, color_of(world, e));
    }
    painter_paint(&game->resources->painter, &canvas, frame);
}
