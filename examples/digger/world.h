#pragma once

#define MAX_ENTITIES 63

#include "com_camera.h"
#include "com_camera_follow.h"
#include "com_character.h"
#include "com_collide.h"
#include "com_darkness.h"
#include "com_emit_particles.h"
#include "com_image.h"
#include "com_light.h"
#include "com_move.h"
#include "com_navigate.h"
#include "com_sprite.h"
#include "com_tilemap.h"

// clang-format off
#define COMPONENTS(X) X(Transform, transform, TRANSFORM) X(Camera, camera, CAMERA)           \
    X(Collide, collide, COLLIDE) X(Character, character, CHARACTER)                          \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) X(Light, light, LIGHT) X(Move, move, MOVE) \
    X(Navigate, navigate, NAVIGATE) X(Sprite, sprite, SPRITE) X(Tilemap, tilemap, TILEMAP)
#define POOLS(X) X(CameraFollow, camera_follow, CAMERA_FOLLOW) X(Contacts, contacts, CONTACTS) \
    X(CameraFollows, camera_follows, CAMERA_FOLLOWS) X(Darkness, darkness, DARKNESS)           \
    X(Particles, particles, PARTICLES) X(Tilemaps, tilemaps, TILEMAPS)
#define RESOURCES(X) X(Colliders, colliders) X(Images, images) X(LightMap, light_map) \
    X(Maps, maps) X(Paths, paths) X(Sprites, sprites)
#define TERRAINS(X) X(tilemap_terrain)
#define DEV_OVERLAYS(X) X(collide_overlay) X(navigate_overlay)
