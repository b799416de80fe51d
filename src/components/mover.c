#include "mover.h"

#include "core.h"

#include "physics/manifold.h"

enum { MOST_SLIDES = 6, MOST_PUSHES = 4 };
#define PINCHED_DEPTH 0.25f // Of its thickness.
#define WEDGE_PROBE 32.0f   // Skins: enough of a drop to touch a slope of 88 degrees.

Mover mover_for(const Game *game, Entity e, ColliderKinds kinds)
{
    const Collide *collide = &game->world.collide[e];
    const Convex shape = collide_shape(game, e);
    return (Mover){
        .cast = {shape,
                 .layers = collide->blocked_by & ~collide->ledges,
                 kinds,
                 INSIDE_HITS_IF_DEEPER,
                 convex_skin(&shape),
                 collide->ledges,
                 {e}},
        .least_up = 0.64f, // 50 degrees.
        .standing = collide->standing,
    };
}

vec3s mover_way_out(const Convex *shape, const Convex *other)
{
    Gap gap = convex_gap(shape, other, 0);
    if (!(gap.distance < 0)) {
        return VEC3(0);
    }
    // Between upright boxes in 3D, it is vertical only if its middle is above or below the other.
    // Otherwise walkers would climb each other, and sink under wide walls.
    const vec3s apart = glms_vec3_sub(shape->center, other->center);
    if (shape->kind == CONVEX_BOX && other->kind == CONVEX_BOX && !shape->turned &&
        !other->turned && !shape->flat && gap.normal.y != 0 && -gap.distance >= shape->half.y) {
        const vec3s depth = box_depth(convex_bounds(shape), convex_bounds(other));
        gap = depth.x <= depth.z ? (Gap){-depth.x, {copysignf(1, apart.x)}}
                                 : (Gap){-depth.z, {0, 0, copysignf(1, apart.z)}};
    }
    return glms_vec3_scale(gap.normal, -gap.distance);
}

// The longest of the ways out of each fixed collider. To take the deepest first is what keeps a
// mover from catching on the seam between two walls.
static vec3s longest_way_out(const Game *game, const ColliderCast *cast)
{
    const ColliderList *near =
        colliders_find(game, convex_bounds(&cast->shape), cast->layers, FIND_FIXED);
    vec3s longest = {0};
    for (int i = 0; i < near->list_count; i++) {
        const vec3s way = mover_way_out(&cast->shape, &near->list[i].shape);
        if (near->list[i].entity != cast->ignored[0] &&
            glms_vec3_norm2(way) > glms_vec3_norm2(longest)) {
            longest = way;
        }
    }
    return glms_vec3_norm(longest) > cast->skin / 4 ? longest : VEC3(0);
}

// Deep among tiles, each one's way out leads into the next. So this tries to clear them all at
// once.
static bool escape_along_an_axis(const Game *game, ColliderCast *cast)
{
    static const vec3s ways[] = {{0, 1}, {1}, {-1}, {0, -1}, {0, 0, 1}, {0, 0, -1}};
    ColliderCast trial = *cast;
    const vec3s start = cast->shape.center;
    float least = INFINITY;
    for (int w = 0; w < (cast->shape.flat ? 4 : 6); w++) {
        trial.shape.center = start;
        const ColliderList *near =
            colliders_find(game, convex_bounds(&trial.shape), cast->layers, FIND_FIXED);
        float distance = 0;
        for (int i = 0; i < near->list_count; i++) {
            if (convex_gap(&trial.shape, &near->list[i].shape, 0).distance < -cast->skin) {
                distance = fmaxf(distance,
                                 -convex_separation(&trial.shape, &near->list[i].shape, ways[w]));
            }
        }
        trial.shape.center = vec3_along(start, ways[w], distance);
        if (distance < least && glms_vec3_norm(longest_way_out(game, &trial)) <= cast->skin) {
            least = distance;
            cast->shape.center = trial.shape.center;
        }
    }
    return least < INFINITY;
}

bool mover_get_out(const Game *game, Mover *mover)
{
    ColliderCast *cast = &mover->cast;
    const vec3s start = cast->shape.center;
    for (int i = 0; i <= MOST_PUSHES; i++) {
        const vec3s way = longest_way_out(game, cast);
        if (glms_vec3_eq(way, 0) || (i == MOST_PUSHES && glms_vec3_norm(way) <= cast->skin)) {
            return true;
        }
        cast->shape.center = glms_vec3_add(cast->shape.center, way);
    }
    cast->shape.center = start;
    // One that is only pinched stays. Its nearest free place may be beyond a thin wall.
    const float depth = glms_vec3_norm(longest_way_out(game, cast));
    return depth > PINCHED_DEPTH * convex_thickness(&cast->shape) &&
           escape_along_an_axis(game, cast);
}

