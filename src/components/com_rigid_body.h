// Makes an entity's Collide solid, in 2D or 3D. Bodies fall, bounce, slide, stack, push each other
// and ride on what moves, at any speed. One that `turns` also rolls and topples. docs/physics.md
// has the rules, and the order of the systems.
//
//     ADD(crate, Collide, .size = {1, 1, 1}, .layer = LAYER_CRATE); // Each body needs a layer.
//     ADD(crate, RigidBody, .mass = 4, .turns = true);
#pragma once

#include "com_collide.h"
#include "solver/solver.h"

#ifndef MAX_WARM_STARTS
#define MAX_WARM_STARTS MIN(256 + 8 * MAX_ENTITIES, 32768)
#endif

#define BODY_KINDS(X)                                                                 \
    X(BODY_DYNAMIC)   /* It moves by its velocity. With a parent, it is kinematic. */ \
    X(BODY_KINEMATIC) /* Other code moves it, and nothing stops it: a platform. */    \
    X(BODY_STATIC)    /* It stands still, and costs least: a floor or a wall. */
typedef enum { BODY_KINDS(AS_ENUM) } BodyKind;

typedef struct {
    BodyKind kind;
    vec3s velocity;  // Units a second, relative to `carrier`. A kinematic body's is measured.
    float gravity;   // Downward, in units a second squared.
    float mass;      // It is spread evenly through its shapes.
    float bounce;    // The fraction of its speed that a hit gives back. A pair uses the greater.
    float friction;  // It slips on a slope whose tangent is more. A pair uses the lesser.
    uint32_t passes; // The layers that it goes through, and that go through it.
    Ref ground;      // What it stands on. ref_get() gives 0 while it is in the air.
    Ref carrier;     // The kinematic body under its stack. One that `turns` has none.
    bool turns;
    vec3s spin;            // Degrees a second about each of the world's axes. In 2D, about Z.
    vec3s force, torque;   // About its center of mass. They act for one tick, and are then cleared.
    float drag, spin_drag; // How fast the air slows it, per second: 1 is thick, and 0 is none.
    bool braced;           // Neither it nor any body under it turns, all the way down.
    Ref crusher;           // A kinematic body that has pressed it against a wall, and gone into it.

    // Bodies that touch fall asleep together, as an island, and wake at any change.
    bool no_sleep;
    float still;       // Seconds for which it has hardly moved.
    vec3s crept[2];    // How far it has gone lately, and how far its turning took its rim.
    Entity island;     // 0 while it is awake.
    uint32_t checksum; // Of the island and the scenery, when it fell asleep.
} RigidBody;
#define RIGID_BODY_FIELDS                                                                     \
    FIELD_ENUM(RigidBody, kind, BODY_KINDS), FIELD(RigidBody, velocity),                      \
        FIELD_OR(RigidBody, gravity, GRAVITY), FIELD_OR(RigidBody, mass, 1),                  \
        FIELD(RigidBody, bounce), FIELD_OR(RigidBody, friction, 0.6f),                        \
        FIELD_MASK(RigidBody, passes, LAYERS), FIELD_REF(RigidBody, ground),                  \
        FIELD_REF(RigidBody, carrier), FIELD(RigidBody, turns), FIELD(RigidBody, spin),       \
        FIELD(RigidBody, force), FIELD(RigidBody, torque), FIELD(RigidBody, drag),            \
        FIELD(RigidBody, spin_drag), FIELD(RigidBody, braced), FIELD_REF(RigidBody, crusher), \
        FIELD(RigidBody, no_sleep), FIELD(RigidBody, still), FIELD_ARRAY(RigidBody, crept),   \
        FIELD_UP_TO(RigidBody, island, MAX_ENTITIES), FIELD(RigidBody, checksum)

// Its velocity in the world: its own plus its carrier's.
vec3s rigid_body_velocity(const World *world, Entity e);

// A kick, and a force for one tick, at a point in the world. Off its center of mass, each turns it.
// `e` may be any of a body's shapes, and anything else is left alone.
void rigid_body_impulse(Game *game, Entity e, vec3s impulse, vec3s point);
void rigid_body_force(Game *game, Entity e, vec3s force, vec3s point);

// The body that a shape belongs to: itself, or the one that it is `attached` to. Or 0.
Entity rigid_body_of(const World *world, Entity e);

// The impulse at a point of contact, with which the solver starts the next tick.
typedef struct {
    Ref shape;
    uint32_t other; // The other shape's generation.
    vec3s arm;      // From the body's center of mass.
    vec3s impulse;
} WarmStart;

// A pool. It is state, since a pile that is rewound without it falls another way.
typedef struct {
    int count;
    WarmStart list[MAX_WARM_STARTS];
} WarmStarts;
#define WARM_STARTS_FIELDS                                                                    \
    FIELD_UP_TO(WarmStarts, count, MAX_WARM_STARTS),                                          \
        FIELD_STRUCTS(WarmStarts, list, FIELD_REF(WarmStart, shape), FIELD(WarmStart, other), \
                      FIELD(WarmStart, arm), FIELD(WarmStart, impulse))

// What sys_joint hands to sys_rigid_body, in each tick.
typedef struct {
    Entity a, b;              // Bodies. `b` may be 0, for a fixed point.
    vec3s anchor_a, anchor_b; // In the world.
    SolverJoint joint;        // Without its bodies and its arms.
    bool collides;
    uint64_t checksum; // A change wakes its bodies.
    float *impulses;   // Where the joint's own are kept.
} BodyJoint;

// A resource: working memory for sys_rigid_body. Nothing in it outlasts a tick.
typedef struct {
    BodyJoint *joints;
    int joints_count, joints_capacity;
    struct BodyStep *step;
} Bodies;
void bodies_free(Bodies *bodies);
