// What the stages of sys_rigid_body share.
#pragma once

#include "core.h"

#include "physics/manifold.h"
#include "solver/mass.h"
#include "solver/rows.h"
#include "space/box_pairs.h"

// Of a body's thickness, in a second: a change of speed that is worth another pass of the solver.
#define SHOCK_SPEED 2.0f

// Of its thickness: the deepest that it goes into a wall. Past this, it is through a ledge, or
// crushed.
#define SUNKEN_SHARE 0.25f

#define GROUND_LEAST_UP 0.5f // A ground is no steeper than 60 degrees.

typedef enum {
    ROLE_FIXED, // Body 0, which stands for all that is static.
    ROLE_KINEMATIC,
    ROLE_ASLEEP,
    ROLE_AWAKE,
    ROLE_CHARACTER, // It is solved as if it were dynamic, so that it pushes, but then isn't moved.
} BodyRole;

// Each has the same index as its SolverBody.
typedef struct {
    Entity e;
    BodyRole role;
    int first_shape, shapes;
    float thickness; // Of its thinnest shape: half its least width.
    float reach;     // From its center to its farthest point.
    float skin;
    bool flat, turns, is_ball;
    SolverMotion start; // Its velocity before the solver's step.
    versors start_turn;
    vec3s nudge;      // How far other code moved it in this tick, which walls must stop too.
    float bend;       // The share of the tick after which a fast hit turned it, or 0.
    vec3s plan;       // How far it is expected to go.
    float sweep;      // How much farther its turning may take any of its points.
    bool is_paired;   // Its shapes have their NearLinks, so they needn't search the tree.
    bool searched;    // It has looked for contacts along its plan.
    bool strayed;     // It went far from its plan, so it must look again.
    bool is_new;      // It was spawned or put in its place in this tick.
    bool is_held;     // It has a joint, or a contact with friction.
    bool is_restless; // It is the first of an island that can't sleep yet.
    bool has_crushed; // It is the first of an island in which one is being crushed.
    bool is_driven;   // A force or a motor acts on it.
    Entity crusher;
    bool has_base;
    int base;         // See base_of().
    int island;       // A body of the same island, and so on up to one that names itself.
    int next_sleeper; // In the same island, or 0.
    int first_joint;  // See JointLink.
    int support;      // The contact that holds it up most, or -1.
} StepBody;

typedef struct {
    Collider collider; // Where it is at the start of the tick.
    int body;
    int first_near; // See NearLink.
} StepShape;

// For each shape, a list of those that it must try. 0 ends it.
typedef struct {
    int shape, next;
} NearLink;

// Each has the same index as its SolverContact.
typedef struct {
    Entity a, b; // The shapes' own.
    uint32_t b_layer;
    vec3s arm;       // From a's center.
    vec3s warm;      // The impulse to start from.
    float clearance; // How much closer the two shapes' middles may come, however they turn.
    float speed;     // At which they close.
    float share;     // Of the tick, after which a swept pair meets. Otherwise 0.
    int next;        // In its bucket of the hash table, or -1.
} StepContact;

// A fixed or kinematic collider that a shape is near, or on its way to.
typedef struct {
    Collider collider;
    int body;
    Gap gap;
    float share; // Of the tick, after which `gap` holds.
    float start_gap;
} StepObstacle;

// For each body, a list of those that it is joined to.
typedef struct {
    int other, next;
    bool collides;
} JointLink;

// For each entity. Only what this tick has written counts.
typedef struct {
    int body;
    int first_sleeper; // Of the island that has this entity's number.
    uint32_t checksum;
} StepSlot;

typedef struct BodyStep {
    Game *game;
    uint32_t blocking; // The layers that any body is `blocked_by`, or has as `ledges`.
    Solver solver;
    StepBody *list;
    int list_count, list_capacity;
    StepShape *shapes;
    int shapes_count, shapes_capacity;
    StepContact *contacts;
    int contacts_count, contacts_capacity;
    StepObstacle *obstacles;
    int obstacles_count, obstacles_capacity;
    JointLink *links;
    int links_count, links_capacity;
    int *queue; // The bodies that have yet to look for contacts.
    int queue_count, queue_capacity;
    int *buckets;
    int buckets_capacity;
    ColliderList pieces;
    BoxTree tree;
    BoxPairs pairs;
    NearLink *near;
    int near_count, near_capacity;
    SortBuffers sort;
    StepSlot slots[ENTITY_SLOTS];
} BodyStep;

// rigid_body_of(), inlined.
static inline Entity body_of_shape(const World *world, Entity e)
{
    const Entity shape = e;
    while (e && !has(world, e, HAS_RIGID_BODY)) {
        e = world->collide[shape].attached ? world->node[e].parent : 0;
    }
    return e;
}

// The index of an entity's body, or 0.
static inline int step_body_of(const BodyStep *step, Entity e)
{
    const int index = step->slots[e].body;
    return index < step->list_count && step->list[index].e == e ? index : 0;
}

static inline bool is_solved(const StepBody *body)
{
    return body->role >= ROLE_AWAKE;
}

static inline bool is_moving(const StepBody *kinematic)
{
    return kinematic->sweep > 0 || !glms_vec3_eq(kinematic->plan, 0);
}

// gather.c
void bodies_gather(BodyStep *step);
void bodies_make_dynamic(BodyStep *step, int index);

// com_rigid_body.c
SolverBody body_mass(const Game *game, Entity e);

// The moments are about `center`, which it moves to the center of mass.
void body_set_mass(SolverBody *body, const World *world, Entity e, const MassMoments *moments);

// sleep.c
void bodies_check_sleepers(BodyStep *step);
void bodies_wake(BodyStep *step, int index);
void bodies_find_islands(BodyStep *step);
int bodies_island(BodyStep *step, int index);
void bodies_fall_asleep(BodyStep *step);

// pairs.c
void bodies_find_contacts(BodyStep *step);

// missed.c. After a solve, adds contacts for the pairs that sank into each other with none. With
// `is_last` it holds those bodies back instead.
typedef enum { MISSED_NONE, MISSED_SHALLOW, MISSED_DEEP } Missed;
Missed bodies_find_missed_contacts(BodyStep *step, bool is_last);

// contacts.c. `share` is how much of their plans the two have gone when `gap` holds.
void bodies_add_contacts(BodyStep *step, const StepShape *a, const StepShape *b, Gap gap,
                         float share, float margin);
void bodies_recall_impulses(BodyStep *step);
void bodies_apply_recalled(BodyStep *step);
void bodies_keep_impulses(BodyStep *step);
void bodies_report_contacts(const BodyStep *step);

// pressure.c
void bodies_hold_walls(BodyStep *step);
void bodies_find_crushed(BodyStep *step);

// store.c
void bodies_store(BodyStep *step);
