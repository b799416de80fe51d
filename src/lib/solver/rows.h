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
    b->velocity = glms_vec4_sub(b->velocity, glms_vec4_scale(row->linear, impulse * row->yield_b));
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

ALWAYS_INLINE void row_set_yield(SolverRow *row, const SolverBody *a, const SolverBody *b,
                                 float yield)
{
    row->yield_a = a->inverse_mass;
    row->yield_b = b->inverse_mass;
    row->mass = yield > 0 ? 1 / yield : 0;
    row->impulse = 0;
}

// Fills in the row for a direction at a point, which is `arm_a` and `arm_b` from the two centers.
// It goes a number at a time: to load a whole vec4s that was only just written would stall.
ALWAYS_INLINE void row_at_point(SolverRow *row, const SolverBody *a, const SolverBody *b,
                                vec3s direction, vec3s arm_a, vec3s arm_b)
{
    const vec3s spin_a = glms_vec3_cross(arm_a, direction);
    const vec3s spin_b = glms_vec3_cross(direction, arm_b);
    const vec3s turn_a = solver_spin_from(a, spin_a);
    const vec3s turn_b = solver_spin_from(b, spin_b);
    const float yield = a->inverse_mass + b->inverse_mass + glms_vec3_dot(spin_a, turn_a) +
                        glms_vec3_dot(spin_b, turn_b);
    row->linear = (vec4s){direction.x, direction.y, direction.z};
    row->spin_a = (vec4s){spin_a.x, spin_a.y, spin_a.z};
    row->spin_b = (vec4s){spin_b.x, spin_b.y, spin_b.z};
    row->turn_a = (vec4s){turn_a.x, turn_a.y, turn_a.z};
    row->turn_b = (vec4s){turn_b.x, turn_b.y, turn_b.z};
    row_set_yield(row, a, b, yield);
}

// The same with fewer sums, for bodies that move only in the XY plane.
ALWAYS_INLINE void row_in_plane(SolverRow *row, const SolverBody *a, const SolverBody *b,
                                vec3s direction, vec3s arm_a, vec3s arm_b)
{
    const float spin_a = arm_a.x * direction.y - arm_a.y * direction.x;
    const float spin_b = direction.x * arm_b.y - direction.y * arm_b.x;
    const float turn_a = a->inverse_inertia[2].z * spin_a;
    const float turn_b = b->inverse_inertia[2].z * spin_b;
    const float yield = a->inverse_mass + b->inverse_mass + spin_a * turn_a + spin_b * turn_b;
    row->linear = (vec4s){direction.x, direction.y};
    row->spin_a = (vec4s){0, 0, spin_a};
    row->spin_b = (vec4s){0, 0, spin_b};
    row->turn_a = (vec4s){0, 0, turn_a};
    row->turn_b = (vec4s){0, 0, turn_b};
    row_set_yield(row, a, b, yield);
}

// MAX(value, 0) would be a branch, which a pile of bodies takes at random.
ALWAYS_INLINE float positive_part(float value)
{
    return (value + fabsf(value)) / 2;
}

// Solves a row that can only push, such as a contact or a limit. While there is a gap, it lets the
// bodies close just that much in a substep: it is speculative.
ALWAYS_INLINE void row_keep_apart(SolverRow *row, SolverMotion *a, SolverMotion *b, float gap,
                                  float per_second, Softness soft, float push_speed)
{
    const float room = positive_part(gap);
    const float push = (gap - room) * soft.rate;
    const float bias = room * per_second + MAX(push, -push_speed);
    const float give = soft.give * (0.5f - copysignf(0.5f, gap));
    const float impulse =
        positive_part((1 - give) * (row->impulse - row->mass * (row_speed(row, a, b) + bias)));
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
