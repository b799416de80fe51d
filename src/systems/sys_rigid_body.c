// Moves the dynamic bodies, along X, then Z, then Y. On one axis, the solver keeps boxes from
// passing each other, so nothing tunnels, sinks into a stack or snags on a seam.
#include "core.h"

#include "base/memory.h"

enum { X, Y, Z };
#define BODY_MASK (HAS_COLLIDE | HAS_RIGID_BODY)
// World units. Boxes with a smaller gap touch, and with a smaller overlap slide past.
#define BODY_SKIN 0.002f
#define BODY_ROUNDING 5e-7f // Four units in the last place of a float, relative to its value.

typedef struct RigidEntry {
    Entity e;
    float inverse_mass; // 0 if nothing moves it.
    Box box;            // Where it is so far.
    vec3s motion;       // How far it has yet to go in this tick.
    vec3s push_limit;   // How much further it can be pushed.
    vec3s velocity;     // In the world, at the end of the tick.
    float goal_y;       // Where it would end if nothing were in its way.
    int ground;         // In the list, or -1.
    float ground_area;  // How much of its base rests on the ground.
    Entity carrier;
} RigidEntry;

// Two bodies of the list that may meet in this tick.
typedef struct RigidPair {
    int a, b;
} RigidPair;

static bool is_dynamic(const World *world, Entity e)
{
    return world->rigid_body[e].kind == BODY_DYNAMIC && !world->node[e].parent &&
           has(world, e, HAS_TRANSFORM);
}

static vec3s velocity_of(const World *world, Entity carrier)
{
    return carrier ? world->rigid_body[carrier].velocity : VEC3(0);
}

static bool can_meet(const World *world, Entity a, Entity b)
{
    return a != b && has(world, b, BODY_MASK) &&
           !(world->rigid_body[a].passes & world->collide[b].layer) &&
           !(world->rigid_body[b].passes & world->collide[a].layer);
}

// Floats are coarser far from the origin, so there the skin is thicker.
static float skin_of(const Box *box, int axis)
{
    return BODY_SKIN / 2 + (fabsf(box->center.raw[axis]) + box->half.raw[axis]) * BODY_ROUNDING;
}

static float skin_between(const Box *a, const Box *b, int axis)
{
    return skin_of(a, axis) + skin_of(b, axis);
}

static Box box_before_tick(const World *world, Entity e)
{
    const mat4s before = transform_blended(world, e, 0);
    return (Box){matrix_column(&before, 3), collide_box(world, e).half};
}

// Sets up each body's Collide, and lists the kinematic ones. Returns the most that any moves.
static vec3s list_kinematic(World *world, Bodies *bodies)
{
    vec3s most = {0};
    EACH (world, e, BODY_MASK) {
        Collide *collide = &world->collide[e];
        RigidBody *rigid = &world->rigid_body[e];
        collide->dynamic = rigid->kind != BODY_STATIC;
        collide->standing = false;
        collide->margin = MAX(collide->margin, 2 * BODY_SKIN);
        if (!collide->layer) {
            log_warning_once("entity %u has a RigidBody, so its Collide needs a layer", e);
        }
        if (collide->dynamic && !is_dynamic(world, e)) {
            const Box box = box_before_tick(world, e);
            const vec3s motion = glms_vec3_sub(position_of(world, e), box.center);
            rigid->velocity = glms_vec3_scale(motion, TICKS_PER_SECOND);
            rigid->ground = rigid->carrier = (Ref){0};
            APPEND(bodies->list,
                   (RigidEntry){e, .box = box, .motion = motion, .velocity = rigid->velocity});
            most = glms_vec3_maxv(most, glms_vec3_abs(motion));
        }
    }
    return most;
}

// What friction does to a body's velocity in a tick.
static vec3s friction_change(const World *world, Entity e, Entity ground)
{
    const RigidBody *rigid = &world->rigid_body[e];
    const RigidBody *under = &world->rigid_body[ground];
    const vec3s goal = is_dynamic(world, ground) ? under->velocity : VEC3(0);
    const float grip = (has(world, ground, HAS_RIGID_BODY) ? MIN(rigid->friction, under->friction)
                                                           : rigid->friction) *
                       rigid->gravity * TICK;
    const float slip = level_distance(rigid->velocity, goal);
    const float share = slip > grip ? grip / slip : 1;
    return grip > 0
               ? VEC3((goal.x - rigid->velocity.x) * share, 0, (goal.z - rigid->velocity.z) * share)
               : VEC3(0);
}

