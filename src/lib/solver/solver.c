#include "solver/rows.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define CONTACT_STIFFNESS 0.1875f // Of the substeps' rate, so 45 hertz. From 0.25 up, stacks shake.
#define CONTACT_DAMPING 10.0f // Far above 1, so that bodies which overlap part without a spring.
#define RIGID_RECOVERY 0.1f   // The share of an overlap that a rigid contact undoes in a substep.
enum { SPARE_SOLVES = 2000 }; // Shocks that a solve may pass on, besides four for each contact.
enum { MOST_PASSES = 40, BOUNCE_PASSES = 8 };

// Neighbours in the list share a body, so each would wait for the last. This takes turns among four
// parts of the list, which the processor can then work on at once.
#define EACH_CONTACT(solver, i)                                                                 \
    for (int count = (solver)->contacts_count, part = (count + 3) / 4, first = 0; first < part; \
         first++)                                                                               \
        for (int i = first; i < count; i += part)

Softness softness_of(float hertz, float damping_ratio, float seconds)
{
    const float omega = 2 * GLM_PIf * hertz;
    const float damped = 2 * damping_ratio + seconds * omega;
    const float stiffness = seconds * omega * damped;
    return (Softness){damped > 0 ? omega / damped : 0, 1 / (1 + stiffness)};
}

Softness contact_softness(int points, bool turns, float seconds)
{
    const float substep = seconds / SUBSTEPS;
    if (!turns) {
        return (Softness){RIGID_RECOVERY / substep};
    }
    // More than four points share the stiffness of four, or together they would shake.
    const Softness one = softness_of(CONTACT_STIFFNESS / substep, CONTACT_DAMPING, substep);
    return (Softness){one.rate, 1 / (1 + (1 / one.give - 1) * 4 / (float)MAX(points, 4))};
}

void solver_free(Solver *solver)
{
    free(solver->bodies);
    free(solver->motions);
    free(solver->contacts);
    free(solver->rows);
    free(solver->joints);
    free(solver->passes);
}

static void accelerate(Solver *solver, float seconds)
{
    for (int i = 0; i < solver->bodies_count; i++) {
        const SolverBody *body = &solver->bodies[i];
        SolverMotion *motion = &solver->motions[i];
        motion->velocity =
            glms_vec4_scale(vec4_along(motion->velocity, body->acceleration, seconds),
                            1 / (1 + seconds * body->drag));
        motion->spin = glms_vec4_scale(vec4_along(motion->spin, body->spin_acceleration, seconds),
                                       1 / (1 + seconds * body->spin_drag));
    }
}

static void advance_bodies(Solver *solver, float seconds)
{
    for (int i = 0; i < solver->bodies_count; i++) {
        SolverMotion *motion = &solver->motions[i];
        motion->moved = vec4_along(motion->moved, motion->velocity, seconds);
        motion->turned = vec4_along(motion->turned, motion->spin, seconds);
        const vec3s half = glms_vec3_scale(glms_vec3(motion->spin), seconds / 2);
        const float squared = glms_vec3_norm2(half);
        if (squared > 0) { // W is the half angle's cotangent times itself, to the second order.
            const versors turn = {half.x, half.y, half.z, 1 - squared / 3};
            solver->bodies[i].turn =
                glms_quat_normalize(glms_quat_mul(turn, solver->bodies[i].turn));
        }
    }
}

static void warm_start(Solver *solver)
{
    for (int i = 0; i < solver->joints_count; i++) {
        joint_warm_start(solver, &solver->joints[i]);
    }
    EACH_CONTACT (solver, i) {
        const SolverContact *contact = &solver->contacts[i];
        const SolverRow *rows = &solver->rows[contact->first_row];
        for (int k = 0; k < contact->rows; k++) {
            row_push(&rows[k], &solver->motions[contact->a], &solver->motions[contact->b],
                     rows[k].impulse);
        }
    }
}

// Coulomb's friction: the two directions together can't exceed `limit`.
ALWAYS_INLINE void rub(SolverRow *rows, int count, SolverMotion *a, SolverMotion *b, float limit)
{
    float first = rows[0].impulse - rows[0].mass * row_speed(&rows[0], a, b);
    if (count == 1) {
        first = MAX(first, -limit);
        first = MIN(first, limit);
    } else {
        float second = rows[1].impulse - rows[1].mass * row_speed(&rows[1], a, b);
        const float squared = first * first + second * second;
        const float scale = squared > limit * limit ? limit / sqrtf(squared) : 1;
        first *= scale;
        second *= scale;
        row_push(&rows[1], a, b, second - rows[1].impulse);
        rows[1].impulse = second;
    }
    row_push(&rows[0], a, b, first - rows[0].impulse);
    rows[0].impulse = first;
}

