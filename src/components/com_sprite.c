#include "check_kinds.h"
#include "core.h"

#include "aseprite/native.h"
#include "check_camera.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SPRITE_FLASH_TICKS = 9 };

void sprites_free(Sprites *sprites)
{
    (void)sprites;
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
    const float left = ticks_left > 0 ? (float)ticks_left / SPRITE_FLASH_TICKS : 0;
    return sprite->flash > left ? MIN(sprite->flash, 1) : MIN(left, 1);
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
    const AsepriteSheet *sheet = &image_sheet(game, sprite->image)->aseprite;
    const int tag = aseprite_find_facing(sheet, clip, direction.x, -direction.y, &sprite->flip_x);
    sprite_play(&game->world, e, tag < 0 ? clip : sheet->tags[tag].name);
}

bool sprite_is_over(const Game *game, Entity e)
{
    const Sprite *sprite = &game->world.sprite[e];
    const int tag = image_tag(game, sprite->image, sprite->clip);
    return tag < 0 ||
           sprite->seconds >= aseprite_seconds(&image_sheet(game, sprite->image)->aseprite, tag);
}

int sprite_frame(const Game *game, Entity e)
{
    const Sprite *sprite = &game->world.sprite[e];
    const int tag = sprite->clip[0] ? image_tag(game, sprite->image, sprite->clip) : -1;
    return tag < 0 ? sprite->frame
                   : aseprite_frame_at(&image_sheet(game, sprite->image)->aseprite, tag,
                                       sprite->seconds);
}

vec2s sprite_stretch(const Sprite *sprite, AsepriteFrame box)
{
    const float x = sprite->width / (float)MAX(box.full_width, 1);
    const float y = sprite->height / (float)MAX(box.full_height, 1);
    return VEC2(x != 0 ? x : y != 0 ? y : 1, y != 0 ? y : x != 0 ? x : 1);
}

static unsigned program_of(const Game *game, SpriteShader shader)
{
    if (shader == SHADER_NONE) {
        return 0;
    }
    const unsigned *programs = game->resources->sprites.programs;
    if (!programs) {
        log_warning_once("a Sprite has a shader: run ./jam take com_sprite_shaders");
    }
    return programs ? programs[shader] : 0;
}

bool sprite_is_seen(const Sprite *sprite, const Frame *frame)
{
    const bool is_ready = (unsigned)sprite->monitor < MAX_VIEWS && frame->monitors[sprite->monitor];
    return (!sprite->monitor || is_ready) &&
           patch_is_seen(frame, sprite->groups, sprite->pinned, sprite->layer);
}

SpriteFrame sprite_monitor_frame(const Sprite *sprite, const Frame *frame)
{
    const int width = (int)frame->monitor_sizes[sprite->monitor].x;
    const int height = (int)frame->monitor_sizes[sprite->monitor].y;
    return (SpriteFrame){frame->monitors[sprite->monitor], {0, 0, width, height, width, height}};
}

void sprite_add_patch(const World *world, Entity e, const SpriteFrame *shown,
                      const PatchQueue *queue)
{
    const Sprite *sprite = &world->sprite[e];
    const vec2s flip = {sprite->flip_x != shown->flip_x ? -1 : 1,
                        sprite->flip_y != shown->flip_y ? -1 : 1};
    const bool is_sized = sprite->width != 0 || sprite->height != 0;
    const vec2s stretch = is_sized ? glms_vec2_mul(sprite_stretch(sprite, shown->box), flip) : flip;
    mat4s matrix = transform_blended(world, e, queue->frame->blend);
    matrix.col[0] = glms_vec4_scale(matrix.col[0], stretch.x);
    matrix.col[1] = glms_vec4_scale(matrix.col[1], stretch.y);
    const float whiteness = sprite_whiteness(world, e);
    SpritePatch patch = sheet_patch(*shown, sprite->anchor);
    patch.tint = sprite->tint;
    if (whiteness > 0 || sprite->opacity != 1) { // Most sprites need no mixing of colours.
        patch.tint = color_mix(sprite->tint, sprite->tint | 0xffffff, whiteness);
        patch.tint = color_fade(patch.tint, glm_clamp_zo(sprite->opacity));
        patch.shade = color_mix(0, 0xffffff, whiteness);
    }
    patch.pinned = sprite->pinned;
    patch.layer = sprite->layer;
    patch.unlit = sprite->unlit;
    patch.program = program_of(queue->frame->game, sprite->shader);
    patch.params = sprite->params;
    // Sprites of one image and shader stay together, so that they take one draw call.
    const float look = (float)sprite->image + (float)sprite->shader / SHADER_COUNT;
    patch.depth = sprite->y_sorted ? -matrix.m31 : look;
    patches_add(queue, &matrix, &patch);
}

// For --check: makes this sheet the first row of IMAGES, and shows its frames in a grid.
static void show_frames(Game *game, SpriteSheet shown)
{
    sheet_free(&game->resources->images.sheets[0]);
    game->resources->images.sheets[0] = shown;
    const AsepriteSheet sheet = shown.aseprite;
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
    show_frames(game, sheet_of_image(image));
    return true;
}

// Over the first frame. The colours are multiplied by their opacity.
static void print_mean_color(const SpriteSheet *sheet)
{
    const AsepriteFrame frame = sheet->aseprite.frames[0];
    const Image *image = &sheet->texture.image;
    double sums[4] = {0};
    for (int i = 0; i < frame.width * frame.height; i++) {
        const div_t at = div(i, frame.width);
        const uint8_t *pixel = image->pixels + (size_t)(at.quot * image->width + at.rem) * 4;
        for (int channel = 0; channel < 4; channel++) {
            sums[channel] += (channel < 3 ? pixel[channel] : 255) * pixel[3];
        }
    }
    const double whole = 255.0 * frame.width * frame.height;
    printf(", \"mean_color\": [%.2f, %.2f, %.2f, %.2f]", sums[0] / whole, sums[1] / whole,
           sums[2] / whole, sums[3] / whole);
}

const CheckKind aseprite_file_kind = {"an Aseprite sheet", aseprite_is_native, {"frames", "meta"}};

bool aseprite_file_check(Game *game, const char *path, Error *error)
{
    SpriteSheet sheet;
    if (!sheet_read(path, file_read, &sheet, error)) {
        return false;
    }
    const AsepriteSheet *data = &sheet.aseprite;
    printf("{\"format\": \"aseprite\", \"frames\": %d, \"duration_ms\": %.0f, \"tags\": %d",
           data->frames_count, aseprite_seconds(data, -1) * 1000, data->tags_count);
    if (!data->image[0]) { // It is a native file, with no image beside it.
        print_mean_color(&sheet);
    }
    printf("}\n");
    show_frames(game, sheet);
    return true;
}
