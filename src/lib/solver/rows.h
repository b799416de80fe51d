// The two sums that the solver spends its time on.
#pragma once

#include "solver/solver.h"

ALWAYS_INLINE vec4s vec4_along(vec4s from, vec4s direction, float distance)
{
    return glms_vec4_add(from, glms_vec4_scale(direction, distance));
}

ALWAYS_INLINE float row_dot(const SolverRow *row, vec4s linear, vec4s spin_a, vec4s spin_b)
{
    const vec4s sum = glms_vec4_add(
        glms_vec4_mul(row->linear, linear),
        glms_vec4_add(glms_vec4_mul(row->spin_a, spin_a), glms_vec4_mul(row->spin_b, spin_b)));
    return sum.x + sum.y + sum.z;
}

// How fast `a` moves away from `b` along a row.
ALWAYS_INLINE float row_speed(const SolverRow *row, const SolverMotion *a, const SolverMotion *b)
{
    return row_dot(row, glms_vec4_sub(a->velocity, b->velocity), a->spin, b->spin);
}

ALWAYS_INLINE void row_push(const SolverRow *row, SolverMotion *a, SolverMotion *b, float impulse)
{
    a->velocity = vec4_along(a->velocity, row->linear, impulse * row->yield_a);
    b->velocity = vec4_along(b->velocity, row->linear, -impulse * row->yield_b);
    a->spin = vec4_along(a->spin, row->turn_a, impulse);
    b->spin = vec4_along(b->spin, row->turn_b, impulse);
}

// How much an impulse of 1 along one row changes the speed along another.
ALWAYS_INLINE float row_coupling(const SolverRow *row, const SolverRow *pushed)
{
    return row_dot(row, glms_vec4_scale(pushed->linear, pushed->yield_a + pushed->yield_b),
                   pushed->turn_a, pushed->turn_b);
}

ALWAYS_INLINE void row_set_mass(SolverRow *row)
{
    const float yield = row_coupling(row, row);
    row->mass = yield > 0 ? 1 / yield : 0;
}

// Solves a row that can only push, such as a contact or a limit. While there is a gap, it lets the
// bodies close just that much in a substep: it is speculative.
ALWAYS_INLINE void row_keep_apart(SolverRow *row, SolverMotion *a, SolverMotion *b, float gap,
                                  float per_second, Softness soft, float push_speed)
{
    const bool apart = gap > 0;
    const float push = MAX(gap * soft.rate, -push_speed);
    const float bias = apart ? gap * per_second : push;
    const float change = row->mass * (apart ? 1 : soft.mass_scale) * (row_speed(row, a, b) + bias);
    const float wanted = row->impulse * (apart ? 1 : 1 - soft.impulse_scale) - change;
    const float impulse = MAX(wanted, 0);
    row_push(row, a, b, impulse - row->impulse);
    row->impulse = impulse;
}

// Along its normal, from how far its bodies have moved and turned.
ALWAYS_INLINE float contact_gap(const Solver *solver, const SolverContact *contact)
{
    const SolverMotion *a = &solver->motions[contact->a];
    const SolverMotion *b = &solver->motions[contact->b];
    return contact->start_gap + row_dot(&solver->rows[contact->first_row],
                                        glms_vec4_sub(a->moved, b->moved), a->turned, b->turned);
}
