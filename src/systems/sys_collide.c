// Stops fast movers, pushes movers out of what blocks them, and lists the contacts.
#include "core.h"

#define SWEEP_SKIN 0.01f // World units. Rounding can leave a stopped mover this far inside a wall.

static void shift_mover(World *world, Entity e, vec3s offset)
{
    transform_set_position(world, e, glms_vec3_add(world->transform[e].position, offset));
    transform_update_tree(world, e);
}

// The shortest move that takes `box` out of `other`. In 3D it is vertical only if the box's middle
// is above or below `other`. Otherwise walkers would climb each other, and sink under wide walls.
static vec3s way_out(Box box, Box other, bool flat, bool break_tie_upward)
{
    vec3s depth = box_depth(box, other);
    depth.y = flat || depth.y < box.half.y ? depth.y : INFINITY;
    depth.z = flat ? INFINITY : depth.z;
    const int axis = depth.x <= depth.y && depth.x <= depth.z ? 0 : depth.z <= depth.y ? 2 : 1;
    const float side = box.center.raw[axis] - other.center.raw[axis];
    vec3s way = {0};
    way.raw[axis] =
        side > 0 || (side == 0 && break_tie_upward) ? depth.raw[axis] : -depth.raw[axis];
    return way;
}

static void push_out(Game *game, Colliders *colliders, Entity e)
{
    World *world = &game->world;
    const uint32_t layers = world->collide[e].blocked_by;
    const bool flat = world->collide[e].size.z == 0;
    const Box start = collide_box(world, e);
    Box box = start;
    for (int i = box_grid_find(&colliders->moving, box, layers) - 1; i >= 0; i--) {
        const GridItem other = colliders->moving.found[i];
        if (other.id != e && box_overlaps(box, other.box)) { // If both move, each goes half.
            const bool mutual = world->collide[other.id].blocked_by & world->collide[e].layer;
            box.center = vec3_along(box.center, way_out(box, other.box, flat, e > other.id),
                                    mutual ? 0.5f : 1);
        }
    }
    // Walls come last, so that no mover ends up in one. The deepest overlap is resolved first, so
    // that a mover doesn't catch on the seam between two walls.
    for (int tries = 0; tries < 4 && colliders_find(game, &colliders->fixed, box, layers);
         tries++) {
        Box deepest = box;
        float most = 0;
        for (int i = 0; i < colliders->fixed.found_count; i++) {
            const vec3s depth = box_depth(box, colliders->fixed.found[i].box);
            if (depth.x * depth.y * depth.z >= most) {
                most = depth.x * depth.y * depth.z;
                deepest = colliders->fixed.found[i].box;
            }
        }
        box.center = glms_vec3_add(box.center, way_out(box, deepest, flat, true));
    }
    if (!glms_vec3_eqv(box.center, start.center)) {
        shift_mover(world, e, glms_vec3_sub(box.center, start.center));
    }
}

static void sweep_mover(Game *game, BoxGrid *const grids[2], Entity e)
{
    World *world = &game->world;
    const Collide *collide = &world->collide[e];
    const mat4s before = transform_blended(world, e, 0);
    const Box box = collide_box_at(world, e, matrix_column(&before, 3));
    const vec3s motion = glms_vec3_sub(position_of(world, e), matrix_column(&before, 3));
    const Box core = box_grown(box, -SWEEP_SKIN);
    GridItem first = {0};
    float share = INFINITY;
    for (int g = 0; g < 2; g++) {
        colliders_find(game, grids[g], box_swept(box, motion), collide->hits | collide->blocked_by);
        for (int i = 0; i < grids[g]->found_count; i++) {
            const GridItem other = grids[g]->found[i];
            const bool misses = other.id == e || box_cast(core, motion, other.box) == INFINITY;
            const float at = misses ? INFINITY : box_cast(box, motion, other.box);
            first = at < share ? other : first;
            share = fminf(share, at);
        }
    }
    if (first.id) {
        shift_mover(world, e, glms_vec3_scale(motion, share - 1));
    }
    if (first.layer & collide->hits) {
        contacts_add(&world->contacts, (Contact){ref_to(world, e), ref_to(world, first.id)});
    }
}

static void list_contacts(Game *game, BoxGrid *grid, Entity e)
{
    World *world = &game->world;
    colliders_find(game, grid, box_grown(collide_box(world, e), world->collide[e].margin),
                   world->collide[e].hits);
    for (int i = 0; i < grid->found_count; i++) {
        const bool again =
            i > 0 && grid->found[i].id == grid->found[i - 1].id; // A terrain's boxes.
        if (grid->found[i].id != e && !again) {
            contacts_add(&world->contacts,
                         (Contact){ref_to(world, e), ref_to(world, grid->found[i].id)});
        }
    }
}

void sys_collide(Game *game)
{
    World *world = &game->world;
    Colliders *colliders = &game->resources->colliders;
    BoxGrid *const grids[2] = {&colliders->fixed, &colliders->moving};
    colliders_refresh(game);
    box_grid_clear(&colliders->moving);
    EACH (world, e, HAS_COLLIDE) {
        if (world->collide[e].dynamic && world->collide[e].layer) {
            box_grid_add(&colliders->moving, collide_box(world, e), e, world->collide[e].layer);
        }
    }
    box_grid_build(&colliders->moving);

    contacts_clear(&world->contacts);
    EACH (world, e, HAS_COLLIDE) {
        const Collide *collide = &world->collide[e];
        if (collide->swept) {
            sweep_mover(game, grids, e);
            continue;
        }
        if (collide->hits) { // Before the push, so that it can touch what blocks it.
            const int first = world->contacts.count;
            list_contacts(game, &colliders->fixed, e);
            list_contacts(game, &colliders->moving, e);
            contacts_sort(game, &world->contacts, first);
        }
        if (collide->blocked_by) {
            push_out(game, colliders, e);
        }
    }
}
