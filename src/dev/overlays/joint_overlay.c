// The inspector's view of each Joint: its anchors, and what they are fixed to. It comes with
// com_joint.
#include "collide_overlay.h"

#define JOINT_COLOR 0xffe040

static void joint_overlay_draw(const Dev *dev, Entity e, bool is_selected)
{
    (void)is_selected;
    const World *world = &dev->app.game->world;
    const Joint *joint = &world->joint[e];
    vec3s ends[2];
    if (!joint_ends(world, e, ends)) {
        return;
    }
    const Entity holders[2] = {e, ref_get(world, joint->other)};
    const vec3s axis = glms_quat_rotatev(collide_rotation(world, e), vec3_direction(joint->axis));
    for (int i = 0; i < 2; i++) {
        if (holders[i]) {
            overlay_line(dev, position_of(world, holders[i]), ends[i],
                         color_shade(JOINT_COLOR, 0.6f));
        }
        overlay_arrow(dev, ends[i], joint->kind == JOINT_HINGE ? axis : VEC3(0), JOINT_COLOR);
    }
    overlay_line(dev, ends[0], ends[1], JOINT_COLOR);
}

const DevOverlay joint_overlay = {"joints", HAS_JOINT, joint_overlay_draw};
