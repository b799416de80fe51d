#pragma once

#define MAX_ENTITIES 255

#include "com_camera.h"
#include "com_collide.h"
#include "com_joint.h"
#include "com_rigid_body.h"
#include "draw_shapes.h"

// clang-format off
#define COMPONENTS(X) X(Transform, transform, TRANSFORM) X(Camera, camera, CAMERA) \
    X(Collide, collide, COLLIDE) X(RigidBody, rigid_body, RIGID_BODY) X(Joint, joint, JOINT)
#define POOLS(X) X(Contacts, contacts, CONTACTS) X(WarmStarts, warm_starts, WARM_STARTS)
#define RESOURCES(X) X(Bodies, bodies) X(Colliders, colliders) X(Inkwell, inkwell)
#define DEV_OVERLAYS(X) X(collide_overlay) X(joint_overlay) X(rigid_body_overlay)
