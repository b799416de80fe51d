// Lists the bodies that move, with their shapes, masses, velocities and joints.
#include "step.h"

#define FASTEST 1e6f // Units a second. Past this, rounding would be more than a wall is thick.
#define FASTEST_SPIN 47.0f   // Radians a second: 45 degrees a tick. A ball may do 4 times that.
#define THINNEST_BODY 0.001f // World units. A shape with no size counts as this thick.
#define TOUCH_MARGIN 0.004f // World units. Bodies at rest on each other are at most this far apart.

static const StepBody new_body = {.thickness = INFINITY, .start_turn = {0, 0, 0, 1}, .support = -1};
static const SolverBody new_solid = {.turn = {0, 0, 0, 1}};

static vec3s no_longer_than(vec3s v, float most)
{
    const float largest = glms_vec3_max(glms_vec3_abs(v)); // Its length could overflow.
    return largest > most ? glms_vec3_scale(v, most / largest) : v;
}

// Gives each Collide what its RigidBody implies. Returns the layers that block any of them.
static uint32_t set_up_colliders(World *world)
{
    uint32_t blocking = 0;
    EACH (world, e, HAS_RIGID_BODY) {
        const RigidBody *rigid = &world->rigid_body[e];
        if (!has(world, e, HAS_COLLIDE)) { // A terrain's entity needs none, and one may be off.
            if (rigid->kind == BODY_DYNAMIC && glms_vec3_eq(world->collide[e].size, 0)) {
                log_warning_once("entity %u has a RigidBody, so it needs a Collide of its own", e);
            }
            continue;
        }
        EACH_IN_TREE (world, part, e) {
            Collide *collide = &world->collide[part];
            if (!has(world, part, HAS_COLLIDE) || body_of_shape(world, part) != e) {
                continue;
            }
            collide->dynamic = rigid->kind != BODY_STATIC;
            collide->yields = rigid->kind == BODY_DYNAMIC && !world->node[e].parent;
            collide->turns |= rigid->turns;
            collide->margin = MAX(collide->margin, TOUCH_MARGIN);
            collide->layer = collide->layer ? collide->layer : world->collide[e].layer;
            blocking |= collide->blocked_by | collide->ledges;
        }
        if (!world->collide[e].layer) {
            log_warning_once("entity %u has a RigidBody, so its Collide needs a layer", e);
        }
    }
    return blocking;
}

// Returns its index, or 0 if its shapes aren't made of numbers.
static int add_body(BodyStep *step, Entity e, BodyRole role)
{
    const World *world = &step->game->world;
    const int index = step->list_count;
    const vec3s position = position_of(world, e);
    // Copies of constants are quicker than compound literals, which gcc clears with `rep stos`.
    APPEND(step->list, new_body);
    StepBody *body = &step->list[index];
    body->e = e;
    body->role = role;
    body->first_shape = step->shapes_count;
    body->flat = !collide_has_depth(&world->collide[e]);
    body->is_ball = true;
    body->is_new = world->snap_tick[e] >= world->ticks;
    body->island = index;
    EACH_IN_TREE (world, part, e) {
        const Collide *collide = &world->collide[part];
        if (!has(world, part, HAS_COLLIDE) || (part != e && body_of_shape(world, part) != e)) {
            continue;
        }
        const Convex shape = collide_shape(step->game, part);
        const Box bounds = convex_bounds(&shape);
        const float reach =
            glms_vec3_distance(bounds.center, position) +
            glms_vec3_norm(VEC3(bounds.half.x, bounds.half.y, shape.flat ? 0 : bounds.half.z));
        if (!isfinite(reach)) {
            log_warning_once("entity %u's place or shape isn't a finite number, so it is no body",
                             part);
            step->shapes_count = body->first_shape;
            step->list_count--;
            return 0;
        }
        if (collide->shape == COLLIDE_MESH && role != ROLE_KINEMATIC) {
            log_warning_once("entity %u is a dynamic body, so its mesh is a box: use COLLIDE_HULL",
                             part);
        }
        APPEND(step->shapes,
               (StepShape){{shape, part, collide->layer,
                            .is_mesh = collide->shape == COLLIDE_MESH && role == ROLE_KINEMATIC},
                           index});
        body->thickness =
            at_most(body->thickness, at_least(convex_thickness(&shape), THINNEST_BODY));
        body->skin = at_least(body->skin, convex_skin(&shape));
        body->reach = at_least(body->reach, reach);
        body->is_ball &= collide->shape == COLLIDE_SPHERE && part == e;
        body->shapes++;
    }
    step->slots[e].body = index;
    APPEND(step->solver.bodies, new_solid);
    step->solver.bodies[index].center = position;
    APPEND(step->solver.motions, (SolverMotion){0});
    return index;
}

