// What the world is made of. Any field of any of these can be set from assets/entities.
#pragma once

#define MAX_ENTITIES 1023
#define NAVIGATE_SPACING 0.5f // A unit is a cell of the level, and 16 pixels of a sprite.
#define NAVIGATE_CLEARANCE 0.35f

#include "com_attributes.h"
#include "com_audio.h"
#include "com_billboard.h"
#include "com_brain.h"
#include "com_camera.h"
#include "com_class.h"
#include "com_collide.h"
#include "com_damage_on_hit.h"
#include "com_dialogue.h"
#include "com_draw.h"
#include "com_drift.h"
#include "com_effects.h"
#include "com_emit_particles.h"
#include "com_find.h"
#include "com_health.h"
#include "com_hero.h"
#include "com_image.h"
#include "com_inventory.h"
#include "com_level.h"
#include "com_lifespan.h"
#include "com_light.h"
#include "com_listener.h"
#include "com_move.h"
#include "com_navigate.h"
#include "com_options.h"
#include "com_quest.h"
#include "com_render.h"
#include "com_rulebook.h"
#include "com_save.h"
#include "com_sprite.h"
#include "com_transition.h"
#include "com_trigger.h"
#include "each_run.h"
#include "hints.h"
#include "ui.h"

// X(Drift, drift, DRIFT) gives world->drift[e], the bit HAS_DRIFT, ADD(builder, Drift, ...) and
// {"type": "drift"}, and expects the table DRIFT_FIELDS. There is room for 31.
#define COMPONENTS(X)                                \
    X(Transform, transform, TRANSFORM)               \
    X(Animation, animation, ANIMATION)               \
    X(Audio, audio, AUDIO)                           \
    X(Brain, brain, BRAIN)                           \
    X(Camera, camera, CAMERA)                        \
    X(Class, class_of, CLASS)                        \
    X(Collide, collide, COLLIDE)                     \
    X(DamageOnHit, damage_on_hit, DAMAGE_ON_HIT)     \
    X(Door, door, DOOR)                              \
    X(Draw, draw, DRAW)                              \
    X(Drift, drift, DRIFT)                           \
    X(EmitParticles, emit_particles, EMIT_PARTICLES) \
    X(Goal, goal, GOAL)                              \
    X(Health, health, HEALTH)                        \
    X(Hero, hero, HERO)                              \
    X(Inventory, inventory, INVENTORY)               \
    X(Lifespan, lifespan, LIFESPAN)                  \
    X(Light, light, LIGHT)                           \
    X(Listener, listener, LISTENER)                  \
    X(Move, move, MOVE)                              \
    X(Navigate, navigate, NAVIGATE)                  \
    X(Once, once, ONCE)                              \
    X(Render, render, RENDER)                        \
    X(Rules, rules, RULES)                           \
    X(Sprite, sprite, SPRITE)                        \
    X(Trigger, trigger, TRIGGER)                     \
    X(Ware, ware, WARE)

// Data that a scene has once, such as world->sky. It takes no bit.
#define POOLS(X)                       \
    X(Contacts, contacts, CONTACTS)    \
    X(Departure, departure, DEPARTURE) \
    X(Level, level, LEVEL)             \
    X(Particles, particles, PARTICLES) \
    X(Sky, sky, SKY)                   \
    X(Visits, visits, VISITS)

// Caches, in game->resources. core.h explains them.
#define RESOURCES(X)                 \
    X(Billboards, billboards)        \
    X(Chains, chains)                \
    X(Classes, classes)              \
    X(Colliders, colliders)          \
    X(CurtainArt, curtain_art)       \
    X(Finder, finder)                \
    X(Images, images)                \
    X(Levels, levels)                \
    X(Meshes, meshes)                \
    X(OptionsNotice, options_notice) \
    X(Overlay, overlay)              \
    X(Paths, paths)                  \
    X(Rulebook, rulebook)            \
    X(Sprites, sprites)              \
    X(Widgets, widgets)              \
    X(YarnScript, yarn_script)

// The kinds of file that --check reads. The first row of a kind is used, so check.c's come first.
#define CHECKS(X)                              \
    X(check_entity_file, entity_file_kind)     \
    X(check_level_file, level_file_kind)       \
    X(check_chain_file, chain_file_kind)       \
    X(check_item_file, item_file_kind)         \
    X(check_dialogue_file, yarn_file_kind)     \
    X(yarn_file_check, yarn_file_kind)         \
    X(entity_file_check, entity_file_kind)     \
    X(level_check, level_file_kind)            \
    X(chain_file_check, chain_file_kind)       \
    X(item_file_check, item_file_kind)         \
    X(billboards_check, animations_file_kind)  \
    X(vox_file_check, vox_file_kind)           \
    X(texture_file_check, texture_file_kind)   \
    X(sound_file_check, sound_file_kind)       \
    X(aseprite_file_check, aseprite_file_kind) \
    X(image_file_check, image_file_kind)

// What parts keep from scene to scene, such as game->effect_flags.
#define PART_STATES(X)                         \
    X(Curtain, curtain, CURTAIN)               \
    X(Dialogue, dialogue, DIALOGUE)            \
    X(EffectFlags, effect_flags, EFFECT_FLAGS) \
    X(NamedFlags, named_flags, NAMED_FLAGS)    \
    X(OptionsMenu, options_menu, OPTIONS_MENU) \
    X(Ui, ui, UI)

// What one part hands to another. The header of the part that takes it explains each list.
#define TERRAINS(X) X(level_terrain)
#define LOAD_CHECKS(X) X(level_can_resume)
#define ITEM_HOLDERS(X) X(inventory_holder)
#define EFFECT_NAMES(X) X(rulebook_names)

// What the inspector can draw over the scene. src/dev/dev.h explains it.
#define DEV_OVERLAYS(X) \
    X(collide_overlay)  \
    X(light_overlay)    \
    X(navigate_overlay)
#define DEV_EDITORS(X) X(level_editor)
