// A joint's rows are made again for each solve, from where its bodies have got to. Those that it
// holds exactly are solved together, as a block, so that a long arm doesn't make it stretch.
#include "solver/rows.h"

#define JOINT_STIFFNESS 0.25f // Of the substeps' rate. At twice that, a chain never comes to rest.
#define JOINT_DAMPING 10.0f
enum { MOTOR_ROW = 6, LOWER_ROW, UPPER_ROW }; // The block's rows come first.

typedef struct {
    SolverRow rows[JOINT_ROWS];
    float errors[JOINT_ROWS];
    int held; // How many rows the block has.
} JointRows;

float hinge_angle(versors frame_a, versors frame_b)
{
    const versors turn = glms_quat_mul(glms_quat_conjugate(frame_b), frame_a);
    return 2 * atan2f(turn.w < 0 ? -turn.z : turn.z, fabsf(turn.w));
}

static SolverRow turning_row(const SolverBody *a, const SolverBody *b, vec3s axis)
{
    const vec3s back = glms_vec3_negate(axis);
    SolverRow row = {.spin_a = glms_vec4(axis, 0),
                     glms_vec4(back, 0),
                     glms_vec4(solver_spin_from(a, axis), 0),
                     glms_vec4(solver_spin_from(b, back), 0)};
    row_set_mass(&row);
    return row;
}

// Gaussian elimination: turns the speeds to undo into impulses. A row that nothing can move along,
// as in 2D or for a body that doesn't turn, gets none.
static void solve_block(const SolverRow *rows, int count, float *values)
{
    float matrix[MOTOR_ROW][MOTOR_ROW] = {0};
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < count; k++) {
            matrix[i][k] = row_coupling(&rows[i], &rows[k]);
        }
    }
    for (int i = 0; i < count; i++) {
        matrix[i][i] = matrix[i][i] * rows[i].mass > 1e-6f ? 1 / matrix[i][i] : 0;
        for (int k = i + 1; k < count; k++) {
            const float share = matrix[k][i] * matrix[i][i];
            for (int column = i + 1; column < count; column++) {
                matrix[k][column] -= share * matrix[i][column];
            }
            values[k] -= share * values[i];
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        for (int k = i + 1; k < count; k++) {
            values[i] -= matrix[i][k] * values[k];
        }
        values[i] *= matrix[i][i];
    }
}

// A row that turns a hinge, with the pushes mixed in that keep it on its pin meanwhile. Without
// them a motor or a limit would feel only the inertia about the body's own center.
static SolverRow swinging_row(const JointRows *made, const SolverBody *a, const SolverBody *b,
                              vec3s pin)
{
    SolverRow row = turning_row(a, b, pin);
    float shares[MOTOR_ROW] = {0};
    for (int i = 0; i < made->held; i++) {
        shares[i] = -row_coupling(&made->rows[i], &row);
    }
    solve_block(made->rows, made->held, shares);
    for (int i = 0; i < made->held; i++) {
        const SolverRow *held = &made->rows[i];
        row.linear = vec4_along(row.linear, held->linear, shares[i]);
        row.spin_a = vec4_along(row.spin_a, held->spin_a, shares[i]);
        row.spin_b = vec4_along(row.spin_b, held->spin_b, shares[i]);
        row.turn_a = vec4_along(row.turn_a, held->turn_a, shares[i]);
        row.turn_b = vec4_along(row.turn_b, held->turn_b, shares[i]);
    }
    row.yield_a = a->inverse_mass;
    row.yield_b = b->inverse_mass;
    row_set_mass(&row);
    return row;
}

static void add_turning_rows(JointRows *made, const SolverJoint *joint, const SolverBody *a,
                             const SolverBody *b)
{
    const versors frame_a = glms_quat_mul(a->turn, joint->frame_a);
    const versors frame_b = glms_quat_mul(b->turn, joint->frame_b);
    const mat4s axes = matrix_from(VEC3(0), frame_b, VEC3(1, 1, 1));
    const vec3s pin = matrix_column(&axes, 2);
    const vec3s tilt = glms_vec3_cross(pin, glms_quat_rotatev(frame_a, VEC3(0, 0, 1)));
    const float angle = hinge_angle(frame_a, frame_b);
    for (int i = 0; i < 2; i++) {
        made->rows[made->held] = turning_row(a, b, matrix_column(&axes, i));
        made->errors[made->held++] = glms_vec3_dot(tilt, matrix_column(&axes, i));
    }
    if (joint->kind == HOLD_WELD) {
        made->rows[made->held] = turning_row(a, b, pin);
        made->errors[made->held++] = angle;
        return;
    }
    if (joint->motor_torque > 0) {
        made->rows[MOTOR_ROW] = swinging_row(made, a, b, pin);
    }
    if (joint->lower <
        joint->upper) { // Measured from the middle, so that it wraps on the far side.
        const float half = (joint->upper - joint->lower) / 2;
        const float off = remainderf(angle - joint->lower - half, 2 * GLM_PIf);
        made->rows[LOWER_ROW] = swinging_row(made, a, b, pin);
        made->rows[UPPER_ROW] = swinging_row(made, a, b, glms_vec3_negate(pin));
        made->errors[LOWER_ROW] = half + off;
        made->errors[UPPER_ROW] = half - off;
    }
}