// Moves until it touches something, and takes what it did off `motion`. The entity is 0 if nothing
// was in the way. `step` gets the collider's own.
static MoverHit move_until_hit(const Game *game, Mover *mover, vec3s *motion, float *step)
{
    Convex *shape = &mover->cast.shape;
    mover->cast.motion = *motion;
    const CastHit hit = colliders_cast(game, &mover->cast);
    const float share = MIN(hit.share, 1);
    shape->center = vec3_along(shape->center, *motion, share);
    *motion = glms_vec3_scale(*motion, 1 - share);
    if (!hit.collider.entity) {
        return (MoverHit){0};
    }
    const float left = convex_separation(shape, &hit.collider.shape, hit.normal);
    // This takes up the rounding, so that it rests exactly on a whole number.
    if (share > 0 && fabsf(left) < mover->cast.skin) {
        shape->center = vec3_along(shape->center, hit.normal, -left);
    }
    if (step) {
        *step = hit.collider.step;
    }
    return (MoverHit){hit.collider.entity, hit.collider.layer,
                      convex_contact_point(shape, &hit.collider.shape, hit.normal), hit.normal};
}

static void note_hit(Mover *mover, MoverHit hit)
{
    if (mover->hits_count < MAX_MOVER_HITS) {
        mover->hits[mover->hits_count++] = hit;
    }
}

// The motion along a wall, or along its crease with the wall before.
static vec3s along_walls(vec3s motion, vec3s wall, vec3s before)
{
    const vec3s along = vec3_without(motion, wall);
    if (glms_vec3_dot(along, before) >= 0 || glms_vec3_dot(wall, before) > 0.999f) {
        return along;
    }
    const vec3s crease = vec3_direction(glms_vec3_cross(wall, before));
    return glms_vec3_scale(crease, glms_vec3_dot(motion, crease));
}

vec3s mover_feet(const Mover *mover)
{
    const Convex *shape = &mover->cast.shape;
    return VEC3(shape->center.x, shape->center.y - convex_reach(shape, VEC3(0, 1, 0)).x,
                shape->center.z);
}

// A round foot on the edge of a stair has a steep normal. What counts then is the tread, which a
// short ray finds. Returns the normal to stand on, or zero.
static vec3s footing(const Game *game, const Mover *mover, MoverHit hit)
{
    const ColliderCast *own = &mover->cast;
    if (hit.normal.y >= mover->least_up) {
        return hit.normal;
    }
    if (hit.normal.y <= 0 || own->shape.radius == 0 ||
        hit.point.y - mover_feet(mover).y > mover->step) {
        return VEC3(0);
    }
    const float near = 8 * own->skin;
    ColliderCast probe = *own;
    probe.shape =
        convex_sphere(vec3_along(hit.point, level_direction(hit.normal, VEC3(0)), near), 0);
    probe.shape.center.y += 2 * near;
    probe.motion = VEC3(0, -4 * near, 0);
    const vec3s tread = colliders_cast(game, &probe).normal;
    return tread.y >= mover->least_up ? tread : VEC3(0);
}

static bool land(const Game *game, Mover *mover, MoverHit hit)
{
    const vec3s normal = hit.entity ? footing(game, mover, hit) : VEC3(0);
    if (normal.y > 0) {
        mover->ground = hit.entity;
        mover->ground_normal = hit.normal = normal;
        note_hit(mover, hit);
    }
    return normal.y > 0;
}

static void slide(const Game *game, Mover *mover, vec3s motion, bool lands)
{
    vec3s before = {0};
    for (int i = 0; i < MOST_SLIDES && !glms_vec3_eq(motion, 0); i++) {
        const MoverHit hit = move_until_hit(game, mover, &motion, NULL);
        if (!hit.entity || (lands && land(game, mover, hit))) {
            return;
        }
        note_hit(mover, hit);
        motion = along_walls(motion, hit.normal, before);
        before = hit.normal;
    }
}

void mover_slide(const Game *game, Mover *mover, vec3s motion)
{
    slide(game, mover, motion, false);
}

static void walk_across(const Game *game, Mover *mover, vec3s motion);

// Up, forward and down again. It counts only if it gets past the wall, and lands where it can
// stand.
static bool step_up(const Game *game, Mover *mover, vec3s motion, vec3s wall, float height)
{
    Mover trial = *mover;
    const Convex *shape = &trial.cast.shape;
    const vec3s start = shape->center;
    const float skin = trial.cast.skin;
    const float highest = mover_feet(mover).y + height + skin;
    trial.grounded = false;
    move_until_hit(game, &trial, &VEC3(0, height, 0), NULL);
    walk_across(game, &trial, motion);
    const float gained = glms_vec3_dot(glms_vec3_sub(start, shape->center), wall);
    const MoverHit hit =
        move_until_hit(game, &trial, &VEC3(0, start.y - shape->center.y - 2 * skin, 0), NULL);
    if (gained <= MIN(2 * skin, -glms_vec3_dot(motion, wall) / 2) ||
        (shape->radius > 0 && hit.point.y > highest) || !land(game, &trial, hit)) {
        return false;
    }
    *mover = trial;
    return true;
}