static RigidEntry dynamic_body(World *world, Entity e, vec3s most_kinematic_motion)
{
    RigidBody *rigid = &world->rigid_body[e];
    if (!isfinite(rigid->velocity.x + rigid->velocity.y + rigid->velocity.z)) {
        log_warning_once("entity %u's velocity isn't a finite number, so it is stopped", e);
        rigid->velocity = VEC3(0);
    }
    RigidEntry body = {e, 1 / MAX(rigid->mass, 1e-6f), collide_box(world, e), .ground = -1};
    const Entity ground = ref_get(world, rigid->ground);
    if ((ground && !world->collide[ground].size.x) ||
        (has(world, ground, BODY_MASK) &&
         box_overlaps(box_grown(body.box, 4 * skin_of(&body.box, Y)),
                      box_before_tick(world, ground)))) {
        body.velocity =
            glms_vec3_add(rigid_body_velocity(world, e), friction_change(world, e, ground));
    } else { // In the air, or it or its ground was moved away.
        body.velocity = rigid->velocity;
        rigid->carrier = (Ref){0};
    }
    // Half of gravity comes before the move, which makes each arc exact.
    body.velocity.y -= rigid->gravity * TICK / 2;
    body.motion = glms_vec3_scale(body.velocity, TICK);
    body.velocity.y -= rigid->gravity * TICK / 2;
    body.goal_y = body.box.center.y + body.motion.y;
    body.push_limit = vec3_along(most_kinematic_motion, body.box.half, 0.25f);
    return body;
}

// All that a body can reach in this tick.
static Box range_of(const RigidEntry *body)
{
    Box range = box_swept(body->box, body->motion);
    for (int i = 0; i < 3; i++) {
        range.half.raw[i] += body->push_limit.raw[i] + 2 * skin_of(&range, i);
    }
    return range;
}

// One axis at a time, a fast body would go round what is in its way. So it first moves straight,
// until it is close to something. Its pairs are the last in the list.
static void move_straight(const World *world, const Bodies *bodies, RigidEntry *body,
                          int first_pair)
{
    const vec3s carried = velocity_of(world, ref_get(world, world->rigid_body[body->e].carrier));
    vec3s flight = {0};
    int axes = 0;
    float step = 1; // The fraction of the flight that is short enough to go axis by axis.
    for (int i = 0; i < 3; i++) {
        const float distance = body->motion.raw[i] - carried.raw[i] * TICK;
        if (fabsf(distance) > body->box.half.raw[i]) {
            flight.raw[i] = distance;
            step = MIN(step, body->box.half.raw[i] / fabsf(distance) / 2);
            axes++;
        }
    }
    if (axes < 2) {
        return;
    }
    Box core = body->box;
    for (int i = 0; i < 3; i++) {
        core.half.raw[i] -= skin_of(&body->box, i);
    }
    float hit = INFINITY;
    for (int i = first_pair; i < bodies->pairs_count; i++) {
        hit = fminf(hit, box_cast(core, flight, bodies->list[bodies->pairs[i].b].box));
    }
    const float flown = glm_clamp(hit - step, 0, 1);
    const float left = MIN(1 - flown, 2 * step); // The rest of the tick is lost to the hit.
    body->box.center = vec3_along(body->box.center, flight, flown);
    body->motion = vec3_along(vec3_along(body->motion, flight, -1), flight, left);
}

static void find_pairs(const Game *game, Bodies *bodies)
{
    const World *world = &game->world;
    BoxGrid *moving = &bodies->grid;
    colliders_refresh(game); // A control system may have refreshed it before this tick's changes.
    colliders_update(game, FIND_FIXED);
    box_grid_clear(moving);
    for (int i = 0; i < bodies->list_count; i++) {
        box_grid_add(moving, range_of(&bodies->list[i]), (uint32_t)i, UINT32_MAX);
    }
    box_grid_build(moving);

    bodies->pairs_count = 0;
    for (int a = 0; a < moving->items_count; a++) {
        const Entity e = bodies->list[a].e;
        if (bodies->list[a].inverse_mass == 0) {
            continue;
        }
        const int first = bodies->pairs_count;
        for (int i = box_grid_find(moving, moving->items[a].box, UINT32_MAX) - 1; i >= 0; i--) {
            const int b = (int)moving->found[i].id;
            if (can_meet(world, e, bodies->list[b].e)) {
                APPEND(bodies->pairs, (RigidPair){a, b});
            }
        }
        // A static body is listed once for each body that is near it. Those far from all cost
        // nothing.
        const ColliderList *fixed =
            colliders_find(game, moving->items[a].box, UINT32_MAX, FIND_FIXED);
        for (int i = fixed->list_count - 1; i >= 0; i--) {
            if (!has(world, fixed->list[i].entity, HAS_COLLIDE) ||
                can_meet(world, e, fixed->list[i].entity)) {
                APPEND(bodies->pairs, (RigidPair){a, bodies->list_count});
                APPEND(bodies->list, (RigidEntry){fixed->list[i].entity,
                                                  .box = convex_bounds(&fixed->list[i].shape)});
            }
        }
        move_straight(world, bodies, &bodies->list[a], first);
    }
}

