// Moves rigid bodies through one tick, and keeps their contacts and joints. It is a sub-stepped
// solver of soft constraints, with warm starting: each substep solves once to push bodies apart,
// moves them, and solves again to take that push out of their velocities. 2D is 3D with fewer rows.
#pragma once

#include "base/sort.h"
#include "physics/geometry.h"

enum { SUBSTEPS = 4 };

typedef struct {
    vec4s velocity, spin; // Radians a second. W is 0: it is there so that each fills a register.
    vec4s moved, turned;  // So far in this tick.
} SolverMotion;

typedef struct {
    vec3s center; // Of mass, at the start of the tick.
    versors turn; // So far in this tick.
    vec4s acceleration, spin_acceleration;
    float drag, spin_drag;    // Per second.
    float inverse_mass;       // 0 if nothing can push it.
    vec3s inverse_inertia[3]; // In the world's axes.
    int level;                // This and the next are for the solver's own use.
    bool bounces;
} SolverBody;

// One direction in which two bodies are held: a row of the Jacobian.
typedef struct {
    vec4s linear;           // For `a`. It is the opposite for `b`.
    vec4s spin_a, spin_b;   // What each one's spin adds to the speed along the row.
    vec4s turn_a, turn_b;   // What an impulse of 1 adds to each one's spin.
    float yield_a, yield_b; // The same for their velocities: the inverse masses.
    float mass;
    float impulse; // In one substep.
} SolverRow;

// How a constraint gives way, like a damped spring.
typedef struct {
    float rate; // Speed for each unit of error.
    float give; // The share of its impulse that it lets go in each solve. 0 is rigid.
} Softness;

static inline Softness softness_of(float hertz, float damping_ratio, float seconds)
{
    const float omega = 2 * GLM_PIf * hertz;
    const float damped = 2 * damping_ratio + seconds * omega;
    const float stiffness = seconds * omega * damped;
    return (Softness){damped > 0 ? omega / damped : 0, 1 / (1 + stiffness)};
}

// One point where two bodies touch, or soon may.
typedef struct {
    int a, b;
    int rows; // The normal's, and then one for friction in 2D or two in 3D.
    int first_row;
    float start_gap; // Along the normal, at the start of the tick. Below 0 they overlap.
    float gap;
    float friction;
    float most_load;    // Friction counts only so much of the normal impulse of a substep.
    float push_speed;   // The fastest that it parts two that overlap.
    float shock_speed;  // A change of speed that is worth another pass.
    float bounce_speed; // At which they part at the end of the tick, if they have met.
    float total;        // The normal impulse of the whole tick.
    Softness soft;
    bool flat; // Both move only in the XY plane.
} SolverContact;

typedef enum { HOLD_DISTANCE, HOLD_SPRING, HOLD_HINGE, HOLD_WELD } SolverJointKind;
enum { JOINT_ROWS = 9 };

// Its vectors are in the world's axes, and turn with the bodies.
typedef struct {
    SolverJointKind kind;
    int a, b;
    vec3s arm_a, arm_b;       // From each center to its anchor.
    versors frame_a, frame_b; // They are equal at rest. A hinge turns about their Z.
    float length;
    bool slack;
    float hertz, damping;
    float lower, upper;              // Radians. There are no limits unless `lower` is less.
    float motor_speed, motor_torque; // Radians a second.
    bool flat;
    float shock_speed;          // As for a contact.
    int id;                     // The caller's own.
    float impulses[JOINT_ROWS]; // Of one substep. Give it the last tick's.
} SolverJoint;

// A contact's place in the order of solving. No two of one level move the same body.
typedef struct {
    int contact, level;
} SolverTurn;

typedef struct SolverBatch SolverBatch;

typedef struct {
    SolverBody *bodies;
    int bodies_count, bodies_capacity;
    SolverMotion *motions; // One for each body.
    int motions_count, motions_capacity;
    SolverContact *contacts;
    int contacts_count, contacts_capacity;
    SolverRow *rows;
    int rows_count, rows_capacity;
    SolverJoint *joints;
    int joints_count, joints_capacity;
    uint8_t *passes; // The last that each body needs.
    int passes_capacity;
    SolverTurn *turns;
    int turns_count, turns_capacity;
    SolverBatch *batches;
    int batches_count, batches_capacity;
    SortBuffers sort;
} Solver;

// Each step moves the bodies on from their `motions` and `turn`.
void solver_step(Solver *solver, float seconds);

// Then this gives the contacts that met their `bounce_speed`. It overwrites the rows' impulses.
void solver_bounce(Solver *solver, float seconds);

void solver_free(Solver *solver);

// What an impulse about its center adds to a body's spin.
static inline vec3s solver_spin_from(const SolverBody *body, vec3s twist)
{
    const vec3s *inverse = body->inverse_inertia;
    return vec3_along(vec3_along(glms_vec3_scale(inverse[0], twist.x), inverse[1], twist.y),
                      inverse[2], twist.z);
}

// Has the next pass solve these two bodies' contacts and joints again.
void solver_note_shock(Solver *solver, int a, int b, int pass);

// batches.c. Between the first and the last, it has the contacts' impulses, gaps and totals.
void batches_make(Solver *solver);
void batches_warm_start(Solver *solver);
int batches_solve(Solver *solver, float seconds, bool pushes, int pass); // Counts the shocks.
void batches_finish(Solver *solver);

// joints.c
void joint_warm_start(Solver *solver, SolverJoint *joint);
// Returns whether it changed their speed by more than its `shock_speed`.
bool joint_solve(Solver *solver, SolverJoint *joint, float seconds, bool pushes);

// How far one frame is turned about its Z from another, in radians from -pi to pi.
float hinge_angle(versors frame_a, versors frame_b);
