// Finds the pairs of shapes that touch, or that will within the tick. A slow pair gets a
// speculative contact where it is. A fast pair is swept, and gets one where it will meet.
#include "pairs.h"

#define FAST_SHARE 0.5f // Of a body's thickness. A pair that closes by more in a tick is swept.

enum { MOST_PLANES = 16 }; // That smooth the seams round one shape.

// `e` is a shape of a dynamic body.
static bool is_solid_to(const World *world, Entity e, Entity body, const Collider *other,
                        Entity other_body)
{
    const uint32_t named = world->collide[body].blocked_by | world->collide[body].ledges;
    if (world->rigid_body[body].passes & other->layer ||
        (other_body && world->rigid_body[other_body].passes & world->collide[e].layer)) {
        return false;
    }
    if (!has(world, other->entity, HAS_COLLIDE)) { // A terrain.
        return !world->collide[body].blocked_by || named & other->layer;
    }
    return other_body || named & other->layer;
}

bool pair_can_meet(const BodyStep *step, const StepShape *a, const Collider *other, int b)
{
    const World *world = &step->game->world;
    const StepBody *body = &step->list[a->body];
    for (int i = body->first_joint; i && b; i = step->links[i].next) {
        if (step->links[i].other == b && !step->links[i].collides) {
            return false;
        }
    }
    for (Entity up = step->list[b].e; up; up = world->node[up].parent) {
        if (up == body->e) {
            return false; // It is the same body, or one that it carries.
        }
    }
    const bool both_walk = body->role == ROLE_CHARACTER && step->list[b].role == ROLE_CHARACTER;
    return !both_walk && is_solid_to(world, a->collider.entity, body->e, other,
                                     body_of_shape(world, other->entity));
}

float pair_thickness(const StepBody *a, const StepBody *b)
{
    return b->role == ROLE_KINEMATIC ? a->thickness : MIN(a->thickness, b->thickness);
}

static float near_margin(const StepBody *a, const StepBody *b)
{
    return NEAR_SHARE * pair_thickness(a, b) + a->skin + a->sweep + b->sweep;
}

// Whether `a` takes the other for a ledge, and isn't on top of it.
bool pair_passes_ledge(const BodyStep *step, const StepShape *a, const Collider *other, int b,
                       Gap gap)
{
    const StepBody *body = &step->list[a->body];
    const bool rises = body->plan.y > step->list[b].plan.y && gap.distance < -body->skin;
    return step->game->world.collide[body->e].ledges & other->layer &&
           (gap.normal.y <= LEDGE_LEAST_UP || gap.distance < -SUNKEN_SHARE * body->thickness ||
            rises);
}

// How far one is going, as the other sees it. Gravity is left out, since the ground may hold it up.
static vec3s heading_of(const StepBody *a, const StepBody *b)
{
    const vec3s velocity = glms_vec3(glms_vec4_sub(a->start.velocity, b->start.velocity));
    return vec3_along(glms_vec3_sub(a->nudge, b->nudge), velocity, TICK);
}

// Fills in the obstacle's gap. Returns whether the two need a contact.
static bool comes_near(const BodyStep *step, const StepShape *a, StepObstacle *other)
{
    const StepBody *body = &step->list[a->body];
    const StepBody *other_body = &step->list[other->body];
    const Convex *shape = &a->collider.shape;
    const vec3s closing = glms_vec3_sub(body->plan, other_body->plan);
    const float margin = near_margin(body, other_body);
    const float fast = FAST_SHARE * pair_thickness(body, other_body);

    const vec3s heading = heading_of(body, other_body);
    const float length = glms_vec3_norm(closing);
    other->gap =
        convex_gap_ahead(shape, &other->collider.shape, heading, body->skin, margin + length);
    if (other->gap.distance + at_most(glms_vec3_dot(closing, other->gap.normal), 0) >= margin) {
        return false;
    }
    if (other->gap.distance > margin && length > fast) {
        const Meeting met = convex_cast(shape, closing, &other->collider.shape, body->skin);
        other->share = met.share;
        other->gap = (Gap){0, met.normal};
    }
    return other->share <= 1 &&
           !pair_passes_ledge(step, a, &other->collider, other->body, other->gap);
}

