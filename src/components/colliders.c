// Keeps the two indexes of colliders up to date.
#include "core.h"
#include "prefetch.h"

#include <stdlib.h>

#ifndef TERRAINS
#define TERRAINS(X)
#endif
const CollideTerrain *const collide_terrains[] = {TERRAINS(AS_ADDRESS) NULL};

void colliders_free(Colliders *colliders)
{
    ColliderIndex *const indexes[] = {&colliders->fixed, &colliders->moving};
    for (int i = 0; i < COUNT(indexes); i++) {
        free(indexes[i]->items.list);
        box_tree_free(&indexes[i]->tree);
    }
    for (Entity e = 0; colliders->slots && e < ENTITY_SLOTS; e++) {
        free(colliders->slots[e].hull);
    }
    free(colliders->slots);
    free(colliders->found.list);
    free(colliders->impacts);
    sort_buffers_free(&colliders->sort);
}

ColliderSlot *colliders_slot(const Game *game, Entity e)
{
    Colliders *colliders = &game->resources->colliders;
    if (!colliders->slots) {
        colliders->slots = memory_new(ENTITY_SLOTS * sizeof(ColliderSlot));
    }
    return &colliders->slots[e];
}

void colliders_prefetch(const Game *game, Entity e)
{
    PREFETCH(game->world.collide[e]);
    PREFETCH(colliders_slot(game, e)->item);
    prefetch_transform(&game->world, e);
}

// The bits of three floats, as one number.
static uint64_t mix_floats(const float *xyz)
{
    uint64_t xy;
    uint32_t z;
    memcpy(&xy, xyz, sizeof xy);
    memcpy(&z, xyz + 2, sizeof z);
    return xy * 0x9e3779b97f4a7c15U + z * 0x94d049bb133111ebU;
}

uint64_t collide_checksum(const Game *game, Entity e)
{
    const World *world = &game->world;
    const Collide *collide = &world->collide[e];
    const vec3s place = glms_vec3_add(position_of(world, e), collide->offset);
    const uint64_t kind = (uint64_t)collide->layer << 32 | e << 1 | collide->standing;
    uint64_t sum = mix_floats(place.raw) * 0xbf58476d1ce4e5b9U + mix_floats(collide->size.raw) +
                   kind * 0xd6e8feb86659fd93U;
    const bool is_ball =
        collide->shape == COLLIDE_SPHERE && !collide->standing && glms_vec3_eq(collide->offset, 0);
    if (is_ball) {
        sum++;
    } else if (collide->shape != COLLIDE_BOX || collide->turns) {
        const versors rotation = collide_rotation(world, e);
        sum = hash_number(sum, mix_floats(rotation.raw) + collide->shape + (rotation.w < 0));
    }
    if (collide->shape >= COLLIDE_POLYGON) {
        const Convex shape = collide_shape(game, e);
        const ModelShape *mesh = collide->shape == COLLIDE_MESH ? collide_model(game, e) : NULL;
        const ColliderSlot *slot = colliders_slot(game, e);
        sum = hash_number(sum, shape.hull ? slot->key
                               : mesh     ? mesh->key + mix_floats(slot->scale.raw)
                                          : 0);
    }
    return (sum ^ sum >> 32) * 0x9e3779b97f4a7c15U;
}

Box colliders_way(const Game *game, Entity e, Box now, vec3s travel)
{
    const Box straight = box_swept(now, glms_vec3_negate(travel));
    if (!colliders_is_steered(game, e)) {
        return straight;
    }
    now.center = glms_vec3_add(glms_vec3_sub(now.center, travel), colliders_slot(game, e)->bend);
    return box_around(straight, now);
}

static void build_index(const Game *game, ColliderIndex *index, bool dynamic)
{
    const World *world = &game->world;
    index->items.list_count = 0;
    index->slack = 0;
    box_tree_clear(&index->tree);
    EACH (world, e, HAS_COLLIDE) {
        colliders_prefetch(game, EACH_AHEAD(e));
        const Collide *collide = &world->collide[e];
        if (!collide->layer || collide->dynamic != dynamic) {
            continue;
        }
        const int item = index->items.list_count;
        APPEND(index->items.list, (Collider){collide_shape(game, e), e, collide->layer,
                                             .is_mesh = collide->shape == COLLIDE_MESH});
        Box box = convex_bounds(&index->items.list[item].shape);
        if (dynamic) {
            box = colliders_way(game, e, box, collide_motion(game, e));
            colliders_slot(game, e)->item = item;
        }
        box_tree_add(&index->tree, box, item, collide->layer);
    }
    box_tree_build(&index->tree);
}

