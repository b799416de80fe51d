// Moves each follower toward its target.
#include "core.h"

void sys_mimic(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TRANSFORM | HAS_MIMIC) {
        const Mimic *mimic = &world->mimic[e];
        const Entity target = ref_get(world, mimic->target);
        if (target) {
            vec3s goal = glms_vec3_add(position_of(world, target), mimic->offset);
            const Entity parent = world->node[e].parent;
            if (parent && glms_mat4_det(world->matrix[parent]) != 0) {
                goal = glms_mat4_mulv3(glms_mat4_inv(world->matrix[parent]), goal, 1);
            }
            const float share = MIN(mimic->stiffness * TICK, 1);
            transform_set_position(world, e,
                                   glms_vec3_lerp(world->transform[e].position, goal, share));
        }
    }
}