// In radians about each axis, since the tick began.
static vec3s measured_turn(const World *world, Entity e)
{
    const Collide *collide = &world->collide[e];
    const mat4s before = transform_blended(world, e, 0);
    vec3s sine = {0};
    for (int i = 0; i < 3 && (collide->turns || collide->shape != COLLIDE_BOX); i++) {
        sine = vec3_along(sine,
                          glms_vec3_cross(vec3_direction(matrix_column(&before, i)),
                                          vec3_direction(matrix_column(&world->matrix[e], i))),
                          0.5f);
    }
    return glms_vec3_scale(vec3_direction(sine), asinf(at_most(glms_vec3_norm(sine), 1)));
}

// Other code has moved it already. The solver takes it back, and moves it through the tick again.
static void add_kinematic(BodyStep *step, Entity e)
{
    World *world = &step->game->world;
    const int index = add_body(step, e, ROLE_KINEMATIC);
    if (!index) {
        return;
    }
    StepBody *body = &step->list[index];
    vec3s *center = &step->solver.bodies[index].center;
    const vec3s turn = measured_turn(world, e);
    body->plan = collide_motion(step->game, e);
    body->sweep = glms_vec3_norm(turn) * body->reach;
    body->start.velocity = glms_vec4(glms_vec3_scale(body->plan, TICKS_PER_SECOND), 0);
    body->start.spin = glms_vec4(glms_vec3_scale(turn, TICKS_PER_SECOND), 0);
    body->turns = body->sweep > 0;
    if (body->turns) {
        body->start_turn = glms_quatv(-glms_vec3_norm(turn), vec3_direction(turn));
    }
    for (int i = 0; i < body->shapes; i++) {
        Convex *shape = &step->shapes[body->first_shape + i].collider.shape;
        const vec3s arm =
            glms_quat_rotatev(body->start_turn, glms_vec3_sub(shape->center, *center));
        *shape = convex_turned(*shape, body->start_turn);
        shape->center = glms_vec3_add(glms_vec3_sub(*center, body->plan), arm);
        colliders_steer(step->game, step->shapes[body->first_shape + i].collider.entity, body->plan,
                        VEC3(0));
    }
    *center = glms_vec3_sub(*center, body->plan);
    if (has(world, e, HAS_RIGID_BODY)) {
        RigidBody *rigid = &world->rigid_body[e];
        rigid->velocity = glms_vec3(body->start.velocity);
        rigid->spin = glms_vec3_scale(turn, glm_deg(TICKS_PER_SECOND));
        rigid->ground = rigid->carrier = (Ref){0};
    }
}

static void stop_if_not_finite(RigidBody *rigid, Entity e)
{
    const vec3s sum = glms_vec3_add(glms_vec3_add(rigid->velocity, rigid->spin),
                                    glms_vec3_add(rigid->force, rigid->torque));
    if (!vec3_is_finite(sum) || !isfinite(rigid->gravity)) {
        log_warning_once(
            "entity %u's velocity, force or gravity isn't a finite number, so it is stopped", e);
        rigid->velocity = rigid->spin = rigid->force = rigid->torque = VEC3(0);
        rigid->gravity = isfinite(rigid->gravity) ? rigid->gravity : 0;
    }
}

// A Move, a Drift or the game may have moved it already. Unless that was a jump of more than its
// own size, it starts from where it was, with that move in hand. Returns whether it jumped.
static bool take_back_nudge(BodyStep *step, int index)
{
    StepBody *body = &step->list[index];
    const vec3s nudge = body->role == ROLE_AWAKE ? collide_motion(step->game, body->e) : VEC3(0);
    if (glms_vec3_eq(nudge, 0) || glms_vec3_norm(nudge) > 2 * body->reach) {
        return body->is_new || !glms_vec3_eq(nudge, 0);
    }
    body->nudge = nudge;
    step->solver.bodies[index].center = glms_vec3_sub(step->solver.bodies[index].center, nudge);
    for (int i = 0; i < body->shapes; i++) {
        Convex *shape = &step->shapes[body->first_shape + i].collider.shape;
        shape->center = glms_vec3_sub(shape->center, nudge);
    }
    return false;
}

