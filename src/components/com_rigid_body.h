// Makes an entity's Collide box solid. Bodies fall, bounce, slide, stack, push each other and ride
// on what moves, at any speed. They never tip over. A Collide with no RigidBody stops nothing.
//
//     ADD(crate, Collide, .size = {1, 1, 1}, .layer = LAYER_CRATE); // Each body needs a layer.
//     ADD(crate, RigidBody, .mass = 4);
//
// For a character, set `friction` to 0, write `velocity` in each tick, and jump while it has a
// `ground`. Leave the Collide's `blocked_by` and `swept` alone. The systems go in this order:
//
//     controls, sys_drift   Write velocities, and move the kinematic bodies.
//     sys_transform
//     sys_rigid_body        Moves the dynamic bodies.
//     sys_transform
//     sys_collide           Lists the contacts, also of bodies that only touch.
//     sys_trigger
#pragma once

#include "com_collide.h"
#include "space/axis_solver.h"
#include "space/box_grid.h"

#define BODY_KINDS(X)                                                                 \
    X(BODY_DYNAMIC)   /* It moves by its velocity. With a parent, it is kinematic. */ \
    X(BODY_KINEMATIC) /* Other code moves it, and nothing stops it: a platform. */    \
    X(BODY_STATIC)    /* It stands still, and costs least: a floor or a wall. */
typedef enum { BODY_KINDS(AS_ENUM) } BodyKind;

typedef struct {
    BodyKind kind;
    vec3s velocity;  // Units a second, relative to `carrier`. A kinematic body's is measured.
    float gravity;   // Downward, in units a second squared.
    float mass;      // Only its ratio to another's matters.
    float bounce;    // The fraction of its speed that a hit gives back. A pair uses the greater.
    float friction;  // On the ground it slows by this times `gravity`. A pair uses the lesser.
    uint32_t passes; // The layers that it goes through, and that go through it.
    Ref ground;      // What it stands on. ref_get() gives 0 while it is in the air.
    Ref carrier;     // The kinematic body that it rides on, even through a stack.
} RigidBody;
#define RIGID_BODY_FIELDS                                                    \
    FIELD_ENUM(RigidBody, kind, BODY_KINDS), FIELD(RigidBody, velocity),     \
        FIELD_OR(RigidBody, gravity, GRAVITY), FIELD_OR(RigidBody, mass, 1), \
        FIELD(RigidBody, bounce), FIELD_OR(RigidBody, friction, 0.6f),       \
        FIELD_MASK(RigidBody, passes, LAYERS), FIELD_REF(RigidBody, ground), \
        FIELD_REF(RigidBody, carrier)

// Its velocity in the world: its own plus its carrier's.
vec3s rigid_body_velocity(const World *world, Entity e);

// A resource: working memory for sys_rigid_body. Nothing in it outlasts a tick.
typedef struct {
    struct RigidEntry *list;
    int list_count, list_capacity;
    struct RigidPair *pairs;
    int pairs_count, pairs_capacity;
    AxisBody *on_axis;
    int on_axis_capacity;
    AxisContact *contacts;
    int contacts_count, contacts_capacity;
    SortBuffers sort;
    BoxGrid grid;
} Bodies;
void bodies_free(Bodies *bodies);
