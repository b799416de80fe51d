// Stops fast movers, lists the contacts, and keeps movers out of what blocks them.
#include "core.h"
#include "mover.h"

#include "physics/manifold.h"

// Only so many push one mover, or a crowd on one spot would cost the square of its size.
enum { MOST_CROWDING = 32 };

// The way that it came in this tick, if it is known to have come that way. Other code may use
// transform_set_position() to jump across the map.
static vec3s path_of(const Game *game, Entity e)
{
    return game->world.collide[e].swept || colliders_is_steered(game, e) ? collide_motion(game, e)
                                                                         : VEC3(0);
}

static Impact impact_of(const Game *game, Entity e, const Convex *shape, const Collider *other,
                        vec3s normal)
{
    const vec3s closing =
        glms_vec3_sub(collide_motion(game, other->entity), collide_motion(game, e));
    const float speed = glms_vec3_dot(closing, normal) * TICKS_PER_SECOND;
    vec3s point = convex_contact_point(shape, &other->shape, normal);
    if (!vec3_is_finite(point)) { // One of them is endless, or isn't made of numbers.
        point = vec3_is_finite(shape->center) ? shape->center : VEC3(0);
    }
    return (Impact){e, other->entity, point, normal, speed > 0 && isfinite(speed) ? speed : 0};
}

// Where a shape, which has come along `path`, met another that was on its own way. If they met, it
// puts both back where they were then.
static Meeting meeting_on_the_way(const Game *game, Convex *shape, vec3s path, Collider *other)
{
    const vec3s other_path = path_of(game, other->entity);
    const vec3s relative = glms_vec3_sub(path, other_path);
    Convex start = *shape;
    start.center = glms_vec3_sub(shape->center, relative);
    const Meeting met = convex_cast(&start, relative, &other->shape, convex_skin(shape));
    if (met.share <= 1) {
        shape->center = vec3_along(shape->center, path, met.share - 1);
        other->shape.center = vec3_along(other->shape.center, other_path, met.share - 1);
    }
    return met;
}

// Finds the first thing that a fast mover met, and returns the fraction of its path up to there.
static float sweep(Game *game, Entity e)
{
    const World *world = &game->world;
    const Collide *collide = &world->collide[e];
    const vec3s path = path_of(game, e);
    const Convex end = collide_shape(game, e);
    const Box area = box_swept(convex_bounds(&end), glms_vec3_negate(path));
    const ColliderList *near =
        colliders_find(game, area, collide->hits | collide->blocked_by, FIND_ALL);
    float first = INFINITY;
    Impact impact = {0};
    for (int i = 0; i < near->list_count; i++) {
        Convex shape = end;
        Collider other = near->list[i];
        const Meeting met = other.entity == e ? (Meeting){INFINITY}
                                              : meeting_on_the_way(game, &shape, path, &other);
        if (met.share < first) {
            first = met.share;
            impact = other.layer & collide->hits ? impact_of(game, e, &shape, &other, met.normal)
                                                 : (Impact){0};
        }
    }
    if (impact.a) {
        colliders_note(game, impact);
    }
    return MIN(first, 1);
}

static void stop_fast_movers(Game *game)
{
    Colliders *colliders = &game->resources->colliders;
    for (int i = 0; i < colliders->seekers_count; i++) {
        const Entity e = colliders->seekers[i].entity;
        if (colliders->seekers[i].swept) {
            colliders_slot(game, e)->share = sweep(game, e);
        }
    }
    // Only now, so that two that cross each meet the other.
    for (int i = 0; i < colliders->seekers_count; i++) {
        const Entity e = colliders->seekers[i].entity;
        if (colliders->seekers[i].swept) {
            colliders_shift(game, e,
                            glms_vec3_scale(path_of(game, e), colliders_slot(game, e)->share - 1));
        }
    }
    colliders->moving.slack = 0; // Each went back along its way, which its box covers.
}

static vec3s bend_of(const Game *game, Entity e)
{
    return colliders_is_steered(game, e) ? colliders_slot(game, e)->bend : VEC3(0);
}

// As meeting_on_the_way(), for a shape that a hit turned on its way past one that stood still.
static Meeting meeting_round_a_bend(Convex *shape, vec3s path, vec3s bend, const Convex *still)
{
    const vec3s legs[] = {bend, glms_vec3_sub(path, bend)};
    Meeting met = {INFINITY};
    shape->center = glms_vec3_sub(shape->center, path);
    for (int i = 0; i < COUNT(legs) && met.share > 1; i++) {
        met = convex_cast(shape, legs[i], still, convex_skin(shape));
        shape->center = vec3_along(shape->center, legs[i], MIN(met.share, 1));
    }
    return met;
}

