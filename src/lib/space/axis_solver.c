#include "space/axis_solver.h"

enum { MOST_ROUNDS = 24 }; // Enough for a row of about five bodies to share a push evenly.

void axis_sort_contacts(AxisContact *contacts, int count, SortBuffers *buffers)
{
    for (int i = 0; i < count; i++) {
        const uint64_t place = sort_key_of_float(contacts[i].place);
        sort_add_key(buffers, place << 32 | (uint32_t)contacts[i].low);
    }
    sort_in_place(buffers, contacts, sizeof(AxisContact));
}

static double within(const AxisBody *body, double value)
{
    return MAX(body->least, MIN(value, body->most));
}

static bool is_kinematic(const AxisBody *body)
{
    return body->inverse_mass == 0 && body->value != 0;
}

// Passes the limits from body to body, so that the floor also limits the top of a stack of any
// height. With `at_rest`, it uses only the limits that hold if nothing moves. Those can't conflict.
static void narrow_limits(AxisBody *bodies, const AxisContact *contacts, int count, bool at_rest)
{
    for (int i = 0; i < 2 * count; i++) {
        const bool upward = i < count;
        const AxisContact *contact = &contacts[upward ? i : 2 * count - 1 - i];
        AxisBody *low = &bodies[contact->low];
        AxisBody *high = &bodies[contact->high];
        if (at_rest && (is_kinematic(low) || is_kinematic(high))) {
            continue;
        }
        const double slack = at_rest ? MAX(contact->slack, 0) : contact->slack;
        if (upward) {
            high->least = within(high, low->least - slack);
        } else {
            low->most = within(low, high->most + slack);
        }
    }
}

// Applies an impulse at each contact that isn't satisfied. Returns whether there was one.
static bool apply_impulses(AxisBody *bodies, const AxisContact *contacts, int count, bool upward)
{
    bool changed = false;
    for (int i = 0; i < count; i++) {
        const AxisContact *contact = &contacts[upward ? i : count - 1 - i];
        AxisBody *low = &bodies[contact->low];
        AxisBody *high = &bodies[contact->high];
        const double excess = low->value - high->value - contact->slack;
        if (excess > 1e-7) {
            const double impulse = excess / (low->inverse_mass + high->inverse_mass);
            low->value = within(low, low->value - impulse * low->inverse_mass);
            high->value = within(high, high->value + impulse * high->inverse_mass);
            changed = true;
        }
    }
    return changed;
}

void axis_solve(AxisBody *bodies, int body_count, const AxisContact *contacts, int contact_count)
{
    for (int i = 0; i < body_count; i++) {
        if (bodies[i].inverse_mass == 0) {
            bodies[i].least = bodies[i].most = bodies[i].value;
        }
    }
    narrow_limits(bodies, contacts, contact_count, true);
    narrow_limits(bodies, contacts, contact_count, false);
    for (int i = 0; i < body_count; i++) {
        bodies[i].value = within(&bodies[i], bodies[i].value);
    }
    int round = 0;
    while (round < MOST_ROUNDS && apply_impulses(bodies, contacts, contact_count, round % 2)) {
        round++;
    }
    // The impulses leave a small error. It is corrected on the body that is higher on this axis.
    for (int i = 0; i < contact_count; i++) {
        const AxisContact *contact = &contacts[i];
        AxisBody *high = &bodies[contact->high];
        high->value = within(high, MAX(high->value, bodies[contact->low].value - contact->slack));
    }
}
