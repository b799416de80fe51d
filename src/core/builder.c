#include "builder.h"

#include "tables.h"

Builder spawn(World *world)
{
    const Entity e = entity_create(world);
    return (Builder){world, e, ref_to(world, e)};
}

Builder spawn_at(World *world, vec3s position)
{
    const Builder builder = spawn(world);
    transform_set_position(world, builder.entity, position);
    return builder;
}

Builder builder_for(World *world, Entity e)
{
    return (Builder){world, e}; // It has no root, so a full world won't destroy `e`.
}

Entity built(Builder builder)
{
    const bool is_destroyed = builder.root.entity && !ref_get(builder.world, builder.root);
    return !is_destroyed && entity_alive(builder.world, builder.entity) ? builder.entity : 0;
}

Builder spawn_child(Builder parent)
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

void blu_none(Builder builder)
{
    entity_destroy(builder.world, builder.entity);
}

#define AS_BLUEPRINT_CASE(id, function) \
    case id:                            \
        function(builder);              \
        break;

Entity spawn_blueprint(World *world, Blueprint blueprint, vec3s position)
{
    const Builder builder = spawn_at(world, position);
    switch (blueprint) {
        BLUEPRINTS(AS_BLUEPRINT_CASE)
    }
    transform_set_position(world, built(builder), position); // Overrides the blueprint's own.
    world->blueprint[built(builder)] = (uint16_t)blueprint;
    return built(builder);
}

// An ADD of a Transform keeps the current position by default.
static void keep_position(Transform *transform, vec3s before)
{
    for (int i = 0; i < 3; i++) {
        if (transform->position.raw[i] == 0) {
            transform->position.raw[i] = before.raw[i];
        }
    }
}

// A builder with no entity writes to slot 0, which no query visits.
#define DEFINE_ADDERS(Type, name, NAME)                                                      \
    Type *add_##Type(Builder builder, Type value)                                            \
    {                                                                                        \
        const Entity e = built(builder);                                                     \
        const uint32_t dirty = HAS_##NAME == HAS_TRANSFORM ? HAS_DIRTY : 0;                  \
        builder.world->name[e] = value;                                                      \
        builder.world->signature[e] |= e ? HAS_##NAME | dirty : 0;                           \
        return &builder.world->name[e];                                                      \
    }                                                                                        \
    Type *add_written_##Type(Builder builder, const Type *written, const char *text)         \
    {                                                                                        \
        Transform *transform = &builder.world->transform[builder.entity];                    \
        const vec3s position = transform->position;                                          \
        Type *added = add_##Type(builder, *written);                                         \
        if (HAS_##NAME == HAS_TRANSFORM && built(builder)) {                                 \
            keep_position(transform, position);                                              \
        }                                                                                    \
        initializer_fill_defaults(component_tables[COMPONENT_##NAME].fields, added, written, \
                                  text);                                                     \
        return added;                                                                        \
    }
COMPONENTS(DEFINE_ADDERS)
