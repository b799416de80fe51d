// Solves contacts four at a time, in batches that move no body twice. One contact is a long chain
// of sums that each wait for the last, so four take little longer.
#include "math/lanes.h"
#include "solver/rows.h"

#define MOST_FRICTION 1e6f // It stands in for INFINITY.

// A body can move in six ways. 2D needs only the first three: along X, along Y and about Z.
enum { FLAT_WAYS = 3, ALL_WAYS = 6 };

typedef struct {
    Lanes jacobian[2]; // What it adds to the speed along the row, for each of the two bodies.
    Lanes response[2]; // What an impulse of 1 adds to it.
} RowWay;

typedef struct {
    Lanes mass, impulse;
    RowWay ways[ALL_WAYS];
} BatchRow;

// How fast the two bodies go in one way, or how far they have gone.
typedef struct {
    Lanes of[2];
} Speed;

// SolverContact says what the members are. A lane with no contact holds body 0 to itself.
struct SolverBatch {
    int count, rows_count, ways;
    int contact[LANES], bodies[2][LANES];
    Lanes start_gap, gap, friction, most_load, push_speed, shock_speed, total, rate, give;
    BatchRow rows[3];
};

static const Lanes zero = {0};

// Sets the member `to` of each of `count` ways, from two vec4s of what each lane's pointer points
// at.
#define SET_WAYS(ways, count, to, pointers, linear, scale, spin)   \
    do {                                                           \
        (ways)[0].to = LANES_OF(pointers, linear.x) * (scale);     \
        (ways)[1].to = LANES_OF(pointers, linear.y) * (scale);     \
        (ways)[2].to = LANES_OF(pointers, spin.z);                 \
        if ((count) == ALL_WAYS) {                                 \
            (ways)[3].to = LANES_OF(pointers, linear.z) * (scale); \
            (ways)[4].to = LANES_OF(pointers, spin.x);             \
            (ways)[5].to = LANES_OF(pointers, spin.y);             \
        }                                                          \
    } while (0)

static void fill_batch(SolverBatch *batch, const Solver *solver)
{
    static const SolverContact no_contact = {.flat = true};
    static const SolverRow no_row = {0};
    const SolverContact *contacts[LANES];
    batch->rows_count = batch->ways = 0;
    for (int i = 0; i < LANES; i++) {
        contacts[i] = i < batch->count ? &solver->contacts[batch->contact[i]] : &no_contact;
        batch->bodies[0][i] = contacts[i]->a;
        batch->bodies[1][i] = contacts[i]->b;
        batch->rows_count = MAX(batch->rows_count, contacts[i]->rows);
        batch->ways = MAX(batch->ways, contacts[i]->flat ? FLAT_WAYS : ALL_WAYS);
    }
    batch->start_gap = batch->gap = LANES_OF(contacts, start_gap);
    batch->friction = lanes_min(LANES_OF(contacts, friction), zero + MOST_FRICTION);
    batch->most_load = LANES_OF(contacts, most_load);
    batch->push_speed = LANES_OF(contacts, push_speed);
    batch->shock_speed = LANES_OF(contacts, shock_speed);
    batch->rate = LANES_OF(contacts, soft.rate);
    batch->give = LANES_OF(contacts, soft.give);
    batch->total = zero;
    for (int k = 0; k < batch->rows_count; k++) {
        const SolverRow *rows[LANES];
        for (int i = 0; i < LANES; i++) {
            rows[i] = k < contacts[i]->rows ? &solver->rows[contacts[i]->first_row + k] : &no_row;
        }
        BatchRow *row = &batch->rows[k];
        row->mass = LANES_OF(rows, mass);
        row->impulse = LANES_OF(rows, impulse);
        SET_WAYS(row->ways, batch->ways, jacobian[0], rows, linear, 1, spin_a);
        SET_WAYS(row->ways, batch->ways, jacobian[1], rows, linear, -1, spin_b);
        SET_WAYS(row->ways, batch->ways, response[0], rows, linear, LANES_OF(rows, yield_a),
                 turn_a);
        SET_WAYS(row->ways, batch->ways, response[1], rows, linear, -LANES_OF(rows, yield_b),
                 turn_b);
    }
}

