// The World: one flat struct with a signature and an array for each component of the game's
// world.h. It holds no pointers, so a memcpy is a snapshot. A signature says which components are
// switched on, and game code may write it.
#pragma once

#include "transform.h"
#include "world.h"

#ifndef POOLS
#define POOLS(X)
#endif

#define AS_COMPONENT_INDEX(Type, name, NAME) COMPONENT_##NAME,
enum { COMPONENTS(AS_COMPONENT_INDEX) COMPONENT_COUNT };
_Static_assert(COMPONENT_COUNT <= 31, "A signature has room for 31 components. Merge two in "
                                      "world.h, or move data that only one entity has to a pool.");

#define AS_COMPONENT_BIT(Type, name, NAME) HAS_##NAME = 1 << COMPONENT_##NAME % 31,
enum { COMPONENTS(AS_COMPONENT_BIT) };
#define HAS_DIRTY 0x80000000U // The world matrix is out of date. Too large for an enum.

// Slot 0 is no entity, and queries read 64 signatures at a time.
enum { ENTITY_SLOTS = (MAX_ENTITIES + 64) / 64 * 64 };

// An entity's place in the scene graph. Change it only through entity_set_parent().
typedef struct {
    Entity parent;
    Entity first_child;
    Entity next;     // The next sibling. In a free slot, the next free slot.
    Entity previous; // The previous sibling. For a first child, the last child.
} Node;

#define AS_ARRAY(Type, name, NAME) Type name[ENTITY_SLOTS];
#define AS_POOL(Type, name, NAME) Type name;

struct World {
    uint32_t signature[ENTITY_SLOTS];
    uint32_t generation[ENTITY_SLOTS]; // 0 in a free slot.
    uint16_t blueprint[ENTITY_SLOTS];  // From spawn_blueprint(), for the inspector. Not hashed.
    Node node[ENTITY_SLOTS];
    COMPONENTS(AS_ARRAY)

    // Derived from the Transforms.
    Transform placed[ENTITY_SLOTS]; // What `matrix` was made from, to detect direct writes.
    mat4s matrix[ENTITY_SLOTS];
    mat4s last_matrix[ENTITY_SLOTS]; // Before the move at moved_tick.
    uint32_t moved_tick[ENTITY_SLOTS];
    uint32_t snap_tick[ENTITY_SLOTS]; // Up to this tick, a move isn't blended.
    uint32_t updates;                 // Counts up when any matrix may have changed, for caches.

    vec2s margin;     // This tick's input.margin, to find the viewport under the pointer.
    uint32_t spawned; // The last generation given out. A change of scene doesn't reset it.
    uint32_t ticks;   // Since the scene began.
    Entity last;      // The highest slot ever used in this scene.
    Entity first_free;
    int count;

    // Three random streams, so that an extra call for looks doesn't change the layout or the play.
    Random looks;
    Random layout;
    Random play;

    POOLS(AS_POOL)
};

static inline bool has(const World *world, Entity e, uint32_t mask)
{
    return (world->signature[e] & mask) == mask;
}

static inline bool entity_alive(const World *world, Entity e)
{
    return world->generation[e] != 0;
}

static inline Ref ref_to(const World *world, Entity e)
{
    return (Ref){e, world->generation[e]};
}

// The entity, or 0 if it is gone.
static inline Entity ref_get(const World *world, Ref ref)
{
    const bool alive = ref.entity < ENTITY_SLOTS && ref.generation &&
                       world->generation[ref.entity] == ref.generation;
    return alive ? ref.entity : 0;
}

// The world position. It is right even before sys_transform has seen a spawn or a move.
static inline vec3s position_of(const World *world, Entity e)
{
    const bool is_root = !world->node[e].parent && has(world, e, HAS_TRANSFORM);
    return is_root ? world->transform[e].position : transform_position(world, e);
}

// Whether this many more entities fit. If they don't, it warns once.
bool world_has_room(const World *world, int entities);

// Returns 0, with one warning, if the world is full. Most code wants spawn() from builder.h.
Entity entity_create(World *world);

// Destroys the subtree too. It is harmless twice, or on 0, and safe inside EACH.
void entity_destroy(World *world, Entity e);

// Keeps the local Transform. Parent 0 makes a root. Refuses a cycle, with a warning.
void entity_set_parent(World *world, Entity e, Entity parent);

// For a loader: makes a root the last child of `parent`, with no check for a cycle.
void entity_link_child(World *world, Entity parent, Entity e);

// The entity after `e` in a parents-first walk of the tree under `root`, or 0.
static inline Entity entity_next_in_tree(const World *world, Entity root, Entity e)
{
    if (world->node[e].first_child) {
        return world->node[e].first_child;
    }
    while (e && e != root && !world->node[e].next) {
        e = world->node[e].parent;
    }
    return e == root ? 0 : world->node[e].next;
}

// Visits `root` and everything under it, parents first. The body must not destroy or move them.
#define EACH_IN_TREE(world, e, root) \
    for (Entity e##_root = (root), e = e##_root; e; e = entity_next_in_tree(world, e##_root, e))

// Empties the world, as a new scene does.
void world_clear(World *world);

// Restarts the three random streams.
void world_seed(World *world, uint64_t seed);