void pair_add_contacts(BodyStep *step, const StepShape *a, const StepObstacle *other)
{
    const StepBody *body = &step->list[a->body];
    const StepBody *other_body = &step->list[other->body];
    const float closing =
        -glms_vec3_dot(glms_vec3_sub(body->plan, other_body->plan), other->gap.normal);
    const float margin = near_margin(body, other_body) + at_least(closing, 0) * (1 - other->share);
    bodies_add_contacts(step, a, &(StepShape){other->collider, other->body}, other->gap,
                        other->share, margin);
}

// One that has begun to crush a body goes on through it, until the two are apart.
static bool crushes(BodyStep *step, const StepShape *a, const StepObstacle *other)
{
    const World *world = &step->game->world;
    StepBody *body = &step->list[a->body];
    const Entity crusher = ref_get(world, world->rigid_body[body->e].crusher);
    const bool goes_on =
        crusher && crusher == step->list[other->body].e && other->gap.distance < -body->skin;
    body->crusher = goes_on ? crusher : body->crusher;
    return goes_on;
}

static void add_obstacles(BodyStep *step, const StepShape *a, const ColliderList *pieces, int body)
{
    for (int i = 0; i < pieces->list_count; i++) {
        StepObstacle other = {pieces->list[i], body};
        if (pair_can_meet(step, a, &other.collider, body) && comes_near(step, a, &other) &&
            !crushes(step, a, &other)) {
            APPEND(step->obstacles, other);
        }
    }
}

// A floor of tiles or triangles has sides and edges within it, which a body must not catch on. So a
// piece that lies behind the plane of one that the body would sink into sooner takes that normal.
static void smooth_seams(BodyStep *step, const StepShape *a)
{
    StepObstacle *list = step->obstacles;
    const StepBody *body = &step->list[a->body];
    for (int i = 0; i < step->obstacles_count; i++) {
        const StepBody *other = &step->list[list[i].body];
        const vec3s normal = list[i].gap.normal;
        list[i].start_gap =
            list[i].gap.distance -
            list[i].share * glms_vec3_dot(glms_vec3_sub(body->plan, other->plan), normal);
        const float closing = -glms_vec3_dot(heading_of(body, other), normal);
        sort_add_key(&step->sort, sort_key_of_float((list[i].start_gap + body->skin) /
                                                    at_least(closing, body->skin)));
    }
    sort_in_place(&step->sort, list, sizeof *list);
    const StepObstacle *planes[MOST_PLANES];
    int count = 0;
    for (StepObstacle *piece = list; piece < list + step->obstacles_count; piece++) {
        bool is_behind = false;
        for (int k = 0; k < count && !is_behind; k++) {
            const StepObstacle *plane = planes[k];
            const float gap =
                convex_separation(&a->collider.shape, &piece->collider.shape, plane->gap.normal);
            is_behind = plane->body == piece->body && gap > plane->start_gap - body->skin;
            if (is_behind) {
                piece->share = plane->share;
                piece->gap = (Gap){plane->gap.distance + gap - plane->start_gap, plane->gap.normal};
            }
        }
        if (!is_behind && count < MOST_PLANES) {
            planes[count++] = piece;
        }
    }
}

Box shape_range(const BodyStep *step, const StepShape *shape)
{
    const StepBody *body = &step->list[shape->body];
    const float margin =
        body->role == ROLE_KINEMATIC ? 0 : NEAR_SHARE * body->thickness + body->skin;
    return box_grown(box_swept(convex_bounds(&shape->collider.shape), body->plan),
                     margin + body->sweep);
}

void bodies_build_tree(BodyStep *step)
{
    box_tree_clear(&step->tree);
    for (int i = 0; i < step->shapes_count; i++) {
        const uint32_t layer = step->shapes[i].collider.layer & ~TREE_KINEMATIC;
        const bool is_kinematic = step->list[step->shapes[i].body].role == ROLE_KINEMATIC;
        box_tree_add(&step->tree, shape_range(step, &step->shapes[i]), i,
                     is_kinematic ? TREE_KINEMATIC
                     : layer      ? layer
                                  : ~TREE_KINEMATIC);
    }
    box_tree_build(&step->tree);
}

const ColliderList *shape_pieces(BodyStep *step, const StepShape *shape, Box range)
{
    const StepBody *body = &step->list[shape->body];
    step->pieces.list_count = 0;
    range = box_grown(box_swept(range, glms_vec3_negate(body->plan)), body->sweep);
    colliders_add_pieces(step->game, &shape->collider, range, &step->pieces);
    return &step->pieces;
}