void bodies_make_dynamic(BodyStep *step, int index)
{
    const Game *game = step->game;
    World *world = &step->game->world;
    StepBody *body = &step->list[index];
    RigidBody *rigid = &world->rigid_body[body->e];
    stop_if_not_finite(rigid, body->e);
    SolverBody *solid = &step->solver.bodies[index];
    MassMoments moments = {0};
    for (int i = 0; i < body->shapes && body->turns; i++) {
        mass_add(&moments, &step->shapes[body->first_shape + i].collider.shape, solid->center);
    }
    body_set_mass(solid, world, body->e, &moments);
    const vec3s acceleration =
        no_longer_than(vec3_along(VEC3(0, -rigid->gravity, 0), rigid->force, solid->inverse_mass),
                       FASTEST * TICKS_PER_SECOND);
    const vec3s spin_acceleration =
        no_longer_than(solver_spin_from(solid, rigid->torque), FASTEST_SPIN * TICKS_PER_SECOND);
    solid->acceleration = (vec4s){acceleration.x, acceleration.y, acceleration.z};
    solid->spin_acceleration =
        (vec4s){spin_acceleration.x, spin_acceleration.y, spin_acceleration.z};
    solid->drag = at_least(rigid->drag, 0);
    solid->spin_drag = at_least(rigid->spin_drag, 0);

    if (take_back_nudge(step, index) || !step_body_of(step, ref_get(world, rigid->carrier))) {
        rigid->carrier = (Ref){0}; // It has been put somewhere else, or has lost its platform.
    }
    body->is_driven = !glms_vec3_eq(rigid->force, 0) || !glms_vec3_eq(rigid->torque, 0);
    const vec3s velocity = body->role == ROLE_CHARACTER ? colliders_slot(game, body->e)->push
                                                        : rigid_body_velocity(world, body->e);
    vec3s spin = rigid->turns ? glms_vec3_scale(rigid->spin, glm_rad(1)) : VEC3(0);
    spin = no_longer_than(body->flat ? VEC3(0, 0, spin.z) : spin,
                          FASTEST_SPIN * (body->is_ball ? 4.0f : 1.0f));
    body->start = (SolverMotion){glms_vec4(no_longer_than(velocity, FASTEST), 0),
                                 glms_vec4(spin, 0), glms_vec4(body->nudge, 0)};
    body->plan = vec3_along(body->nudge,
                            vec3_along(glms_vec3(body->start.velocity), acceleration, TICK), TICK);
    body->sweep = body->is_ball ? 0 : glms_vec3_norm(spin) * TICK * body->reach;
    APPEND(step->queue, index);
}

static void link_bodies(BodyStep *step, int from, int to, bool collides)
{
    APPEND(step->links, (JointLink){to, step->list[from].first_joint, collides});
    step->list[from].first_joint = step->links_count - 1;
}

void bodies_gather(BodyStep *step)
{
    Game *game = step->game;
    World *world = &game->world;
    Solver *solver = &step->solver;
    step->list_count = step->shapes_count = step->contacts_count = step->links_count =
        step->queue_count = 0;
    solver->bodies_count = solver->motions_count = solver->contacts_count = solver->rows_count =
        solver->joints_count = 0;
    APPEND(step->list, new_body);
    APPEND(solver->bodies, new_solid);
    APPEND(solver->motions, (SolverMotion){0});
    APPEND(step->links, (JointLink){0}); // So that 0 ends a list.

    step->blocking = set_up_colliders(world);
    EACH (world, e, HAS_COLLIDE) {
        if (!world->collide[e].dynamic) {
            continue;
        }
        const RigidBody *rigid = &world->rigid_body[e];
        const bool is_body = has(world, e, HAS_RIGID_BODY);
        if (is_body && rigid->kind == BODY_DYNAMIC && !world->node[e].parent &&
            has(world, e, HAS_TRANSFORM)) {
            const int index = add_body(step, e,
                                       colliders_is_steered(game, e) ? ROLE_CHARACTER
                                       : rigid->island               ? ROLE_ASLEEP
                                                                     : ROLE_AWAKE);
            step->list[index].turns = index && rigid->turns;
        } else if (is_body ||
                   (world->collide[e].layer & step->blocking && !body_of_shape(world, e))) {
            add_kinematic(step, e);
        }
    }
    const Bodies *bodies = &game->resources->bodies;
    for (int i = 0; i < bodies->joints_count; i++) {
        const int a = step_body_of(step, bodies->joints[i].a);
        const int b = step_body_of(step, bodies->joints[i].b);
        link_bodies(step, a, b, bodies->joints[i].collides);
        link_bodies(step, b, a, bodies->joints[i].collides);
    }
    for (int i = 1; i < step->list_count; i++) { // Only now are the carriers' velocities known.
        if (is_solved(&step->list[i])) {
            bodies_make_dynamic(step, i);
        }
    }
}
