#include "physics/gap.h"

enum { MOST_ADVANCES = 32 }; // Flat sides take one or two, and round ones about five.

// A search for the best separating axis.
typedef struct {
    const Convex *a, *b;
    vec3s offset; // From b's center to a's.
    vec3s motion;
    float skin, enough;
    vec3s entered; // A cast's last normal. The far side of a thin shape is no way past it.
    bool flat;
    Gap best;
    float lasts; // For how much of the motion `best` parts them, up to 1. -1 if it doesn't.
    Gap widest;  // Whatever the motion.
} AxisSearch;

ALWAYS_INLINE void consider_gap(AxisSearch *search, Gap gap)
{
    const float room = gap.distance + search->skin;
    const float closing = -glms_vec3_dot(search->motion, gap.normal);
    const float lasts = room < 0 ? -1 : room >= closing ? 1 : room / closing;
    if (glms_vec3_dot(gap.normal, search->entered) < -0.999f) {
        return;
    }
    search->widest = gap.distance > search->widest.distance ? gap : search->widest;
    if (lasts > search->lasts || (lasts == search->lasts && gap.distance > search->best.distance)) {
        search->best = gap;
        search->lasts = lasts;
    }
}

ALWAYS_INLINE vec2s reach_along(const Convex *shape, vec3s axis)
{
    if (shape->kind > CONVEX_SEGMENT) {
        return convex_reach(shape, axis);
    }
    const float reach = box_reach((Box){.half = shape->half}, convex_to_own(shape, axis));
    return glms_vec2_fill(reach + shape->radius);
}

// Tries the better way along an axis of length 1. Returns whether the search can stop.
ALWAYS_INLINE bool consider_axis(AxisSearch *search, vec3s axis)
{
    const vec2s a = reach_along(search->a, axis);
    const vec2s b = reach_along(search->b, axis);
    const float apart = glms_vec3_dot(search->offset, axis);
    const float ahead = apart - a.x - b.y;
    const float behind = -apart - a.y - b.x;
    consider_gap(search,
                 (Gap){MAX(ahead, behind), glms_vec3_scale(axis, copysignf(1, ahead - behind))});
    return search->lasts == 1 && search->best.distance > search->enough;
}

static bool consider_direction(AxisSearch *search, vec3s direction)
{
    const vec3s axis = vec3_direction(direction);
    return !glms_vec3_eq(axis, 0) && consider_axis(search, axis);
}

static bool consider_faces(AxisSearch *search, const Convex *shape)
{
    bool done = false;
    if (shape->kind == CONVEX_BOX && (!search->flat || fabsf(shape->axes[2].z) > 0.99999f)) {
        for (int i = 0; i < (search->flat ? 2 : 3) && !done; i++) {
            done = consider_axis(search, shape->axes[i]);
        }
    } else if (search->flat && (shape->kind != CONVEX_SEGMENT || shape->half.y > 0)) {
        for (int i = convex_edge_count(shape, true) - 1; i >= 0 && !done; i--) {
            vec3s ends[2];
            convex_edge(shape, i, true, ends);
            done = consider_direction(search, VEC3(ends[1].y - ends[0].y, ends[0].x - ends[1].x));
        }
    } else if (shape->kind == CONVEX_TRIANGLE) {
        done = consider_direction(search, glms_vec3_cross(shape->axes[1], shape->axes[2]));
    } else if (shape->kind == CONVEX_HULL) {
        for (int i = 0; i < shape->hull->faces_count && !done; i++) {
            done = consider_axis(search, convex_to_world(shape, shape->hull->faces[i].normal));
        }
    }
    return done;
}

typedef struct {
    vec3s along;
    vec3s sides[2]; // A hull's faces on each side of it. Zero for other shapes.
} EdgeDirection;

