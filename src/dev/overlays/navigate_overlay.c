// The inspector's line along each walker's path. It comes with com_navigate.
#include "dev.h"

#define PATH_COLOR 0xff70e0

static void navigate_overlay_draw(const Dev *dev, Entity e, bool is_selected)
{
    (void)is_selected;
    const World *world = &dev->app.game->world;
    const Navigate *way = &world->navigate[e];
    if (way->walking) {
        vec3s corner = way->corner;
        overlay_line(dev, position_of(world, e), corner, PATH_COLOR);
        for (int i = 0; i < way->later_count; corner = way->later[i++]) {
            overlay_line(dev, corner, way->later[i], PATH_COLOR);
        }
        overlay_dot(dev, way->destination, 1.5f, PATH_COLOR);
    }
}

const DevOverlay navigate_overlay = {"paths", HAS_NAVIGATE, navigate_overlay_draw};
