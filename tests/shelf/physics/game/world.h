// Rigid bodies, and the small parts that go with them.
#pragma once

#define MAX_ENTITIES 1087

#include "blueprints/blu_cameras.h"
#include "com_camera.h"
#include "com_character.h"
#include "com_collide.h"
#include "com_drift.h"
#include "com_joint.h"
#include "com_look_at.h"
#include "com_named.h"
#include "com_orbit.h"
#include "com_rigid_body.h"
#include "com_spawn.h"
#include "com_task.h"
#include "com_toggle.h"
#include "com_trigger.h"

#define COMPONENTS(X)                    \
    X(Transform, transform, TRANSFORM)   \
    X(Camera, camera, CAMERA)            \
    X(Character, character, CHARACTER)   \
    X(Collide, collide, COLLIDE)         \
    X(Drift, drift, DRIFT)               \
    X(Joint, joint, JOINT)               \
    X(LookAt, look_at, LOOK_AT)          \
    X(Named, named, NAMED)               \
    X(Orbit, orbit, ORBIT)               \
    X(RigidBody, rigid_body, RIGID_BODY) \
    X(Spawn, spawn, SPAWN)               \
    X(Task, task, TASK)                  \
    X(Toggle, toggle, TOGGLE)            \
    X(Trigger, trigger, TRIGGER)

#define POOLS(X)                            \
    X(WarmStarts, warm_starts, WARM_STARTS) \
    X(Contacts, contacts, CONTACTS)         \
    X(Visits, visits, VISITS)

#define RESOURCES(X)  \
    X(Bodies, bodies) \
    X(Colliders, colliders)

// What the inspector can draw over the scene. src/dev/dev.h explains it.
#define DEV_OVERLAYS(X) \
    X(collide_overlay)  \
    X(joint_overlay)    \
    X(rigid_body_overlay)
