#pragma once

#define MAX_ENTITIES 1023

#include "com_camera.h"
#include "com_character.h"
#include "com_collide.h"
#include "com_emit_particles.h"
#include "com_image.h"
#include "com_light.h"
#include "com_mimic.h"
#include "com_render.h"
#include "com_screen_effects.h"

// clang-format off
#define COMPONENTS(X) X(Transform, transform, TRANSFORM) X(Camera, camera, CAMERA) X(Character, character, CHARACTER) \
    X(Collide, collide, COLLIDE) X(EmitParticles, emit_particles, EMIT_PARTICLES) X(Light, light, LIGHT)              \
    X(Mimic, mimic, MIMIC) X(Render, render, RENDER)
#define POOLS(X) X(Contacts, contacts, CONTACTS) X(Particles, particles, PARTICLES) X(Sky, sky, SKY)
#define PART_STATES(X) X(ScreenEffects, screen_effects, SCREEN_EFFECTS_STATE)
#define RESOURCES(X) X(Colliders, colliders) X(Images, images) X(Meshes, meshes) X(ScreenChain, screen_chain)
#define CHECKS(X) X(vox_file_check, vox_file_kind) X(texture_file_check, texture_file_kind)
#define DEV_OVERLAYS(X) X(collide_overlay) X(light_overlay)
// clang-format on