// Gives each contact the first level that is after all those of its two bodies so far. Neighbours
// in the list share a body, so it takes turns among four parts of the list, which makes fewer
// levels.
static void order_contacts(Solver *solver)
{
    for (int i = 0; i < solver->bodies_count; i++) {
        solver->bodies[i].level = 0;
    }
    solver->turns_count = 0;
    const int part = (solver->contacts_count + 3) / 4;
    for (int first = 0; first < part; first++) {
        for (int i = first; i < solver->contacts_count; i += part) {
            SolverBody *a = &solver->bodies[solver->contacts[i].a];
            SolverBody *b = &solver->bodies[solver->contacts[i].b];
            const int level = MAX(a->level, b->level) + 1;
            a->level = a->inverse_mass > 0 ? level : 0;
            b->level = b->inverse_mass > 0 ? level : 0;
            APPEND(solver->turns, (SolverTurn){i, level});
            sort_add_key(&solver->sort, (uint64_t)level);
        }
    }
    sort_in_place(&solver->sort, solver->turns, sizeof(SolverTurn));
}

void batches_make(Solver *solver)
{
    order_contacts(solver);
    solver->batches_count = 0;
    const SolverTurn *end = solver->turns + solver->turns_count;
    for (const SolverTurn *turn = solver->turns; turn < end;) {
        solver->batches = memory_reserve(solver->batches, &solver->batches_capacity,
                                         solver->batches_count + 1, sizeof(SolverBatch));
        SolverBatch *batch = &solver->batches[solver->batches_count++];
        batch->count = 0;
        for (const int level = turn->level;
             turn < end && turn->level == level && batch->count < LANES; turn++) {
            batch->contact[batch->count++] = turn->contact;
        }
        fill_batch(batch, solver);
    }
}

void batches_finish(Solver *solver)
{
    for (int n = 0; n < solver->batches_count; n++) {
        const SolverBatch *batch = &solver->batches[n];
        for (int i = 0; i < batch->count; i++) {
            SolverContact *contact = &solver->contacts[batch->contact[i]];
            contact->gap = LANE(batch->gap, i);
            contact->total = LANE(batch->total, i);
            for (int k = 0; k < contact->rows; k++) {
                solver->rows[contact->first_row + k].impulse = LANE(batch->rows[k].impulse, i);
            }
        }
    }
}

// The bodies' speeds, or with `moved` how far they have gone.
ALWAYS_INLINE void gather(Speed *to, const SolverBatch *batch, int ways, const SolverMotion *all,
                          bool moved)
{
    for (int side = 0; side < 2; side++) {
        const SolverMotion *motions[LANES];
        for (int i = 0; i < LANES; i++) {
            motions[i] = &all[batch->bodies[side][i]];
        }
        if (moved) {
            SET_WAYS(to, ways, of[side], motions, moved, 1, turned);
        } else {
            SET_WAYS(to, ways, of[side], motions, velocity, 1, spin);
        }
    }
}

ALWAYS_INLINE void scatter(const Speed *speeds, const SolverBatch *batch, int ways,
                           SolverMotion *all)
{
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < LANES; i++) {
            SolverMotion *motion = &all[batch->bodies[side][i]];
            motion->velocity.x = LANE(speeds[0].of[side], i);
            motion->velocity.y = LANE(speeds[1].of[side], i);
            motion->spin.z = LANE(speeds[2].of[side], i);
            if (ways == ALL_WAYS) {
                motion->velocity.z = LANE(speeds[3].of[side], i);
                motion->spin.x = LANE(speeds[4].of[side], i);
                motion->spin.y = LANE(speeds[5].of[side], i);
            }
        }
    }
}

ALWAYS_INLINE Lanes speed_along(const BatchRow *row, int ways, const Speed *speeds)
{
    Lanes terms[ALL_WAYS];
    for (int i = 0; i < ways; i++) {
        terms[i] =
            row->ways[i].jacobian[0] * speeds[i].of[0] + row->ways[i].jacobian[1] * speeds[i].of[1];
    }
    const Lanes flat = terms[0] + terms[1] + terms[2];
    return ways == FLAT_WAYS ? flat : flat + (terms[3] + terms[4] + terms[5]);
}

ALWAYS_INLINE void push_along(const BatchRow *row, int ways, Speed *speeds, Lanes impulse)
{
    for (int i = 0; i < ways; i++) {
        speeds[i].of[0] += row->ways[i].response[0] * impulse;
        speeds[i].of[1] += row->ways[i].response[1] * impulse;
    }
}

ALWAYS_INLINE void warm_start(const SolverBatch *batch, int ways, SolverMotion *motions)
{
    Speed speeds[ALL_WAYS];
    gather(speeds, batch, ways, motions, false);
    for (int k = 0; k < batch->rows_count; k++) {
        push_along(&batch->rows[k], ways, speeds, batch->rows[k].impulse);
    }
    scatter(speeds, batch, ways, motions);
}

