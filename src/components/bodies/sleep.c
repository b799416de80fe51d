// Islands: bodies that touch or are joined sleep and wake together. Game code may write anything,
// so a sleeping island notices a change by a checksum of its bodies, its joints and the scenery.
#include "step.h"

#define SLEEP_SECONDS 0.5f

// Of a body's thickness: how far it may creep in that time. A tremor goes nowhere, so it counts
// little.
#define STILL_SHARE 0.04f
#define GLIDING_SHARE 0.0004f // The same for one that nothing would stop, as on ice or in space.

static void stir(RigidBody *rigid)
{
    rigid->still = 0;
    rigid->crept[0] = rigid->crept[1] = VEC3(0);
}

static uint32_t body_checksum(const BodyStep *step, const StepBody *body)
{
    const RigidBody *rigid = &step->game->world.rigid_body[body->e];
    const vec3s pushes[] = {rigid->velocity,
                            rigid->spin,
                            rigid->force,
                            rigid->torque,
                            {rigid->gravity, rigid->mass, rigid->friction}};
    uint64_t sum = (uint64_t)rigid->passes << 2 | (uint64_t)rigid->turns << 1 | rigid->no_sleep;
    for (int i = 0; i < 3 * COUNT(pushes); i++) {
        sum = sum * 0x100000001b3U + sort_key_of_float(pushes[i / 3].raw[i % 3]);
    }
    for (int i = 0; i < body->shapes; i++) {
        const Entity e = step->shapes[body->first_shape + i].collider.entity;
        const Collide *collide = &step->game->world.collide[e];
        sum = hash_number(sum, collide_checksum(step->game, e) + collide->blocked_by +
                                   ((uint64_t)collide->ledges << 32));
    }
    return (uint32_t)sum;
}

static StepSlot *island_slot(BodyStep *step, int index)
{
    return &step->slots[step->game->world.rigid_body[step->list[index].e].island];
}

// Of all that stands still and can stop a body. What moves wakes the sleepers in its way itself.
static uint32_t scenery_checksum(const BodyStep *step)
{
    const Game *game = step->game;
    const World *world = &game->world;
    uint64_t sum = 0;
    for (int i = 0; collide_terrains[i]; i++) {
        sum = hash_number(sum, collide_terrains[i]->version(game));
    }
    EACH (world, e, HAS_COLLIDE) {
        const Entity owner = body_of_shape(world, e);
        const StepBody *body = &step->list[step_body_of(step, owner ? owner : e)];
        const bool stands =
            body->e ? body->role == ROLE_KINEMATIC && !is_moving(body) : !world->collide[e].dynamic;
        if (stands && (owner || world->collide[e].layer & step->blocking)) {
            sum += collide_checksum(game, e);
        }
    }
    return (uint32_t)(sum ^ sum >> 32);
}

// Leaves each sleeping island's checksum in its slot, with a list of its bodies.
static void sum_islands(BodyStep *step)
{
    const uint32_t scenery = scenery_checksum(step);
    for (int i = 1; i < step->list_count; i++) {
        if (step->list[i].role == ROLE_ASLEEP) {
            island_slot(step, i)->checksum = scenery;
            island_slot(step, i)->first_sleeper = 0;
        }
    }
    for (int i = 1; i < step->list_count; i++) {
        if (step->list[i].role == ROLE_ASLEEP) {
            StepSlot *slot = island_slot(step, i);
            slot->checksum += body_checksum(step, &step->list[i]);
            step->list[i].next_sleeper = slot->first_sleeper;
            slot->first_sleeper = i;
        }
    }
    const Bodies *bodies = &step->game->resources->bodies;
    for (int i = 0; i < 2 * bodies->joints_count; i++) {
        const BodyJoint *joint = &bodies->joints[i / 2];
        const int index = step_body_of(step, i % 2 ? joint->b : joint->a);
        if (step->list[index].role == ROLE_ASLEEP) {
            island_slot(step, index)->checksum += (uint32_t)joint->checksum;
        }
    }
}

void bodies_wake(BodyStep *step, int index)
{
    if (step->list[index].role != ROLE_ASLEEP) {
        return;
    }
    for (int i = island_slot(step, index)->first_sleeper; i; i = step->list[i].next_sleeper) {
        RigidBody *rigid = &step->game->world.rigid_body[step->list[i].e];
        rigid->island = rigid->checksum = 0;
        stir(rigid);
        step->list[i].role = ROLE_AWAKE;
        bodies_make_dynamic(step, i);
    }
}

