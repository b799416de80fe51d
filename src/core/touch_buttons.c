#include "core.h"

#include "platform/controls.h"

#define AS_BINDINGS(id, ...) [id] = {__VA_ARGS__},
static const Binding bindings[INPUT_COUNT][MAX_BINDINGS] = {INPUTS(AS_BINDINGS)};

static void draw_touch_button(Canvas *canvas, const TouchLayout *layout, const char *label,
                              bool held)
{
    const Rect face = layout->face;
    const Color ink = held ? 0x202020 : color_fade(0xffffff, 0.85f);
    const float scale = label ? 1 : 2;
    const vec2s anchor = canvas->anchor;
    canvas->anchor = layout->anchor;
    canvas_panel(canvas, face, color_fade(held ? 0xffffff : 0x000000, 0.4f), ink);
    canvas_text(canvas,
                VEC2(face.x + face.width / 2, face.y + (face.height - scale * FONT_HEIGHT) / 2 - 1),
                (TextStyle){ink, .align = ALIGN_CENTER, .scale = scale}, "%s",
                label ? label : layout->label);
    canvas->anchor = anchor;
}

void ui_touch_button(Game *game, TouchButton button, const char *label)
{
    bool bound = false;
    bool held = false;
    for (int action = 0; action < INPUT_COUNT; action++) {
        for (int i = 0; i < MAX_BINDINGS; i++) {
            const Binding binding = bindings[action][i];
            if (binding.source == SOURCE_TOUCH && binding.code == (int)button) {
                bound = true;
                held |= input_held(&game->input, action);
            }
        }
    }
    game->resources->touch_buttons |= (uint32_t)bound << button;
    if (bound && game->input.device == DEVICE_TOUCH) {
        draw_touch_button(&game->resources->canvas, &touch_layout[button], label, held);
    }
}

void ui_touch_arrows(Game *game)
{
    for (TouchButton arrow = TOUCH_LEFT; arrow <= TOUCH_DOWN; arrow++) {
        ui_touch_button(game, arrow, NULL);
    }
}
