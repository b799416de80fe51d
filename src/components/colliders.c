// Keeps the two indexes of colliders up to date.
#include "core.h"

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
    free(colliders->movers);
    free(colliders->seekers);
    free(colliders->pairs.list);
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

// All that a plain box's shape comes from. Unless they are inlined, gcc drops calls that only
// prefetch.
ALWAYS_INLINE void prefetch_place(const World *world, Entity e)
{
    PREFETCH_LINE(&world->collide[e]);
    PREFETCH_LINE(&world->collide[e].corners);
    PREFETCH(world->node[e].parent);
    PREFETCH(world->transform[e].position);
}

// And what its motion does.
ALWAYS_INLINE void prefetch_motion(const World *world, Entity e)
{
    PREFETCH(world->last_matrix[e].col[3]);
    PREFETCH(world->moved_tick[e]);
    PREFETCH(world->snap_tick[e]);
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

static void clear_index(ColliderIndex *index)
{
    index->items.list_count = 0;
    index->slack = 0;
    box_tree_clear(&index->tree);
}

static void add_to_index(const Game *game, ColliderIndex *index, Entity e)
{
    const Collide *collide = &game->world.collide[e];
    const int item = index->items.list_count;
    APPEND(index->items.list, (Collider){collide_shape(game, e), e, collide->layer,
                                         .is_mesh = collide->shape == COLLIDE_MESH});
    const Box box = convex_bounds(&index->items.list[item].shape);
    box_tree_add(&index->tree,
                 collide->dynamic ? colliders_way(game, e, box, collide_motion(game, e)) : box,
                 item, collide->layer);
}

static void build_fixed(const Game *game)
{
    const World *world = &game->world;
    Colliders *colliders = &game->resources->colliders;
    colliders->builds++;
    clear_index(&colliders->fixed);
    EACH (world, e, HAS_COLLIDE) {
        if (world->collide[e].layer && !world->collide[e].dynamic) {
            add_to_index(game, &colliders->fixed, e);
        }
    }
    box_tree_build(&colliders->fixed.tree);
}

static void fill_moving(const Game *game)
{
    Colliders *colliders = &game->resources->colliders;
    clear_index(&colliders->moving);
    for (int i = 0; i < colliders->movers_count; i++) {
        if (IS_LARGE_WORLD && i + PREFETCH_LEAD < colliders->movers_count) {
            const Entity ahead = colliders->movers[i + PREFETCH_LEAD].entity;
            prefetch_place(&game->world, ahead);
            prefetch_motion(&game->world, ahead);
        }
        add_to_index(game, &colliders->moving, colliders->movers[i].entity);
    }
}

// Lists the movers and the seekers, and returns a checksum of the fixed colliders. Game code may
// write any signature or size, so a change shows only in that. With `fills_moving` it does the work
// of fill_moving() too, and so reads each mover from memory only once.
static uint64_t survey(const Game *game, bool fills_moving)
{
    const World *world = &game->world;
    Colliders *colliders = &game->resources->colliders;
    uint64_t checksum = 0;
    colliders->movers_count = colliders->seekers_count = colliders->crowd = 0;
    if (fills_moving) {
        clear_index(&colliders->moving);
    }
    EACH (world, e, HAS_COLLIDE) {
        EACH_AHEAD (e, ahead) {
            prefetch_place(world, ahead);
            if (fills_moving) {
                prefetch_motion(world, ahead);
            }
        }
        const Collide *collide = &world->collide[e];
        const bool moves = collide->layer && collide->dynamic;
        const uint32_t sought = collide->hits | collide->blocked_by | collide->ledges;
        if (sought) {
            // A child may yet be moved out of its box, with its parent.
            const bool is_covered = moves && collide->margin == 0 && !world->node[e].parent;
            APPEND(colliders->seekers,
                   (Seeker){e, is_covered ? colliders->movers_count : -1, collide->swept});
        }
        if (moves) {
            APPEND(colliders->movers, (MovingCollider){e, FIND_ALL});
            colliders->crowd += (sought & collide->layer) != 0;
            if (fills_moving) {
                add_to_index(game, &colliders->moving, e);
            }
        } else if (collide->layer) {
            checksum += collide_checksum(game, e);
        }
    }
    return checksum;
}

void colliders_update(const Game *game, ColliderKinds kinds)
{
    Colliders *colliders = &game->resources->colliders;
    const uint32_t now[] = {game->resources->steps, game->world.updates, game->world.spawned};
    const bool is_stale = memcmp(colliders->stamp, now, sizeof now) != 0;
    if (is_stale) {
        memcpy(colliders->stamp, now, sizeof now);
        colliders->has_moving = false;
        const uint64_t checksum = survey(game, kinds & FIND_MOVING);
        if (checksum != colliders->checksum) {
            colliders->checksum = checksum;
            build_fixed(game);
        }
    }
    if (kinds & FIND_MOVING && !colliders->has_moving) {
        colliders->has_moving = true;
        if (!is_stale) {
            fill_moving(game);
        }
        box_tree_build(&colliders->moving.tree);
    }
}

void colliders_refresh(const Game *game)
{
    game->resources->colliders.stamp[0] = game->resources->steps - 1;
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

static int compare_entities(const void *entity, const void *item)
{
    return (int)*(const Entity *)entity - (int)((const Collider *)item)->entity;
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
    Collider *item = moving->items.list
                         ? bsearch(&e, moving->items.list, (size_t)moving->items.list_count,
                                   sizeof *item, compare_entities)
                         : NULL;
    if (item) {
        item->shape.center = glms_vec3_add(item->shape.center, offset);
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
