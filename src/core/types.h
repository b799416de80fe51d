// The names that a component's header needs. It can't see inside the World, which is made of
// components, so it holds only types and prototypes.
#pragma once

#include "base/color.h"
#include "data/fields.h"
#include "gfx/frame.h"
#include "ids.h"
#include "math/random.h"

enum { TICKS_PER_SECOND = 60 };
#define TICK (1.0f / TICKS_PER_SECOND) // Seconds.

typedef struct World World;
typedef struct Game Game;

// The build names the systems that this file defines, so a wrong signature doesn't compile.
typedef void TickSystem(Game *game);
typedef void DrawSystem(const Game *game, Frame *frame);
#ifdef RUN_SYSTEMS
extern TickSystem RUN_SYSTEMS;
#endif
#ifdef DRAW_SYSTEMS
extern DrawSystem DRAW_SYSTEMS;
#endif

// An index into the world's arrays. 0 is "no entity". Don't keep one past the tick: keep a Ref.
typedef uint32_t Entity;

// An entity that is safe to store. Once the entity is destroyed or its scene is left, ref_get()
// gives 0. A zeroed Ref refers to nothing.
typedef struct {
    Entity entity;
    uint32_t generation;
} Ref;

// An entity under construction. Blueprints and mixins take one.
typedef struct {
    World *world;
    Entity entity;
    Ref root; // The tree to destroy if the world fills up before the blueprint is done.
} Builder;

// For a component that only marks an entity, since C has no empty structs:
//
//     typedef NoMembers Boss;
//     #define BOSS_FIELDS
typedef struct {
    char unused;
} NoMembers;

// The field for a mask of HAS_ bits.
// clang-format off
#define FIELD_SIGNATURE(Type, member) \
    {FIELD_WORDS(Type, member, KIND_MASK), .names = {component_names, COMPONENT_COUNT}}
// clang-format on
extern const char *const component_names[];