// Game code may write any signature or size, so a change shows only in a checksum.
static void refresh_fixed(const Game *game)
{
    const World *world = &game->world;
    Colliders *colliders = &game->resources->colliders;
    uint64_t checksum = 0;
    EACH (world, e, HAS_COLLIDE) {
        const Entity ahead = EACH_AHEAD(e);
        PREFETCH(world->collide[ahead]);
        PREFETCH(world->transform[ahead]);
        PREFETCH(world->node[ahead]);
        if (world->collide[e].layer && !world->collide[e].dynamic) {
            checksum += collide_checksum(game, e);
        }
    }
    if (checksum != colliders->checksum) {
        colliders->checksum = checksum;
        colliders->builds++;
        build_index(game, &colliders->fixed, false);
    }
}

static bool is_index_stale(const Game *game, ColliderIndex *index)
{
    const uint32_t now[] = {game->resources->steps, game->world.updates, game->world.spawned};
    const bool stale = memcmp(index->stamp, now, sizeof now) != 0;
    memcpy(index->stamp, now, sizeof now);
    return stale;
}

void colliders_update(const Game *game, ColliderKinds kinds)
{
    Colliders *colliders = &game->resources->colliders;
    if (kinds & FIND_FIXED && is_index_stale(game, &colliders->fixed)) {
        refresh_fixed(game);
    }
    if (kinds & FIND_MOVING && is_index_stale(game, &colliders->moving)) {
        build_index(game, &colliders->moving, true);
    }
}

void colliders_refresh(const Game *game)
{
    Colliders *colliders = &game->resources->colliders;
    colliders->fixed.stamp[0] = colliders->moving.stamp[0] = game->resources->steps - 1;
}

uint64_t colliders_version(const Game *game)
{
    colliders_update(game, FIND_FIXED);
    uint64_t version = game->resources->colliders.checksum;
    for (int i = 0; collide_terrains[i]; i++) {
        version = hash_number(version, collide_terrains[i]->version(game));
    }
    return version;
}

void colliders_shift(Game *game, Entity e, vec3s offset)
{
    World *world = &game->world;
    if (glms_vec3_eq(offset, 0)) {
        return;
    }
    transform_set_position(world, e, glms_vec3_add(world->transform[e].position, offset));
    transform_update_tree(world, e);
    ColliderIndex *moving = &game->resources->colliders.moving;
    const int item = colliders_slot(game, e)->item;
    if (item < moving->items.list_count && moving->items.list[item].entity == e) {
        vec3s *center = &moving->items.list[item].shape.center;
        *center = glms_vec3_add(*center, offset);
        moving->slack = fmaxf(moving->slack, glms_vec3_max(glms_vec3_abs(offset)));
    }
}

void colliders_steer(const Game *game, Entity e, vec3s travel, vec3s push)
{
    ColliderSlot *slot = colliders_slot(game, e);
    slot->steered = game->resources->colliders.steered = game->resources->steps;
    slot->generation = game->world.generation[e];
    slot->travel = travel;
    slot->push = push;
    slot->bend = VEC3(0);
}

bool colliders_is_steered(const Game *game, Entity e)
{
    const uint32_t now = game->resources->steps;
    const ColliderSlot *slot = colliders_slot(game, e);
    return game->resources->colliders.steered == now && slot->steered == now &&
           slot->generation == game->world.generation[e];
}

void colliders_note(const Game *game, Impact impact)
{
    Colliders *colliders = &game->resources->colliders;
    if (colliders->impacts_step != game->resources->steps) {
        colliders->impacts_step = game->resources->steps;
        colliders->impacts_count = 0;
    }
    APPEND(colliders->impacts, impact);
}

void colliders_report(const Game *game, Impact impact, uint32_t b_layer)
{
    const Collide *a = &game->world.collide[impact.a];
    if (a->hits & b_layer) {
        colliders_note(game, impact);
    }
    if (game->world.collide[impact.b].hits & a->layer) {
        colliders_note(game,
                       (Impact){impact.b, impact.a, impact.point, glms_vec3_negate(impact.normal),
                                impact.speed, impact.impulse});
    }
}
