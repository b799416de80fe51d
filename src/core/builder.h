// Makes entities. A blueprint or a mixin is any function that takes a Builder:
//
//     void blu_lamp(Builder lamp)
//     {
//         ADD(lamp, Render, .model = MODEL_LAMP);
//         CHILD (lamp, glow) {
//             ADD(glow, Transform, .position = {0, 9, 0});
//             ADD(glow, Light, .color = 0xffaa44, .range = 30);
//         }
//     }
//
//     blu_lamp(spawn_at(world, position));
//
// If the world fills up on the way, the whole tree is destroyed and the remaining calls do nothing,
// so a blueprint needs no checks.
#pragma once

#include "entity.h"

#include "data/initializer.h"

// Sets a whole component, switches it on, and returns a pointer to it. Members that are left out
// get their defaults, except that a Transform keeps its position.
// For all defaults: ADD(builder, Move, 0).
#define ADD(builder, Type, ...) \
    add_written_##Type(built_slot(builder), &(const Type){__VA_ARGS__}, INITIALIZER(__VA_ARGS__))

// Runs the block once, with a new child called `name`.
#define CHILD(parent, name) \
    for (Builder name = spawn_child(parent), *name##_once = &name; name##_once; name##_once = NULL)

// The builder's entity, or 0 if the world had no room for its tree.
static inline Entity built(Builder builder)
{
    const bool is_destroyed = builder.root.entity && !ref_get(builder.world, builder.root);
    return !is_destroyed && entity_alive(builder.world, builder.entity) ? builder.entity : 0;
}

static inline Builder spawn(World *world)
{
    const Entity e = entity_create(world);
    return (Builder){world, e, ref_to(world, e)};
}

static inline Builder spawn_child(Builder parent)
{
    if (!built(parent)) {
        return (Builder){parent.world};
    }
    Builder child = spawn(parent.world);
    if (!child.entity) {
        entity_destroy(parent.world, parent.root.entity);
    } else if (parent.root.entity) {
        child.root = parent.root;
    }
    entity_set_parent(parent.world, child.entity, parent.entity);
    return child;
}

Builder spawn_at(World *world, vec3s position);

// Builds a row of BLUEPRINTS. Returns 0 for BLUEPRINT_NONE, or if the world is full.
Entity spawn_blueprint(World *world, Blueprint blueprint, vec3s position);

// To add components or children to an entity that already exists.
Builder builder_for(World *world, Entity e);

typedef struct {
    World *world;
    Ref ref; // The values that ADD is given may yet fill the world, and so destroy it.
} BuiltSlot; // Unlike a Builder, it is passed in registers.

static inline BuiltSlot built_slot(Builder builder)
{
    return (BuiltSlot){builder.world, ref_to(builder.world, built(builder))};
}

// add_Move(builder, move) adds a struct exactly as it is.
#define AS_ADDER(Type, name, NAME)                                                 \
    Type *add_written_##Type(BuiltSlot to, const Type *written, const char *text); \
    static inline Type *add_##Type(Builder builder, Type value)                    \
    {                                                                              \
        return add_written_##Type(built_slot(builder), &value, "");                \
    }
COMPONENTS(AS_ADDER)

// Declares each blueprint, so that one with the wrong parameters doesn't compile.
#define AS_BLUEPRINT_PROTOTYPE(id, function) void function(Builder builder);
BLUEPRINTS(AS_BLUEPRINT_PROTOTYPE)
