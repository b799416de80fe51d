// Beside the parts, the game has types of its own with names that the shelf might have wanted.
#pragma once

#define MAX_ENTITIES 63

#include "com_attributes.h"
#include "com_audio.h"
#include "com_class.h"
#include "com_collide.h"
#include "com_effects.h"
#include "com_inventory.h"
#include "com_listener.h"
#include "com_move.h"
#include "com_navigate.h"
#include "com_options.h"
#include "com_rulebook.h"
#include "com_save.h"
#include "rumble.h"
#include "ui.h"

typedef struct {
    int number;
} Level;
#define LEVEL_FIELDS FIELD(Level, number)
typedef NoMembers Amount, Button, Cast, Cost, Reader, Receipt, Stack, Words;

#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Audio, audio, AUDIO)             \
    X(Class, class_of, CLASS)          \
    X(Collide, collide, COLLIDE)       \
    X(Effects, effects, EFFECTS)       \
    X(Inventory, inventory, INVENTORY) \
    X(Level, level, LEVEL)             \
    X(Listener, listener, LISTENER)    \
    X(Move, move, MOVE)                \
    X(Navigate, navigate, NAVIGATE)

#define POOLS(X) X(Contacts, contacts, CONTACTS)

#define RESOURCES(X)                 \
    X(Chains, chains)                \
    X(Classes, classes)              \
    X(Colliders, colliders)          \
    X(OptionsNotice, options_notice) \
    X(Paths, paths)                  \
    X(Rulebook, rulebook)            \
    X(Widgets, widgets)

#define PART_STATES(X)                         \
    X(EffectFlags, effect_flags, EFFECT_FLAGS) \
    X(NamedFlags, named_flags, NAMED_FLAGS)    \
    X(OptionsMenu, options_menu, OPTIONS_MENU) \
    X(Ui, ui, UI)

#define ITEM_HOLDERS(X) X(inventory_holder)
#define EFFECT_NAMES(X) X(rulebook_names)
