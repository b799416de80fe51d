// Fills an empty world. X is right and Y is up, and the camera shows 640 by 360 units.
#include "core.h"

void sce_main(Game *game)
{
    World *world = &game->world;
    ADD(spawn(world), Camera, .height = CANVAS_HEIGHT, .background = 0x283048);

    // For a picture in place of the letter: ./jam take com_sprite.
    const Builder you = spawn(world);
    ADD(you, Draw, WIDGET_TEXT, UI_ACCENT, .scale = 3, .text = "@");
    ADD(you, Steer, .speed = 150);
}