static void meet_body(BodyStep *step, const StepShape *a, const StepShape *b)
{
    StepObstacle other = {b->collider, b->body};
    if (pair_can_meet(step, a, &b->collider, b->body) && comes_near(step, a, &other) &&
        !pair_passes_ledge(step, b, &a->collider, a->body,
                           (Gap){other.gap.distance, glms_vec3_negate(other.gap.normal)})) {
        bodies_wake(step, b->body);
        pair_add_contacts(step, a, &other);
    }
}

static void meet_shape(BodyStep *step, const StepShape *a, const StepShape *b, Box range)
{
    if (step->list[b->body].role == ROLE_KINEMATIC) {
        add_obstacles(step, a, shape_pieces(step, b, range), b->body);
    } else if (step->list[a->body].is_paired || !step->list[b->body].searched) {
        meet_body(step, a, b);
    }
}

static void search_from(BodyStep *step, const StepShape *a)
{
    const Box range = shape_range(step, a);
    step->obstacles_count = 0;
    if (step->list[a->body].is_paired) {
        for (int i = a->first_near; i; i = step->near[i].next) {
            meet_shape(step, a, &step->shapes[step->near[i].shape], range);
        }
    } else {
        TreeSearch search;
        box_tree_find(&search, &step->tree, range, shape_seeks(step, a));
        for (int i, inside = 0; box_tree_next(&search, &i);) {
            mind_the_crowd(step, a, &step->shapes[i], &search, &inside);
            meet_shape(step, a, &step->shapes[i], range);
        }
    }
    add_obstacles(step, a, colliders_find(step->game, range, UINT32_MAX, FIND_FIXED), 0);
    if (step->obstacles_count > 1) {
        smooth_seams(step, a);
    }
    for (int i = 0; i < step->obstacles_count; i++) {
        pair_add_contacts(step, a, &step->obstacles[i]);
    }
}

static void wake_in_the_way(BodyStep *step, const StepShape *kinematic)
{
    TreeSearch search;
    box_tree_find(&search, &step->tree, shape_range(step, kinematic), UINT32_MAX);
    for (int i; box_tree_next(&search, &i);) {
        bodies_wake(step, step->shapes[i].body);
    }
}

void bodies_search_queue(BodyStep *step)
{
    for (int at = 0; at < step->queue_count; at++) {
        StepBody *body = &step->list[step->queue[at]];
        body->searched = true;
        for (int i = body->first_joint; i; i = step->links[i].next) {
            bodies_wake(step, step->links[i].other);
        }
        for (int i = 0; i < body->shapes; i++) {
            search_from(step, &step->shapes[body->first_shape + i]);
        }
    }
    step->queue_count = 0;
}

// If most bodies are awake, it is quicker to find all the pairs at once. Each goes to the first of
// its two that will search.
static void link_pairs(BodyStep *step)
{
    if (2 * step->queue_count < step->list_count ||
        !box_pairs_find(&step->pairs, &step->tree, MOST_ON_ONE_SPOT * step->shapes_count)) {
        return;
    }
    step->near_count = 0;
    APPEND(step->near, (NearLink){0});
    for (int i = 0; i < step->pairs.list_count; i++) {
        const BoxPair pair = step->pairs.list[i];
        const int first = MIN(pair.a, pair.b);
        const int own =
            is_solved(&step->list[step->shapes[first].body]) ? first : MAX(pair.a, pair.b);
        APPEND(step->near, (NearLink){pair.a + pair.b - own, step->shapes[own].first_near});
        step->shapes[own].first_near = step->near_count - 1;
    }
    for (int i = 0; i < step->queue_count; i++) {
        step->list[step->queue[i]].is_paired = true;
    }
}

void bodies_find_contacts(BodyStep *step)
{
    bodies_build_tree(step);
    link_pairs(step);
    for (int i = 0; i < step->shapes_count; i++) {
        const StepBody *body = &step->list[step->shapes[i].body];
        if (body->role == ROLE_KINEMATIC && is_moving(body)) {
            wake_in_the_way(step, &step->shapes[i]);
        }
    }
    bodies_search_queue(step);
}
