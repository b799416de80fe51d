// The queries of com_collide.h.
#include "core.h"

#include "physics/manifold.h"

#define LONGEST_RAY 1e9f // World units. It stands in for INFINITY.

Hit collide_ray(const Game *game, vec3s from, vec3s direction, float distance, uint32_t layers)
{
    const vec3s motion =
        glms_vec3_scale(vec3_direction(direction), glm_clamp(distance, 0, LONGEST_RAY));
    return collide_sweep(game, convex_sphere(from, 0), motion, layers);
}

Hit collide_sweep(const Game *game, Convex shape, vec3s motion, uint32_t layers)
{
    colliders_update(game, FIND_ALL);
    const float thickness = convex_thickness(&shape);
    const ColliderCast cast = {shape,    motion,         layers,
                               FIND_ALL, INSIDE_IGNORED, thickness > 0 ? convex_skin(&shape) : 0};
    const CastHit hit = colliders_cast(game, &cast);
    const float share = MIN(hit.share, 1);
    shape.center = vec3_along(shape.center, motion, share);
    const bool is_point = shape.kind == CONVEX_SEGMENT && thickness + shape.half.y == 0;
    const vec3s point = hit.collider.entity && !is_point
                            ? convex_contact_point(&shape, &hit.collider.shape, hit.normal)
                            : shape.center;
    return (Hit){hit.collider.entity, point, hit.normal, share * glms_vec3_norm(motion)};
}

static int find_overlaps(const Game *game, const Convex *shape, uint32_t layers,
                         ColliderKinds kinds, Entity *found, int most)
{
    colliders_update(game, kinds);
    const ColliderList *near = colliders_find(game, convex_bounds(shape), layers, kinds);
    int count = 0;
    for (int i = 0; i < near->list_count && count < most; i++) {
        const Collider *other = &near->list[i];
        if (!(count && found[count - 1] == other->entity) &&
            convex_gap(shape, &other->shape, 0).distance < 0) {
            found[count++] = other->entity;
        }
    }
    return count;
}

int collide_overlap(const Game *game, Convex shape, uint32_t layers, Entity *found, int most)
{
    return find_overlaps(game, &shape, layers, FIND_ALL, found, most);
}

bool collide_is_clear(const Game *game, Convex shape, uint32_t layers)
{
    Entity first;
    return !find_overlaps(game, &shape, layers, FIND_FIXED, &first, 1);
}

float collide_cast(const Game *game, Box box, vec3s motion, uint32_t layers)
{
    colliders_update(game, FIND_FIXED);
    // Rounding doesn't count as a hit. A box with no size gets a little, or it would slip between
    // two walls that touch.
    const float rounding = convex_skin(&(Convex){box.center}) + 1e-6f * glms_vec3_norm(motion);
    box.half = glms_vec3_maxv(box.half, glms_vec3_broadcast(2 * rounding));
    const ColliderCast cast = {convex_box(box), motion, layers, FIND_FIXED, INSIDE_HITS, rounding};
    return colliders_cast(game, &cast).share;
}

bool collide_way_is_clear(const Game *game, vec3s from, vec3s to, float width, uint32_t layers)
{
    const Box box = {from, glms_vec3_broadcast(width / 2)};
    return collide_cast(game, box, glms_vec3_sub(to, from), layers) == INFINITY;
}
