// Advances each part's clips, and poses it.
#include "core.h"

// The fraction of the way to its pose that a part goes in a tick. This smooths a change of clip.
#define POSE_BLEND 0.45f

static ClipKey pose_at(Clip clip, Part part, float seconds)
{
    const ClipKey *keys = clip_data(clip)->keys[part];
    const float at = seconds / clip_data(clip)->seconds;
    int i = 0;
    for (; i + 1 < MAX_KEYS && keys[i + 1].at > keys[i].at; i++) {
        if (at < keys[i + 1].at) {
            const float share = glm_percentc(keys[i].at, keys[i + 1].at, at);
            return (ClipKey){at, glms_vec3_lerp(keys[i].degrees, keys[i + 1].degrees, share),
                             glms_vec3_lerp(keys[i].offset, keys[i + 1].offset, share)};
        }
    }
    return keys[i];
}

void sys_animate(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TRANSFORM | HAS_ANIMATE) {
        Animate *animated = &world->animate[e];
        const ClipData *once = clip_data(animated->once);
        animated->loop_time = fmodf(animated->loop_time + TICK, clip_data(animated->loop)->seconds);
        animated->once_time = fminf(animated->once_time + TICK, once->seconds);
        if (animated->once_time == once->seconds && !once->holds) {
            animated->once = CLIP_NONE;
        }
        const ClipKey pose = animated->once
                                 ? pose_at(animated->once, animated->part, animated->once_time)
                                 : pose_at(animated->loop, animated->part, animated->loop_time);

        Transform *transform = &world->transform[e];
        const versors rotation = rotation_degrees(pose.degrees.x, pose.degrees.y, pose.degrees.z);
        transform->rotation = rotation_mix(transform->rotation, rotation, POSE_BLEND);
        transform->position = glms_vec3_lerp(
            transform->position, glms_vec3_add(animated->rest, pose.offset), POSE_BLEND);
        transform_touch(world, e);
    }
}