// Adds a contact if two bodies are in each other's way on an axis. Two that began inside each other
// get one on the axis of least overlap, which pushes them apart.
static void add_contact(Bodies *bodies, RigidPair pair, int axis)
{
    const Box *a = &bodies->list[pair.a].box;
    const Box *b = &bodies->list[pair.b].box;
    const vec3s depth = box_depth(*a, *b);
    const float skin = skin_between(a, b, axis);
    for (int i = 0; i < 3; i++) {
        if (i != axis &&
            (depth.raw[i] <= skin_between(a, b, i) || depth.raw[i] < depth.raw[axis])) {
            return;
        }
    }
    const double offset = (double)b->center.raw[axis] - a->center.raw[axis];
    const double gap = fabs(offset) - a->half.raw[axis] - b->half.raw[axis];
    const RigidPair sorted =
        offset > 0 || (offset == 0 && pair.a < pair.b) ? pair : (RigidPair){pair.b, pair.a};
    APPEND(bodies->contacts,
           (AxisContact){sorted.a, sorted.b, MIN(a->center.raw[axis], b->center.raw[axis]),
                         fabs(gap) < skin / 8 ? 0 : gap}); // Else rounding would shake a stack.
}

// Moves the bodies along an axis, and leaves the contacts of those that then touch.
static void move_along(Bodies *bodies, int axis)
{
    RigidEntry *list = bodies->list;
    AxisBody *on_axis = bodies->on_axis;
    bodies->contacts_count = 0;
    for (int i = 0; i < bodies->pairs_count; i++) {
        const RigidPair pair = bodies->pairs[i];
        if (pair.a < pair.b ||
            list[pair.b].inverse_mass == 0) { // Two dynamic ones each found the other.
            add_contact(bodies, pair, axis);
        }
    }
    for (int i = 0; i < bodies->list_count; i++) {
        const float motion = list[i].motion.raw[axis];
        const float push_limit = list[i].push_limit.raw[axis];
        on_axis[i] = (AxisBody){motion, MIN(motion, 0) - push_limit, MAX(motion, 0) + push_limit,
                                list[i].inverse_mass};
    }
    axis_sort_contacts(bodies->contacts, bodies->contacts_count, &bodies->sort);
    axis_solve(on_axis, bodies->list_count, bodies->contacts, bodies->contacts_count);
    for (int i = 0; i < bodies->list_count; i++) {
        list[i].box.center.raw[axis] = (float)(list[i].box.center.raw[axis] + on_axis[i].value);
    }

    int touching = 0;
    for (int i = 0; i < bodies->contacts_count; i++) {
        const AxisContact contact = bodies->contacts[i];
        const double gap = contact.slack + on_axis[contact.high].value - on_axis[contact.low].value;
        if (gap < skin_between(&list[contact.low].box, &list[contact.high].box, axis)) {
            bodies->contacts[touching++] = (AxisContact){contact.low, contact.high, contact.place};
        }
    }
    bodies->contacts_count = touching;
}

// A body's speed where it stopped, less what gravity added over the distance that it didn't travel.
static float speed_at_hit(const World *world, const RigidEntry *body, int axis)
{
    const float speed = body->velocity.raw[axis];
    if (axis != Y) {
        return speed;
    }
    const float unspent =
        2 * world->rigid_body[body->e].gravity * (body->box.center.y - body->goal_y);
    return copysignf(sqrtf(MAX(speed * speed - unspent, 0)), speed);
}

