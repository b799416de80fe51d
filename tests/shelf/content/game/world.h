// The parts that read content from JSON, and a few for that content to use.
#pragma once

#define MAX_ENTITIES 1087

#include "collide_models.h"
#include "collide_pick.h"
#include "com_billboard.h"
#include "com_camera.h"
#include "com_character.h"
#include "com_class.h"
#include "com_collide.h"
#include "com_drift.h"
#include "com_emit_particles.h"
#include "com_find.h"
#include "com_health.h"
#include "com_image.h"
#include "com_level.h"
#include "com_lifespan.h"
#include "com_light.h"
#include "com_look_at.h"
#include "com_move.h"
#include "com_named.h"
#include "com_navigate.h"
#include "com_pose.h"
#include "com_render.h"
#include "com_rigid_body.h"
#include "com_save.h"
#include "com_socket.h"
#include "com_sprite.h"
#include "com_trigger.h"
#include "gltf_level.h"
#include "gltf_models.h"
#include "navigate_floors.h"
#include "specimens.h"

#define COMPONENTS(X)                                \
    X(Transform, transform, TRANSFORM)               \
    X(Animation, animation, ANIMATION)               \
    X(Camera, camera, CAMERA)                        \
    X(Character, character, CHARACTER)               \
    X(Class, class_of, CLASS)                        \
    X(Collide, collide, COLLIDE)                     \
    X(DamageOnHit, damage_on_hit, DAMAGE_ON_HIT)     \
    X(Drift, drift, DRIFT)                           \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) \
    X(Health, health, HEALTH)                        \
    X(Lifespan, lifespan, LIFESPAN)                  \
    X(Light, light, LIGHT)                           \
    X(LookAt, look_at, LOOK_AT)                      \
    X(Move, move, MOVE)                              \
    X(Named, named, NAMED)                           \
    X(Navigate, navigate, NAVIGATE)                  \
    X(Pose, pose, POSE)                              \
    X(Render, render, RENDER)                        \
    X(RigidBody, rigid_body, RIGID_BODY)             \
    X(Socket, socket, SOCKET)                        \
    X(Sprite, sprite, SPRITE)                        \
    X(Tour, tour, TOUR)                              \
    X(Trigger, trigger, TRIGGER)

#define POOLS(X)                            \
    X(WarmStarts, warm_starts, WARM_STARTS) \
    X(Contacts, contacts, CONTACTS)         \
    X(Level, level, LEVEL)                  \
    X(Particles, particles, PARTICLES)      \
    X(Sky, sky, SKY)                        \
    X(Visits, visits, VISITS)

#define RESOURCES(X)             \
    X(Billboards, billboards)    \
    X(Images, images)            \
    X(Sprites, sprites)          \
    X(Bodies, bodies)            \
    X(Classes, classes)          \
    X(Colliders, colliders)      \
    X(GltfFiles, gltf_files)     \
    X(FloorMaps, floor_maps)     \
    X(Levels, levels)            \
    X(Meshes, meshes)            \
    X(ModelShapes, model_shapes) \
    X(Paths, paths)              \
    X(Finder, finder)

// What one part hands to another. The header of the part that takes it explains each list.
#define TERRAINS(X) X(level_terrain)
#define NAVIGATORS(X) X(floor_navigator)
#define LOAD_CHECKS(X) X(level_can_resume)

// What the inspector can draw over the scene. src/dev/dev.h explains it.
#define DEV_OVERLAYS(X) \
    X(collide_overlay)  \
    X(floors_overlay)   \
    X(light_overlay)    \
    X(navigate_overlay) \
    X(rigid_body_overlay)