// Whether two that are apart now passed through each other in this tick.
static bool passed(const Game *game, Entity e, Convex *shape, Collider *other, vec3s *normal)
{
    const vec3s path = path_of(game, e);
    const vec3s other_path = path_of(game, other->entity);
    Meeting met = {0};
    if (glms_vec3_eq(other_path, 0) && !glms_vec3_eq(bend_of(game, e), 0)) {
        met = meeting_round_a_bend(shape, path, bend_of(game, e), &other->shape);
    } else if (glms_vec3_eq(path, 0) && !glms_vec3_eq(bend_of(game, other->entity), 0)) {
        met = meeting_round_a_bend(&other->shape, other_path, bend_of(game, other->entity), shape);
        met.normal = glms_vec3_negate(met.normal);
    } else if (!glms_vec3_eqv(path, other_path)) {
        met = meeting_on_the_way(game, shape, path, other);
    }
    *normal = met.normal;
    return met.share > 0 && met.share <= 1; // One that began in touch has only left.
}

// Returns how many entities it touches.
static int find_contacts(Game *game, Entity e, ColliderKinds kinds)
{
    const Collide *collide = &game->world.collide[e];
    const Convex end = collide_shape(game, e);
    const Box area =
        colliders_way(game, e, box_grown(convex_bounds(&end), collide->margin), path_of(game, e));
    const ColliderList *near = colliders_find(game, area, collide->hits, kinds);
    int count = 0;
    Entity last = 0;
    for (int i = 0; i < near->list_count; i++) {
        Convex shape = end;
        Collider other = near->list[i];
        Gap gap = convex_gap(&shape, &other.shape, collide->margin);
        if (other.entity != e &&
            (gap.distance < collide->margin || passed(game, e, &shape, &other, &gap.normal))) {
            colliders_note(game, impact_of(game, e, &shape, &other, gap.normal));
            count += other.entity != last;
            last = other.entity;
        }
    }
    return count;
}

// Makes one contact of all the impacts of each pair. The hardest gives its point and its normal.
static void list_contacts(Game *game)
{
    World *world = &game->world;
    Colliders *colliders = &game->resources->colliders;
    if (colliders->impacts_step != game->resources->steps) {
        colliders->impacts_count = 0;
    }
    Contacts *contacts = &world->contacts;
    memset(contacts->list, 0, (size_t)contacts->count * sizeof(Contact));
    contacts->count = 0;
    for (int i = 0; i < colliders->impacts_count; i++) {
        sort_add_key(&colliders->sort,
                     (uint64_t)colliders->impacts[i].a << 32 | colliders->impacts[i].b);
    }
    const Impact *impacts = sort_items(&colliders->sort, colliders->impacts, sizeof(Impact));
    for (int i = 0; i < colliders->impacts_count;) {
        Impact hardest = impacts[i];
        float impulse = 0;
        for (;
             i < colliders->impacts_count && impacts[i].a == hardest.a && impacts[i].b == hardest.b;
             i++) {
            hardest = impacts[i].speed > hardest.speed ? impacts[i] : hardest;
            impulse += impacts[i].impulse;
        }
        if (contacts->count == MAX_CONTACTS) {
            log_warning_once("too many contacts: raise MAX_CONTACTS (%d)", MAX_CONTACTS);
            break;
        }
        contacts->list[contacts->count++] = (Contact){ref_to(world, hardest.a),
                                                      ref_to(world, hardest.b),
                                                      hardest.point,
                                                      hardest.normal,
                                                      hardest.speed,
                                                      impulse};
    }
    colliders->impacts_count = 0;
}

// Two in exactly the same place go opposite ways, along a line that each pair has for its own.
static vec3s way_apart(Entity e, Convex shape, const Collider *other)
{
    const vec3s way = mover_way_out(&shape, &other->shape);
    if (glms_vec3_eq(way, 0) ||
        glms_vec3_dot(way, glms_vec3_sub(shape.center, other->shape.center)) != 0) {
        return way;
    }
    Random pair = {e + other->entity};
    vec3s nudge = random_vec3(&pair, convex_skin(&shape) * (e > other->entity ? 1.0f : -1.0f));
    nudge.raw[shape.flat ? 2 : 1] = 0;
    shape.center = glms_vec3_add(shape.center, nudge);
    return glms_vec3_add(mover_way_out(&shape, &other->shape), nudge);
}

// How the moving colliders that it is inside push it. If both move, each goes half the way.
static vec3s crowding(const Game *game, Entity e, const Convex *start)
{
    const World *world = &game->world;
    const Collide *collide = &world->collide[e];
    const ColliderList *near = colliders_find_some(game, convex_bounds(start), collide->blocked_by,
                                                   FIND_MOVING, MOST_CROWDING);
    vec3s push = {0};
    for (int i = 0; i < near->list_count; i++) {
        const Entity other = near->list[i].entity;
        if (other != e) {
            const bool mutual = world->collide[other].blocked_by & collide->layer;
            Convex shape = *start;
            shape.center = glms_vec3_add(shape.center, push);
            const vec3s way =
                glms_vec3_scale(way_apart(e, shape, &near->list[i]), mutual ? 0.5f : 1);
            push = glms_vec3_add(push, way);
        }
    }
    return push;
}

