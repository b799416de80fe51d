// Searches the indexes, the meshes in them and the terrains.
#include "core.h"

// A mesh's tree is in its model's own space.
typedef struct {
    const ModelShape *model;
    const Collider *whole; // The box round it.
    vec3s scale;
} PlacedMesh;

static PlacedMesh placed_mesh(const Game *game, const Collider *whole)
{
    const Entity e = whole->entity;
    if (!whole->is_mesh) {
        return (PlacedMesh){0};
    }
    return (PlacedMesh){collide_model(game, e), whole, colliders_slot(game, e)->scale};
}

static vec3s to_mesh(const PlacedMesh *mesh, vec3s v)
{
    v = convex_to_own(&mesh->whole->shape, v);
    for (int i = 0; i < 3; i++) {
        v.raw[i] /= mesh->scale.raw[i] != 0 ? mesh->scale.raw[i] : 1e-9f;
    }
    return v;
}

static Box box_in_mesh(const PlacedMesh *mesh, Box box)
{
    const vec3s offset = to_mesh(mesh, glms_vec3_sub(box.center, mesh->whole->shape.center));
    Box own = {glms_vec3_add(mesh->model->bounds.center, offset)};
    const float rounding = 1e-6f * glms_vec3_max(glms_vec3_abs(box.center));
    for (int i = 0; i < 3; i++) {
        vec3s side = {0};
        side.raw[i] = box.half.raw[i] + rounding;
        own.half = glms_vec3_add(own.half, glms_vec3_abs(to_mesh(mesh, side)));
    }
    return own;
}

static Collider mesh_triangle(const PlacedMesh *mesh, int triangle)
{
    const Convex *whole = &mesh->whole->shape;
    vec3s corners[3];
    for (int i = 0; i < 3; i++) {
        const vec3s own =
            glms_vec3_sub(mesh->model->corners[3 * triangle + i], mesh->model->bounds.center);
        corners[i] =
            glms_vec3_add(whole->center, convex_to_world(whole, glms_vec3_mul(own, mesh->scale)));
    }
    return (Collider){convex_triangle(corners[0], corners[1], corners[2]), mesh->whole->entity,
                      mesh->whole->layer};
}

void colliders_add_pieces(const Game *game, const Collider *whole, Box area, ColliderList *found)
{
    const PlacedMesh mesh = placed_mesh(game, whole);
    if (!mesh.model) {
        APPEND(found->list, *whole);
        return;
    }
    TreeSearch search;
    box_tree_find(&search, &mesh.model->tree, box_in_mesh(&mesh, area), UINT32_MAX);
    for (int triangle; box_tree_next(&search, &triangle);) {
        APPEND(found->list, mesh_triangle(&mesh, triangle));
    }
}

static const ColliderIndex *index_of(const Game *game, ColliderKinds kind)
{
    const Colliders *colliders = &game->resources->colliders;
    return kind == FIND_FIXED ? &colliders->fixed : &colliders->moving;
}

const ColliderList *colliders_find_some(const Game *game, Box area, uint32_t layers,
                                        ColliderKinds kinds, int most)
{
    ColliderList *found = &game->resources->colliders.found;
    found->list_count = 0;
    for (ColliderKinds kind = FIND_FIXED; kind <= FIND_MOVING; kind++) {
        const ColliderIndex *index = index_of(game, kind);
        if (!(kinds & kind)) {
            continue;
        }
        TreeSearch search;
        box_tree_find(&search, &index->tree, box_grown(area, index->slack), layers);
        for (int item; found->list_count < most && box_tree_next(&search, &item);) {
            const Collider *collider = &index->items.list[item];
            if (!has(&game->world, collider->entity, HAS_COLLIDE)) {
                continue;
            }
            if (collider->is_mesh) {
                colliders_add_pieces(game, collider, area, found);
            } else {
                APPEND(found->list, *collider);
            }
        }
    }
    const bool is_number =
        vec3_is_finite(area.center) && !isnan(area.half.x + area.half.y + area.half.z);
    for (int i = 0; collide_terrains[i] && kinds & FIND_FIXED && is_number; i++) {
        collide_terrains[i]->find(game, area, layers, found);
    }
    return found;
}

void colliders_narrow(const Game *game)
{
    Colliders *colliders = &game->resources->colliders;
    const int count = colliders->movers_count;
    if (2 * colliders->crowd <= count) {
        return; // A search passes over other layers, and so over most movers, at no cost.
    }
    const BoxTree *moving = &colliders->moving.tree;
    BoxPairs *pairs = &colliders->pairs;
    const int most = 2 * count; // With more pairs than this, few movers are alone.
    if (!box_pairs_find(pairs, moving, most)) {
        return;
    }
    MovingCollider *movers = colliders->movers;
    for (int i = 0; i < count; i++) {
        movers[i].near = FIND_FIXED;
    }
    for (int i = 0; i < pairs->list_count; i++) {
        movers[pairs->list[i].a].near = movers[pairs->list[i].b].near = FIND_ALL;
    }
    if (collide_terrains[0] || !box_pairs_between(pairs, moving, &colliders->fixed.tree, most)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        movers[i].near &= FIND_MOVING;
    }
    for (int i = 0; i < pairs->list_count; i++) {
        movers[pairs->list[i].a].near |= FIND_FIXED;
    }
}

