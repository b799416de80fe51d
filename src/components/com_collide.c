#include "core.h"

#include <string.h>

#ifndef TERRAINS
#define TERRAINS(X)
#endif
const CollideTerrain *const collide_terrains[] = {TERRAINS(AS_ADDRESS) NULL};

bool contacts_add(Contacts *contacts, Contact contact)
{
    if (contacts->count == MAX_CONTACTS) {
        log_warning_once("too many contacts: raise MAX_CONTACTS (%d)", MAX_CONTACTS);
        return false;
    }
    contacts->list[contacts->count++] = contact;
    return true;
}

void contacts_sort(const Game *game, Contacts *contacts, int first)
{
    SortBuffers *buffers = &game->resources->colliders.sort;
    if (contacts->count - first < 2) {
        return;
    }
    for (int i = first; i < contacts->count; i++) {
        sort_add_key(buffers, contact_order(contacts->list[i]));
    }
    sort_in_place(buffers, contacts->list + first, sizeof(Contact));
}

void contacts_clear(Contacts *contacts)
{
    memset(contacts->list, 0, (size_t)contacts->count * sizeof(Contact));
    contacts->count = 0;
}

void colliders_free(Colliders *colliders)
{
    box_grid_free(&colliders->fixed);
    box_grid_free(&colliders->moving);
    sort_buffers_free(&colliders->sort);
}

Box collide_box_at(const World *world, Entity e, vec3s position)
{
    const vec3s size = world->collide[e].size;
    position.y += world->collide[e].standing ? size.y / 2 : 0;
    return (Box){position, {size.x / 2, size.y / 2, size.z != 0 ? size.z / 2 : 0.5f}};
}

Box collide_box(const World *world, Entity e)
{
    return collide_box_at(world, e, position_of(world, e));
}

bool collide_is_flat(const World *world, Entity e)
{
    return world->collide[e].size.z == 0 && world->collide[e].size.x != 0;
}

static bool is_fixed(const World *world, Entity e)
{
    for (int i = 0; collide_terrains[i]; i++) {
        const CollideTerrain *terrain = collide_terrains[i];
        if (world->collide[e].layer & terrain->layer && e == terrain->entity(world)) {
            return false; // The terrain's own boxes take the place of this one.
        }
    }
    return world->collide[e].layer && !world->collide[e].dynamic;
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

// Game code may write any signature or size, so a change shows only in this checksum.
static uint64_t fixed_checksum(const World *world)
{
    uint64_t sum = 0;
    for (int i = 0; collide_terrains[i]; i++) {
        sum += collide_terrains[i]->version(world);
    }
    EACH (world, e, HAS_COLLIDE) {
        const Collide *collide = &world->collide[e];
        if (is_fixed(world, e)) {
            const uint64_t kind = (uint64_t)collide->layer << 32 | e << 1 | collide->standing;
            const vec3s position = position_of(world, e);
            const uint64_t mixed = mix_floats(position.raw) * 0xbf58476d1ce4e5b9U +
                                   mix_floats(collide->size.raw) + kind * 0xd6e8feb86659fd93U;
            sum += (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15U;
        }
    }
    return sum;
}

void colliders_refresh(const Game *game)
{
    const World *world = &game->world;
    Colliders *colliders = &game->resources->colliders;
    const uint64_t checksum = fixed_checksum(world);
    colliders->checked = game->resources->steps;
    if (checksum == colliders->checksum) {
        return;
    }
    colliders->checksum = checksum;
    colliders->builds++;
    box_grid_clear(&colliders->fixed);
    EACH (world, e, HAS_COLLIDE) {
        if (is_fixed(world, e)) {
            box_grid_add(&colliders->fixed, collide_box(world, e), e, world->collide[e].layer);
        }
    }
    box_grid_build(&colliders->fixed);
    for (int i = 0; collide_terrains[i]; i++) {
        colliders->fixed.layers |= collide_terrains[i]->layer;
    }
}

BoxGrid *colliders_fixed(const Game *game)
{
    if (game->resources->colliders.checked != game->resources->steps) {
        colliders_refresh(game);
    }
    return &game->resources->colliders.fixed;
}

int colliders_find(const Game *game, BoxGrid *grid, Box area, uint32_t layers)
{
    box_grid_find(grid, area, layers);
    for (int i = 0; collide_terrains[i] && grid == &game->resources->colliders.fixed; i++) {
        if (layers & collide_terrains[i]->layer) {
            collide_terrains[i]->find(game, grid, area);
        }
    }
    return grid->found_count;
}

float collide_cast(const Game *game, Box box, vec3s motion, uint32_t layers)
{
    float first = box_grid_cast(colliders_fixed(game), box, motion, layers);
    for (int i = 0; collide_terrains[i]; i++) {
        if (layers & collide_terrains[i]->layer) {
            first = fminf(first, collide_terrains[i]->cast(game, box, motion));
        }
    }
    return first;
}

bool collide_way_is_clear(const Game *game, vec3s from, vec3s to, float width, uint32_t layers)
{
    const Box box = {from, glms_vec3_broadcast(width / 2)};
    return collide_cast(game, box, glms_vec3_sub(to, from), layers) == INFINITY;
}
