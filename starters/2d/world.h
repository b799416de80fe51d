// What the world is made of. To add a component, include its header and give it a row.
#pragma once

#define MAX_ENTITIES 2047
#define GRAVITY 900.0f // Pixels a second squared.

#include "com_audio.h"
#include "com_camera.h"
#include "com_camera_follow.h"
#include "com_character.h"
#include "com_collide.h"
#include "com_emit_particles.h"
#include "com_health.h"
#include "com_hero.h"
#include "com_image.h"
#include "com_lifespan.h"
#include "com_listener.h"
#include "com_options.h"
#include "com_patrol.h"
#include "com_sprite.h"
#include "com_text.h"
#include "com_tilemap.h"
#include "com_transition.h"
#include "com_trigger.h"
#include "com_tween.h"
#include "each_run.h"
#include "fonts.h"
#include "hints.h"
#include "ui.h"

// X(Hero, hero, HERO) gives world->hero[e], the bit HAS_HERO and ADD(builder, Hero, ...), and
// expects the table HERO_FIELDS. There is room for 31.
#define COMPONENTS(X)                                \
    X(Transform, transform, TRANSFORM)               \
    X(Audio, audio, AUDIO)                           \
    X(Camera, camera, CAMERA)                        \
    X(Character, character, CHARACTER)               \
    X(Collide, collide, COLLIDE)                     \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) \
    X(Health, health, HEALTH)                        \
    X(Hero, hero, HERO)                              \
    X(Lifespan, lifespan, LIFESPAN)                  \
    X(Listener, listener, LISTENER)                  \
    X(Patrol, patrol, PATROL)                        \
    X(Sprite, sprite, SPRITE)                        \
    X(Text, text, TEXT)                              \
    X(Tilemap, tilemap, TILEMAP)                     \
    X(Trigger, trigger, TRIGGER)                     \
    X(Tween, tween, TWEEN)

// Data that a scene has once, such as world->contacts. It takes no bit.
#define POOLS(X)                                     \
    X(CameraFollow, camera_follow, CAMERA_FOLLOW)    \
    X(CameraFollows, camera_follows, CAMERA_FOLLOWS) \
    X(Contacts, contacts, CONTACTS)                  \
    X(Departure, departure, DEPARTURE)               \
    X(Particles, particles, PARTICLES)               \
    X(Visits, visits, VISITS)                        \
    X(Tilemaps, tilemaps, TILEMAPS)

// Caches, in game->resources. core.h explains them.
#define RESOURCES(X)                 \
    X(Colliders, colliders)          \
    X(CurtainArt, curtain_art)       \
    X(Fonts, fonts)                  \
    X(Images, images)                \
    X(Maps, maps)                    \
    X(OptionsNotice, options_notice) \
    X(Sprites, sprites)              \
    X(Widgets, widgets)

// What parts keep from scene to scene, such as game->ui.
#define PART_STATES(X)                         \
    X(Curtain, curtain, CURTAIN)               \
    X(OptionsMenu, options_menu, OPTIONS_MENU) \
    X(Ui, ui, UI)

// The kinds of file that --check reads. core.h explains the rows.
#define CHECKS(X)                              \
    X(tiled_file_check, tiled_file_kind)       \
    X(aseprite_file_check, aseprite_file_kind) \
    X(image_file_check, image_file_kind)       \
    X(font_file_check, font_file_kind)         \
    X(yarn_file_check, yarn_file_kind)         \
    X(sound_file_check, sound_file_kind)

// The formats of sound file, besides WAV and Ogg Vorbis. audio/codec.h explains them.
#define SOUND_CODECS(X) X(mp3_codec)

// Solid ground that isn't made of entities. colliders.h explains it.
#define TERRAINS(X) X(tilemap_terrain)

// What the inspector can draw over the scene. src/dev/dev.h explains it.
#define DEV_OVERLAYS(X) X(collide_overlay)

// Edits a snapshot before it is read, so that older files open.
#define UPGRADE_SNAPSHOT upgrade_snapshot
