// Holds a RigidBody to another entity, or to the world. For a second joint on one body, put it on a
// child. Whatever isn't given is taken from where the two are in the joint's first tick.
//
//     ADD(door, Joint, JOINT_HINGE, .anchor = {-0.5f, 0, 0}, .axis = {0, 1, 0});
//     ADD(lamp, Joint, JOINT_DISTANCE, ref_to(world, crane), .slack = true); // A rope.
#pragma once

#include "com_rigid_body.h"

#define JOINT_KINDS(X)                                                         \
    X(JOINT_DISTANCE) /* A rod between the two anchors. */                     \
    X(JOINT_SPRING)   /* The same, but it stretches. */                        \
    X(JOINT_HINGE)    /* They turn about an axis through this one's anchor. */ \
    X(JOINT_WELD)     /* They keep their pose. */
typedef enum { JOINT_KINDS(AS_ENUM) } JointKind;

typedef struct {
    JointKind kind;
    Ref other;          // With none, it is held to the world. If that one is destroyed, it lets go.
    vec3s anchor;       // In this entity's own axes.
    vec3s other_anchor; // In the other's axes, or the world's. A hinge or a weld finds its own.
    bool collides;      // The two bodies still hit each other.

    // For a distance or a spring.
    float length;  // Below 0, it is as long as it starts.
    bool slack;    // It pulls but never pushes, as a rope does.
    float hertz;   // Swings a second, of this body with the other end held still.
    float damping; // 0 swings for ever, and 1 just doesn't swing.

    // For a hinge. Angles are in degrees from where it starts, counter-clockwise about the axis.
    vec3s axis;         // In this entity's own axes.
    float lower, upper; // It has limits if `lower` is less.
    float motor_speed;  // Degrees a second.
    float motor_torque; // The most that the motor can give. With no speed, it is a brake.

    // Results.
    float angle;
    float force; // With which it holds. To break a joint, switch it off when this is too much.

    bool is_set;  // Clear it to take the two's places afresh.
    versors rest; // This entity's rotation at the start, in the other's axes.
    float impulses[JOINT_ROWS];
} Joint;
#define JOINT_FIELDS                                                                     \
    FIELD_ENUM(Joint, kind, JOINT_KINDS), FIELD_REF(Joint, other), FIELD(Joint, anchor), \
        FIELD(Joint, other_anchor), FIELD(Joint, collides), FIELD_OR(Joint, length, -1), \
        FIELD(Joint, slack), FIELD_OR(Joint, hertz, 2), FIELD_OR(Joint, damping, 0.3f),  \
        FIELD_OR(Joint, axis, {0, 0, 1}), FIELD(Joint, lower), FIELD(Joint, upper),      \
        FIELD(Joint, motor_speed), FIELD(Joint, motor_torque), FIELD(Joint, angle),      \
        FIELD(Joint, force), FIELD(Joint, is_set), FIELD_OR(Joint, rest, {0, 0, 0, 1}),  \
        FIELD_ARRAY(Joint, impulses)

// Its two anchors in the world, to draw it. Returns false if it has let go.
bool joint_ends(const World *world, Entity e, vec3s ends[2]);
