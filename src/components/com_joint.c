#include "core.h"

static vec3s anchor_in_world(const World *world, Entity e, vec3s anchor)
{
    return e ? glms_vec3_add(position_of(world, e),
                             glms_quat_rotatev(collide_rotation(world, e), anchor))
             : anchor;
}

bool joint_ends(const World *world, Entity e, vec3s ends[2])
{
    const Joint *joint = &world->joint[e];
    const Entity other = ref_get(world, joint->other);
    ends[0] = anchor_in_world(world, e, joint->anchor);
    ends[1] = joint->kind >= JOINT_HINGE && !joint->is_set
                  ? ends[0]
                  : anchor_in_world(world, other, joint->other_anchor);
    return other || !joint->other.entity;
}
