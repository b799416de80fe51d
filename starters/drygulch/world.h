// What Dry Gulch's world is made of. To add a component, include its header and give it a row.
#pragma once

#define MAX_ENTITIES 8191
#define NAVIGATE_SPACING 4.0f // Coarser than the default, and so quicker: no gap is narrow.

#include "com_aim.h"
#include "com_animate.h"
#include "com_attributes.h"
#include "com_audio.h"
#include "com_camera.h"
#include "com_collide.h"
#include "com_control_ai.h"
#include "com_control_player.h"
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
#include "com_objective.h"
#include "com_options.h"
#include "com_pockets.h"
#include "com_projectile.h"
#include "com_render.h"
#include "com_select.h"
#include "com_shake.h"
#include "com_shoot.h"
#include "com_transition.h"
#include "com_trigger.h"
#include "each_run.h"
#include "hints.h"
#include "ui.h"

// X(Shake, shake, SHAKE) gives world->shake[e], the bit HAS_SHAKE and ADD(builder, Shake, ...),
// and expects the table SHAKE_FIELDS. There is room for 31.
#define COMPONENTS(X)                                \
    X(Transform, transform, TRANSFORM)               \
    X(Aim, aim, AIM)                                 \
    X(Animate, animate, ANIMATE)                     \
    X(Audio, audio, AUDIO)                           \
    X(Camera, camera, CAMERA)                        \
    X(Collide, collide, COLLIDE)                     \
    X(ControlAi, control_ai, CONTROL_AI)             \
    X(ControlPlayer, control_player, CONTROL_PLAYER) \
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
    X(Pockets, pockets, POCKETS)                     \
    X(Projectile, projectile, PROJECTILE)            \
    X(Render, render, RENDER)                        \
    X(Select, select, SELECT)                        \
    X(Shake, shake, SHAKE)                           \
    X(Shoot, shoot, SHOOT)                           \
    X(Trigger, trigger, TRIGGER)

// Data that a scene has once, such as world->sky. It takes no bit.
#define POOLS(X)                       \
    X(Contacts, contacts, CONTACTS)    \
    X(Departure, departure, DEPARTURE) \
    X(Objective, objective, OBJECTIVE) \
    X(Particles, particles, PARTICLES) \
    X(Selection, selection, SELECTION) \
    X(Sky, sky, SKY)                   \
    X(Visits, visits, VISITS)

// Caches, in game->resources. core.h explains them.
#define RESOURCES(X)                 \
    X(Chains, chains)                \
    X(Colliders, colliders)          \
    X(CurtainArt, curtain_art)       \
    X(Meshes, meshes)                \
    X(OptionsNotice, options_notice) \
    X(Overlay, overlay)              \
    X(Paths, paths)                  \
    X(Widgets, widgets)

// The kinds of file that --check reads. core.h explains the rows.
#define CHECKS(X)                            \
    X(vox_file_check, vox_file_kind)         \
    X(texture_file_check, texture_file_kind) \
    X(sound_file_check, sound_file_kind)

// What parts keep from scene to scene, such as game->effect_flags.
#define PART_STATES(X)                         \
    X(Curtain, curtain, CURTAIN)               \
    X(EffectFlags, effect_flags, EFFECT_FLAGS) \
    X(OptionsMenu, options_menu, OPTIONS_MENU) \
    X(Ui, ui, UI)

// What the inspector can draw over the scene. src/dev/dev.h explains it.
#define DEV_OVERLAYS(X) \
    X(collide_overlay)  \
    X(light_overlay)    \
    X(navigate_overlay)
