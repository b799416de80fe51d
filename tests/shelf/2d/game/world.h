// The 2D parts of the shelf, and the general ones that a top-down game would take.
#pragma once

#define MAX_ENTITIES 10239
#define MAX_EDITED_CELLS 1000000

#include "com_camera.h"
#include "com_collide.h"
#include "com_emit_particles.h"
#include "com_health.h"
#include "com_image.h"
#include "com_move.h"
#include "com_navigate.h"
#include "com_projectile.h"
#include "com_shoot.h"
#include "com_sprite.h"
#include "com_text.h"
#include "com_tilemap.h"
#include "com_tween.h"
#include "fonts.h"

#define COMPONENTS(X)                                \
    X(Transform, transform, TRANSFORM)               \
    X(Camera, camera, CAMERA)                        \
    X(Collide, collide, COLLIDE)                     \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) \
    X(Health, health, HEALTH)                        \
    X(Move, move, MOVE)                              \
    X(Navigate, navigate, NAVIGATE)                  \
    X(Projectile, projectile, PROJECTILE)            \
    X(Shoot, shoot, SHOOT)                           \
    X(Sprite, sprite, SPRITE)                        \
    X(Text, text, TEXT)                              \
    X(Tilemap, tilemap, TILEMAP)                     \
    X(Tween, tween, TWEEN)

#define POOLS(X)                       \
    X(Contacts, contacts, CONTACTS)    \
    X(Particles, particles, PARTICLES) \
    X(Tilemaps, tilemaps, TILEMAPS)

#define RESOURCES(X)        \
    X(Colliders, colliders) \
    X(Fonts, fonts)         \
    X(Images, images)       \
    X(Maps, maps)           \
    X(Paths, paths)         \
    X(Sprites, sprites)

// Solid ground that isn't made of entities. colliders.h explains it.
#define TERRAINS(X) X(tilemap_terrain)

// What the inspector can draw over the scene. src/dev/dev.h explains it.
#define DEV_OVERLAYS(X) \
    X(collide_overlay)  \
    X(navigate_overlay)
