// Rigid bodies, and nothing else.
#pragma once

#define MAX_ENTITIES 10239

#include "com_collide.h"
#include "com_rigid_body.h"

#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Collide, collide, COLLIDE)       \
    X(RigidBody, rigid_body, RIGID_BODY)

#define POOLS(X)                    \
    X(Contacts, contacts, CONTACTS) \
    X(WarmStarts, warm_starts, WARM_STARTS)

#define RESOURCES(X)  \
    X(Bodies, bodies) \
    X(Colliders, colliders)
