#include "core.h"

#include "base/memory.h"
#include "gfx/canvas_defer.h"

#include <cglm/struct/affine.h>

#define AS_SOURCE(id, ...) [id] = {__VA_ARGS__},
static const SheetSource sources[] = {IMAGES(AS_SOURCE)[IMAGE_COUNT] = {""}};
static const Names image_names = NAMES(IMAGES);

static unsigned row_of(ImageId image)
{
    return MIN((unsigned)image, (unsigned)IMAGE_COUNT);
}

SpriteSheet *image_sheet(const Game *game, ImageId image)
{
    SpriteSheet *sheet = &game->resources->images.sheets[row_of(image)];
    if (!sheet->aseprite.frames) {
        *sheet = sheet_load(&sources[row_of(image)]);
    }
    return sheet;
}

void images_free(Images *images)
{
    for (int i = 0; i < COUNT(images->sheets); i++) {
        sheet_free(&images->sheets[i]);
    }
}

void images_upload(const Game *game)
{
    Images *images = &game->resources->images;
    for (int i = 0; !images->are_uploaded && i < IMAGE_COUNT; i++) {
        texture_id(&image_sheet(game, (ImageId)i)->texture);
    }
    images->are_uploaded = true;
}

SpriteFrame image_frame(const Game *game, ImageId image, int cell)
{
    images_upload(game);
    return sheet_frame(image_sheet(game, image), cell);
}

vec2s image_size(const Game *game, ImageId image)
{
    const AsepriteFrame *first = image_sheet(game, image)->aseprite.frames;
    return VEC2((float)first->full_width, (float)first->full_height);
}

int image_cell_count(const Game *game, ImageId image)
{
    return image_sheet(game, image)->aseprite.frames_count;
}

SheetBorder image_border(const Game *game, ImageId image)
{
    return image_sheet(game, image)->border;
}

int image_tag(const Game *game, ImageId image, const char *clip)
{
    const SpriteSheet *sheet = image_sheet(game, image);
    if (!clip[0] || sheet->is_placeholder) {
        return -1;
    }
    const int tag = aseprite_find_tag(&sheet->aseprite, clip);
    if (tag < 0) {
        log_warning_once("%s: it has no tag \"%s\", and its row of IMAGES has no such clip",
                         sources[row_of(image)].path, clip);
    }
    return tag;
}

int image_cell_at(const Game *game, ImageId image, const char *clip, float seconds)
{
    const int tag = image_tag(game, image, clip);
    return aseprite_frame_at(&image_sheet(game, image)->aseprite, tag, seconds);
}

float image_clip_seconds(const Game *game, ImageId image, const char *clip)
{
    const int tag = image_tag(game, image, clip);
    return (float)aseprite_seconds(&image_sheet(game, image)->aseprite, tag);
}

ImageId image_named(const char *name)
{
    const int found = names_find(image_names, name);
    return found < 0 ? IMAGE_COUNT : (ImageId)found;
}

bool image_is_none(ImageId image)
{
    return !sources[row_of(image)].path[0];
}

static const Fields style_fields =
    FIELDS(FIELD(ImageStyle, cell), FIELD_OR(ImageStyle, scale, 1),
           FIELD_OR(ImageStyle, stretch, {1, 1}), FIELD(ImageStyle, degrees),
           FIELD(ImageStyle, anchor), FIELD_COLOR_OR(ImageStyle, tint, 0xffffff),
           FIELD_OR(ImageStyle, opacity, 1), FIELD_ENUM(ImageStyle, blend, BLENDS),
           FIELD(ImageStyle, layer), FIELD(ImageStyle, pinned), FIELD(ImageStyle, unlit),
           FIELD(ImageStyle, flip_x), FIELD(ImageStyle, flip_y), FIELD(ImageStyle, is_complete));

ImageStyle image_style_written(const char *call, int argument, ImageStyle written)
{
    ImageStyle style = written;
    if (!written.is_complete && !initializer_fill_defaults(style_fields, &style, &written,
                                                           initializer_argument(call, argument))) {
        fields_fill_defaults(style_fields, &style);
    }
    style.is_complete = true;
    return style;
}

static vec2s flips_of(const ImageStyle *style)
{
    return VEC2(style->flip_x ? -1 : 1, style->flip_y ? -1 : 1);
}

static Color tint_of(const ImageStyle *style)
{
    return color_fade(style->tint, glm_clamp_zo(style->opacity));
}

void draw_image_written(const char *call, Frame *frame, ImageId image, vec3s at, ImageStyle style)
{
    const Game *game = frame->game;
    style = image_style_written(call, 3, style);
    const vec2s scale =
        glms_vec2_scale(glms_vec2_mul(style.stretch, flips_of(&style)), style.scale);
    const mat4s turned = glms_rotate_z(glms_translate_make(at), glm_rad(style.degrees));
    const mat4s matrix = glms_scale(turned, VEC3(scale.x, scale.y, 1));
    SpritePatch patch = sheet_patch(image_frame(game, image, style.cell), style.anchor);
    patch.tint = tint_of(&style);
    patch.blend = style.blend;
    patch.pinned = style.pinned;
    patch.unlit = style.unlit;
    patch.layer = style.layer;
    patch.depth = INFINITY; // Over the layer's sprites, in the order of the calls.
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    patches_add(&queue, &matrix, &patch);
}

// What a tick leaves on the canvas.
typedef struct {
    ImageId image;
    vec2s at;
    vec2s size; // Of a nine-slice, whose middle is `at`.
    ImageStyle style;
} CanvasImage;

