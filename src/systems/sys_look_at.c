// Turns each entity toward its target. Run it after what moves either, and before sys_transform.
#include "core.h"

// The pitch and the yaw, in degrees, that turn +Z that way. Blending whole rotations would roll.
static vec2s angles_of(vec3s way)
{
    return VEC2(glm_deg(atan2f(-way.y, hypotf(way.x, way.z))), glm_deg(atan2f(way.x, way.z)));
}

void sys_look_at(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TRANSFORM | HAS_LOOK_AT) {
        const LookAt *look = &world->look_at[e];
        const Entity target = ref_get(world, look->target);
        if (!target) {
            continue;
        }
        // In the parent's space, and from the Transform, which sys_mimic may just have moved.
        vec3s point = glms_vec3_add(position_of(world, target), look->offset);
        const Entity parent = world->node[e].parent;
        if (parent) {
            point = glms_mat4_mulv3(glms_mat4_inv(world->matrix[parent]), point, 1);
        }
        const Transform *now = &world->transform[e];
        const vec3s way = glms_vec3_sub(point, now->position);
        if (glms_vec3_norm2(way) > 0) {
            const vec2s from = angles_of(glms_quat_rotatev(now->rotation, VEC3(0, 0, 1)));
            const vec2s to = angles_of(look->backward ? glms_vec3_negate(way) : way);
            const float share = MIN(look->quickness * TICK, 1);
            const float pitch = from.x + (to.x - from.x) * share;
            const float yaw = from.y + remainderf(to.y - from.y, 360) * share;
            transform_set_rotation(world, e, rotation_degrees(pitch, yaw, 0));
        }
    }
}
