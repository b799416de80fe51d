// What the world is made of. To add a component, include its header and give it a row.
#pragma once

#define MAX_ENTITIES 100000 // For the crowd. The islands need under 1,000.
#define GRAVITY 26          // Metres a second squared. A unit is a metre.

#include "blueprints/blu_cameras.h"
#include "com_audio.h"
#include "com_camera.h"
#include "com_character.h"
#include "com_collide.h"
#include "com_cull.h"
#include "com_draw.h"
#include "com_drift.h"
#include "com_emit_particles.h"
#include "com_lifespan.h"
#include "com_light.h"
#include "com_listener.h"
#include "com_look_at.h"
#include "com_named.h"
#include "com_options.h"
#include "com_orbit.h"
#include "com_player.h"
#include "com_render.h"
#include "com_rigid_body.h"
#include "com_spawn.h"
#include "com_task.h"
#include "com_toggle.h"
#include "com_trigger.h"
#include "each_run.h"
#include "gltf_models.h"
#include "hints.h"
#include "ui.h"

// X(Drift, drift, DRIFT) gives world->drift[e], the bit HAS_DRIFT and ADD(builder, Drift, ...),
// and expects the table DRIFT_FIELDS. There is room for 31.
#define COMPONENTS(X)                                \
    X(Transform, transform, TRANSFORM)               \
    X(Audio, audio, AUDIO)                           \
    X(Camera, camera, CAMERA)                        \
    X(Character, character, CHARACTER)               \
    X(Collide, collide, COLLIDE)                     \
    X(Cull, cull, CULL)                              \
    X(Draw, draw, DRAW)                              \
    X(Drift, drift, DRIFT)                           \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) \
    X(Lifespan, lifespan, LIFESPAN)                  \
    X(Light, light, LIGHT)                           \
    X(Listener, listener, LISTENER)                  \
    X(LookAt, look_at, LOOK_AT)                      \
    X(Named, named, NAMED)                           \
    X(Orbit, orbit, ORBIT)                           \
    X(Player, player, PLAYER)                        \
    X(Render, render, RENDER)                        \
    X(RigidBody, rigid_body, RIGID_BODY)             \
    X(Spawn, spawn, SPAWN)                           \
    X(Task, task, TASK)                              \
    X(Toggle, toggle, TOGGLE)                        \
    X(Trigger, trigger, TRIGGER)

// Data that a scene has once, such as world->sky. It takes no bit.
#define POOLS(X)                            \
    X(WarmStarts, warm_starts, WARM_STARTS) \
    X(Contacts, contacts, CONTACTS)         \
    X(Particles, particles, PARTICLES)      \
    X(Sky, sky, SKY)                        \
    X(Visits, visits, VISITS)

// Caches, in game->resources. core.h explains them.
#define RESOURCES(X)                 \
    X(Bodies, bodies)                \
    X(Colliders, colliders)          \
    X(GltfFiles, gltf_files)         \
    X(Meshes, meshes)                \
    X(OptionsNotice, options_notice) \
    X(Overlay, overlay)              \
    X(Widgets, widgets)

// What parts keep from scene to scene, such as game->ui.
#define PART_STATES(X)                         \
    X(OptionsMenu, options_menu, OPTIONS_MENU) \
    X(Ui, ui, UI)

// The kinds of file that --check reads. core.h explains the rows.
#define CHECKS(X)                            \
    X(gltf_file_check, gltf_file_kind)       \
    X(obj_file_check, obj_file_kind)         \
    X(vox_file_check, vox_file_kind)         \
    X(texture_file_check, texture_file_kind) \
    X(sound_file_check, sound_file_kind)

// What the inspector can draw over the scene. src/dev/dev.h explains it.
#define DEV_OVERLAYS(X) \
    X(collide_overlay)  \
    X(light_overlay)    \
    X(rigid_body_overlay)

// Edits a snapshot before it is read, so that older files open.
#define UPGRADE_SNAPSHOT upgrade_snapshot
