// Turns a pair of shapes into the solver's contacts, and carries their impulses from tick to tick.
#include "step.h"

#define PUSH_SPEED 6.0f // Of a body's thickness, in a second: how fast two that overlap part.

// No solver that iterates can hold up a far heavier body on a light one. So one that stands on the
// ground feels at most this many times its own mass from each that is on it. One that is `braced`
// can't tip or sink, so it feels nothing.
#define HEAVIEST_LOAD 16.0f

#define CONTACT_STIFFNESS 0.1875f // Of the substeps' rate, so 45 hertz. From 0.25 up, stacks shake.
#define CONTACT_DAMPING 10.0f // Far above 1, so that bodies which overlap part without a spring.
#define RIGID_RECOVERY 0.1f   // The share of an overlap that a rigid contact undoes in a substep.

// For each point of a contact. If neither body turns, it needs no softness to be steady.
static Softness contact_softness(int points, bool turns)
{
    const float substep = TICK / SUBSTEPS;
    if (!turns) {
        return (Softness){RIGID_RECOVERY / substep};
    }
    // More than four points share the stiffness of four, or together they would shake.
    const Softness one = softness_of(CONTACT_STIFFNESS / substep, CONTACT_DAMPING, substep);
    return points <= 4 ? one
                       : (Softness){one.rate, 1 / (1 + (1 / one.give - 1) * 4 / (float)points)};
}

static const RigidBody *material_of(const World *world, Entity shape, const RigidBody *otherwise)
{
    const Entity e = body_of_shape(world, shape);
    return e ? &world->rigid_body[e] : otherwise;
}

// Returns `lower`, or a heavier copy in `room`.
static const SolverBody *brace_under(const SolverBody *lower, const RigidBody *rigid,
                                     const SolverBody *upper, float up, SolverBody *room)
{
    const bool is_firm = rigid->braced && up > 0.99f && rigid->velocity.y <= 0.01f;
    const float most = is_firm ? 0 : HEAVIEST_LOAD * upper->inverse_mass;
    if (!rigid->ground.entity || most >= lower->inverse_mass) {
        return lower;
    }
    *room = *lower;
    room->inverse_mass = most;
    for (int i = 0; i < 3; i++) {
        room->inverse_inertia[i] =
            glms_vec3_scale(lower->inverse_inertia[i], most / lower->inverse_mass);
    }
    return room;
}

// How fast a body gains speed along a direction, until it is stopped.
static float free_acceleration(const BodyStep *step, int index, vec3s direction)
{
    const bool stands = step->game->world.rigid_body[step->list[index].e].ground.entity != 0;
    return stands ? 0
                  : glms_vec3_dot(glms_vec3(step->solver.bodies[index].acceleration), direction);
}

// How much nearer a shape's middle could get to a plane by turning, with a little sinking.
static float leeway_of(const StepBody *body, const Convex *shape, vec3s toward)
{
    const float reach = body->is_ball ? body->thickness
                        : body->turns ? convex_reach(shape, toward).y
                                      : 0;
    return body->turns ? (body->shapes > 1 ? body->sweep : 0) + reach -
                             (1 - SUNKEN_SHARE) * MIN(body->thickness, reach)
                       : 0;
}

