#include "core.h"

#include "base/memory.h"

#include <cglm/struct/affine.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SPRITE_FLASH_TICKS = 9 };

#define AS_PATH(id, path) [id] = (path),
static const char *const paths[] = {IMAGES(AS_PATH)};

SpriteSheet *sprites_sheet(const Game *game, ImageId image)
{
    Sprites *sprites = &game->resources->sprites;
    if (!sprites->loaded[image]) {
        sprites->loaded[image] = true;
        sprites->sheets[image] = sheet_load(paths[image]);
    }
    return &sprites->sheets[image];
}

void sprites_free(Sprites *sprites)
{
    for (int i = 0; i < IMAGE_COUNT; i++) {
        sheet_free(&sprites->sheets[i]);
    }
}

void sprite_flash(World *world, Entity root)
{
    EACH_IN_TREE (world, e, root) {
        if (has(world, e, HAS_SPRITE)) {
            world->sprite[e].flash_until = world->ticks + SPRITE_FLASH_TICKS;
        }
    }
}

float sprite_whiteness(const World *world, Entity e)
{
    const Sprite *sprite = &world->sprite[e];
    const int ticks_left = (int)(sprite->flash_until - world->ticks);
    return glm_clamp_zo(fmaxf(sprite->flash, (float)ticks_left / SPRITE_FLASH_TICKS));
}

void sprite_start_clip(char current[MAX_CLIP_BYTES], float *seconds, const char *clip)
{
    if (strlen(clip) >= MAX_CLIP_BYTES) {
        log_warning_once("the clip \"%s\" needs a name of up to %d bytes", clip,
                         MAX_CLIP_BYTES - 1);
    } else if (!names_match(current, clip)) {
        memset(current, 0, MAX_CLIP_BYTES); // So that equal states have equal bytes.
        memcpy(current, clip, strlen(clip) + 1);
        *seconds = 0;
    }
}

void sprite_play(World *world, Entity e, const char *clip)
{
    sprite_start_clip(world->sprite[e].clip, &world->sprite[e].seconds, clip);
}

void sprite_play_facing(Game *game, Entity e, const char *clip, vec2s direction)
{
    Sprite *sprite = &game->world.sprite[e];
    const AsepriteSheet *sheet = &sprites_sheet(game, sprite->image)->aseprite;
    const int tag = aseprite_find_facing(sheet, clip, direction.x, -direction.y, &sprite->flip_x);
    sprite_play(&game->world, e, tag < 0 ? clip : sheet->tags[tag].name);
}

// The index of the clip's tag, or -1 for none.
static int tag_of(const Game *game, const Sprite *sprite)
{
    const SpriteSheet *sheet = sprites_sheet(game, sprite->image);
    if (!sprite->clip[0] || !sheet->read) {
        return -1;
    }
    const int tag = aseprite_find_tag(&sheet->aseprite, sprite->clip);
    if (tag < 0) {
        log_warning_once("%s: it has no tag \"%s\"", paths[sprite->image], sprite->clip);
    }
    return tag;
}

bool sprite_is_over(const Game *game, Entity e)
{
    const Sprite *sprite = &game->world.sprite[e];
    const int tag = tag_of(game, sprite);
    return tag < 0 ||
           sprite->seconds >= aseprite_seconds(&sprites_sheet(game, sprite->image)->aseprite, tag);
}

int sprite_frame(const Game *game, Entity e)
{
    const Sprite *sprite = &game->world.sprite[e];
    const int tag = tag_of(game, sprite);
    const AsepriteSheet *sheet = &sprites_sheet(game, sprite->image)->aseprite;
    return tag < 0 ? sprite->frame : aseprite_frame_at(sheet, tag, sprite->seconds);
}

vec2s sprite_stretch(const Sprite *sprite, AsepriteFrame box)
{
    const float x = sprite->width / (float)MAX(box.full_width, 1);
    const float y = sprite->height / (float)MAX(box.full_height, 1);
    return VEC2(x != 0 ? x : y != 0 ? y : 1, y != 0 ? y : x != 0 ? x : 1);
}

