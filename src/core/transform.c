#include "transform.h"

#include "query.h"

void transform_touch(World *world, Entity e)
{
    if (entity_alive(world, e)) {
        world->signature[e] |= HAS_DIRTY;
    }
}

void transform_set_position(World *world, Entity e, vec3s position)
{
    world->transform[e].position = position;
    transform_touch(world, e);
}

void transform_set_rotation(World *world, Entity e, versors rotation)
{
    world->transform[e].rotation = rotation;
    transform_touch(world, e);
}

void transform_set_scale(World *world, Entity e, vec3s scale)
{
    world->transform[e].scale = scale;
    transform_touch(world, e);
}

void transform_teleport(World *world, Entity e, vec3s position)
{
    transform_set_position(world, e, position);
    EACH_IN_TREE (world, part, e) {
        world->snap_tick[part] = UINT32_MAX;
    }
    world->updates++;
}

mat4s transform_blended(const World *world, Entity e, float blend)
{
    mat4s matrix = world->matrix[e];
    if (world->moved_tick[e] == world->ticks && world->snap_tick[e] < world->ticks) {
        for (int i = 0; i < 4; i++) {
            matrix.col[i] = glms_vec4_lerp(world->last_matrix[e].col[i], matrix.col[i], blend);
        }
    }
    return matrix;
}

ALWAYS_INLINE mat4s fresh_matrix(const World *world, Entity e)
{
    const Transform *local = &world->transform[e];
    const mat4s matrix = matrix_from(local->position, local->rotation, local->scale);
    const Entity parent = world->node[e].parent;
    return parent ? matrix_under(&world->matrix[parent], matrix) : matrix;
}

mat4s transform_matrix(const World *world, Entity e)
{
    return fresh_matrix(world, e);
}

void transform_update_tree(World *world, Entity root)
{
    world->updates++;
    EACH_IN_TREE (world, e, root) {
        if (!has(world, e, HAS_TRANSFORM)) {
            transform_touch(world, e); // It catches up when it is switched on again.
            continue;
        }
        if (world->moved_tick[e] != world->ticks) {
            world->moved_tick[e] = world->ticks;
            world->last_matrix[e] = world->matrix[e];
        }
        world->snap_tick[e] = MIN(world->snap_tick[e], world->ticks);
        world->placed[e] = world->transform[e];
        world->matrix[e] = fresh_matrix(world, e);
        world->signature[e] &= ~HAS_DIRTY;
    }
}

void transform_update_dirty(World *world)
{
    EACH (world, e, HAS_TRANSFORM | HAS_DIRTY) {
        EACH_AHEAD (e, ahead) {
            PREFETCH(world->matrix[ahead]);
            PREFETCH(world->last_matrix[ahead]);
        }
        // Slots are reused, so a parent can come after its child: start from the top.
        Entity top = e;
        for (Entity up = world->node[e].parent; up; up = world->node[up].parent) {
            top = has(world, up, HAS_TRANSFORM | HAS_DIRTY) ? up : top;
        }
        transform_update_tree(world, top);
    }
}

// It compares bytes, since a NaN isn't equal to itself.
static bool was_written(const World *world, Entity first, size_t count)
{
    return memcmp((const char *)&world->transform[first], (const char *)&world->placed[first],
                  count * sizeof(Transform)) != 0;
}

// Marks each Transform that was written without a setter. Returns whether there were any.
static bool touch_written(World *world)
{
    enum { BLOCK = 64 }; // Most blocks have none, and cost one memcmp().
    bool any = false;
    for (Entity first = 1; first <= world->last; first += BLOCK) {
        const size_t count = MIN(BLOCK, world->last + 1 - first);
        if (!was_written(world, first, count)) {
            continue;
        }
        for (Entity e = first; e < first + count; e++) {
            if (was_written(world, e, 1)) {
                transform_touch(world, e);
                any = true;
            }
        }
    }
    return any;
}

void transform_update(World *world)
{
    transform_update_dirty(world);
    if (touch_written(world)) {
        transform_update_dirty(world);
    }
}

vec3s transform_position(const World *world, Entity e)
{
    // Find the highest ancestor that has changed. One that is switched off passes no change down.
    Entity top = 0;
    for (Entity up = e; has(world, up, HAS_TRANSFORM); up = world->node[up].parent) {
        top = has(world, up, HAS_DIRTY) || was_written(world, up, 1) ? up : top;
    }
    if (!top) {
        return matrix_column(&world->matrix[e], 3);
    }
    vec3s position = {0};
    for (Entity up = e; up != top; up = world->node[up].parent) {
        const Transform *local = &world->transform[up];
        const mat4s matrix = matrix_from(local->position, local->rotation, local->scale);
        position = glms_mat4_mulv3(matrix, position, 1);
    }
    return glms_mat4_mulv3(fresh_matrix(world, top), position, 1);
}