static int list_edge_directions(const Convex *shape, EdgeDirection *edges)
{
    const int count = shape->kind == CONVEX_BOX ? 3 : convex_edge_count(shape, false);
    for (int i = 0; i < count; i++) {
        vec3s ends[2] = {{0}, shape->axes[i % 3]};
        if (shape->kind != CONVEX_BOX) {
            convex_edge(shape, i, false, ends);
        }
        edges[i] = (EdgeDirection){glms_vec3_sub(ends[1], ends[0])};
        for (int side = 0; side < 2 && shape->hull; side++) {
            const HullFace *face = &shape->hull->faces[shape->hull->edges[i].faces[side]];
            edges[i].sides[side] = convex_to_world(shape, face->normal);
        }
    }
    return count;
}

// An edge can touch another only if it is on its shape's outline, as seen along the other.
static bool is_on_outline(const EdgeDirection *edge, vec3s seen_along)
{
    return glms_vec3_dot(edge->sides[0], seen_along) * glms_vec3_dot(edge->sides[1], seen_along) <=
           0;
}

static void consider_edge_pairs(AxisSearch *search)
{
    EdgeDirection a[MAX_HULL_EDGES], b[MAX_HULL_EDGES];
    const int a_count = list_edge_directions(search->a, a);
    const int b_count = list_edge_directions(search->b, b);
    const Gap face = search->best;
    const float face_lasts = search->lasts;
    for (int i = 0; i < a_count; i++) {
        for (int k = 0; k < b_count; k++) {
            if (is_on_outline(&a[i], b[k].along) && is_on_outline(&b[k], a[i].along) &&
                consider_direction(search, glms_vec3_cross(a[i].along, b[k].along))) {
                return;
            }
        }
    }
    // A face that is nearly as good gives steadier contacts.
    if (search->lasts == face_lasts && search->best.distance < face.distance + search->skin / 4) {
        search->best = face;
    }
}

// From the nearest point of the other shape's edges to the core of a round one.
static vec3s way_from_edges(const Convex *round, const Convex *other, vec3s offset, bool flat)
{
    if (round->half.y == 0 && other->kind <= CONVEX_SEGMENT) {
        vec3s own = convex_to_own(other, offset);
        own = glms_vec3_sub(
            own, glms_vec3_maxv(glms_vec3_minv(own, other->half), glms_vec3_negate(other->half)));
        const vec3s way = convex_to_world(other, own);
        return VEC3(way.x, way.y, flat ? 0 : way.z);
    }
    vec3s core[2];
    convex_edge(round, 0, flat, core);
    core[0] = glms_vec3_add(core[0], offset);
    core[1] = glms_vec3_add(core[1], offset);
    vec3s shortest = {INFINITY};
    for (int i = convex_edge_count(other, flat) - 1; i >= 0; i--) {
        vec3s ends[2], nearest[2];
        convex_edge(other, i, flat, ends);
        segments_nearest(core, ends, nearest);
        const vec3s way = glms_vec3_sub(nearest[0], nearest[1]);
        shortest = glms_vec3_norm2(way) < glms_vec3_norm2(shortest) ? way : shortest;
    }
    return shortest;
}

static bool is_point(const Convex *shape)
{
    return shape->kind == CONVEX_SEGMENT && shape->half.y == 0;
}

static void search_axes(AxisSearch *search)
{
    const Convex *a = search->a;
    const Convex *b = search->b;
    search->best = search->widest = (Gap){-INFINITY, {0, 1, 0}};
    search->lasts = -1;
    const bool upright_boxes =
        a->kind == CONVEX_BOX && b->kind == CONVEX_BOX && !a->turned && !b->turned;
    if (consider_faces(search, b) || upright_boxes || consider_faces(search, a)) {
        return;
    }
    if (a->kind == CONVEX_SEGMENT || b->kind == CONVEX_SEGMENT) {
        const bool a_is_round = is_point(a) || (a->kind == CONVEX_SEGMENT && !is_point(b));
        const vec3s offset = glms_vec3_scale(search->offset, a_is_round ? 1 : -1);
        if (consider_direction(search, way_from_edges(a_is_round ? a : b, a_is_round ? b : a,
                                                      offset, search->flat))) {
            return;
        }
    }
    if (!search->flat && !is_point(a) && !is_point(b)) {
        consider_edge_pairs(search);
    }
    if (search->best.distance == -INFINITY) { // Two round shapes have their cores on one line.
        consider_direction(search, vec3_square_to(is_point(a) ? b->axes[1] : a->axes[1]));
    }
}