// The level direction away from a surface. Where a floor and a ceiling close in, it is away from
// both: `slope` is the other of the two, or zero.
static vec3s as_wall(vec3s normal, vec3s slope)
{
    if (normal.y * slope.y < 0) {
        normal = vec3_along(normal, slope, -normal.y / slope.y);
    }
    return vec3_direction(VEC3(normal.x, 0, normal.z));
}

// A box may sink into a slope or a wall by its skin, and then meet the end of the next piece with
// only its very edge. Returns the small move that clears such a lip, or zero.
static vec3s way_past_lip(const ColliderCast *cast, MoverHit hit)
{
    const Convex *box = &cast->shape;
    const vec3s point = convex_to_own(box, glms_vec3_sub(hit.point, box->center));
    const vec3s normal = convex_to_own(box, hit.normal);
    vec3s way = {0};
    for (int i = 0; box->kind == CONVEX_BOX && i < (box->flat ? 2 : 3); i++) {
        const bool is_at_edge = fabsf(point.raw[i]) > box->half.raw[i] - 2 * cast->skin;
        if (is_at_edge && point.raw[i] * normal.raw[i] >= 0) {
            way = vec3_along(way, box->axes[i], copysignf(cast->skin, -point.raw[i]));
        }
    }
    return way;
}

// `motion` is level. It follows floors and ceilings, and takes steeper things as upright walls.
static void walk_across(const Game *game, Mover *mover, vec3s motion)
{
    vec3s before = {0};
    vec3s slope = {0};
    bool met_lip = false;
    for (int i = 0; i < MOST_SLIDES && !glms_vec3_eq(motion, 0); i++) {
        float own_step = 0;
        motion.y = slope.y != 0 ? -glms_vec3_dot(motion, slope) / slope.y : 0;
        MoverHit hit = move_until_hit(game, mover, &motion, &own_step);
        motion.y = 0;
        if (!hit.entity) {
            return;
        }
        if (fabsf(hit.normal.y) >= mover->least_up && hit.normal.y * slope.y >= 0) {
            slope = hit.normal;
            continue;
        }
        vec3s nudge = met_lip ? VEC3(0) : way_past_lip(&mover->cast, hit);
        if (!glms_vec3_eq(nudge, 0)) {
            met_lip = true;
            move_until_hit(game, mover, &nudge, NULL);
            continue;
        }
        const float height = MAX(mover->step, mover->standing ? own_step : 0);
        const vec3s wall = hit.normal = as_wall(hit.normal, slope);
        if (mover->grounded && height > 0 && step_up(game, mover, motion, wall, height)) {
            return;
        }
        note_hit(mover, hit);
        motion = glms_vec3_dot(motion, wall) < 0 ? along_walls(motion, wall, before) : VEC3(0);
        before = wall;
    }
}

// Between steep slopes that it can slide no farther down, it stands, so that it can jump out.
static bool stand_if_wedged(const Game *game, Mover *mover)
{
    const float skin = mover->cast.skin;
    Mover trial = *mover;
    trial.hits_count = 0;
    slide(game, &trial, VEC3(0, -WEDGE_PROBE * skin, 0), true);
    const vec3s way = glms_vec3_sub(trial.cast.shape.center, mover->cast.shape.center);
    const float length = glms_vec3_norm(way);
    if (trial.hits_count < 2 || trial.ground ||
        (length > 2 * skin && level_distance(way, VEC3(0)) < mover->least_up * length)) {
        return false;
    }
    trial.hits[0].normal = VEC3(0, 1, 0);
    return land(game, mover, trial.hits[0]);
}

// Lands on what is at most `reach` below it. If there is nothing to stand on, it doesn't move.
static bool find_ground(const Game *game, Mover *mover, float reach)
{
    const vec3s start = mover->cast.shape.center;
    const MoverHit hit = move_until_hit(game, mover, &VEC3(0, -reach, 0), NULL);
    if (land(game, mover, hit) ||
        ((hit.entity || mover->grounded) && stand_if_wedged(game, mover))) {
        return true;
    }
    mover->cast.shape.center = start;
    return false;
}

void mover_walk(const Game *game, Mover *mover, vec3s motion)
{
    walk_across(game, mover, VEC3(motion.x, 0, motion.z));
    const float reach = mover->snap + 2 * mover->cast.skin - motion.y;
    if (motion.y > 0 || !(mover->ground || find_ground(game, mover, reach))) {
        slide(game, mover, VEC3(0, motion.y, 0), motion.y < 0);
    }
}
