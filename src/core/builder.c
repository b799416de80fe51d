#include "builder.h"

#include "tables.h"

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
#define DEFINE_ADDER(Type, name, NAME)                                                       \
    Type *add_written_##Type(BuiltSlot to, const Type *written, const char *text)            \
    {                                                                                        \
        const Entity e = ref_get(to.world, to.ref);                                          \
        const vec3s position = to.world->transform[e].position;                              \
        const bool is_transform = HAS_##NAME == HAS_TRANSFORM;                               \
        Type *added = memcpy(&to.world->name[e], written, sizeof(Type));                     \
        to.world->signature[e] |= e ? HAS_##NAME | (is_transform ? HAS_DIRTY : 0) : 0;       \
        if (is_transform && e && text[0]) {                                                  \
            keep_position(&to.world->transform[e], position);                                \
        }                                                                                    \
        initializer_fill_defaults(component_tables[COMPONENT_##NAME].fields, added, written, \
                                  text);                                                     \
        return added;                                                                        \
    }
COMPONENTS(DEFINE_ADDER)
