#include "billboard/animations.h"

#include "base/memory.h"
#include "data/document.h"
#include "image/image.h"
#include "math/frame_clip.h"

#include <stdlib.h>

#define ROUNDING 1e-4f // Seconds. Ticks that add up to a frame's time can fall just short of it.

#define STRIP_FIELDS                                                                          \
    FIELD(AnimationStrip, row), FIELD(AnimationStrip, column), FIELD(AnimationStrip, frames), \
        FIELD(AnimationStrip, frame_width), FIELD(AnimationStrip, frame_height),              \
        FIELD_ARRAY(AnimationStrip, speeds), FIELD(AnimationStrip, constant_speed),           \
        FIELD(AnimationStrip, flip_x), FIELD(AnimationStrip, flip_y),                         \
        FIELD(AnimationStrip, animate), FIELD(AnimationStrip, forward),                       \
        FIELD(AnimationStrip, mirror), FIELD_ENUM(AnimationStrip, mode, ANIMATION_MODES)
static const JsonMembers clip_members = {JSON_KEYS("north", "south", "east", "west", "name"),
                                         FIELDS(STRIP_FIELDS)};

// The member that a variant has, or else the one that it takes from its animation.
static const JsonNode *source_of(JsonNode *result, const JsonNode *variant, const char *key)
{
    const bool inherits = !json_at(result, variant, key)->json && variant->key;
    return inherits ? json_at(result, variant->parent, key) : result;
}

static void check_strip(AnimationStrip *strip, const JsonNode *json)
{
    JsonNode at;
    json_range(source_of(&at, json, "frames"), strip->frames, 1, MAX_ANIMATION_FRAMES);
    json_range(source_of(&at, json, "frame_width"), strip->frame_width, 1, MAX_IMAGE_SIDE);
    json_range(source_of(&at, json, "frame_height"), strip->frame_height, 1, MAX_IMAGE_SIDE);
    json_range(source_of(&at, json, "row"), strip->row, 0, MAX_IMAGE_SIDE);
    json_range(source_of(&at, json, "column"), strip->column, 0, MAX_IMAGE_SIDE);
    const bool is_still = !strip->animate || strip->frames == 1;
    for (int i = 0; i < strip->frames && json_ok(json); i++) {
        const float speed = strip->speeds[strip->constant_speed ? 0 : i];
        strip->speeds[i] = speed;
        if (!(speed >= 0.001f && speed <= 1e6f) && !(is_still && speed == 0)) {
            json_fail(
                JSON_AT(source_of(&at, json, "speeds")->parent, where_is("speeds[%d]", i).text),
                "expected seconds from 0.001 to 1,000,000, found %s",
                speed == 0 ? "0 or nothing; give one for each frame, or set constant_speed"
                           : where_is("%g", (double)speed).text);
        }
    }
}

static void read_clip(const JsonNode *json, AnimationClip *clip)
{
    AnimationStrip base = {.frames = 1, .animate = true, .forward = true};
    json_members(json, clip_members, &base);
    json_text(JSON_AT(json, "name"), clip->name, sizeof clip->name);
    for (BillboardFacing facing = 0; facing < FACINGS; facing++) {
        const JsonNode *own = JSON_AT(json, clip_members.others[facing]);
        const JsonNode *variant = own->json ? own : JSON_AT(json, clip_members.others[facing ^ 1]);
        AnimationStrip *strip = &clip->strips[facing];
        *strip = base;
        if (variant->json) { // A missing variant uses its opposite.
            json_fields(variant, clip_members.fields, strip);
            strip->flip_x ^= variant != own && strip->mirror;
        }
        check_strip(strip, variant->json ? variant : json);
    }
}

bool animations_read(const char *path, FileReader *read, Animations *animations, Error *error)
{
    *animations = (Animations){0};
    Document document;
    const JsonNode *root = document_open(&document, path, read, "animations", error);
    json_members(root, (JsonMembers){JSON_KEYS("image", "animations", "name", "format", "version")},
                 NULL);
    json_text(JSON_AT(root, "image"), animations->image, sizeof animations->image);
    const JsonNode *list = json_list(JSON_AT(root, "animations"), MAX_ANIMATIONS);
    const int count = json_ok(root) ? cJSON_GetArraySize(list->json) : 0;
    if (count == 0) {
        json_fail_expected(list, "at least one animation");
    }
    animations->clips = memory_new((size_t)count * sizeof(AnimationClip));
    EACH_ITEM (item, list) {
        AnimationClip *clip = &animations->clips[item.index];
        read_clip(&item, clip);
        if (animations_find(animations, clip->name)) {
            json_fail(JSON_AT(&item, "name"), "\"%s\" is given twice", clip->name);
        }
        animations->clips_count++;
    }
    if (!json_ok(root)) {
        animations_free(animations);
    }
    return document_close(&document);
}

void animations_free(Animations *animations)
{
    free(animations->clips);
    *animations = (Animations){0};
}

const AnimationClip *animations_find(const Animations *animations, const char *name)
{
    for (int i = 0; i < animations->clips_count; i++) {
        if (names_match(animations->clips[i].name, name)) {
            return &animations->clips[i];
        }
    }
    return NULL;
}

BillboardFacing facing_seen(vec3s forward, vec3s right)
{
    const float east = forward.x * right.x + forward.z * right.z;
    const float north = forward.x * right.z - forward.z * right.x;
    // A diagonal shows the side. The margin keeps rounding from making it flicker.
    if (fabsf(east) > 0.95f * fabsf(north)) {
        return east > 0 ? FACING_EAST : FACING_WEST;
    }
    return north > 0 ? FACING_NORTH : FACING_SOUTH;
}

static FrameClip clip_of(const AnimationStrip *strip)
{
    return (FrameClip){0,
                       strip->frames,
                       strip->speeds,
                       sizeof(float),
                       !strip->forward,
                       strip->mode == ANIMATION_PINGPONG,
                       strip->mode == ANIMATION_ONESHOT};
}

bool strip_is_over(const AnimationStrip *strip, float seconds)
{
    return seconds + ROUNDING >= (strip->animate ? clip_duration(clip_of(strip)) : 0);
}

int strip_frame_at(const AnimationStrip *strip, float seconds)
{
    // A time of NaN gives the frame that it starts with.
    return clip_frame_at(clip_of(strip), strip->animate && seconds > 0 ? seconds + ROUNDING : NAN);
}