void bodies_add_contacts(BodyStep *step, const StepShape *a, const StepShape *b, Gap gap,
                         float share, float margin)
{
    if (is_solved(&step->list[b->body]) && b->body < a->body) { // The same order in every tick.
        bodies_add_contacts(step, b, a, (Gap){gap.distance, glms_vec3_negate(gap.normal)}, share,
                            margin);
        return;
    }
    const World *world = &step->game->world;
    Solver *solver = &step->solver;
    StepBody *first = &step->list[a->body];
    StepBody *second = &step->list[b->body];
    const RigidBody *own = &world->rigid_body[first->e];
    const RigidBody *other = material_of(world, b->collider.entity, own);
    const vec3s normal = gap.normal;
    const vec3s way = glms_vec3_scale(glms_vec3_sub(first->plan, second->plan), share);
    Convex shape = a->collider.shape;
    shape.center = glms_vec3_add(shape.center, way);
    Manifold manifold = convex_manifold(&shape, &b->collider.shape, gap, margin);
    const bool is_rigid = !first->turns && !second->turns;
    if (is_rigid) {
        manifold = (Manifold){
            {{glms_vec3_center(manifold.points[0].at, manifold.points[manifold.count / 2].at),
              gap.distance}},
            1};
    }
    const SolverBody *solids[] = {&solver->bodies[a->body], &solver->bodies[b->body]};
    SolverBody braced;
    if (is_solved(second) && fabsf(normal.y) > 0.7f) {
        const int lower = normal.y > 0;
        solids[lower] = brace_under(solids[lower], lower ? other : own, solids[!lower],
                                    fabsf(normal.y), &braced);
    }
    const bool flat = shape.flat || b->collider.shape.flat;
    // Between two that don't turn only the ground has friction, and only from the weight of the one
    // that is on it. So a hero doesn't stick to a wall, and a bounce keeps its speed along the
    // floor.
    const RigidBody *upper = normal.y > 0 ? own : other;
    const bool rubs =
        !is_rigid || (fabsf(normal.y) > GROUND_LEAST_UP && (normal.y > 0 || is_solved(second)));
    const float friction = rubs ? at_least(at_most(own->friction, other->friction), 0) : 0;
    const float most_load =
        is_rigid ? at_least(upper->mass * upper->gravity, 0) * TICK / SUBSTEPS : INFINITY;
    const float bounce = at_most(at_least(own->bounce, at_least(other->bounce, 0)), 100);
    const float pull =
        free_acceleration(step, b->body, normal) - free_acceleration(step, a->body, normal);
    const float thickness =
        MIN(first->thickness, second->role == ROLE_KINEMATIC ? INFINITY : second->thickness);
    const float clearance = at_least(gap.distance - glms_vec3_dot(way, normal) +
                                         leeway_of(first, &shape, glms_vec3_negate(normal)) +
                                         leeway_of(second, &b->collider.shape, normal),
                                     0);
    const Softness soft = contact_softness(manifold.count, !is_rigid);
    const vec3s across = vec3_square_to(normal);
    const vec3s directions[] = {normal, across, glms_vec3_cross(normal, across)};
    for (int i = 0; i < manifold.count; i++) {
        const ManifoldPoint point = manifold.points[i];
        const vec3s arm =
            glms_vec3_add(glms_vec3_sub(a->collider.shape.center, solids[0]->center), point.at);
        const vec3s other_arm =
            glms_vec3_add(glms_vec3_sub(shape.center, solids[1]->center), point.at);
        SolverContact contact = {a->body,
                                 b->body,
                                 friction == 0 ? 1
                                 : flat        ? 2
                                               : 3,
                                 solver->rows_count,
                                 point.distance - glms_vec3_dot(way, normal),
                                 .friction = friction,
                                 most_load,
                                 PUSH_SPEED * thickness,
                                 SHOCK_SPEED * thickness,
                                 .soft = soft,
                                 .flat =
                                     first->flat && (second->flat || !b->body) && normal.z == 0};
        solver->rows = memory_reserve(solver->rows, &solver->rows_capacity, solver->rows_count + 3,
                                      sizeof(SolverRow));
        for (int k = 0; k < contact.rows; k++) {
            SolverRow *row = &solver->rows[solver->rows_count++];
            if (contact.flat) {
                row_in_plane(row, solids[0], solids[1], directions[k], arm, other_arm);
            } else {
                row_at_point(row, solids[0], solids[1], directions[k], arm, other_arm);
            }
        }
        // They meet at their speed now, and what gravity adds on the way.
        const float closing = at_least(
            -row_speed(&solver->rows[contact.first_row], &first->start, &second->start), 0);
        const float speed =
            sqrtf(at_least(closing * closing + 2 * pull * at_least(contact.start_gap, 0), 0));
        // A slower hit doesn't bounce, so that bouncing ends.
        const float slowest = 2 * TICK * fabsf(own->gravity) + thickness / 10;
        contact.bounce_speed = speed * at_most(bounce, 1) > slowest ? speed * bounce : 0;
        contact.gap = contact.start_gap;
        APPEND(solver->contacts, contact);
        APPEND(step->contacts, (StepContact){a->collider.entity, b->collider.entity,
                                             b->collider.layer, arm, .clearance = clearance, speed,
                                             first->strayed || second->strayed ? 0 : share});
    }
    first->is_held |= friction > 0;
    second->is_held |= friction > 0;
}

static int *bucket_of(const BodyStep *step, Entity a, uint32_t other, int buckets)
{
    return &step->buckets[hash_number(a, (uint64_t)other << 32) & (uint64_t)(buckets - 1)];
}

