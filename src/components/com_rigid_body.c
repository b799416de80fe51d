#include "bodies/step.h"

#include <stdlib.h>

vec3s rigid_body_velocity(const World *world, Entity e)
{
    const RigidBody *body = &world->rigid_body[e];
    const Entity carrier = ref_get(world, body->carrier);
    return carrier ? glms_vec3_add(body->velocity, world->rigid_body[carrier].velocity)
                   : body->velocity;
}

Entity rigid_body_of(const World *world, Entity e)
{
    return body_of_shape(world, e);
}

void body_set_mass(SolverBody *body, const World *world, Entity e, const MassMoments *moments)
{
    const float mass = at_most(at_least(world->rigid_body[e].mass, 1e-6f), 1e12f);
    body->inverse_mass = 1 / mass;
    if (world->rigid_body[e].turns) {
        body->center = glms_vec3_add(body->center, mass_center(moments));
        mass_inverse_inertia(moments, mass, !collide_has_depth(&world->collide[e]),
                             body->inverse_inertia);
    }
}

SolverBody body_mass(const Game *game, Entity e)
{
    const World *world = &game->world;
    SolverBody body = {position_of(world, e)};
    MassMoments moments = {0};
    EACH_IN_TREE (world, part, e) {
        if (has(world, part, HAS_COLLIDE) && rigid_body_of(world, part) == e) {
            const Convex shape = collide_shape(game, part);
            mass_add(&moments, &shape, body.center);
        }
    }
    body_set_mass(&body, world, e, &moments);
    return body;
}

void rigid_body_impulse(Game *game, Entity e, vec3s impulse, vec3s point)
{
    e = rigid_body_of(&game->world, e);
    RigidBody *rigid = &game->world.rigid_body[e];
    if (e && rigid->kind == BODY_DYNAMIC) {
        const SolverBody body = body_mass(game, e);
        const vec3s twist = glms_vec3_cross(glms_vec3_sub(point, body.center), impulse);
        rigid->velocity = vec3_along(rigid->velocity, impulse, body.inverse_mass);
        rigid->spin = vec3_along(rigid->spin, solver_spin_from(&body, twist), glm_deg(1));
    }
}

void rigid_body_force(Game *game, Entity e, vec3s force, vec3s point)
{
    e = rigid_body_of(&game->world, e);
    RigidBody *rigid = &game->world.rigid_body[e];
    if (e && rigid->kind == BODY_DYNAMIC) {
        const vec3s arm = glms_vec3_sub(point, body_mass(game, e).center);
        rigid->force = glms_vec3_add(rigid->force, force);
        rigid->torque = glms_vec3_add(rigid->torque, glms_vec3_cross(arm, force));
    }
}

void bodies_free(Bodies *bodies)
{
    free(bodies->joints);
    BodyStep *step = bodies->step;
    if (step) {
        solver_free(&step->solver);
        free(step->list);
        free(step->shapes);
        free(step->contacts);
        free(step->obstacles);
        free(step->links);
        free(step->pairs.list);
        free(step->near);
        free(step->queue);
        free(step->buckets);
        free(step->pieces.list);
        box_tree_free(&step->tree);
        sort_buffers_free(&step->sort);
        free(step);
    }
}
