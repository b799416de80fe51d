#include "entity.h"

#include "base/log.h"

#include <string.h>

bool world_has_room(const World *world, int entities)
{
    if (entities > MAX_ENTITIES - world->count) {
        log_warning_once("the world is full, so some things won't appear: raise MAX_ENTITIES (%d) "
                         "in world.h",
                         MAX_ENTITIES);
        return false;
    }
    return true;
}

Entity entity_create(World *world)
{
    if (!world_has_room(world, 1)) {
        return 0;
    }
    Entity e = world->first_free;
    if (e) {
        world->first_free = world->node[e].next;
    } else {
        e = ++world->last;
    }
    world->spawned = MAX(world->spawned + 1, 1);
    world->generation[e] = world->spawned;
    world->signature[e] = HAS_TRANSFORM | HAS_DIRTY;
    world->node[e] = (Node){0};
    world->transform[e] = (Transform){.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};
    world->matrix[e] = glms_mat4_identity(); // It stays so if Transform is switched off at once.
    world->snap_tick[e] = UINT32_MAX;
    world->count++;
    return e;
}

static void unlink_from_parent(World *world, Entity e)
{
    Node *node = &world->node[e];
    if (!node->parent) {
        return;
    }
    Node *parent = &world->node[node->parent];
    world->node[node->next ? node->next : parent->first_child].previous = node->previous;
    if (parent->first_child == e) {
        parent->first_child = node->next;
    } else {
        world->node[node->previous].next = node->next;
    }
    *node = (Node){.first_child = node->first_child};
}

// Most components of most entities are zero already, so this reads before it writes. On Linux, a
// page that is only ever read takes no memory, and no room in the cache.
static void clear_slot(World *world, Entity e)
{
#define CLEAR(array) memset(&world->array[e], 0, sizeof world->array[e]);
#define CLEAR_COMPONENT(Type, name, NAME)                                                \
    if (HAS_##NAME == HAS_TRANSFORM || !bytes_are_zero(&world->name[e], sizeof(Type))) { \
        CLEAR(name)                                                                      \
    }
    COMPONENTS(CLEAR_COMPONENT)
    CLEAR(signature)
    CLEAR(generation)
    CLEAR(blueprint)
    CLEAR(node)
    CLEAR(placed)
    CLEAR(matrix)
    CLEAR(moved_tick)
}

void entity_destroy(World *world, Entity e)
{
    PREFETCH_LINE(&world->transform[e]); // In a large world, the waits for memory then overlap.
    PREFETCH_LINE(&world->placed[e]);
    PREFETCH_LINE(&world->matrix[e]);
    // Leaves first, and without recursion: a tree may be as deep as the world is large.
    for (Entity at = e; entity_alive(world, e);) {
        while (world->node[at].first_child) {
            at = world->node[at].first_child;
        }
        const Entity parent = world->node[at].parent;
        unlink_from_parent(world, at);
        clear_slot(world, at);
        world->node[at].next = world->first_free;
        world->first_free = at;
        world->count--;
        at = parent;
    }
}

static bool is_under(const World *world, Entity e, Entity root)
{
    if (!world->node[root].first_child) {
        return e == root;
    }
    while (e && e != root) {
        e = world->node[e].parent;
    }
    return e == root;
}

void entity_link_child(World *world, Entity parent, Entity e)
{
    const Entity first = world->node[parent].first_child;
    world->node[e].parent = parent;
    if (first) {
        world->node[e].previous = world->node[first].previous;
        world->node[world->node[e].previous].next = e;
        world->node[first].previous = e;
    } else {
        world->node[e].previous = e;
        world->node[parent].first_child = e;
    }
}

void entity_set_parent(World *world, Entity e, Entity parent)
{
    if (!entity_alive(world, e) || (parent && !entity_alive(world, parent))) {
        return;
    }
    if (is_under(world, parent, e)) {
        log_warning_once("entity_set_parent: an entity can't go under itself or its own child");
        return;
    }
    unlink_from_parent(world, e);
    world->signature[e] |= HAS_DIRTY;
    if (parent) {
        entity_link_child(world, parent, e);
    }
}

void world_clear(World *world)
{
    for (Entity e = 0; e <= world->last; e++) { // A small scene doesn't pay for a large capacity.
        clear_slot(world, e);
    }
    memset(&world->ticks, 0, sizeof(World) - offsetof(World, ticks));
}

void world_seed(World *world, uint64_t seed)
{
    world->looks = random_stream(seed, "looks");
    world->layout = random_stream(seed, "layout");
    world->play = random_stream(seed, "play");
}