void batches_warm_start(Solver *solver)
{
    for (int n = 0; n < solver->batches_count; n++) {
        const SolverBatch *batch = &solver->batches[n];
        if (batch->ways == FLAT_WAYS) {
            warm_start(batch, FLAT_WAYS, solver->motions);
        } else {
            warm_start(batch, ALL_WAYS, solver->motions);
        }
    }
}

ALWAYS_INLINE void set_impulse(BatchRow *row, int ways, Speed *speeds, Lanes impulse)
{
    push_along(row, ways, speeds, impulse - row->impulse);
    row->impulse = impulse;
}

// Coulomb's friction: the two directions together can't exceed a share of the normal impulse.
ALWAYS_INLINE void rub(SolverBatch *batch, int ways, Speed *speeds)
{
    BatchRow *rows = batch->rows;
    const Lanes limit = batch->friction * lanes_min(rows[0].impulse, batch->most_load);
    const Lanes first = rows[1].impulse - rows[1].mass * speed_along(&rows[1], ways, speeds);
    if (batch->rows_count == 2) {
        set_impulse(&rows[1], ways, speeds, lanes_min(lanes_max(first, -limit), limit));
        return;
    }
    const Lanes second = rows[2].impulse - rows[2].mass * speed_along(&rows[2], ways, speeds);
    const Lanes length = lanes_sqrt(first * first + second * second);
    const Lanes scale = lanes_if_more(length, limit, limit / length, zero + 1);
    set_impulse(&rows[2], ways, speeds, second * scale);
    set_impulse(&rows[1], ways, speeds, first * scale);
}

// As row_keep_apart(), and then friction. Returns a number above 0 for each lane that had a shock.
ALWAYS_INLINE Lanes solve_batch(SolverBatch *batch, int ways, SolverMotion *motions,
                                float per_second, bool pushes, int pass)
{
    BatchRow *normal = batch->rows;
    Speed speeds[ALL_WAYS];
    if (!pushes && pass == 0) {
        gather(speeds, batch, ways, motions, true);
        batch->gap = batch->start_gap + speed_along(normal, ways, speeds);
    }
    const Lanes room = lanes_max(batch->gap, zero);
    Lanes bias = room * per_second;
    Lanes firmness = zero + 1;
    if (pushes) {
        bias += lanes_max((batch->gap - room) * batch->rate, -batch->push_speed);
        firmness -= lanes_if_more(zero, batch->gap, batch->give, zero);
    }
    gather(speeds, batch, ways, motions, false);
    const Lanes before = normal->impulse;
    const Lanes wanted =
        firmness * (before - normal->mass * (speed_along(normal, ways, speeds) + bias));
    set_impulse(normal, ways, speeds, lanes_max(wanted, zero));
    const Lanes change = normal->impulse - before;
    if (!pushes) { // Friction is steadier if it is left out of the push.
        batch->total += pass ? change : normal->impulse;
        if (batch->rows_count > 1) {
            rub(batch, ways, speeds);
        }
    }
    scatter(speeds, batch, ways, motions);
    return lanes_max(change, -change) - normal->mass * batch->shock_speed;
}

static bool is_due(const SolverBatch *batch, const uint8_t *passes, int pass)
{
    int last = 0;
    for (int i = 0; i < LANES; i++) {
        last = MAX(last, MAX(passes[batch->bodies[0][i]], passes[batch->bodies[1][i]]));
    }
    return last >= pass;
}

int batches_solve(Solver *solver, float seconds, bool pushes, int pass)
{
    int shocks = 0;
    for (int n = 0; n < solver->batches_count; n++) {
        SolverBatch *batch = &solver->batches[n];
        if (pass > 0 && !is_due(batch, solver->passes, pass)) {
            continue;
        }
        const Lanes shock =
            batch->ways == FLAT_WAYS
                ? solve_batch(batch, FLAT_WAYS, solver->motions, 1 / seconds, pushes, pass)
                : solve_batch(batch, ALL_WAYS, solver->motions, 1 / seconds, pushes, pass);
        for (int i = 0; i < LANES; i++) {
            if (LANE(shock, i) > 0) {
                solver_note_shock(solver, batch->bodies[0][i], batch->bodies[1][i], pass);
                shocks++;
            }
        }
    }
    return shocks;
}
