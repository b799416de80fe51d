// Puts each entity with a Socket at its joint.
#include "core.h"

#include "gltf/pose.h"

void sys_socket(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TRANSFORM | HAS_SOCKET) {
        const Socket *socket = &world->socket[e];
        if (!world->node[e].parent) { // It has been dropped.
            continue;
        }
        const mat4s matrix = pose_joint(game, world->node[e].parent, socket->joint);
        const GltfPlace joint = gltf_place_of(&matrix);
        const vec3s offset = glms_quat_rotatev(joint.rotation, socket->offset);
        transform_set_position(world, e, glms_vec3_add(joint.position, offset));
        transform_set_rotation(world, e, glms_quat_mul(joint.rotation, socket->rotation));
    }
}
