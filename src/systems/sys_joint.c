// Hands each Joint to sys_rigid_body, which must come next.
#include "core.h"

static Entity body_above(const World *world, Entity e)
{
    while (e && !has(world, e, HAS_RIGID_BODY)) {
        e = world->node[e].parent;
    }
    return e;
}

static versors rotation_in_world(const World *world, Entity e)
{
    return e ? collide_rotation(world, e) : (versors){0, 0, 0, 1};
}

static void set_joint(World *world, Entity e, const vec3s ends[2])
{
    Joint *joint = &world->joint[e];
    const Entity other = ref_get(world, joint->other);
    const versors undo = glms_quat_conjugate(rotation_in_world(world, other));
    if (joint->kind >= JOINT_HINGE) {
        joint->other_anchor = glms_quat_rotatev(
            undo, glms_vec3_sub(ends[0], other ? position_of(world, other) : VEC3(0)));
    }
    joint->rest = glms_quat_mul(undo, rotation_in_world(world, e));
    joint->is_set = true;
}

// Of all that the game may set. A body's own checksum covers its place.
static uint64_t joint_checksum(const World *world, Entity e, const BodyJoint *given)
{
    const Joint *joint = &world->joint[e];
    const bool follows = !given->b || world->rigid_body[given->b].kind != BODY_DYNAMIC;
    const vec3s numbers[] = {joint->anchor,
                             follows ? given->anchor_b : joint->other_anchor,
                             joint->axis,
                             {joint->length, joint->hertz, joint->motor_speed},
                             {joint->lower, joint->upper, joint->motor_torque}};
    const uint64_t sum = hash_bytes((const uint8_t *)numbers, sizeof numbers);
    return hash_number(sum, (uint64_t)joint->other.generation << 32 | joint->kind << 2 |
                                joint->slack << 1 | joint->collides);
}

static SolverJoint solver_joint(const World *world, Entity e)
{
    const Joint *joint = &world->joint[e];
    const vec3s axis = glms_vec3_eq(joint->axis, 0) ? VEC3(0, 0, 1) : vec3_direction(joint->axis);
    const versors pin = glms_quat_from_vecs(VEC3(0, 0, 1), axis);
    const versors at_rest =
        glms_quat_mul(rotation_in_world(world, ref_get(world, joint->other)), joint->rest);
    return (SolverJoint){
        (SolverJointKind)joint->kind,
        .frame_a = glms_quat_mul(rotation_in_world(world, e), pin),
        .frame_b = glms_quat_mul(at_rest, pin),
        .length = joint->length,
        .slack = joint->slack,
        .hertz = fminf(fmaxf(joint->hertz, 0), 1000),
        .damping = fminf(fmaxf(joint->damping, 0), 1000),
        .lower = glm_rad(fmaxf(joint->lower, -360)),
        .upper = glm_rad(fminf(joint->upper, 360)),
        .motor_speed = glm_rad(fminf(fmaxf(joint->motor_speed, -1e5f), 1e5f)),
        .motor_torque = fmaxf(joint->motor_torque, 0),
        .flat = !collide_has_depth(&world->collide[body_above(world, e)]),
    };
}

void sys_joint(Game *game)
{
    World *world = &game->world;
    Bodies *bodies = &game->resources->bodies;
    bodies->joints_count = 0;
    EACH (world, e, HAS_JOINT) {
        Joint *joint = &world->joint[e];
        vec3s ends[2];
        if (!joint_ends(world, e, ends)) {
            continue;
        }
        if (!joint->is_set) {
            set_joint(world, e, ends);
        }
        const bool flat = !collide_has_depth(&world->collide[body_above(world, e)]);
        vec3s apart = glms_vec3_sub(ends[0], ends[1]);
        apart.z = flat ? 0 : apart.z;
        joint->length = joint->length >= 0 ? joint->length : glms_vec3_norm(apart);
        BodyJoint given = {body_above(world, e),
                           body_above(world, ref_get(world, joint->other)),
                           ends[0],
                           ends[1],
                           solver_joint(world, e),
                           joint->collides,
                           .impulses = joint->impulses};
        joint->angle = glm_deg(hinge_angle(given.joint.frame_a, given.joint.frame_b));
        if (given.a == given.b || !isfinite(glms_vec3_norm(apart) + joint->length + joint->angle)) {
            log_warning_once("entity %u's Joint needs a RigidBody at one end, something else at "
                             "the other, and finite numbers",
                             e);
            continue;
        }
        const float *held = joint->impulses;
        joint->force = (joint->kind >= JOINT_HINGE ? glms_vec3_norm(VEC3(held[0], held[1], held[2]))
                                                   : fabsf(held[0] + held[JOINT_ROWS - 1])) *
                       SUBSTEPS * TICKS_PER_SECOND;
        given.checksum = joint_checksum(world, e, &given);
        APPEND(bodies->joints, given);
    }
}
