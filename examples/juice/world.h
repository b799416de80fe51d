#pragma once

#define MAX_ENTITIES 63

#include "com_camera.h"
#include "com_camera_follow.h"
#include "com_darkness.h"
#include "com_emit_particles.h"
#include "com_image.h"
#include "com_light.h"
#include "com_move.h"
#include "com_screen_effects.h"
#include "com_slow_motion.h"
#include "com_sprite.h"
#include "com_sprite_shaders.h"
#include "com_trail.h"
#include "com_transition.h"
#include "hints.h"

// clang-format off
#define COMPONENTS(X)                                                          \
    X(Transform, transform, TRANSFORM) X(Camera, camera, CAMERA)               \
    X(Light, light, LIGHT) X(EmitParticles, emit_particles, EMIT_PARTICLES)    \
    X(Move, move, MOVE) X(Sprite, sprite, SPRITE)
#define POOLS(X)                                                                  \
    X(CameraFollow, camera_follow, CAMERA_FOLLOW) X(Darkness, darkness, DARKNESS) \
    X(Departure, departure, DEPARTURE) X(Particles, particles, PARTICLES)         \
    X(SlowMotion, slow_motion, SLOW_MOTION) X(Trails, trails, TRAILS)                  \
    X(CameraFollows, camera_follows, CAMERA_FOLLOWS)
#define PART_STATES(X) \
    X(Curtain, curtain, CURTAIN) X(ScreenEffects, screen_effects, SCREEN_EFFECTS_STATE)
#define RESOURCES(X)                                                                       \
    X(CurtainArt, curtain_art) X(Images, images) X(LightMap, light_map) X(Sprites, sprites) \
    X(ScreenChain, screen_chain) X(SpriteShaders, sprite_shaders) X(TrailShader, trail_shader)
// clang-format on
