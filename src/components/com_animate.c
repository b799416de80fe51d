#include "core.h"

#define DECLARE_CLIP(id, name) extern const ClipData name;
CLIPS(DECLARE_CLIP)

const ClipData clip_none = {.seconds = 1};

const ClipData *clip_data(Clip clip)
{
#define AS_CLIP_POINTER(id, name) [id] = &(name),
    static const ClipData *const clips[] = {CLIPS(AS_CLIP_POINTER)};
    return clips[clip];
}

void animate(Builder builder, Part part, vec3s rest, Clip loop)
{
    transform_set_position(builder.world, built(builder), rest);
    ADD(builder, Animate, .part = part, .rest = rest, .loop = loop);
}

// These two ignore the signature, so that a culled figure changes its clip too.
void animate_loop(World *world, Entity root, Clip clip)
{
    EACH_IN_TREE (world, e, root) {
        Animate *animated = &world->animate[e];
        if (animated->part != PART_NONE && animated->loop != clip) {
            animated->loop = clip;
            animated->loop_time = 0;
        }
    }
}

void animate_once(World *world, Entity root, Clip clip)
{
    EACH_IN_TREE (world, e, root) {
        Animate *animated = &world->animate[e];
        if (clip_data(clip)->keys[animated->part][1].at > 0 && !clip_data(animated->once)->holds) {
            animated->once = clip;
            animated->once_time = 0;
        }
    }
}
