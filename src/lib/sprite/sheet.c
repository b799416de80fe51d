#include "sprite/sheet.h"

#include "aseprite/native.h"
#include "base/assets.h"
#include "base/memory.h"
#include "base/path.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

enum { CELL_MILLISECONDS = 100 }; // As for a new frame in Aseprite.

SpriteSheet sheet_of_image(Image image)
{
    AsepriteFrame *frame = memory_new(sizeof *frame);
    *frame = sheet_box(0, 0, image.width, image.height);
    frame->milliseconds = CELL_MILLISECONDS;
    return (SpriteSheet){{.frames = frame, .frames_count = 1}, {image}};
}

static bool is_named_native(const char *path)
{
    return path_has_extension(path, ".aseprite") || path_has_extension(path, ".ase");
}

bool sheet_read(const char *path, FileReader *read, SpriteSheet *sheet, Error *error)
{
    *sheet = (SpriteSheet){0};
    Bytes bytes;
    if (!read(path, &bytes, error)) {
        return false;
    }
    const bool is_native = aseprite_is_native(bytes) || is_named_native(path);
    const bool ok =
        is_native ? aseprite_decode(path, bytes, &sheet->aseprite, &sheet->texture.image, error)
                  : aseprite_load(path, read, &sheet->aseprite, error);
    free(bytes.data);
    if (ok && !is_native) {
        sheet->texture.image = image_load(sheet->aseprite.image, read);
    }
    return ok;
}

static bool read_any(const char *path, SpriteSheet *sheet, Error *error)
{
    if (path_has_extension(path, ".json") || is_named_native(path)) {
        return sheet_read(path, asset_read, sheet, error);
    }
    Image image;
    if (!image_read(path, asset_read, &image, error)) {
        return false;
    }
    *sheet = sheet_of_image(image);
    return true;
}

// Along one axis. What is left over at the far end is no cell, as in Tiled.
static int64_t cells_that_fit(int64_t length, int64_t cell, int64_t margin, int64_t spacing)
{
    const bool is_valid = cell > 0 && margin >= 0 && spacing >= 0 && margin <= length;
    return is_valid ? (length - margin + spacing) / (cell + spacing) : 0;
}

// Replaces the frames, and so the tags and the slices too, with cells of the first frame.
static void cut_into_cells(AsepriteSheet *sheet, const SheetSource *source)
{
    const AsepriteFrame whole = sheet->frames[0];
    const SheetLengths cell = source->cell;
    const SheetLengths margin = source->margin;
    const SheetLengths spacing = source->spacing;
    const int64_t columns = cells_that_fit(whole.width, cell.x, margin.x, spacing.x);
    const int64_t count = columns * cells_that_fit(whole.height, cell.y, margin.y, spacing.y);
    if (count < 1 || count > ASEPRITE_MAX_FRAMES) {
        log_warning_once("%s: it is %dx%d, which makes %lld cells of %dx%d; there may be 1 to %d",
                         source->path, whole.width, whole.height, (long long)count, cell.x, cell.y,
                         ASEPRITE_MAX_FRAMES);
        return;
    }
    aseprite_free(sheet);
    sheet->frames = memory_new((size_t)count * sizeof *sheet->frames);
    sheet->frames_count = (int)count;
    for (int i = 0; i < count; i++) {
        const div_t place = div(i, (int)columns);
        sheet->frames[i] =
            sheet_box(whole.x + margin.x + place.rem * (cell.x + spacing.x),
                      whole.y + margin.y + place.quot * (cell.y + spacing.y), cell.x, cell.y);
        sheet->frames[i].milliseconds = CELL_MILLISECONDS;
    }
}

// They go before the file's own tags, so that they win over any of the same name.
static void add_clips(AsepriteSheet *sheet, const SheetSource *source)
{
    int count = 0;
    while (source->clips[count].name) {
        count++;
    }
    AsepriteTag *tags = memory_new((size_t)(count + sheet->tags_count) * sizeof *tags);
    const int last_cell = sheet->frames_count - 1;
    for (int i = 0; i < count; i++) {
        const SheetClip *clip = &source->clips[i];
        const int first = clamp_int(clip->first, 0, last_cell);
        const int last = clamp_int(clip->last, first, last_cell);
        if (first != clip->first || last != clip->last) {
            log_warning_once("%s: the clip \"%s\" runs from cell %d to %d. Give its first and then "
                             "its last, from 0 to %d",
                             source->path, clip->name, clip->first, clip->last, last_cell);
        }
        tags[i] = (AsepriteTag){.first = first,
                                .last = last,
                                .direction = clip->direction,
                                .repeat = MAX(clip->repeat, 0),
                                .milliseconds = (float)clip->milliseconds};
        SDL_strlcpy(tags[i].name, clip->name, sizeof tags[i].name);
    }
    for (int i = 0; i < sheet->tags_count; i++) {
        tags[count + i] = sheet->tags[i];
    }
    free(sheet->tags);
    sheet->tags = tags;
    sheet->tags_count += count;
}

// Takes the border that the source gives, or else the file's first nine-slice.
static void find_border(SpriteSheet *sheet, const SheetSource *source)
{
    const AsepriteSheet *data = &sheet->aseprite;
    AsepriteBox skin = {0, 0, data->frames->full_width, data->frames->full_height};
    SheetBorder border = sheet->is_placeholder ? (SheetBorder){0} : source->border;
    const bool is_given = border.left || border.top || border.right || border.bottom;
    for (int i = 0; !is_given && i < data->slices_count; i++) {
        const AsepriteSlice *slice = &data->slices[i];
        const AsepriteBox center = slice->center;
        if (center.width && center.height) {
            skin = (AsepriteBox){slice->x, slice->y, slice->width, slice->height};
            border = (SheetBorder){center.x, center.y, skin.width - center.x - center.width,
                                   skin.height - center.y - center.height};
            break;
        }
    }
    if (MIN(MIN(border.left, border.right), MIN(border.top, border.bottom)) < 0 ||
        border.left >= MAX(skin.width, 1) - border.right ||
        border.top >= MAX(skin.height, 1) - border.bottom) {
        log_warning_once("%s: a border of {%d, %d, %d, %d} leaves no middle in %dx%d pixels",
                         source->path, border.left, border.top, border.right, border.bottom,
                         skin.width, skin.height);
        border = (SheetBorder){0};
    }
    sheet->skin = skin;
    sheet->border = border;
}

SpriteSheet sheet_load(const SheetSource *source)
{
    SpriteSheet sheet;
    Error error;
    if (source->path[0] && read_any(source->path, &sheet, &error)) {
        if (source->cell.x || source->cell.y) {
            cut_into_cells(&sheet.aseprite, source);
        }
        if (source->clips) {
            add_clips(&sheet.aseprite, source);
        }
    } else {
        if (source->path[0]) {
            asset_warn(source->path, &error);
        }
        sheet = sheet_of_image(image_placeholder());
        sheet.is_placeholder = true;
    }
    find_border(&sheet, source);
    return sheet;
}

void sheet_free(SpriteSheet *sheet)
{
    aseprite_free(&sheet->aseprite);
    texture_free(&sheet->texture);
}
