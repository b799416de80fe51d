#include "check_kinds.h"
#include "core.h"

#include "base/asset_hint.h"
#include "base/assets.h"
#include "base/memory.h"
#include "data/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECKED_ANIMATIONS "(checked)" // The name of the file that --check reads.

typedef struct CachedAnimations {
    char name[SIZE_OF(Animation, animations)];
    Where path;
    FileReader *read;
    Animations data; // Empty if the file is bad.
} CachedAnimations;

// The result lasts until the next call. `where` is what names the file, for a warning.
static const CachedAnimations *file_named_at(const Game *game, const Animation *animation,
                                             const char *where)
{
    Billboards *billboards = &game->resources->billboards;
    for (int i = 0; i < billboards->list_count; i++) {
        if (strcmp(billboards->list[i].name, animation->animations) == 0) {
            return &billboards->list[i];
        }
    }
    CachedAnimations file = {.path = where_is("animations/%s.json", animation->animations),
                             .read = asset_read};
    memcpy(file.name, animation->animations, sizeof file.name);
    Error error;
    if (file.name[0] && !animations_read(file.path.text, asset_read_or_hint, &file.data, &error)) {
        asset_report(file.path.text, &error);
        log_warning_once("%s: %s", where, error.text);
    }
    APPEND(billboards->list, file);
    return &billboards->list[billboards->list_count - 1];
}

static const CachedAnimations *file_of(const Game *game, const Animation *animation)
{
    return file_named_at(game, animation, "animation.animations");
}

// An unknown name warns, and gives the file's first clip. It returns NULL if the file is bad.
static const AnimationClip *clip_of(const CachedAnimations *file, const char *name,
                                    const char *where)
{
    const AnimationClip *clips = file->data.clips;
    const AnimationClip *clip = name[0] ? animations_find(&file->data, name) : clips;
    if (clip || !clips) {
        return clip;
    }
    Name nearest = {0};
    for (int i = 0; i < file->data.clips_count; i++) {
        names_keep_nearer(&nearest, name, clips[i].name);
    }
    json_warn_unknown(where, name, nearest.text);
    return clips;
}

void billboards_free(Billboards *billboards)
{
    for (int i = 0; i < billboards->list_count; i++) {
        animations_free(&billboards->list[i].data);
    }
    free(billboards->list);
    atlas_free(&billboards->atlas);
}

void animation_play(World *world, Entity e, const char *clip)
{
    sprite_start_clip(world->animation[e].clip, &world->animation[e].seconds, clip);
}

bool animation_has(const Game *game, Entity e, const char *clip)
{
    return animations_find(&file_of(game, &game->world.animation[e])->data, clip) != NULL;
}

bool animation_is_over(const Game *game, Entity e)
{
    const Animation *animation = &game->world.animation[e];
    const CachedAnimations *file = file_of(game, animation);
    const AnimationClip *clip = clip_of(file, animation->clip, file->path.text);
    // The longest variant counts, so that play doesn't depend on the camera.
    for (BillboardFacing facing = 0; clip && facing < FACINGS; facing++) {
        if (!strip_is_over(&clip->strips[facing], animation->seconds)) {
            return false;
        }
    }
    return true;
}

// Warns, and gives the placeholder, if the strip runs off its image.
static AtlasRegion frame_region(BillboardAtlas *atlas, const CachedAnimations *file,
                                const AnimationClip *clip, const AnimationStrip *strip, int frame)
{
    const AtlasRegion all = atlas_find(atlas, file->data.image, file->path.text, file->read);
    const int width = (strip->column + strip->frames) * strip->frame_width;
    const int height = (strip->row + 1) * strip->frame_height;
    if (all.image != ATLAS_PLACEHOLDER && width <= all.w && height <= all.h) {
        return (AtlasRegion){all.image, all.x + (strip->column + frame) * strip->frame_width,
                             all.y + strip->row * strip->frame_height, strip->frame_width,
                             strip->frame_height};
    }
    if (all.image != ATLAS_PLACEHOLDER) {
        log_warning_once("%s: \"%s\" needs %dx%d pixels, and %s has %dx%d", file->path.text,
                         clip->name, width, height, file->data.image, all.w, all.h);
    }
    return atlas_find(atlas, "", NULL, NULL);
}

static SpriteFrame frame_of(BillboardAtlas *atlas, AtlasRegion region, bool flip_x, bool flip_y)
{
    return (SpriteFrame){atlas_texture(atlas, region.image),
                         sheet_box(region.x, region.y, region.w, region.h), flip_x, flip_y};
}