static void cast_at(const ColliderCast *cast, const Collider *collider, CastHit *first)
{
    if (collider->entity == cast->ignored[0] || collider->entity == cast->ignored[1]) {
        return;
    }
    const Convex *shape = &cast->shape;
    const bool is_ray = shape->kind == CONVEX_SEGMENT && shape->radius == 0 && shape->half.y == 0;
    const Meeting met = is_ray ? convex_ray(shape->center, cast->motion, &collider->shape)
                               : convex_cast(shape, cast->motion, &collider->shape, cast->skin);
    // At a seam it touches the next wall's end no later than this wall's face, but it sinks in
    // later.
    if (!(met.share + met.delay < first->deep_share)) {
        return;
    }
    const bool goes_deeper = glms_vec3_dot(cast->motion, met.normal) < -cast->skin;
    const bool counts = !(collider->layer & cast->layers)
                            ? !met.inside && met.normal.y > LEDGE_LEAST_UP
                            : !met.inside || cast->inside == INSIDE_HITS ||
                                  (cast->inside == INSIDE_HITS_IF_DEEPER && goes_deeper);
    if (counts) {
        *first = (CastHit){met.share, met.normal, *collider, met.share + met.delay};
    }
}

static void cast_at_mesh(const ColliderCast *cast, Box bounds, const PlacedMesh *mesh,
                         CastHit *first)
{
    TreeSearch search;
    box_tree_cast(&search, &mesh->model->tree, box_in_mesh(mesh, bounds),
                  to_mesh(mesh, cast->motion), UINT32_MAX);
    for (int index; box_tree_next_hit(&search, MIN(first->deep_share, 1), &index);) {
        const Collider triangle = mesh_triangle(mesh, index);
        cast_at(cast, &triangle, first);
    }
}

// Goes along the part of the way that is within the terrain, a few cells at a time.
static void cast_at_terrain(const Game *game, const ColliderCast *cast, Box bounds,
                            const CollideTerrain *terrain, CastHit *first)
{
    Box whole;
    const float cell = terrain->measure(game, &whole);
    whole = box_grown(whole, cell);
    const float enter = cell > 0 ? box_cast(bounds, cast->motion, whole) : INFINITY;
    if (enter > 1) {
        return;
    }
    const float length = glms_vec3_norm(cast->motion);
    const float stride = 2 * cell + fmaxf(glms_vec3_max(bounds.half), 0);
    const float most_steps = 4 * (glms_vec3_max(whole.half) / stride + 1); // Past the diagonal.
    ColliderList *found = &game->resources->colliders.found;
    for (int step = 0; (float)step < most_steps; step++) {
        const float from = step ? enter + (float)step * stride / length : enter;
        if (!(from <= MIN(first->deep_share, 1))) {
            break;
        }
        const vec3s way = glms_vec3_scale(cast->motion, fminf(stride / length, 1 - from));
        found->list_count = 0;
        terrain->find(
            game, box_swept((Box){vec3_along(bounds.center, cast->motion, from), bounds.half}, way),
            cast->layers | cast->ledges, found);
        for (int i = 0; i < found->list_count; i++) {
            cast_at(cast, &found->list[i], first);
        }
    }
}

CastHit colliders_cast(const Game *game, const ColliderCast *cast)
{
    CastHit first = {INFINITY, .deep_share = INFINITY};
    const Box bounds = box_grown(convex_bounds(&cast->shape), convex_skin(&cast->shape));
    if (!vec3_is_finite(glms_vec3_add(glms_vec3_add(bounds.center, bounds.half), cast->motion))) {
        return first;
    }
    for (ColliderKinds kind = FIND_FIXED; kind <= FIND_MOVING; kind++) {
        const ColliderIndex *index = index_of(game, kind);
        if (!(cast->kinds & kind) || !index->items.list_count) {
            continue;
        }
        TreeSearch search;
        box_tree_cast(&search, &index->tree, box_grown(bounds, index->slack), cast->motion,
                      cast->layers | cast->ledges);
        for (int item; box_tree_next_hit(&search, MIN(first.deep_share, 1), &item);) {
            const Collider *collider = &index->items.list[item];
            if (!has(&game->world, collider->entity, HAS_COLLIDE)) {
                continue;
            }
            const PlacedMesh mesh = placed_mesh(game, collider);
            if (mesh.model) {
                cast_at_mesh(cast, bounds, &mesh, &first);
            } else {
                cast_at(cast, collider, &first);
            }
        }
    }
    for (int i = 0; collide_terrains[i] && cast->kinds & FIND_FIXED; i++) {
        cast_at_terrain(game, cast, bounds, collide_terrains[i], &first);
    }
    return first;
}
