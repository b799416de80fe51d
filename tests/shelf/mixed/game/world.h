// Every part of the shelf that draws, but for com_level.
#pragma once

#define MAX_ENTITIES 255

#include "collide_pick.h"
#include "com_billboard.h"
#include "com_camera.h"
#include "com_camera_follow.h"
#include "com_collide.h"
#include "com_cull.h"
#include "com_darkness.h"
#include "com_draw.h"
#include "com_emit_particles.h"
#include "com_image.h"
#include "com_light.h"
#include "com_render.h"
#include "com_screen_effects.h"
#include "com_select.h"
#include "com_slow_motion.h"
#include "com_sprite.h"
#include "com_sprite_shaders.h"
#include "com_text.h"
#include "com_tilemap.h"
#include "com_trail.h"
#include "com_transition.h"
#include "com_tween.h"
#include "draw_shapes.h"
#include "draw_text.h"
#include "each_run.h"
#include "fonts.h"
#include "ui.h"
#include "views.h"

#define COMPONENTS(X)                                \
    X(Transform, transform, TRANSFORM)               \
    X(Animation, animation, ANIMATION)               \
    X(Camera, camera, CAMERA)                        \
    X(Collide, collide, COLLIDE)                     \
    X(Cull, cull, CULL)                              \
    X(Draw, draw, DRAW)                              \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) \
    X(Light, light, LIGHT)                           \
    X(Render, render, RENDER)                        \
    X(Select, select, SELECT)                        \
    X(Sprite, sprite, SPRITE)                        \
    X(Text, text, TEXT)                              \
    X(Tilemap, tilemap, TILEMAP)                     \
    X(Tween, tween, TWEEN)

#define POOLS(X)                                     \
    X(CameraFollow, camera_follow, CAMERA_FOLLOW)    \
    X(CameraFollows, camera_follows, CAMERA_FOLLOWS) \
    X(SlowMotion, slow_motion, SLOW_MOTION)          \
    X(Trails, trails, TRAILS)                        \
    X(Contacts, contacts, CONTACTS)                  \
    X(Particles, particles, PARTICLES)               \
    X(Darkness, darkness, DARKNESS)                  \
    X(Departure, departure, DEPARTURE)               \
    X(Selection, selection, SELECTION)               \
    X(Sky, sky, SKY)                                 \
    X(Tilemaps, tilemaps, TILEMAPS)

#define RESOURCES(X)                 \
    X(Billboards, billboards)        \
    X(Colliders, colliders)          \
    X(Fonts, fonts)                  \
    X(Images, images)                \
    X(Inkwell, inkwell)              \
    X(Maps, maps)                    \
    X(Meshes, meshes)                \
    X(ViewTextures, view_textures)   \
    X(Widgets, widgets)              \
    X(Overlay, overlay)              \
    X(CurtainArt, curtain_art)       \
    X(LightMap, light_map)           \
    X(ScreenChain, screen_chain)     \
    X(SpriteShaders, sprite_shaders) \
    X(Sprites, sprites)              \
    X(TrailShader, trail_shader)

#define PART_STATES(X)           \
    X(Ui, ui, UI)                \
    X(Curtain, curtain, CURTAIN) \
    X(ScreenEffects, screen_effects, SCREEN_EFFECTS_STATE)

// Solid ground that isn't made of entities. colliders.h explains it.
#define TERRAINS(X) X(tilemap_terrain)
