#pragma once

#define MAX_ENTITIES 63

#include "collide_models.h"
#include "com_camera.h"
#include "com_character.h"
#include "com_collide.h"
#include "com_joint.h"
#include "com_light.h"
#include "com_mimic.h"
#include "com_render.h"
#include "com_rigid_body.h"

// clang-format off
#define COMPONENTS(X) X(Transform, transform, TRANSFORM) X(Camera, camera, CAMERA)       \
    X(Character, character, CHARACTER) X(Collide, collide, COLLIDE) X(Joint, joint, JOINT) \
    X(Light, light, LIGHT) X(Mimic, mimic, MIMIC) X(Render, render, RENDER)              \
    X(RigidBody, rigid_body, RIGID_BODY)
#define POOLS(X) X(Contacts, contacts, CONTACTS) X(Sky, sky, SKY) X(WarmStarts, warm_starts, WARM_STARTS)
#define RESOURCES(X) \
    X(Bodies, bodies) X(Colliders, colliders) X(Meshes, meshes) X(ModelShapes, model_shapes)
#define CHECKS(X) X(vox_file_check, vox_file_kind) X(texture_file_check, texture_file_kind)
#define DEV_OVERLAYS(X) X(collide_overlay) X(joint_overlay) X(light_overlay) X(rigid_body_overlay)
// clang-format on
