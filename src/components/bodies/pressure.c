// What happens where bodies are pressed harder than the solver can hold: the walls win, and a
// kinematic body goes in.
#include "step.h"

enum { MOST_PARTING_PASSES = 64, WALL_PASSES = 8 };

// Whether the other is kinematic, and the body isn't being walked into it.
static bool may_be_pressed(const BodyStep *step, const SolverContact *contact)
{
    const vec3s normal = glms_vec3(step->solver.rows[contact->first_row].linear);
    return step->list[contact->b].role == ROLE_KINEMATIC &&
           glms_vec3_dot(step->list[contact->a].nudge, normal) >= 0;
}

// Moves the two back, if they came closer than they may. Returns whether it did.
static bool part(BodyStep *step, int index)
{
    const SolverContact *contact = &step->solver.contacts[index];
    const SolverRow *row = &step->solver.rows[contact->first_row];
    SolverMotion *a = &step->solver.motions[contact->a];
    SolverMotion *b = &step->solver.motions[contact->b];
    const StepBody *body = &step->list[contact->a];
    const vec3s normal = glms_vec3(row->linear);
    const float excess = glms_vec3_dot(glms_vec3(glms_vec4_sub(b->moved, a->moved)), normal) -
                         step->contacts[index].clearance;
    if (!(excess > body->skin / 4) || may_be_pressed(step, contact)) {
        return false;
    }
    // Each that can move goes half the way. By their masses, a light one would never get a heavy
    // one off it.
    const float share = row->yield_b == 0 ? 1 : row->yield_a == 0 ? 0 : 0.5f;
    a->moved = vec4_along(a->moved, row->linear, excess * share);
    b->moved = vec4_along(b->moved, row->linear, excess * (share - 1));
    if (!contact->b) {
        a->velocity = vec4_along(a->velocity, row->linear,
                                 at_least(-glms_vec3_dot(glms_vec3(a->velocity), normal), 0));
    }
    return true;
}

// Returns whether all are apart.
static bool part_all(BodyStep *step, int passes, bool walls_only)
{
    bool any = true;
    for (int pass = 0; pass < passes && any; pass++) {
        any = false;
        for (int i = 0; i < step->contacts_count; i++) {
            any |= !(walls_only && step->solver.contacts[i].b) && part(step, i);
        }
    }
    return !any;
}

// A contact holds only at its points, and only as well as the solver could manage. So a body might
// sink in, or pivot through. This is the last word, and in it the walls have the last word.
void bodies_hold_walls(BodyStep *step)
{
    if (!part_all(step, MOST_PARTING_PASSES, false)) {
        part_all(step, WALL_PASSES, true);
    }
}

// A body that is deep in a kinematic one, and goes deeper still, has nowhere to go.
void bodies_find_crushed(BodyStep *step)
{
    Solver *solver = &step->solver;
    bool any = false;
    for (int i = 0; i < solver->contacts_count; i++) {
        const SolverContact *contact = &solver->contacts[i];
        StepBody *body = &step->list[contact->a];
        if (may_be_pressed(step, contact) && !body->crusher &&
            contact->start_gap < -SUNKEN_SHARE * body->thickness &&
            contact_gap(solver, contact) < contact->start_gap) {
            body->crusher = step->list[contact->b].e;
            any = true;
        }
    }
    if (!any) {
        return;
    }
    // The impulses that held it are huge, and would fling it once the press gives way.
    bodies_find_islands(step);
    for (int i = 1; i < step->list_count; i++) {
        step->list[bodies_island(step, i)].has_crushed |= step->list[i].crusher != 0;
    }
    for (int i = 0; i < solver->contacts_count; i++) {
        if (step->list[bodies_island(step, solver->contacts[i].a)].has_crushed) {
            solver->rows[solver->contacts[i].first_row].impulse = 0;
        }
    }
}
