#include "core.h"

static const Fields follow_fields = FIELDS(CAMERA_FOLLOW_FIELDS);

const CameraFollow *camera_follow_of(const World *world, Entity camera)
{
    for (int i = 0; camera && i < MAX_VIEWS; i++) {
        if (ref_get(world, world->camera_follows.all[i].camera) == camera) {
            return &world->camera_follows.all[i];
        }
    }
    return camera == camera_main(world) ? &world->camera_follow : NULL;
}

CameraFollow *camera_following(World *world, Entity camera)
{
    return (CameraFollow *)camera_follow_of(world, camera);
}

// Where to keep what moves this camera, or NULL.
static CameraFollow *slot_for(World *world, Ref named)
{
    if (!named.generation) {
        return &world->camera_follow;
    }
    const Entity camera = ref_get(world, named);
    CameraFollow *spare = NULL;
    for (int i = MAX_VIEWS - 1; camera && i >= 0; i--) {
        CameraFollow *slot = &world->camera_follows.all[i];
        if (ref_get(world, slot->camera) == camera) {
            return slot;
        }
        spare = ref_get(world, slot->camera) ? spare : slot;
    }
    if (spare) {
        *spare = (CameraFollow){0};
    } else if (camera) {
        log_warning_once("at most %d cameras can follow", MAX_VIEWS);
    }
    return spare;
}

void camera_follow_written(const char *arguments, World *world, Entity target, CameraFollow written)
{
    CameraFollow follow = written;
    if (!initializer_fill_defaults(follow_fields, &follow, &written,
                                   initializer_argument(arguments, 2))) {
        fields_fill_defaults(follow_fields, &follow);
    }
    CameraFollow *before = slot_for(world, follow.camera);
    if (!before) {
        return;
    }
    follow.focus = before->focus;
    follow.lead = before->lead;
    follow.own_height = before->own_height;
    follow.has_begun = before->has_begun;
    memset(follow.targets, 0, sizeof follow.targets);
    follow.targets[0] = ref_to(world, target);
    *before = follow;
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

vec3s camera_within_bounds(const CameraFollow *follow, vec3s center, vec2s size)
{
    const Box bounds = follow->bounds;
    for (int axis = 0; axis < 2; axis++) {
        if (bounds.half.raw[axis] > 0) {
            const float middle = bounds.center.raw[axis];
            const float room = fmaxf(bounds.half.raw[axis] - size.raw[axis] / 2, 0);
            center.raw[axis] = glm_clamp(center.raw[axis], middle - room, middle + room);
        }
    }
    return center;
}
