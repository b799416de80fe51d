// Writes the solver's results to the world: places, velocities, and what each body stands on.
#include "step.h"

// Gives each body the contact that holds it up most.
static void find_supports(BodyStep *step)
{
    const Solver *solver = &step->solver;
    for (int i = 0; i < solver->contacts_count; i++) {
        const SolverContact *contact = &solver->contacts[i];
        const SolverRow *row = &solver->rows[contact->first_row];
        StepBody *upper = &step->list[row->linear.y > 0 ? contact->a : contact->b];
        if (fabsf(row->linear.y) > GROUND_LEAST_UP && is_solved(upper) &&
            contact->gap < 2 * upper->skin &&
            (upper->support < 0 || contact->total > solver->contacts[upper->support].total) &&
            row_speed(row, &solver->motions[contact->a], &solver->motions[contact->b]) <
                upper->thickness) {
            upper->support = i;
        }
    }
}

// Gives each body the first of the fast hits that it had.
static void find_bends(BodyStep *step)
{
    for (int i = 0; i < step->contacts_count; i++) {
        const SolverContact *contact = &step->solver.contacts[i];
        const float share = step->contacts[i].share;
        for (int side = 0; side < 2 && share > 0 && contact->total > 0; side++) {
            StepBody *body = &step->list[side ? contact->b : contact->a];
            body->bend = body->bend > 0 ? MIN(body->bend, share) : share;
        }
    }
}

// The body at the bottom of the stack that one stands on: 0 for what is fixed, or -1 if the stack
// is in the air. A stack is walked down once, and then up again to note the result.
static int base_of(BodyStep *step, int index)
{
    StepBody *list = step->list;
    int at = index;
    step->queue_count = 0;
    while (is_solved(&list[at]) && !list[at].has_base) {
        list[at].has_base = true;
        list[at].base = -1;
        APPEND(step->queue, at);
        if (list[at].support >= 0) {
            const SolverContact *contact = &step->solver.contacts[list[at].support];
            at = contact->a + contact->b - at;
        }
    }
    const int base = is_solved(&list[at]) ? list[at].base : at;
    RigidBody *rigids = step->game->world.rigid_body;
    bool braced = base >= 0 && (!is_solved(&list[at]) || rigids[list[at].e].braced);
    for (int i = step->queue_count - 1; i >= 0; i--) {
        StepBody *body = &list[step->queue[i]];
        body->base = base;
        braced = rigids[body->e].braced = braced && !rigids[body->e].turns;
    }
    return base;
}

static void store_ground(BodyStep *step, int index)
{
    World *world = &step->game->world;
    const StepBody *body = &step->list[index];
    RigidBody *rigid = &world->rigid_body[body->e];
    const int base = base_of(step, index);
    rigid->ground = rigid->carrier = (Ref){0};
    if (base >= 0) {
        const StepContact *contact = &step->contacts[body->support];
        rigid->ground = ref_to(world, step->solver.contacts[body->support].a == index ? contact->b
                                                                                      : contact->a);
    }
    if (base > 0 && !rigid->turns && has(world, step->list[base].e, HAS_RIGID_BODY)) {
        rigid->carrier = ref_to(world, step->list[base].e);
        rigid->velocity =
            glms_vec3_sub(rigid->velocity, world->rigid_body[step->list[base].e].velocity);
    }
}

static void store_motion(BodyStep *step, int index)
{
    World *world = &step->game->world;
    const StepBody *body = &step->list[index];
    const SolverBody *solid = &step->solver.bodies[index];
    const SolverMotion *motion = &step->solver.motions[index];
    RigidBody *rigid = &world->rigid_body[body->e];
    Transform *transform = &world->transform[body->e];
    rigid->velocity = glms_vec3(motion->velocity);
    rigid->spin = glms_vec3_scale(glms_vec3(motion->spin), glm_deg(1));
    vec3s travel = glms_vec3(motion->moved);

    // Each substep moves at the speed of its end. In free flight this undoes that, so an arc is
    // exact.
    const float gained = solid->acceleration.y * TICK;
    if (fabsf(motion->velocity.y - body->start.velocity.y - gained) < 0.01f * fabsf(gained)) {
        travel.y -= gained * TICK / (2 * SUBSTEPS);
    }
    if (!vec3_is_finite(glms_vec3_add(travel, glms_vec3_add(rigid->velocity, rigid->spin)))) {
        rigid->velocity = rigid->spin = travel = VEC3(0);
    } else if (!glms_vec3_eq(glms_vec3(motion->turned), 0)) {
        const vec3s arm =
            glms_vec3_sub(glms_vec3_sub(transform->position, body->nudge), solid->center);
        travel =
            glms_vec3_eq(arm, 0)
                ? travel
                : glms_vec3_add(travel, glms_vec3_sub(glms_quat_rotatev(solid->turn, arm), arm));
        transform_set_rotation(
            world, body->e, glms_quat_normalize(glms_quat_mul(solid->turn, transform->rotation)));
    }
    if (!glms_vec3_eqv(travel, body->nudge)) {
        transform_set_position(
            world, body->e, glms_vec3_add(transform->position, glms_vec3_sub(travel, body->nudge)));
    }
    for (int i = 0; i < body->shapes; i++) {
        const Entity shape = step->shapes[body->first_shape + i].collider.entity;
        colliders_steer(step->game, shape, travel, VEC3(0));
        colliders_slot(step->game, shape)->bend =
            glms_vec3_scale(glms_vec3(body->start.velocity), body->bend * TICK);
    }
}

void bodies_store(BodyStep *step)
{
    World *world = &step->game->world;
    find_supports(step);
    find_bends(step);
    for (int i = 1; i < step->list_count; i++) {
        const StepBody *body = &step->list[i];
        RigidBody *rigid = &world->rigid_body[body->e];
        if (body->role == ROLE_ASLEEP) { // So that sys_collide leaves it alone.
            colliders_steer(step->game, body->e, VEC3(0), VEC3(0));
        } else if (body->role == ROLE_AWAKE) {
            store_motion(step, i);
        }
        if (is_solved(body)) {
            store_ground(step, i);
            rigid->force = rigid->torque = VEC3(0);
            rigid->crusher = ref_to(world, body->crusher);
        }
        if (body->role == ROLE_CHARACTER) {
            rigid->velocity = glms_vec3(body->start.velocity);
            rigid->carrier = (Ref){0};
        }
    }
}