// How far apart two shapes can be along Z and still meet in 2D, and how far apart they are.
static vec2s depth_in_2d(const Convex *a, const Convex *b)
{
    if (a->flat && b->flat) {
        return VEC2(1, a->center.z - b->center.z);
    }
    const Box first = convex_bounds(a);
    const Box second = convex_bounds(b);
    return VEC2(first.half.z + second.half.z, first.center.z - second.center.z);
}

// Between the nearest points of the cores, from b's to a's, if one is a ball and the other a ball
// or a box. Otherwise zero.
ALWAYS_INLINE vec3s way_to_ball(const AxisSearch *search)
{
    const Convex *ball = is_point(search->a) ? search->a : search->b;
    const Convex *other = ball == search->a ? search->b : search->a;
    if (is_point(other)) {
        return search->offset;
    }
    const bool is_box =
        other->kind == CONVEX_BOX && (!search->flat || fabsf(other->axes[2].z) > 0.99999f);
    // A box is the same from both sides, so it doesn't matter which of the two it is.
    return is_point(ball) && is_box ? way_from_edges(ball, other, search->offset, search->flat)
                                    : VEC3(0);
}

Gap convex_gap_ahead(const Convex *a, const Convex *b, vec3s motion, float skin, float enough)
{
    AxisSearch search = {a,    b,      glms_vec3_sub(a->center, b->center), motion,
                         skin, enough, .flat = a->flat || b->flat};
    if (search.flat) {
        const vec2s depth = depth_in_2d(a, b);
        if (!(fabsf(depth.y) < depth.x)) {
            return (Gap){INFINITY, {0, 1, 0}};
        }
        search.offset.z = 0;
    }
    // Most pairs have a ball in them. Its widest gap is the best, unless the motion would close it.
    const vec3s way = way_to_ball(&search);
    const float apart = glms_vec3_norm(way);
    if (apart > 1e-3f * (a->radius + b->radius)) {
        const Gap gap = {apart - a->radius - b->radius, glms_vec3_divs(way, apart)};
        const float room = gap.distance + skin;
        if ((is_point(a) && is_point(b)) || room < 0 ||
            room >= -glms_vec3_dot(motion, gap.normal)) {
            return gap;
        }
    }
    search_axes(&search);
    // A shape that isn't made of numbers touches nothing.
    search.best.distance = search.best.distance > -INFINITY ? search.best.distance : INFINITY;
    return search.best;
}

Gap convex_gap(const Convex *a, const Convex *b, float enough)
{
    return convex_gap_ahead(a, b, VEC3(0), 0, enough);
}

float convex_separation(const Convex *a, const Convex *b, vec3s normal)
{
    return glms_vec3_dot(glms_vec3_sub(a->center, b->center), normal) - reach_along(a, normal).x -
           reach_along(b, normal).y;
}

// Conservative advancement: it moves up to the best plane, and looks again.
static Meeting advance(AxisSearch *search, vec3s motion, float share, float end)
{
    const vec3s start = search->offset;
    const float close = search->skin / 8 + 1e-6f * glms_vec3_norm(start);
    for (int i = 0; i < MOST_ADVANCES; i++) {
        search->offset = vec3_along(start, motion, share);
        search->motion = glms_vec3_scale(motion, end - share);
        search_axes(search);
        // It may be level with that plane while it is still far from the shape.
        const bool is_level =
            search->best.distance <= close && search->widest.distance > close + search->skin;
        const Gap gap = is_level ? search->widest : search->best;
        if (search->lasts == 1 || gap.distance == -INFINITY) {
            return (Meeting){INFINITY};
        }
        if (search->lasts < 0) { // After an advance, only rounding can leave it inside.
            return (Meeting){share, i ? search->entered : gap.normal, i == 0};
        }
        if (gap.distance <= close) {
            return (Meeting){share, gap.normal, .delay = search->lasts * (end - share)};
        }
        share -= gap.distance / glms_vec3_dot(motion, gap.normal);
        search->entered = gap.normal;
    }
    return (Meeting){share, search->entered};
}

