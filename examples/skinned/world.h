#pragma once

#define MAX_ENTITIES 255

#include "com_camera.h"
#include "com_character.h"
#include "com_collide.h"
#include "com_emit_particles.h"
#include "com_light.h"
#include "com_mimic.h"
#include "com_named.h"
#include "com_pose.h"
#include "com_render.h"
#include "com_socket.h"
#include "gltf_level.h"

// clang-format off
#define COMPONENTS(X) X(Transform, transform, TRANSFORM) X(Camera, camera, CAMERA)               \
    X(Character, character, CHARACTER) X(Collide, collide, COLLIDE) X(Light, light, LIGHT)       \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) X(Mimic, mimic, MIMIC) X(Named, named, NAMED) \
    X(Pose, pose, POSE) X(Render, render, RENDER) X(Socket, socket, SOCKET)
#define POOLS(X) X(Contacts, contacts, CONTACTS) X(Particles, particles, PARTICLES) X(Sky, sky, SKY)
#define RESOURCES(X) X(Colliders, colliders) X(GltfFiles, gltf_files) X(Meshes, meshes) \
    X(ModelShapes, model_shapes)
#define CHECKS(X) X(gltf_file_check, gltf_file_kind)
// clang-format on
