// From an entity's Collide to its shape in the world.
#include "core.h"

#define ENDLESS 1e18f // It stands in for a size of INFINITY, and its square is still a number.

Box collide_box(const World *world, Entity e)
{
    const Collide *collide = &world->collide[e];
    const vec3s size = collide->size;
    vec3s center = glms_vec3_add(position_of(world, e), collide->offset);
    center.y += collide->standing ? size.y / 2 : 0;
    return (Box){center, {size.x / 2, size.y / 2, size.z != 0 ? size.z / 2 : 0.5f}};
}

bool collide_is_flat(const World *world, Entity e)
{
    const Collide *collide = &world->collide[e];
    return !collide_has_depth(collide) &&
           (collide->size.x != 0 || collide->shape == COLLIDE_POLYGON);
}

vec3s collide_motion(const Game *game, Entity e)
{
    const World *world = &game->world;
    if (colliders_is_steered(game, e)) {
        return colliders_slot(game, e)->travel;
    }
    const bool moved = world->moved_tick[e] == world->ticks;
    const vec3s start = matrix_column(moved ? &world->last_matrix[e] : &world->matrix[e], 3);
    const vec3s motion = glms_vec3_sub(position_of(world, e), start);
    return world->snap_tick[e] < world->ticks && vec3_is_finite(motion) ? motion : VEC3(0);
}

versors collide_rotation(const World *world, Entity e)
{
    versors rotation = world->transform[e].rotation;
    for (Entity up = world->node[e].parent; up; up = world->node[up].parent) {
        const vec3s scale = world->transform[up].scale;
        for (int i = 0; i < 3; i++) { // In a mirror, a turn goes the other way.
            rotation.raw[i] *= scale.raw[(i + 1) % 3] * scale.raw[(i + 2) % 3] < 0 ? -1 : 1;
        }
        rotation = glms_quat_mul(world->transform[up].rotation, rotation);
    }
    return rotation;
}

static vec3s scale_in_world(const World *world, Entity e)
{
    vec3s scale = {1, 1, 1};
    for (Entity up = e; up; up = world->node[up].parent) {
        scale = glms_vec3_mul(scale, world->transform[up].scale);
    }
    return scale;
}

// The shapes below are about the origin, and not turned.

static Convex capsule_in(vec3s size)
{
    const int axis = size.z > MAX(size.x, size.y) ? 2 : size.x > size.y ? 0 : 1;
    const float radius = MAX(size.raw[(axis + 1) % 3], size.raw[(axis + 2) % 3]) / 2;
    vec3s end = {0};
    end.raw[axis] = MAX(size.raw[axis] / 2 - radius, 0);
    return convex_capsule(glms_vec3_negate(end), end, radius);
}

// Returns whether the entity's hull must be made again, because `key` is new.
static bool is_hull_stale(ColliderSlot *slot, uint64_t key)
{
    const bool stale = !slot->hull || slot->key != key;
    slot->hull = slot->hull ? slot->hull : memory_new(sizeof(Hull));
    slot->key = key;
    return stale;
}

static bool build_polygon(Hull *hull, const Collide *collide, int corners)
{
    if (!collide_has_depth(collide)) {
        return hull_build_flat(hull, collide->points, corners);
    }
    vec3s points[2 * MAX_POLYGON_CORNERS];
    for (int i = 0; i < 2 * corners; i++) {
        const vec2s point = collide->points[i / 2];
        points[i] = VEC3(point.x, point.y, collide->size.z / (i % 2 ? 2 : -2));
    }
    return hull_build(hull, points, 2 * corners);
}

static Convex polygon_of(const Game *game, Entity e, Box otherwise)
{
    const Collide *collide = &game->world.collide[e];
    ColliderSlot *slot = colliders_slot(game, e);
    const int corners = clamp_int(collide->corners, 0, MAX_POLYGON_CORNERS);
    const uint64_t key =
        hash_number(hash_bytes((const uint8_t *)collide->points, (size_t)corners * sizeof(vec2s)),
                    sort_key_of_float(collide_has_depth(collide) ? collide->size.z : 0));
    if (is_hull_stale(slot, key) && !build_polygon(slot->hull, collide, corners)) {
        log_warning_once("entity %u's polygon needs 3 to %d `corners`, whose `points` aren't in "
                         "a line. A box stands in for it",
                         e, MAX_POLYGON_CORNERS);
        slot->hull->points_count = 0;
    }
    return slot->hull->points_count ? convex_hull(slot->hull->middle, slot->hull)
                                    : convex_box(otherwise);
}