void sprite_add_patch(const World *world, Entity e, SpriteFrame shown, const PatchQueue *queue)
{
    const Sprite *sprite = &world->sprite[e];
    const vec2s flip = {sprite->flip_x != shown.flip_x ? -1 : 1,
                        sprite->flip_y != shown.flip_y ? -1 : 1};
    const vec2s stretch = glms_vec2_mul(sprite_stretch(sprite, shown.box), flip);
    const mat4s matrix =
        glms_scale(transform_blended(world, e, queue->frame->blend), VEC3(stretch.x, stretch.y, 1));
    const float whiteness = sprite_whiteness(world, e);
    SpritePatch patch = sheet_patch(shown, sprite->anchor);
    patch.tint = color_mix(sprite->tint, sprite->tint | 0xffffff, whiteness);
    patch.tint = color_fade(patch.tint, glm_clamp_zo(sprite->opacity));
    patch.shade = color_mix(0, 0xffffff, whiteness);
    patch.pinned = sprite->pinned;
    patch.layer = sprite->layer;
    // Sprites of one image stay together, so that they take one draw call.
    patch.depth = sprite->y_sorted ? -matrix.m31 : (float)sprite->image;
    patches_add(queue, &matrix, patch);
}

// For --check: makes this sheet the first row of IMAGES, and shows its frames in a grid.
static void show_frames(Game *game, AsepriteSheet sheet)
{
    game->resources->sprites.sheets[0] = (SpriteSheet){sheet, file_read};
    game->resources->sprites.loaded[0] = true;
    const int count = MIN(sheet.frames_count, MAX_ENTITIES - 1);
    vec2s cell = {1, 1};
    for (int i = 0; i < count; i++) {
        cell.x = fmaxf(cell.x, (float)sheet.frames[i].full_width + 2);
        cell.y = fmaxf(cell.y, (float)sheet.frames[i].full_height + 2);
    }
    const vec2s room = glms_vec2_div(game->resources->check_canvas, cell);
    const int columns = MIN((int)ceilf(sqrtf((float)count * room.x / room.y)), count);
    vec2s corner = {0};
    for (int i = 0; i < count; i++) {
        const div_t place = div(i, columns);
        corner = VEC2((float)place.rem * cell.x, (float)place.quot * cell.y);
        ADD(spawn_at(&game->world, VEC3(corner.x + 1, -corner.y - 1, 0)), Sprite, .frame = i,
            .anchor = {-1, 1});
    }
    camera_show_area(game, (Rect){0, 0, (float)columns * cell.x, corner.y + cell.y}, 0x606070);
}

const CheckKind image_file_kind = {"an image", image_is};

bool image_file_check(Game *game, const char *path, Error *error)
{
    Image image;
    if (!image_check(path, &image, error)) {
        return false;
    }
    free(image.pixels);
    AsepriteSheet sheet = {.frames = memory_new(sizeof *sheet.frames), .frames_count = 1};
    *sheet.frames = sheet_box(0, 0, image.width, image.height);
    snprintf(sheet.image, sizeof sheet.image, "%s", path);
    show_frames(game, sheet);
    return true;
}

const CheckKind aseprite_file_kind = {"an Aseprite sheet", .keys = {"frames", "meta"}};

bool aseprite_file_check(Game *game, const char *path, Error *error)
{
    AsepriteSheet sheet;
    if (!aseprite_load(path, file_read, &sheet, error)) {
        return false;
    }
    printf("{\"format\": \"aseprite\", \"frames\": %d, \"duration_ms\": %.0f, \"tags\": %d}\n",
           sheet.frames_count, aseprite_seconds(&sheet, -1) * 1000, sheet.tags_count);
    show_frames(game, sheet);
    return true;
}
