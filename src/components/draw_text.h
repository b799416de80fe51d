// Text in the world, with no entity. Call it in game_draw().
//
//     draw_text(frame, at, (Lettering){0xffcc00, FONT_TITLE, 16, ALIGN_CENTER}, "+%d", points);
//
// The lines are centred vertically on `at`. Under a 2D camera, the size is in world units. Under
// any other, the text is a label: it faces the screen, its size is in canvas units, and nothing
// hides it. For a sign that stands in a 3D scene, use com_text.
#pragma once

#include "fonts.h"

#define draw_text(...) draw_text_written(EXPANDED_TEXT(__VA_ARGS__), __VA_ARGS__)
void draw_text_written(const char *call, Frame *frame, vec3s at, Lettering written,
                       const char *format, ...) PRINTF_LIKE(5);
