#include "core.h"

static const Fields follow_fields = FIELDS(CAMERA_FOLLOW_FIELDS);

void camera_follow_written(const char *arguments, World *world, Entity target, CameraFollow written)
{
    CameraFollow follow = written;
    if (!initializer_fill_defaults(follow_fields, &follow, &written,
                                   initializer_argument(arguments, 2))) {
        fields_fill_defaults(follow_fields, &follow);
    }
    const CameraFollow *before = &world->camera_follow;
    follow.focus = before->focus;
    follow.lead = before->lead;
    follow.own_height = before->own_height;
    follow.has_begun = before->has_begun;
    memset(follow.targets, 0, sizeof follow.targets);
    follow.targets[0] = ref_to(world, target);
    world->camera_follow = follow;
}

void camera_follow_too(World *world, Entity target)
{
    CameraFollow *follow = &world->camera_follow;
    if (bytes_are_zero(follow, sizeof *follow)) {
        fields_fill_defaults(follow_fields, follow);
    }
    camera_unfollow(world, target); // So that it is listed once.
    for (int i = 0; i < MAX_CAMERA_TARGETS; i++) {
        if (!ref_get(world, follow->targets[i])) {
            follow->targets[i] = ref_to(world, target);
            return;
        }
    }
    log_warning_once("the camera has too many targets: raise MAX_CAMERA_TARGETS (%d)",
                     MAX_CAMERA_TARGETS);
}

void camera_unfollow(World *world, Entity target)
{
    Ref *targets = world->camera_follow.targets;
    for (int i = 0; i < MAX_CAMERA_TARGETS; i++) {
        if (ref_get(world, targets[i]) == target) {
            targets[i] = (Ref){0};
        }
    }
}

vec3s camera_within_bounds(const World *world, vec3s center, vec2s size)
{
    const Box bounds = world->camera_follow.bounds;
    for (int axis = 0; axis < 2; axis++) {
        if (bounds.half.raw[axis] > 0) {
            const float middle = bounds.center.raw[axis];
            const float room = fmaxf(bounds.half.raw[axis] - size.raw[axis] / 2, 0);
            center.raw[axis] = glm_clamp(center.raw[axis], middle - room, middle + room);
        }
    }
    return center;
}
