// The inspector's outline of each patch of floor round a walker. It comes with navigate_floors.
#include "dev.h"

#define FLOOR_COLOR 0x50e0c0

static void floors_overlay_draw(const Dev *dev, Entity e, bool is_selected)
{
    // Its switch shows them for the first walker only.
    const bool shows = is_selected || e == entity_with(&dev->app.game->world, HAS_NAVIGATE);
    WalkerFloors *floors = shows ? navigate_floors_of(dev->app.game, e) : NULL;
    const vec3s at = position_of(&dev->app.game->world, e);
    for (int i = 0; floors && i < 9; i++) {
        const float side = FIELD_SIDE * floors->map.walker.spacing;
        const FloorTile *tile = floor_map_tile(
            &floors->map,
            vec3_along(at, VEC3((float)(i % 3 - 1), 0, floorf((float)i / 3) - 1), side));
        for (int k = 0; k < tile->patches_count; k++) {
            vec3s corners[FIELD_WAYS];
            floor_map_outline(&floors->map, &tile->patches[k], corners);
            for (int way = 0; way < FIELD_WAYS; way++) {
                overlay_line(dev, corners[way], corners[(way + 1) % FIELD_WAYS], FLOOR_COLOR);
            }
        }
    }
}

const DevOverlay floors_overlay = {"floors", HAS_NAVIGATE, floors_overlay_draw};