// A model with no volume, such as a plane, gets the box round it as its hull.
static Convex model_of(const Game *game, Entity e, Box otherwise)
{
    const ModelShape *model = collide_model(game, e);
    if (!model) {
        return convex_box(otherwise);
    }
    ColliderSlot *slot = colliders_slot(game, e);
    const vec3s scale = slot->scale = scale_in_world(&game->world, e);
    const bool is_hull = game->world.collide[e].shape == COLLIDE_HULL;
    if (is_hull &&
        is_hull_stale(slot, model->key + hash_bytes((const uint8_t *)&scale, sizeof scale))) {
        vec3s points[MAX_HULL_POINTS];
        for (int i = 0; i < model->hull.points_count; i++) {
            points[i] =
                glms_vec3_mul(glms_vec3_add(model->hull.middle, model->hull.points[i]), scale);
        }
        if (!hull_build(slot->hull, points, model->hull.points_count)) {
            slot->hull->points_count = 0;
        }
    }
    return is_hull && slot->hull->points_count
               ? convex_hull(slot->hull->middle, slot->hull)
               : convex_box((Box){glms_vec3_mul(model->bounds.center, scale),
                                  glms_vec3_mul(model->bounds.half, glms_vec3_abs(scale))});
}

static inline vec3s half_size(const Collide *collide)
{
    const vec3s size = glms_vec3_minv(glms_vec3_broadcast(ENDLESS), glms_vec3_abs(collide->size));
    return VEC3(size.x / 2, size.y / 2, size.z == 0 ? 0.5f : size.z / 2);
}

static Convex any_shape(const Game *game, Entity e)
{
    const World *world = &game->world;
    const Collide *collide = &world->collide[e];
    const bool flat = !collide_has_depth(collide);
    const Box box = {.half = half_size(collide)};
    const vec3s size = glms_vec3_mul(box.half, VEC3(2, 2, flat ? 0 : 2));
    Convex shape = collide->shape == COLLIDE_BOX       ? convex_box(box)
                   : collide->shape == COLLIDE_SPHERE  ? convex_sphere(VEC3(0), size.x / 2)
                   : collide->shape == COLLIDE_CAPSULE ? capsule_in(size)
                   : collide->shape <= COLLIDE_PRISM   ? polygon_of(game, e, box)
                                                       : model_of(game, e, box);
    shape.flat = flat && collide->shape < COLLIDE_HULL;
    vec3s offset = glms_vec3_add(shape.center, collide->offset);
    if (collide->standing) {
        offset.y += convex_reach(&shape, VEC3(0, 1, 0)).x - shape.center.y;
    }
    if (collide->shape != COLLIDE_BOX || collide->turns) {
        const versors rotation = collide_rotation(world, e);
        shape = convex_turned(shape, rotation);
        offset = glms_vec3_eq(offset, 0) ? offset : glms_quat_rotatev(rotation, offset);
    }
    shape.center = glms_vec3_add(position_of(world, e), offset);
    return shape;
}

// Most shapes are a plain box or a ball, which need only this.
Convex collide_shape(const Game *game, Entity e)
{
    const World *world = &game->world;
    const Collide *collide = &world->collide[e];
    const bool is_ball = collide->shape == COLLIDE_SPHERE;
    if (collide->shape > COLLIDE_SPHERE || !glms_vec3_eq(collide->offset, 0) ||
        world->node[e].parent || (collide->standing && (is_ball || collide->turns))) {
        return any_shape(game, e);
    }
    const vec3s half = half_size(collide);
    const vec3s at = position_of(world, e);
    const versors turn =
        is_ball || collide->turns ? world->transform[e].rotation : (versors){0, 0, 0, 1};
    const mat4s axes = matrix_from(VEC3(0), turn, VEC3(1, 1, 1));
    return (Convex){{at.x, at.y + (collide->standing ? half.y : 0), at.z},
                    is_ball ? VEC3(0) : half,
                    {matrix_column(&axes, 0), matrix_column(&axes, 1), matrix_column(&axes, 2)},
                    is_ball ? half.x : 0,
                    is_ball ? CONVEX_SEGMENT : CONVEX_BOX,
                    turn.x != 0 || turn.y != 0 || turn.z != 0,
                    collide->size.z == 0};
}
