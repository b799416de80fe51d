#include "solver/rows.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SPARE_SOLVES = 2000 }; // Shocks that a solve may pass on, besides four for each contact.
enum { MOST_PASSES = 40, BOUNCE_PASSES = 8 };

void solver_free(Solver *solver)
{
    free(solver->bodies);
    free(solver->motions);
    free(solver->contacts);
    free(solver->rows);
    free(solver->joints);
    free(solver->passes);
    free(solver->turns);
    free(solver->batches);
    sort_buffers_free(&solver->sort);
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

// Only joints look at a body's `turn` before the step ends, so only they need it of length 1.
static void advance_bodies(Solver *solver, float seconds, bool is_last)
{
    for (int i = 0; i < solver->bodies_count; i++) {
        SolverMotion *motion = &solver->motions[i];
        motion->moved = vec4_along(motion->moved, motion->velocity, seconds);
        motion->turned = vec4_along(motion->turned, motion->spin, seconds);
        const vec3s half = glms_vec3_scale(glms_vec3(motion->spin), seconds / 2);
        const float squared = glms_vec3_norm2(half);
        if (squared > 0) { // W is the half angle's cotangent times itself, to the second order.
            const versors turn = {half.x, half.y, half.z, 1 - squared / 3};
            const versors sum = glms_quat_mul(turn, solver->bodies[i].turn);
            solver->bodies[i].turn =
                is_last || solver->joints_count ? glms_quat_normalize(sum) : sum;
        }
    }
}

void solver_note_shock(Solver *solver, int a, int b, int pass)
{
    solver->passes[a] = solver->bodies[a].inverse_mass > 0 ? (uint8_t)(pass + 1) : 0;
    solver->passes[b] = solver->bodies[b].inverse_mass > 0 ? (uint8_t)(pass + 1) : 0;
}

// With `pushes` it parts bodies that overlap. Without, it takes that push out of their velocities
// again. A hard hit needs many passes to travel through a pile, but only among the bodies that it
// shakes.
static void solve(Solver *solver, float seconds, bool pushes)
{
    int budget = SPARE_SOLVES + 4 * solver->contacts_count;
    const uint8_t *passes = memset(solver->passes, 0, (size_t)solver->bodies_count);
    bool shaken = true;
    for (int pass = 0; pass <= MOST_PASSES && shaken && budget > 0; pass++) {
        shaken = false;
        for (int i = 0; i < solver->joints_count; i++) {
            SolverJoint *joint = &solver->joints[i];
            if (MAX(passes[joint->a], passes[joint->b]) >= pass &&
                joint_solve(solver, joint, seconds, pushes)) {
                solver_note_shock(solver, joint->a, joint->b, pass);
                shaken = true;
            }
        }
        const int shocks = batches_solve(solver, seconds, pushes, pass);
        budget -= shocks;
        shaken |= shocks > 0;
    }
}

void solver_step(Solver *solver, float seconds)
{
    const float substep = seconds / SUBSTEPS;
    solver->passes =
        memory_reserve(solver->passes, &solver->passes_capacity, solver->bodies_count, 1);
    batches_make(solver);
    for (int i = 0; i < SUBSTEPS; i++) {
        accelerate(solver, substep);
        for (int k = 0; k < solver->joints_count; k++) {
            joint_warm_start(solver, &solver->joints[k]);
        }
        batches_warm_start(solver);
        solve(solver, substep, true);
        advance_bodies(solver, substep, i == SUBSTEPS - 1);
        solve(solver, substep, false);
    }
    batches_finish(solver);
}

// A row may count a body as heavier than it is, to hold up what is on it. If a bounce throws that
// body at its load, it must have its real mass again, or it would throw the load too.
static void unbrace_if_thrown(const Solver *solver, const SolverContact *contact, SolverRow *row)
{
    const SolverBody *a = &solver->bodies[contact->a];
    const SolverBody *b = &solver->bodies[contact->b];
    const bool is_a = row->yield_a < a->inverse_mass;
    const float speed =
        glms_vec4_dot(solver->motions[is_a ? contact->a : contact->b].velocity, row->linear);
    if ((is_a || row->yield_b < b->inverse_mass) &&
        (is_a ? -speed : speed) > contact->shock_speed) {
        row->turn_a = glms_vec4(solver_spin_from(a, glms_vec3(row->spin_a)), 0);
        row->turn_b = glms_vec4(solver_spin_from(b, glms_vec3(row->spin_b)), 0);
        row_set_yield(row, a, b, 0);
        row_set_mass(row);
    }
}

static void bounce_contact(Solver *solver, SolverContact *contact, float seconds)
{
    SolverRow *row = &solver->rows[contact->first_row];
    SolverMotion *a = &solver->motions[contact->a];
    SolverMotion *b = &solver->motions[contact->b];
    unbrace_if_thrown(solver, contact, row);
    const float gap = contact->bounce_speed > 0 ? -contact->bounce_speed : MAX(contact->gap, 0);
    contact->total -= row->impulse;
    row_keep_apart(row, a, b, gap, 1 / seconds, (Softness){1}, INFINITY);
    contact->total += row->impulse;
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
                bounce_contact(solver, contact, seconds);
            }
        }
    }
}
