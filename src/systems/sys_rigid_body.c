// Moves the dynamic bodies. The stages are in components/bodies.
#include "bodies/step.h"

// A hit can send a body into something that it wasn't near. The tick is then solved again.
enum { MOST_ROUNDS = 8 };

// From a body's center to a point on it. One that other code moved has had its center taken back.
static vec3s arm_to(const BodyStep *step, int index, vec3s anchor)
{
    const StepBody *body = &step->list[index];
    const vec3s arm = glms_vec3_sub(anchor, step->solver.bodies[index].center);
    return glms_vec3_sub(arm, body->role == ROLE_KINEMATIC ? body->plan : body->nudge);
}

static void list_joints(BodyStep *step, const Bodies *bodies)
{
    step->solver.joints_count = 0;
    for (int i = 0; i < bodies->joints_count; i++) {
        const BodyJoint *given = &bodies->joints[i];
        SolverJoint joint = given->joint;
        joint.a = step_body_of(step, given->a);
        joint.b = step_body_of(step, given->b);
        if (is_solved(&step->list[joint.a]) || is_solved(&step->list[joint.b])) {
            joint.arm_a = arm_to(step, joint.a, given->anchor_a);
            joint.arm_b = arm_to(step, joint.b, given->anchor_b);
            joint.shock_speed =
                SHOCK_SPEED * MIN(step->list[joint.a].thickness, step->list[joint.b].thickness);
            joint.id = i;
            memcpy(joint.impulses, given->impulses, sizeof joint.impulses);
            const bool drives = joint.motor_torque > 0 && joint.motor_speed != 0;
            step->list[joint.a].is_driven |= drives;
            step->list[joint.b].is_driven |= drives;
            step->list[joint.a].is_held = step->list[joint.b].is_held = true;
            APPEND(step->solver.joints, joint);
        }
    }
}

static void solve_tick(BodyStep *step, const Bodies *bodies)
{
    for (int i = 0; i < step->list_count; i++) {
        step->solver.motions[i] = step->list[i].start;
        step->solver.bodies[i].turn = step->list[i].start_turn;
    }
    list_joints(step, bodies);
    bodies_apply_recalled(step);
    solver_step(&step->solver, TICK);
}

void sys_rigid_body(Game *game)
{
    Bodies *bodies = &game->resources->bodies;
    BodyStep *step = bodies->step = bodies->step ? bodies->step : memory_new(sizeof(BodyStep));
    step->game = game;
    bodies_gather(step);
    colliders_refresh(game); // A control system may have looked before this tick's changes.
    colliders_update(game, FIND_FIXED);
    bodies_check_sleepers(step);
    bodies_find_contacts(step);
    bodies_recall_impulses(step);
    Missed missed = MISSED_DEEP;
    for (int round = 1; missed != MISSED_NONE; round++) {
        if (missed == MISSED_DEEP) {
            solve_tick(step, bodies);
        }
        bodies_hold_walls(step);
        missed = bodies_find_missed_contacts(step, round == MOST_ROUNDS);
    }

    bodies_find_crushed(step);
    bodies_keep_impulses(step);
    for (int i = 0; i < step->solver.joints_count; i++) {
        const SolverJoint *joint = &step->solver.joints[i];
        memcpy(bodies->joints[joint->id].impulses, joint->impulses, sizeof joint->impulses);
    }
    solver_bounce(&step->solver, TICK);
    bodies_report_contacts(step);
    bodies_store(step);
    bodies_fall_asleep(step);
    bodies->joints_count = 0;
}
