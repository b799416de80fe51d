#include "core.h"

#include <stdlib.h>

vec3s rigid_body_velocity(const World *world, Entity e)
{
    const RigidBody *body = &world->rigid_body[e];
    const Entity carrier = ref_get(world, body->carrier);
    return carrier ? glms_vec3_add(body->velocity, world->rigid_body[carrier].velocity)
                   : body->velocity;
}

void bodies_free(Bodies *bodies)
{
    free(bodies->list);
    free(bodies->pairs);
    free(bodies->on_axis);
    free(bodies->contacts);
    sort_buffers_free(&bodies->sort);
    box_grid_free(&bodies->grid);
}
