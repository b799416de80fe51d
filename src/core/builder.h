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
    add_written_##Type(builder, &(const Type){__VA_ARGS__}, INITIALIZER(__VA_ARGS__))

// Runs the block once, with a new child called `name`.
#define CHILD(parent, name) \
    for (Builder name = spawn_child(parent), *name##_once = &name; name##_once; name##_once = NULL)

Builder spawn(World *world);
Builder spawn_at(World *world, vec3s position);
Builder spawn_child(Builder parent);

// Builds a row of BLUEPRINTS. Returns 0 for BLUEPRINT_NONE, or if the world is full.
Entity spawn_blueprint(World *world, Blueprint blueprint, vec3s position);

// To add components or children to an entity that already exists.
Builder builder_for(World *world, Entity e);

// The builder's entity, or 0 if the world had no room for its tree.
Entity built(Builder builder);

// add_Move(builder, move) adds a struct exactly as it is.
#define AS_ADDER(Type, name, NAME)                 \
    Type *add_##Type(Builder builder, Type value); \
    Type *add_written_##Type(Builder builder, const Type *written, const char *text);
COMPONENTS(AS_ADDER)

// Declares each blueprint, so that one with the wrong parameters doesn't compile.
#define AS_BLUEPRINT_PROTOTYPE(id, function) void function(Builder builder);
BLUEPRINTS(AS_BLUEPRINT_PROTOTYPE)