void bodies_check_sleepers(BodyStep *step)
{
    int first = 1;
    while (first < step->list_count && step->list[first].role != ROLE_ASLEEP) {
        first++;
    }
    if (first < step->list_count) {
        sum_islands(step);
    }
    for (int i = first; i < step->list_count; i++) {
        const RigidBody *rigid = &step->game->world.rigid_body[step->list[i].e];
        if (step->list[i].role == ROLE_ASLEEP &&
            island_slot(step, i)->checksum != rigid->checksum) {
            bodies_wake(step, i);
        }
    }
}

// Union-find, with path halving.
int bodies_island(BodyStep *step, int index)
{
    StepBody *list = step->list;
    while (list[index].island != index) {
        index = list[index].island = list[list[index].island].island;
    }
    return index;
}

static void join_islands(BodyStep *step, int a, int b)
{
    if (is_solved(&step->list[a]) && is_solved(&step->list[b])) {
        a = bodies_island(step, a);
        b = bodies_island(step, b);
        step->list[MAX(a, b)].island = MIN(a, b);
    }
}

void bodies_find_islands(BodyStep *step)
{
    const Solver *solver = &step->solver;
    for (int i = 0; i < solver->contacts_count; i++) {
        join_islands(step, solver->contacts[i].a, solver->contacts[i].b);
    }
    for (int i = 0; i < solver->joints_count; i++) {
        join_islands(step, solver->joints[i].a, solver->joints[i].b);
    }
}

// Nothing would tell a sleeper that a kinematic body which holds it has gone.
static void stay_awake_if_held(BodyStep *step, int held, int by)
{
    if (step->list[by].role == ROLE_KINEMATIC) {
        stir(&step->game->world.rigid_body[step->list[held].e]);
    }
}

// Returns whether any has been still for long enough.
static bool count_stillness(BodyStep *step)
{
    const Solver *solver = &step->solver;
    const float kept = 1 - TICK / SLEEP_SECONDS; // So that `crept` covers about that long.
    bool any = false;
    for (int i = 1; i < step->list_count; i++) {
        const StepBody *body = &step->list[i];
        const SolverMotion *motion = &solver->motions[i];
        RigidBody *rigid = &step->game->world.rigid_body[body->e];
        if (body->role == ROLE_AWAKE) {
            rigid->crept[0] = vec3_along(glms_vec3(motion->moved), rigid->crept[0], kept);
            rigid->crept[1] = vec3_along(glms_vec3_scale(glms_vec3(motion->turned), body->reach),
                                         rigid->crept[1], kept);
            rigid->still += TICK;
            const float most = (body->is_held ? STILL_SHARE : GLIDING_SHARE) * body->thickness;
            if (glms_vec3_norm(rigid->crept[0]) + glms_vec3_norm(rigid->crept[1]) > most ||
                rigid->no_sleep || body->is_driven) {
                stir(rigid);
            }
            any |= rigid->still >= SLEEP_SECONDS;
        }
    }
    for (int i = 0; i < solver->contacts_count; i++) {
        stay_awake_if_held(step, solver->contacts[i].a, solver->contacts[i].b);
    }
    for (int i = 0; i < solver->joints_count; i++) {
        stay_awake_if_held(step, solver->joints[i].a, solver->joints[i].b);
        stay_awake_if_held(step, solver->joints[i].b, solver->joints[i].a);
    }
    return any;
}

void bodies_fall_asleep(BodyStep *step)
{
    RigidBody *rigids = step->game->world.rigid_body;
    if (!count_stillness(step)) {
        return;
    }
    bodies_find_islands(step);
    for (int i = 1; i < step->list_count; i++) {
        const StepBody *body = &step->list[i];
        if (is_solved(body) &&
            (body->role == ROLE_CHARACTER || rigids[body->e].still < SLEEP_SECONDS)) {
            step->list[bodies_island(step, i)].is_restless = true;
        }
    }
    bool any = false;
    for (int i = 1; i < step->list_count; i++) {
        const StepBody *first = &step->list[bodies_island(step, i)];
        RigidBody *rigid = &rigids[step->list[i].e];
        if (step->list[i].role == ROLE_AWAKE && !first->is_restless) {
            step->list[i].role = ROLE_ASLEEP;
            rigid->island = first->e;
            rigid->velocity = rigid->spin = VEC3(0);
            any = true;
        }
    }
    if (any) {
        sum_islands(step);
    }
    for (int i = 1; i < step->list_count && any; i++) {
        if (step->list[i].role == ROLE_ASLEEP) {
            rigids[step->list[i].e].checksum = island_slot(step, i)->checksum;
        }
    }
}
