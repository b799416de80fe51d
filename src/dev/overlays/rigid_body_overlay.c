// The inspector's view of the solver: which bodies sleep, and the points that hold them up. It
// comes with com_rigid_body.
#include "collide_overlay.h"

#include "bodies/step.h"

#define AWAKE_COLOR 0xffffff
#define ASLEEP_COLOR 0x606878
#define IMPULSE_COLOR 0xff9030

// Of one body, or with 0, of all.
static void draw_impulses(const Dev *dev, Entity only)
{
    const Game *game = dev->app.game;
    const WarmStarts *points = &game->world.warm_starts;
    for (const WarmStart *point = points->list; point < points->list + points->count; point++) {
        const Entity e = rigid_body_of(&game->world, ref_get(&game->world, point->shape));
        if (e && (!only || e == only)) {
            overlay_arrow(dev, glms_vec3_add(body_mass(game, e).center, point->arm),
                          vec3_direction(point->impulse),
                          game->world.rigid_body[e].island ? ASLEEP_COLOR : IMPULSE_COLOR);
        }
    }
}

static void rigid_body_overlay_draw(const Dev *dev, Entity e, bool is_selected)
{
    const Game *game = dev->app.game;
    const World *world = &game->world;
    if (is_selected) {
        draw_impulses(dev, e);
        return;
    }
    EACH_IN_TREE (world, part, e) {
        if (world->rigid_body[e].kind == BODY_DYNAMIC && has(world, part, HAS_COLLIDE) &&
            rigid_body_of(world, part) == e) {
            overlay_shape(dev, collide_shape(game, part),
                          world->rigid_body[e].island ? ASLEEP_COLOR : AWAKE_COLOR);
        }
    }
}

static void draw_scene(const Dev *dev)
{
    draw_impulses(dev, 0);
}

const DevOverlay rigid_body_overlay = {"bodies", HAS_RIGID_BODY, rigid_body_overlay_draw,
                                       .draw_scene = draw_scene};