// A row that the joint doesn't use has no mass.
static JointRows rows_of(const Solver *solver, const SolverJoint *joint)
{
    const SolverBody *a = &solver->bodies[joint->a];
    const SolverBody *b = &solver->bodies[joint->b];
    const vec3s arm_a = glms_quat_rotatev(a->turn, joint->arm_a);
    const vec3s arm_b = glms_quat_rotatev(b->turn, joint->arm_b);
    const vec4s moved =
        glms_vec4_sub(solver->motions[joint->a].moved, solver->motions[joint->b].moved);
    vec3s apart = glms_vec3_add(
        glms_vec3_add(glms_vec3_sub(a->center, b->center), glms_vec3_sub(arm_a, arm_b)),
        glms_vec3(moved));
    apart.z = joint->flat ? 0 : apart.z;
    JointRows made = {0};
    if (joint->kind == HOLD_DISTANCE || joint->kind == HOLD_SPRING) { // It pulls `a` in.
        const int row = joint->slack ? UPPER_ROW : made.held++;
        row_at_point(&made.rows[row], a, b, vec3_direction(glms_vec3_negate(apart)), arm_a, arm_b);
        made.errors[row] = joint->length - glms_vec3_norm(apart);
    } else {
        for (; made.held < 3; made.held++) {
            vec3s axis = {0};
            axis.raw[made.held] = 1;
            row_at_point(&made.rows[made.held], a, b, axis, arm_a, arm_b);
            made.errors[made.held] = apart.raw[made.held];
        }
        add_turning_rows(&made, joint, a, b);
    }
    for (int i = 0; i < JOINT_ROWS; i++) {
        made.rows[i].impulse = made.rows[i].mass > 0 ? joint->impulses[i] : 0;
    }
    return made;
}

void joint_warm_start(Solver *solver, SolverJoint *joint)
{
    const JointRows made = rows_of(solver, joint);
    for (int i = 0; i < JOINT_ROWS; i++) {
        row_push(&made.rows[i], &solver->motions[joint->a], &solver->motions[joint->b],
                 made.rows[i].impulse);
    }
}

// Its stiffness suits the mass of `a`, or else of `b`, whatever the two weigh together.
static Softness spring_softness(const SolverJoint *joint, const JointRows *made, float seconds)
{
    const SolverRow *row = &made->rows[joint->slack ? UPPER_ROW : 0];
    const float ratio = row->mass * (row->yield_a > 0 ? row->yield_a : row->yield_b);
    const float scale = ratio > 0 ? 1 / sqrtf(ratio) : 1;
    return softness_of(joint->hertz * scale, joint->damping * scale, seconds);
}

bool joint_solve(Solver *solver, SolverJoint *joint, float seconds, bool pushes)
{
    if (joint->kind == HOLD_SPRING && !pushes) {
        return false; // Its push is real, and stays.
    }
    SolverMotion *a = &solver->motions[joint->a];
    SolverMotion *b = &solver->motions[joint->b];
    const vec4s before = glms_vec4_sub(a->velocity, b->velocity);
    JointRows made = rows_of(solver, joint);
    const Softness soft = joint->kind == HOLD_SPRING ? spring_softness(joint, &made, seconds)
                          : pushes ? softness_of(JOINT_STIFFNESS / seconds, JOINT_DAMPING, seconds)
                                   : (Softness){0};
    SolverRow *motor = &made.rows[MOTOR_ROW];
    const float most = joint->motor_torque * seconds;
    const float drive = glm_clamp(
        motor->impulse + motor->mass * (joint->motor_speed - row_speed(motor, a, b)), -most, most);
    row_push(motor, a, b, drive - motor->impulse);
    motor->impulse = drive;
    for (int i = LOWER_ROW; i <= UPPER_ROW; i++) {
        row_keep_apart(&made.rows[i], a, b, made.errors[i], 1 / seconds, soft, INFINITY);
    }

    float impulses[MOTOR_ROW] = {0};
    for (int i = 0; i < made.held; i++) {
        impulses[i] = row_speed(&made.rows[i], a, b) + soft.rate * made.errors[i];
    }
    solve_block(made.rows, made.held, impulses);
    for (int i = 0; i < made.held; i++) {
        const float change = (soft.give - 1) * impulses[i] - soft.give * made.rows[i].impulse;
        row_push(&made.rows[i], a, b, change);
        made.rows[i].impulse += change;
    }
    for (int i = 0; i < JOINT_ROWS; i++) {
        joint->impulses[i] = made.rows[i].impulse;
    }
    return glms_vec3_distance(glms_vec3(glms_vec4_sub(a->velocity, b->velocity)),
                              glms_vec3(before)) > joint->shock_speed;
}
