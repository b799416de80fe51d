// The benchmark's components. The crowd has real ones. The rest are stand-ins of one number each,
// so that the time is that of the loop and not of its body. Place and Pose stand in for Transform
// and its matrix, Lens for Camera, Solid for Collide, Hide for Cull, and Walk for Move.
#pragma once

#define MAX_ENTITIES 100000

#include "com_camera.h"
#include "com_collide.h"
#include "com_cull.h"
#include "com_move.h"
#include "each_run.h"

#define STAND_INS(X)                                 \
    X(Place, place, PLACE)                           \
    X(Pose, pose, POSE)                              \
    X(Aim, aim, AIM)                                 \
    X(Animate, animate, ANIMATE)                     \
    X(Audio, audio, AUDIO)                           \
    X(Lens, lens, LENS)                              \
    X(Solid, solid, SOLID)                           \
    X(ControlAi, control_ai, CONTROL_AI)             \
    X(ControlPlayer, control_player, CONTROL_PLAYER) \
    X(Hide, hide, HIDE)                              \
    X(Draw, draw, DRAW)                              \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) \
    X(Health, health, HEALTH)                        \
    X(Lifespan, lifespan, LIFESPAN)                  \
    X(Light, light, LIGHT)                           \
    X(Mimic, mimic, MIMIC)                           \
    X(Walk, walk, WALK)                              \
    X(Navigate, navigate, NAVIGATE)                  \
    X(Projectile, projectile, PROJECTILE)            \
    X(Render, render, RENDER)                        \
    X(Select, select, SELECT)                        \
    X(Shake, shake, SHAKE)                           \
    X(Shoot, shoot, SHOOT)                           \
    X(Trigger, trigger, TRIGGER)

#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Camera, camera, CAMERA)          \
    X(Collide, collide, COLLIDE)       \
    X(Cull, cull, CULL)                \
    X(Move, move, MOVE)                \
    X(Position, position, POSITION)    \
    X(Velocity, velocity, VELOCITY)    \
    STAND_INS(X)

#define POOLS(X) X(Contacts, contacts, CONTACTS)
#define RESOURCES(X) X(Colliders, colliders)

typedef struct {
    vec3s value;
} Position;
#define POSITION_FIELDS FIELD(Position, value)

typedef struct {
    vec3s value; // Units a second.
} Velocity;
#define VELOCITY_FIELDS FIELD(Velocity, value)

typedef struct {
    uint32_t value;
} StandIn;
#define AS_STAND_IN(Type, name, NAME) typedef StandIn Type;
STAND_INS(AS_STAND_IN)

#define PLACE_FIELDS FIELD(StandIn, value)
#define POSE_FIELDS FIELD(StandIn, value)
#define AIM_FIELDS FIELD(StandIn, value)
#define ANIMATE_FIELDS FIELD(StandIn, value)
#define AUDIO_FIELDS FIELD(StandIn, value)
#define LENS_FIELDS FIELD(StandIn, value)
#define SOLID_FIELDS FIELD(StandIn, value)
#define CONTROL_AI_FIELDS FIELD(StandIn, value)
#define CONTROL_PLAYER_FIELDS FIELD(StandIn, value)
#define HIDE_FIELDS FIELD(StandIn, value)
#define DRAW_FIELDS FIELD(StandIn, value)
#define EMIT_PARTICLES_FIELDS FIELD(StandIn, value)
#define HEALTH_FIELDS FIELD(StandIn, value)
#define LIFESPAN_FIELDS FIELD(StandIn, value)
#define LIGHT_FIELDS FIELD(StandIn, value)
#define MIMIC_FIELDS FIELD(StandIn, value)
#define WALK_FIELDS FIELD(StandIn, value)
#define NAVIGATE_FIELDS FIELD(StandIn, value)
#define PROJECTILE_FIELDS FIELD(StandIn, value)
#define RENDER_FIELDS FIELD(StandIn, value)
#define SELECT_FIELDS FIELD(StandIn, value)
#define SHAKE_FIELDS FIELD(StandIn, value)
#define SHOOT_FIELDS FIELD(StandIn, value)
#define TRIGGER_FIELDS FIELD(StandIn, value)