// Each old impulse goes to the nearest new point of the same pair, so that none is lost when the
// points change. Those of sleeping bodies wait in the pool.
void bodies_recall_impulses(BodyStep *step)
{
    World *world = &step->game->world;
    int buckets = 1;
    while (buckets < step->contacts_count) {
        buckets *= 2;
    }
    step->buckets = memory_reserve(step->buckets, &step->buckets_capacity, buckets, sizeof(int));
    memset(step->buckets, -1, (size_t)buckets * sizeof(int));
    for (int i = 0; i < step->contacts_count; i++) {
        int *bucket =
            bucket_of(step, step->contacts[i].a, world->generation[step->contacts[i].b], buckets);
        step->contacts[i].next = *bucket;
        *bucket = i;
    }
    WarmStarts *pool = &world->warm_starts;
    int kept = 0;
    for (int i = 0; i < pool->count; i++) {
        const WarmStart old = pool->list[i];
        const Entity e = ref_get(world, old.shape);
        int nearest = -1;
        float least = INFINITY;
        for (int k = *bucket_of(step, e, old.other, buckets); k >= 0; k = step->contacts[k].next) {
            const StepContact *contact = &step->contacts[k];
            const float distance = glms_vec3_distance2(contact->arm, old.arm);
            if (contact->a == e && world->generation[contact->b] == old.other && distance < least) {
                nearest = k;
                least = distance;
            }
        }
        if (nearest >= 0 && vec3_is_finite(old.impulse)) {
            step->contacts[nearest].warm = glms_vec3_add(step->contacts[nearest].warm, old.impulse);
        } else if (e &&
                   step->list[step_body_of(step, body_of_shape(world, e))].role == ROLE_ASLEEP) {
            pool->list[kept++] = old;
        }
    }
    memset(pool->list + kept, 0, (size_t)(pool->count - kept) * sizeof(WarmStart));
    pool->count = kept;
}

void bodies_apply_recalled(BodyStep *step)
{
    for (int i = 0; i < step->contacts_count; i++) {
        const SolverContact *contact = &step->solver.contacts[i];
        SolverRow *rows = &step->solver.rows[contact->first_row];
        const vec3s warm = step->contacts[i].warm;
        const bool holds = glms_vec3_dot(warm, glms_vec3(rows[0].linear)) > 0;
        for (int k = 0; k < contact->rows; k++) {
            rows[k].impulse = holds ? glms_vec3_dot(warm, glms_vec3(rows[k].linear)) : 0;
        }
    }
}

void bodies_keep_impulses(BodyStep *step)
{
    World *world = &step->game->world;
    WarmStarts *pool = &world->warm_starts;
    for (int i = 0; i < step->contacts_count; i++) {
        const SolverContact *contact = &step->solver.contacts[i];
        const SolverRow *rows = &step->solver.rows[contact->first_row];
        if (!(rows[0].impulse > 0) || contact->bounce_speed > 0) {
            continue;
        }
        if (pool->count == MAX_WARM_STARTS) {
            log_warning_once(
                "too many points of contact, so piles will sag: raise MAX_WARM_STARTS (%d)",
                MAX_WARM_STARTS);
            return;
        }
        vec4s impulse = {0};
        for (int k = 0; k < contact->rows; k++) {
            impulse = vec4_along(impulse, rows[k].linear, rows[k].impulse);
        }
        const StepContact *own = &step->contacts[i];
        pool->list[pool->count++] = (WarmStart){ref_to(world, own->a), world->generation[own->b],
                                                own->arm, glms_vec3(impulse)};
    }
}

void bodies_report_contacts(const BodyStep *step)
{
    const Solver *solver = &step->solver;
    for (int i = 0; i < step->contacts_count; i++) {
        const SolverContact *contact = &solver->contacts[i];
        const StepContact *own = &step->contacts[i];
        const Collide *collides = step->game->world.collide;
        if (contact->total > 0 && collides[own->a].hits | collides[own->b].hits) {
            const vec3s center = glms_vec3_add(solver->bodies[contact->a].center,
                                               glms_vec3(solver->motions[contact->a].moved));
            const vec3s normal = glms_vec3(solver->rows[contact->first_row].linear);
            const vec3s point = glms_vec3_add(center, own->arm);
            colliders_report(step->game,
                             (Impact){own->a, own->b, point, normal, own->speed, contact->total},
                             own->b_layer);
        }
    }
}
