// Paints each Draw over the scene, and under the UI.
#include "core.h"

#define WIDGET_INK 0x20140e

// `at` is the middle of the widget's lower edge.
static void draw_widget(Canvas *canvas, const Draw *draw, vec2s at)
{
    const vec2s size = glms_vec2_scale(canvas_text_size(draw->text), draw->scale);
    const float bar = 22 * draw->scale;
    switch (draw->widget) {
    case WIDGET_TEXT:
        canvas_text(canvas, VEC2(at.x, at.y - size.y),
                    canvas_style(draw->color, WIDGET_INK, ALIGN_CENTER, draw->scale), "%s",
                    draw->text);
        break;
    case WIDGET_BUBBLE:
        canvas_panel(canvas,
                     (Rect){at.x - size.x / 2 - 5, at.y - size.y - 8, size.x + 10, size.y + 5},
                     draw->color, WIDGET_INK);
        canvas_rect(canvas, (Rect){at.x - 2, at.y - 4, 5, 2}, draw->color);
        canvas_rect(canvas, (Rect){at.x - 1, at.y - 2, 3, 2}, draw->color);
        canvas_text(canvas, VEC2(at.x, at.y - size.y - 6),
                    canvas_style(WIDGET_INK, NO_OUTLINE, ALIGN_CENTER, draw->scale), "%s",
                    draw->text);
        break;
    case WIDGET_BAR:
        canvas_rect(canvas, (Rect){at.x - bar / 2 - 1, at.y - 5, bar + 2, 5}, WIDGET_INK);
        canvas_rect(canvas, (Rect){at.x - bar / 2, at.y - 4, bar * glm_clamp_zo(draw->value), 3},
                    draw->color);
        break;
    }
}

// Converts a projected point. The result is on a whole pixel, or text would blur as it moves.
static vec2s on_canvas(const Frame *frame, vec2s at)
{
    const vec2s pixels = {(float)frame->width, (float)frame->height};
    const float x = roundf((1 + at.x) / 2 * pixels.x) / pixels.x - 0.5f;
    const float y = roundf((1 - at.y) / 2 * pixels.y) / pixels.y - 0.5f;
    return VEC2(CANVAS_WIDTH / 2.0f + x * frame->canvas_size.x,
                CANVAS_HEIGHT / 2.0f + y * frame->canvas_size.y);
}

static void paint_widgets(Painter *painter, Frame *frame)
{
    painter_paint(painter, &frame->game->resources->overlay, frame);
}

void sys_draw(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    const View view = camera_view_for(game, frame);
    if (!frame->scene) {
        frame_fill_background(frame, world->camera[camera_drawing(game, frame)].background);
    }
    Overlay *overlay = &game->resources->overlay;
    canvas_clear(overlay);
    EACH (world, e, HAS_DRAW) {
        const Draw *draw = &world->draw[e];
        const mat4s matrix = transform_blended(world, e, frame->blend);
        const vec2s at =
            view_project(&view, glms_vec3_add(matrix_column(&matrix, 3), VEC3(0, draw->height, 0)));
        if (draw->scale > 0 && frame_sees(frame, draw->groups) && fabsf(at.x) < 1.5f &&
            fabsf(at.y) < 1.5f) {
            draw_widget(overlay, draw, on_canvas(frame, at));
        }
    }
    game->resources->painter.on_flush[FLUSH_WIDGETS] = paint_widgets;
}
