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
        world->matrix[e] = fresh_matrix(world, e);
        world->signature[e] &= ~HAS_DIRTY;
    }
}

void transform_update(World *world)
{
    EACH (world, e, HAS_TRANSFORM | HAS_DIRTY) {
        // Slots are reused, so a parent can come after its child: start from the top.
        Entity top = e;
        for (Entity up = world->node[e].parent; up; up = world->node[up].parent) {
            top = has(world, up, HAS_TRANSFORM | HAS_DIRTY) ? up : top;
        }
        transform_update_tree(world, top);
    }
}

static bool differ(const mat4s *a, const mat4s *b)
{
    if (memcmp((const char *)a, (const char *)b, sizeof *a) == 0) { // As nearly all are.
        return false;
    }
    for (int i = 0; i < 16; i++) {
        // Not !=, which would take every NaN for a change.
        if (fabsf(a->raw[i / 4][i % 4] - b->raw[i / 4][i % 4]) > 0) {
            return true;
        }
    }
    return false;
}

Entity transform_find_stale(const World *world)
{
    EACH (world, e, HAS_TRANSFORM) {
        if (has(world, e, HAS_DIRTY)) {
            continue;
        }
        const mat4s fresh = fresh_matrix(world, e);
        if (differ(&fresh, &world->matrix[e])) {
            return e;
        }
    }
    return 0;
}
