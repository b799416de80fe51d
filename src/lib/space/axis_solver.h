// The contact solver for rigid bodies, which move along one axis at a time. It keeps bodies on a
// line from passing through each other. It solves either for distances or for speeds.
#pragma once

#include "base/sort.h"

typedef struct {
    // How far or how fast it moves: first as wanted, and then as solved. With a float, a long fall
    // would go through the floor.
    double value;
    double least;       // At most 0. The solver narrows both limits to suit the body's contacts.
    double most;        // At least 0.
    float inverse_mass; // With 0, nothing changes its value.
} AxisBody;

// The value of the body `low` may exceed that of `high` by `slack` at most.
typedef struct {
    int low, high;
    float place; // Where `low` is. Of two bodies in one place, the earlier must be `low`.
    double slack;
} AxisContact;

// Puts the contacts in the order that axis_solve() needs: from the lowest up.
void axis_sort_contacts(AxisContact *contacts, int count, SortBuffers *buffers);

// Changes the values to satisfy the contacts, and a lighter body's by more. If not all can be
// satisfied, it ignores a contact with a kinematic body, or takes a negative slack as 0. So nothing
// is ever squeezed through a static body.
void axis_solve(AxisBody *bodies, int body_count, const AxisContact *contacts, int contact_count);