SpriteFrame billboard_frame(const Game *game, Entity e, BillboardFacing facing)
{
    const World *world = &game->world;
    BillboardAtlas *atlas = &game->resources->billboards.atlas;
    const Sprite *sprite = &world->sprite[e];
    const Animation *animation = &world->animation[e];
    const CachedAnimations *file = has(world, e, HAS_ANIMATION) ? file_of(game, animation) : NULL;
    const AnimationClip *clip = file ? clip_of(file, animation->clip, file->path.text) : NULL;
    if (clip) {
        const AnimationStrip *strip = &clip->strips[facing];
        const int frame = strip_frame_at(strip, animation->seconds);
        const AtlasRegion region = frame_region(atlas, file, clip, strip, frame);
        return frame_of(atlas, region, strip->flip_x, strip->flip_y);
    }
    if (file || sprite->region[0]) {
        return frame_of(atlas, atlas_find(atlas, sprite->region, NULL, NULL), false, false);
    }
    return image_frame(game, sprite->image, sprite_frame(game, e));
}

// Each clip is a group of four figures, one for each facing. The groups are laid out in rows.
void billboards_show_clips(Game *game, const char *name)
{
    World *world = &game->world;
    Animation animation = {.speed = 1};
    snprintf(animation.animations, sizeof animation.animations, "%s", name);
    const Animations *animations = &file_of(game, &animation)->data;
    world_clear(world);
    if (!animations->clips_count) {
        return;
    }
    static const vec3s facings[FACINGS] = {{0, 0, -1}, {0, 0, 1}, {1, 0, 0}, {-1, 0, 0}};
    const int columns = (int)ceilf(sqrtf((float)animations->clips_count / 3));
    const int rows = (animations->clips_count + columns - 1) / columns;
    const Builder camera = spawn_at(world, VEC3(2.5f * (float)columns - 1, 1 - (float)rows / 2, 0));
    ADD(camera, Camera, .height = fmaxf((float)rows + 0.5f, 3 * (float)columns));
    for (int i = 0; i < FACINGS * animations->clips_count; i++) {
        const int index = i / FACINGS;
        const div_t group = div(index, columns);
        const AnimationStrip *strip = &animations->clips[index].strips[i % FACINGS];
        const float shape = (float)strip->frame_width / (float)strip->frame_height;
        const vec3s at = {(float)(5 * group.rem + i % FACINGS), (float)-group.quot, 0};
        const Builder figure = spawn(world);
        ADD(figure, Transform, at, rotation_facing(facings[i % FACINGS]));
        ADD(figure, Sprite, .height = 0.9f * PIXELS_PER_UNIT / fmaxf(shape, 1), .unlit = true);
        memcpy(animation.clip, animations->clips[index].name, sizeof animation.clip);
        add_Animation(figure, animation);
    }
    world->sky = (Sky){.background = 0x606070};
    transform_update(world);
}

static void check_frames(BillboardAtlas *atlas, const CachedAnimations *file)
{
    for (int i = 0; i < FACINGS * file->data.clips_count; i++) {
        const AnimationClip *clip = &file->data.clips[i / FACINGS];
        frame_region(atlas, file, clip, &clip->strips[i % FACINGS], 0);
    }
}

void billboards_check_entity(const Game *game, Entity e, const char *where)
{
    BillboardAtlas *atlas = &game->resources->billboards.atlas;
    const Animation *animation = &game->world.animation[e];
    const CachedAnimations *file =
        file_named_at(game, animation, where_is("%sanimation.animations", where).text);
    clip_of(file, animation->clip, where_is("%sanimation.clip", where).text);
    check_frames(atlas, file);
    atlas_find(atlas, game->world.sprite[e].region, where_is("%ssprite.region", where).text, NULL);
}

const CheckKind animations_file_kind = {"a file of animations", .keys = {"animations"},
                                        "animations", "animations"};

bool billboards_check(Game *game, const char *path, Error *error)
{
    Billboards *billboards = &game->resources->billboards;
    CachedAnimations file = {CHECKED_ANIMATIONS, where_is("%s", path), file_read};
    if (!animations_read(path, file_read, &file.data, error)) {
        return false;
    }
    APPEND(billboards->list, file);
    check_frames(&billboards->atlas, &file);
    printf("{\"format\": \"animations\", \"animations\": %d}\n", file.data.clips_count);
    billboards_show_clips(game, CHECKED_ANIMATIONS);
    return true;
}