// Returns whether it changed their speed by so much that their other contacts should be solved
// again.
ALWAYS_INLINE bool solve_contact(Solver *solver, SolverContact *contact, float per_second,
                                 bool pushes, int pass)
{
    SolverRow *rows = &solver->rows[contact->first_row];
    SolverMotion *a = &solver->motions[contact->a];
    SolverMotion *b = &solver->motions[contact->b];
    if (!pushes) {
        contact->gap = contact_gap(solver, contact);
        contact->total -= pass ? rows->impulse : 0;
    }
    const float before = rows->impulse;
    row_keep_apart(rows, a, b, contact->gap, per_second, pushes ? contact->soft : (Softness){0},
                   contact->push_speed);
    if (!pushes && contact->rows > 1) { // Friction is steadier if it is left out of the push.
        rub(rows + 1, contact->rows - 1, a, b,
            contact->friction * MIN(rows->impulse, contact->most_load));
    }
    contact->total += pushes ? 0 : rows->impulse;
    return fabsf(rows->impulse - before) > rows->mass * contact->shock_speed;
}

static int solve_again(Solver *solver, int a, int b, int pass)
{
    solver->passes[a] = solver->bodies[a].inverse_mass > 0 ? (uint8_t)(pass + 1) : 0;
    solver->passes[b] = solver->bodies[b].inverse_mass > 0 ? (uint8_t)(pass + 1) : 0;
    return pass + 1;
}

// With `pushes` it parts bodies that overlap. Without, it takes that push out of their velocities
// again. A hard hit needs many passes to travel through a pile, but only among the bodies that it
// shakes.
ALWAYS_INLINE void solve(Solver *solver, float seconds, bool pushes)
{
    const float per_second = 1 / seconds;
    int budget = SPARE_SOLVES + 4 * solver->contacts_count;
    uint8_t *passes = solver->passes; // The last that each body needs.
    memset(passes, 0, (size_t)solver->bodies_count);
    for (int pass = 0, last = 0; pass <= MIN(last, MOST_PASSES) && budget > 0; pass++) {
        for (int i = 0; i < solver->joints_count; i++) {
            SolverJoint *joint = &solver->joints[i];
            if (MAX(passes[joint->a], passes[joint->b]) >= pass &&
                joint_solve(solver, joint, seconds, pushes)) {
                last = solve_again(solver, joint->a, joint->b, pass);
            }
        }
        EACH_CONTACT (solver, i) {
            SolverContact *contact = &solver->contacts[i];
            if (MAX(passes[contact->a], passes[contact->b]) >= pass &&
                solve_contact(solver, contact, per_second, pushes, pass)) {
                budget--;
                last = solve_again(solver, contact->a, contact->b, pass);
            }
        }
    }
}

void solver_step(Solver *solver, float seconds)
{
    const float substep = seconds / SUBSTEPS;
    solver->passes =
        memory_reserve(solver->passes, &solver->passes_capacity, solver->bodies_count, 1);
    for (int i = 0; i < solver->contacts_count; i++) {
        solver->contacts[i].gap = solver->contacts[i].start_gap;
        solver->contacts[i].total = 0;
    }
    for (int i = 0; i < SUBSTEPS; i++) {
        accelerate(solver, substep);
        warm_start(solver);
        solve(solver, substep, true);
        advance_bodies(solver, substep);
        solve(solver, substep, false);
    }
}

void solver_bounce(Solver *solver, float seconds)
{
    bool any = false;
    for (int i = 0; i < solver->contacts_count; i++) {
        SolverContact *contact = &solver->contacts[i];
        contact->bounce_speed = contact->total > 0 ? contact->bounce_speed : 0;
        solver->rows[contact->first_row].impulse = 0;
        if (contact->bounce_speed > 0) {
            solver->bodies[contact->a].bounces = any = true;
            solver->bodies[contact->b].bounces |= solver->bodies[contact->b].inverse_mass > 0;
        }
    }
    // What a bouncing body leans on must hold too, or it would take the bounce for itself.
    for (int pass = 0; pass < BOUNCE_PASSES && any; pass++) {
        for (int i = 0; i < solver->contacts_count; i++) {
            SolverContact *contact = &solver->contacts[i];
            if (solver->bodies[contact->a].bounces || solver->bodies[contact->b].bounces) {
                SolverRow *row = &solver->rows[contact->first_row];
                const float gap =
                    contact->bounce_speed > 0 ? -contact->bounce_speed : MAX(contact->gap, 0);
                contact->total -= row->impulse;
                row_keep_apart(row, &solver->motions[contact->a], &solver->motions[contact->b], gap,
                               1 / seconds, (Softness){1}, INFINITY);
                contact->total += row->impulse;
            }
        }
    }
}