// Along one axis, a stretch of an untrimmed frame and where it goes, measured from `at`.
typedef struct {
    float from, to;   // Pixels of the frame.
    float start, end; // Canvas units.
} ImageSpan;

// Leaves out what trimming has cut from the frame. Returns false if that is all of the span.
static bool trim_span(ImageSpan *span, int first, int length)
{
    const float from = fmaxf(span->from, (float)first);
    const float to = fminf(span->to, (float)(first + length));
    if (from >= to) {
        return false;
    }
    const float scale = (span->end - span->start) / (span->to - span->from);
    *span = (ImageSpan){from, to, span->start + (from - span->from) * scale,
                        span->end - (span->to - to) * scale};
    return true;
}

static void paint_piece(Frame *frame, const CanvasImage *shown, vec2s anchor, ImageSpan x,
                        ImageSpan y)
{
    const ImageStyle *style = &shown->style;
    const SpriteFrame cell = image_frame(frame->game, shown->image, style->cell);
    const AsepriteFrame box = cell.box;
    if (!trim_span(&x, box.left, box.width) || !trim_span(&y, box.top, box.height)) {
        return;
    }
    ScreenQuad quad = {.source = {(float)(box.x - box.left) + x.from,
                                  (float)(box.y - box.top) + y.from, x.to - x.from, y.to - y.from},
                       .tint = tint_of(style),
                       .shade = tint_of(style) & 0xff000000,
                       .texture = cell.texture,
                       .blend = style->blend};
    const vec2s scale = glms_vec2_mul(style->stretch, flips_of(style));
    for (int i = 0; i < 4; i++) {
        const vec2s corner = {i & 1 ? x.end : x.start, i & 2 ? y.end : y.start};
        const vec2s offset =
            glms_vec2_rotate(glms_vec2_mul(corner, scale), -glm_rad(style->degrees));
        quad.corners[i] = painter_canvas_point(frame, glms_vec2_add(shown->at, offset), anchor);
    }
    APPEND(frame->game->resources->painter.queue, quad);
}

static void paint_image(Frame *frame, const void *data, vec2s anchor)
{
    CanvasImage shown = *(const CanvasImage *)data;
    const ImageStyle *style = &shown.style;
    const AsepriteFrame box = image_frame(frame->game, shown.image, style->cell).box;
    const vec2s pixels = {(float)box.full_width, (float)box.full_height};
    const vec2s size = glms_vec2_scale(pixels, style->scale);
    const vec2s start = {-size.x * (1 + style->anchor.x) / 2, -size.y * (1 - style->anchor.y) / 2};

    // It moves by whole pixels of the window, as a sprite does, so that it doesn't shimmer.
    const vec4s clip = painter_canvas_point(frame, glms_vec2_add(shown.at, start), anchor);
    const vec2s pixel = {(1 + clip.x) / 2 * (float)frame->width,
                         (1 - clip.y) / 2 * (float)frame->height};
    const float units = frame->canvas_size.y / (float)frame->height;
    shown.at.x +=
        (floorf(pixel.x + 0.51f) - pixel.x) * units; // Not 0.5, where odd sizes would tie.
    shown.at.y += (floorf(pixel.y + 0.51f) - pixel.y) * units;
    paint_piece(frame, &shown, anchor, (ImageSpan){0, pixels.x, start.x, start.x + size.x},
                (ImageSpan){0, pixels.y, start.y, start.y + size.y});
}

// Cuts `length` pixels from `first` into two edges and a middle, which fill `room` canvas units.
// Edges that don't fit shrink.
static void slice_axis(ImageSpan spans[3], int first, int length, int before, int after, float room,
                       float scale)
{
    scale = fminf(scale, room / (float)MAX(before + after, 1));
    const int pixels[] = {first, first + before, first + length - after, first + length};
    const float units[] = {-room / 2, -room / 2 + (float)before * scale,
                           room / 2 - (float)after * scale, room / 2};
    for (int i = 0; i < 3; i++) {
        spans[i] = (ImageSpan){(float)pixels[i], (float)pixels[i + 1], units[i], units[i + 1]};
    }
}

static void paint_nine_slice(Frame *frame, const void *data, vec2s anchor)
{
    const CanvasImage *shown = data;
    const SpriteSheet *sheet = image_sheet(frame->game, shown->image);
    const AsepriteBox skin = sheet->skin;
    const SheetBorder border = sheet->border;
    const float scale = shown->style.scale;
    ImageSpan columns[3];
    ImageSpan rows[3];
    slice_axis(columns, skin.x, skin.width, border.left, border.right, shown->size.x, scale);
    slice_axis(rows, skin.y, skin.height, border.top, border.bottom, shown->size.y, scale);
    for (int i = 0; i < 9; i++) {
        paint_piece(frame, shown, anchor, columns[i % 3], rows[i / 3]);
    }
}

void canvas_image_written(const char *call, Canvas *canvas, ImageId image, vec2s at,
                          ImageStyle style)
{
    const CanvasImage shown = {image, at, .style = image_style_written(call, 3, style)};
    canvas_defer(canvas, paint_image, &shown, sizeof shown);
}

void canvas_nine_slice_written(const char *call, Canvas *canvas, ImageId image, Rect area,
                               ImageStyle style)
{
    const CanvasImage shown = {image,
                               {area.x + area.width / 2, area.y + area.height / 2},
                               {area.width, area.height},
                               image_style_written(call, 3, style)};
    if (area.width > 0 && area.height > 0) {
        canvas_defer(canvas, paint_nine_slice, &shown, sizeof shown);
    }
}
