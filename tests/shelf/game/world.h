// The parts that the tests in the folder above use.
#pragma once

#define MAX_ENTITIES 1023

#include "com_aim.h"
#include "com_animate.h"
#include "com_attributes.h"
#include "com_audio.h"
#include "com_camera.h"
#include "com_collide.h"
#include "com_cull.h"
#include "com_draw.h"
#include "com_effects.h"
#include "com_emit_particles.h"
#include "com_health.h"
#include "com_lifespan.h"
#include "com_light.h"
#include "com_listener.h"
#include "com_mimic.h"
#include "com_move.h"
#include "com_navigate.h"
#include "com_projectile.h"
#include "com_render.h"
#include "com_select.h"
#include "com_shake.h"
#include "com_shoot.h"
#include "com_trigger.h"
#include "each_run.h"
#include "ui.h"

typedef struct {
    int gold;
    int keys;
} Purse;
#define PURSE_FIELDS FIELD(Purse, gold), FIELD(Purse, keys)

#define COMPONENTS(X)                                \
    X(Transform, transform, TRANSFORM)               \
    X(Aim, aim, AIM)                                 \
    X(Animate, animate, ANIMATE)                     \
    X(Audio, audio, AUDIO)                           \
    X(Camera, camera, CAMERA)                        \
    X(Collide, collide, COLLIDE)                     \
    X(Cull, cull, CULL)                              \
    X(Draw, draw, DRAW)                              \
    X(Effects, effects, EFFECTS)                     \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) \
    X(Health, health, HEALTH)                        \
    X(Lifespan, lifespan, LIFESPAN)                  \
    X(Light, light, LIGHT)                           \
    X(Listener, listener, LISTENER)                  \
    X(Mimic, mimic, MIMIC)                           \
    X(Move, move, MOVE)                              \
    X(Navigate, navigate, NAVIGATE)                  \
    X(Projectile, projectile, PROJECTILE)            \
    X(Purse, purse, PURSE)                           \
    X(Render, render, RENDER)                        \
    X(Select, select, SELECT)                        \
    X(Shake, shake, SHAKE)                           \
    X(Shoot, shoot, SHOOT)                           \
    X(Trigger, trigger, TRIGGER)

#define POOLS(X)                       \
    X(Contacts, contacts, CONTACTS)    \
    X(Particles, particles, PARTICLES) \
    X(Selection, selection, SELECTION) \
    X(Sky, sky, SKY)                   \
    X(Visits, visits, VISITS)

#define RESOURCES(X)        \
    X(Chains, chains)       \
    X(Colliders, colliders) \
    X(Meshes, meshes)       \
    X(Overlay, overlay)     \
    X(Paths, paths)         \
    X(Widgets, widgets)

// What parts keep from scene to scene, such as game->effect_flags.
#define PART_STATES(X)                         \
    X(EffectFlags, effect_flags, EFFECT_FLAGS) \
    X(Ui, ui, UI)

// What the inspector can draw over the scene. src/dev/dev.h explains it.
#define DEV_OVERLAYS(X) \
    X(collide_overlay)  \
    X(light_overlay)    \
    X(navigate_overlay)