// Bounces two bodies apart, after the solver has given them one speed. One that is pressed against
// something doesn't bounce. It goes pair by pair, since a pile would gain energy from bouncing all
// at once.
static void bounce_apart(const World *world, Bodies *bodies, AxisContact contact, int axis)
{
    const RigidBody *a = &world->rigid_body[bodies->list[contact.low].e];
    const RigidBody *b = &world->rigid_body[bodies->list[contact.high].e];
    AxisBody *low = &bodies->on_axis[contact.low];
    AxisBody *high = &bodies->on_axis[contact.high];
    const float bounce = MAX(a->bounce, b->bounce);
    const float low_share = low->value > low->least ? low->inverse_mass : 0;
    const float high_share = high->value < high->most ? high->inverse_mass : 0;
    if (bounce <= 0 || low_share + high_share == 0) {
        return;
    }
    const double closing =
        (low_share > 0 ? speed_at_hit(world, &bodies->list[contact.low], axis) : low->value) -
        (high_share > 0 ? speed_at_hit(world, &bodies->list[contact.high], axis) : high->value);
    const double lack = closing * bounce - (high->value - low->value);
    const float slowest =
        2 * TICK * fabsf(high_share > 0 ? b->gravity : a->gravity); // So that bouncing ends.
    if (lack > 0 && closing * MIN(bounce, 1) > slowest) {
        low->value -= lack * low_share / (low_share + high_share);
        high->value += lack * high_share / (low_share + high_share);
    }
}

// Changes the velocities, along an axis, of the bodies that touch.
static void hit_along(const World *world, Bodies *bodies, int axis)
{
    for (int i = 0; i < bodies->list_count; i++) {
        const RigidEntry *body = &bodies->list[i];
        bodies->on_axis[i] =
            (AxisBody){body->velocity.raw[axis], -INFINITY, INFINITY, body->inverse_mass};
    }
    axis_solve(bodies->on_axis, bodies->list_count, bodies->contacts, bodies->contacts_count);
    for (int i = 0; i < bodies->contacts_count; i++) {
        bounce_apart(world, bodies, bodies->contacts[i], axis);
    }
    for (int i = 0; i < bodies->list_count; i++) {
        bodies->list[i].velocity.raw[axis] = (float)bodies->on_axis[i].value;
    }
}

// The contacts are those of Y, from the bottom up. A body on two others takes the one that has more
// of its base as its ground.
static void find_grounds(const World *world, Bodies *bodies)
{
    for (int i = 0; i < bodies->contacts_count; i++) {
        const RigidEntry *low = &bodies->list[bodies->contacts[i].low];
        RigidEntry *high = &bodies->list[bodies->contacts[i].high];
        const vec3s depth = box_depth(low->box, high->box);
        const float ground_area =
            MIN(depth.x, 2 * high->box.half.x) * MIN(depth.z, 2 * high->box.half.z);
        const bool firm = low->inverse_mass == 0 || low->ground >= 0;
        if (firm && high->velocity.y - low->velocity.y < BODY_SKIN &&
            ground_area > high->ground_area) {
            high->ground = bodies->contacts[i].low;
            high->ground_area = ground_area;
            high->carrier =
                low->inverse_mass == 0 && world->collide[low->e].dynamic ? low->e : low->carrier;
        }
    }
}

static void store_body(World *world, const Bodies *bodies, const RigidEntry *body)
{
    RigidBody *rigid = &world->rigid_body[body->e];
    rigid->ground = ref_to(world, body->ground < 0 ? 0 : bodies->list[body->ground].e);
    rigid->carrier = ref_to(world, body->carrier);
    rigid->velocity = glms_vec3_sub(body->velocity, velocity_of(world, body->carrier));
    if (!glms_vec3_eqv(body->box.center, world->transform[body->e].position)) {
        transform_set_position(world, body->e, body->box.center);
    }
}

void sys_rigid_body(Game *game)
{
    World *world = &game->world;
    Bodies *bodies = &game->resources->bodies;
    bodies->list_count = 0;
    const vec3s most_kinematic_motion = list_kinematic(world, bodies);
    const int first_dynamic = bodies->list_count;
    EACH (world, e, BODY_MASK) {
        if (is_dynamic(world, e)) {
            APPEND(bodies->list, dynamic_body(world, e, most_kinematic_motion));
        }
    }
    const int first_static = bodies->list_count;
    find_pairs(game, bodies);
    bodies->on_axis = memory_reserve(bodies->on_axis, &bodies->on_axis_capacity, bodies->list_count,
                                     sizeof(AxisBody));
    const int axes[] = { X, Z, Y }; // Y is last, so that a body has its ground where it ends up.
    for (int i = 0; i < COUNT(axes); i++) {
        move_along(bodies, axes[i]);
        hit_along(world, bodies, axes[i]);
    }
    find_grounds(world, bodies);
    for (int i = first_dynamic; i < first_static; i++) {
        store_body(world, bodies, &bodies->list[i]);
    }
}