// Returns where it can really get to, from where it is now. Walls come last, so that no mover ends
// up in one. A move of more than its own size is a jump, after which it is only pushed out.
static vec3s correction(const Game *game, Entity e, ColliderKinds near)
{
    const World *world = &game->world;
    const Collide *collide = &world->collide[e];
    const Convex wished = collide_shape(game, e);
    const Box bounds = convex_bounds(&wished);
    const vec3s push = near & FIND_MOVING ? crowding(game, e, &wished) : VEC3(0);
    vec3s came = collide_motion(game, e);
    came = glms_vec3_norm2(came) > 4 * glms_vec3_norm2(bounds.half) ? VEC3(0) : came;
    const vec3s motion = glms_vec3_add(came, push);
    const Box area = box_swept((Box){glms_vec3_sub(bounds.center, came), bounds.half}, motion);
    if (!colliders_find(game, area, collide->blocked_by | collide->ledges, FIND_FIXED)
             ->list_count) {
        return push;
    }
    Mover mover = mover_for(game, e, FIND_FIXED);
    mover.cast.shape.center = glms_vec3_sub(wished.center, came);
    mover.grounded = true;
    mover_get_out(game, &mover);
    (collide->standing ? mover_walk : mover_slide)(game, &mover, motion);
    const vec3s slid = glms_vec3_sub(mover.cast.shape.center, wished.center);

    // One that only clips a corner slips round it, if that keeps it nearer to its way.
    mover.cast.shape.center = glms_vec3_add(wished.center, push);
    const bool slips = mover.hits_count > (mover.ground != 0) &&
                       glms_vec3_norm(motion) < convex_thickness(&wished) &&
                       mover_get_out(game, &mover);
    const vec3s slipped = glms_vec3_sub(mover.cast.shape.center, wished.center);
    const float lost =
        collide->standing ? level_distance(slid, push) : glms_vec3_distance(slid, push);
    return slips && glms_vec3_distance(slipped, push) < lost - mover.cast.skin ? slipped : slid;
}

// What a seeker has still to be tested against.
static ColliderKinds kinds_near(const Colliders *colliders, Seeker seeker)
{
    return seeker.swept ? 0 : seeker.item < 0 ? FIND_ALL : colliders->movers[seeker.item].near;
}

// All that correcting it touches.
ALWAYS_INLINE void prefetch_mover(const World *world, Entity e)
{
    PREFETCH(world->collide[e]);
    PREFETCH(world->generation[e]);
    PREFETCH(world->node[e]);
    PREFETCH(world->transform[e]);
    PREFETCH(world->placed[e]);
    PREFETCH(world->matrix[e]);
    PREFETCH(world->last_matrix[e]);
    PREFETCH(world->moved_tick[e]);
    PREFETCH(world->snap_tick[e]);
}

void sys_collide(Game *game)
{
    World *world = &game->world;
    Colliders *colliders = &game->resources->colliders;
    colliders_refresh(game);
    // Only seekers need the moving index. Guess from the last tick, and let no result depend on it.
    colliders_update(game, colliders->seekers_count ? FIND_ALL : FIND_FIXED);
    colliders->has_moving &= colliders->seekers_count > 0;
    if (colliders->seekers_count) {
        colliders_update(game, FIND_ALL);
        colliders_narrow(game);
        stop_fast_movers(game);
    }
    int contacts = 0;
    for (int i = 0; i < colliders->seekers_count; i++) {
        const Seeker ahead =
            colliders->seekers[MIN(i + PREFETCH_LEAD, colliders->seekers_count - 1)];
        if (kinds_near(colliders, ahead) && IS_LARGE_WORLD) {
            prefetch_mover(world, ahead.entity);
        }
        const ColliderKinds near = kinds_near(colliders, colliders->seekers[i]);
        if (!near) {
            continue;
        }
        const Entity e = colliders->seekers[i].entity;
        const Collide *collide = &world->collide[e];
        // First, so that it can touch what blocks it. Once the pool is full, more would be wasted.
        if (collide->hits && contacts <= MAX_CONTACTS) {
            contacts += find_contacts(game, e, near);
        }
        if (collide->blocked_by | collide->ledges && !colliders_is_steered(game, e)) {
            const vec3s offset = correction(game, e, near);
            if (!glms_vec3_eq(offset, 0)) {
                transform_set_position(world, e,
                                       glms_vec3_add(world->transform[e].position, offset));
                transform_update_tree(world, e);
            }
        }
    }
    list_contacts(game);
}
