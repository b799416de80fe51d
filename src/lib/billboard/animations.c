#include "billboard/animations.h"

#include "base/memory.h"
#include "data/document.h"
#include "image/image.h"
#include "math/frame_clip.h"

#include <stdlib.h>
#include <string.h>

#define ROUNDING 1e-4f // Seconds. Ticks that add up to a frame's time can fall just short of it.

#define STRIP_FIELDS                                                                          \
    FIELD(AnimationStrip, row), FIELD(AnimationStrip, column), FIELD(AnimationStrip, frames), \
        FIELD(AnimationStrip, frame_width), FIELD(AnimationStrip, frame_height),              \
        FIELD_ARRAY(AnimationStrip, speeds), FIELD(AnimationStrip, constant_speed),           \
        FIELD(AnimationStrip, flip_x), FIELD(AnimationStrip, flip_y),                         \
        FIELD(AnimationStrip, animate), FIELD(AnimationStrip, forward),                       \
        FIELD(AnimationStrip, mirror), FIELD_ENUM(AnimationStrip, mode, ANIMATION_MODES)
static const DocumentMembers clip_members = {
    FIELDS(STRIP_FIELDS), 0, {"north", "south", "east", "west", "name"}};
static const DocumentMembers variant_members = {FIELDS(STRIP_FIELDS)};

static bool check_strip(AnimationStrip *strip, const char *where, Error *error)
{
    if (!document_range(strip->frames, 1, MAX_ANIMATION_FRAMES, where, "frames", error) ||
        !document_range(strip->frame_width, 1, MAX_IMAGE_SIDE, where, "frame_width", error) ||
        !document_range(strip->frame_height, 1, MAX_IMAGE_SIDE, where, "frame_height", error) ||
        !document_range(strip->row, 0, MAX_IMAGE_SIDE, where, "row", error) ||
        !document_range(strip->column, 0, MAX_IMAGE_SIDE, where, "column", error)) {
        return false;
    }
    const bool is_still = !strip->animate || strip->frames == 1;
    for (int i = 0; i < strip->frames; i++) {
        const float speed = strip->speeds[strip->constant_speed ? 0 : i];
        strip->speeds[i] = speed;
        if (!(speed >= 0.001f && speed <= 1e6f) && !(is_still && speed == 0)) {
            return fail(error, "%s.speeds[%d]: expected seconds from 0.001 to 1,000,000, found %s",
                        where, i,
                        speed == 0 ? "0 or nothing; give one for each frame, or set constant_speed"
                                   : where_is("%g", (double)speed).text);
        }
    }
    return true;
}

static bool read_clip(const cJSON *json, AnimationClip *clip, const char *where, Error *error)
{
    AnimationStrip base = {.frames = 1, .animate = true, .forward = true};
    const cJSON *others[FACINGS + 1];
    if (!document_members(json, &clip_members, &base, others, where, error) ||
        !document_text(others[FACINGS], clip->name, sizeof clip->name,
                       where_is("%s.name", where).text, error)) {
        return false;
    }
    for (BillboardFacing facing = 0; facing < FACINGS; facing++) {
        const BillboardFacing from =
            others[facing] ? facing : facing ^ 1; // A missing variant uses its opposite.
        const Where at =
            others[from] ? where_is("%s.%s", where, others[from]->string) : where_is("%s", where);
        AnimationStrip *strip = &clip->strips[facing];
        *strip = base;
        if (others[from] &&
            !document_members(others[from], &variant_members, strip, NULL, at.text, error)) {
            return false;
        }
        if (!check_strip(strip, "", error)) {
            Error own; // If the animation itself has the same fault, the message names it.
            const bool inherited = !check_strip(&base, "", &own) && !strcmp(own.text, error->text);
            return fail(error, "%s%s", inherited ? where : at.text, error->text);
        }
        strip->flip_x ^= others[from] && from != facing && strip->mirror;
    }
    return true;
}

static bool read_root(const cJSON *root, Animations *animations, const char *path, Error *error)
{
    static const DocumentMembers members = {
        .others = {"image", "animations", "name", "format", "version"}};
    const cJSON *others[COUNT(members.others)];
    const Where list = where_is("%s: animations", path);
    if (!document_members(root, &members, NULL, others, path, error) ||
        !document_text(others[0], animations->image, sizeof animations->image,
                       where_is("%s: image", path).text, error) ||
        !document_list(others[1], MAX_ANIMATIONS, list.text, error)) {
        return false;
    }
    if (!others[1] || !others[1]->child) {
        return json_expected(others[1], list.text, "at least one animation", error);
    }
    animations->clips = memory_new((size_t)cJSON_GetArraySize(others[1]) * sizeof(AnimationClip));
    for (const cJSON *item = others[1]->child; item; item = item->next) {
        const Where where = where_is("%s[%d]", list.text, animations->clips_count);
        AnimationClip *clip = &animations->clips[animations->clips_count];
        if (!read_clip(item, clip, where.text, error)) {
            return false;
        }
        if (animations_find(animations, clip->name)) {
            return fail(error, "%s.name: \"%s\" is given twice", where.text, clip->name);
        }
        animations->clips_count++;
    }
    return true;
}

bool animations_read(const char *path, FileReader *read, Animations *animations, Error *error)
{
    *animations = (Animations){0};
    cJSON *root = document_load(path, read, "animations", error);
    const bool ok = root && read_root(root, animations, path, error);
    cJSON_Delete(root);
    if (!ok) {
        animations_free(animations);
    }
    return ok;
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
