#include "core.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define AS_PATH(id, path) [id] = (path),
static const char *const paths[] = {IMAGES(AS_PATH)};

Sheet *sprites_sheet(const Game *game, ImageId image)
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
    batch_free(&sprites->batch);
}

void sprite_play(World *world, Entity e, const char *clip)
{
    Sprite *sprite = &world->sprite[e];
    if (strlen(clip) >= sizeof sprite->clip) {
        log_warning_once("the clip \"%s\" needs a name of up to %d bytes", clip,
                         COUNT(sprite->clip) - 1);
    } else if (strcmp(sprite->clip, clip) != 0) {
        strncpy(sprite->clip, clip, sizeof sprite->clip - 1); // It zeroes the rest.
        sprite->seconds = 0;
    }
}

void sprite_play_facing(Game *game, Entity e, const char *clip, vec2s direction)
{
    Sprite *sprite = &game->world.sprite[e];
    const AsepriteSheet *sheet = &sprites_sheet(game, sprite->image)->aseprite;
    const int tag = aseprite_find_facing(sheet, clip, direction.x, -direction.y, &sprite->flip_x);
    sprite_play(&game->world, e, tag < 0 ? clip : sheet->tags[tag].name);
}

// -1 for none.
static int tag_of(const Game *game, const Sprite *sprite)
{
    const Sheet *sheet = sprites_sheet(game, sprite->image);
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

// For --check: makes this sheet the first row of IMAGES, and shows its frames in a grid.
static void show_frames(Game *game, AsepriteSheet sheet)
{
    game->resources->sprites.sheets[0] = (Sheet){sheet, file_read};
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
    *sheet.frames = (AsepriteFrame){0, 0, image.width, image.height, image.width, image.height};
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
    aseprite_print_summary(&sheet);
    show_frames(game, sheet);
    return true;
}