Meeting convex_cast(const Convex *a, vec3s motion, const Convex *b, float skin)
{
    AxisSearch search = {a,
                         b,
                         glms_vec3_sub(a->center, b->center),
                         .skin = skin,
                         .enough = -INFINITY,
                         .flat = a->flat || b->flat};
    if (!search.flat) {
        return advance(&search, motion, 0, 1);
    }
    const vec2s depth = depth_in_2d(a, b);
    const float side = copysignf(depth.x, motion.z);
    const bool level = motion.z == 0;
    const float enter = level ? 0 : at_least((-side - depth.y) / motion.z, 0);
    const float leave =
        level ? (float)(fabsf(depth.y) < depth.x) : at_most((side - depth.y) / motion.z, 1);
    search.offset.z = 0;
    const Meeting meeting = enter < leave ? advance(&search, VEC3(motion.x, motion.y), enter, leave)
                                          : (Meeting){INFINITY};
    return meeting.inside && enter > 0 ? (Meeting){enter, {0, 0, side < 0 ? 1 : -1}} : meeting;
}

// The slab test.
static Meeting ray_at_box(vec3s from, vec3s motion, const Convex *box)
{
    const vec3s start = convex_to_own(box, from);
    const vec3s way = convex_to_own(box, motion);
    float enter = -INFINITY;
    float leave = INFINITY;
    int axis = 0;
    for (int i = 0; i < 3; i++) {
        const float half = copysignf(box->half.raw[i], way.raw[i]);
        // A ray along a face gives NaN here, and so counts as within the slab.
        const float first = (-half - start.raw[i]) / way.raw[i];
        const float last = (half - start.raw[i]) / way.raw[i];
        axis = first > enter ? i : axis;
        enter = first > enter ? first : enter;
        leave = last < leave ? last : leave;
    }
    if (!(enter <= leave && enter <= 1 && leave > 0)) {
        return (Meeting){INFINITY};
    }
    return (Meeting){MAX(enter, 0), glms_vec3_scale(box->axes[axis], way.raw[axis] > 0 ? -1 : 1),
                     enter < 0};
}

static Meeting ray_at_sphere(vec3s from, vec3s motion, float radius)
{
    if (glms_vec3_norm2(from) < radius * radius) {
        return (Meeting){0, vec3_direction(from), true};
    }
    const float length2 = glms_vec3_norm2(motion);
    const float nearest = -glms_vec3_dot(from, motion) / length2;
    const float chord2 = radius * radius - glms_vec3_norm2(vec3_along(from, motion, nearest));
    const float share = chord2 > 0 && nearest > 0 ? nearest - sqrtf(chord2 / length2) : INFINITY;
    return share <= 1 ? (Meeting){MAX(share, 0), vec3_direction(vec3_along(from, motion, share))}
                      : (Meeting){INFINITY};
}

Meeting convex_ray(vec3s from, vec3s motion, const Convex *b)
{
    if (!b->flat && b->kind == CONVEX_BOX) {
        return ray_at_box(glms_vec3_sub(from, b->center), motion, b);
    }
    if (!b->flat && is_point(b)) {
        return ray_at_sphere(glms_vec3_sub(from, b->center), motion, b->radius);
    }
    // With a little width, it can't slip between two shapes that touch.
    const Convex point =
        convex_sphere(from, convex_skin(b) / 1000 + 2e-6f * glms_vec3_distance(from, b->center));
    const Meeting meeting = convex_cast(&point, motion, b, 0);
    if (meeting.inside && convex_separation(&point, b, meeting.normal) > -2 * point.radius) {
        return (Meeting){glms_vec3_dot(motion, meeting.normal) < 0 ? 0 : INFINITY, meeting.normal};
    }
    return meeting;
}
