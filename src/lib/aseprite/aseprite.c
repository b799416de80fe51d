// Reads a sheet's JSON.
#include "aseprite/aseprite.h"

#include "aseprite/tags.h"
#include "base/memory.h"
#include "base/path.h"
#include "data/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NEEDED = INT32_MIN }; // Passed as the default of a key that is required.

static bool read_int(const cJSON *json, const char *key, int least, int otherwise, int *value,
                     Error *error)
{
    const cJSON *found = json_member(json, key);
    const double number = found ? json_number(found) : otherwise; // Aseprite quotes "repeat".
    if (!json_check_whole(found, number, least, ASEPRITE_MAX_NUMBER, key, error)) {
        return false;
    }
    *value = (int)number;
    return true;
}

static bool read_name(const cJSON *json, char *name, Error *error)
{
    const char *text = cJSON_GetStringValue(json_member(json, "name"));
    if (!text) {
        return json_expected(json_member(json, "name"), "name", "text", error);
    }
    return snprintf(name, ASEPRITE_MAX_NAME_BYTES + 1, "%s", text) <= ASEPRITE_MAX_NAME_BYTES ||
           fail(error, "its name is longer than the limit of %d bytes", ASEPRITE_MAX_NAME_BYTES);
}

static bool read_frame(const cJSON *json, AsepriteFrame *frame, Error *error)
{
    const cJSON *box = json_member(json, "frame");
    const cJSON *place = json_member(json, "spriteSourceSize");
    const cJSON *full = json_member(json, "sourceSize");
    if (cJSON_IsTrue(json_member(json, "rotated"))) {
        return fail(error, "rotated frames aren't supported: pack the sheet without rotation");
    }
    int duration = 0;
    const bool ok = read_int(box, "x", 0, NEEDED, &frame->x, error) &&
                    read_int(box, "y", 0, NEEDED, &frame->y, error) &&
                    read_int(box, "w", 0, NEEDED, &frame->width, error) &&
                    read_int(box, "h", 0, NEEDED, &frame->height, error) &&
                    read_int(place, "x", -ASEPRITE_MAX_NUMBER, 0, &frame->left, error) &&
                    read_int(place, "y", -ASEPRITE_MAX_NUMBER, 0, &frame->top, error) &&
                    read_int(full, "w", 0, frame->width, &frame->full_width, error) &&
                    read_int(full, "h", 0, frame->height, &frame->full_height, error) &&
                    read_int(json, "duration", 1, 100, &duration, error);
    frame->milliseconds = (float)duration;
    return ok;
}

static bool read_tag(const cJSON *json, AsepriteTag *tag, Error *error)
{
    const cJSON *direction = json_member(json, "direction");
    const char *text = direction ? cJSON_GetStringValue(direction) : "forward";
    const int index = text ? names_find((Names)NAMES(ASEPRITE_DIRECTIONS), text) : -1;
    if (index < 0) {
        return json_expected(direction, "direction",
                             "forward, reverse, pingpong or pingpong_reverse", error);
    }
    tag->direction = (AsepriteDirection)index;
    return read_name(json, tag->name, error) &&
           read_int(json, "from", 0, NEEDED, &tag->first, error) &&
           read_int(json, "to", tag->first, NEEDED, &tag->last, error) &&
           read_int(json, "repeat", 0, 0, &tag->repeat, error);
}

static bool read_slice(const cJSON *json, AsepriteSlice *slice, Error *error)
{
    const cJSON *box = json_member(cJSON_GetArrayItem(json_member(json, "keys"), 0), "bounds");
    return read_name(json, slice->name, error) &&
           read_int(box, "x", -ASEPRITE_MAX_NUMBER, 0, &slice->x, error) &&
           read_int(box, "y", -ASEPRITE_MAX_NUMBER, 0, &slice->y, error) &&
           read_int(box, "w", 0, 0, &slice->width, error) &&
           read_int(box, "h", 0, 0, &slice->height, error);
}

static bool place_tags(const char *path, const cJSON *frames, AsepriteSheet *sheet, Error *error)
{
    const char **names = memory_new((size_t)sheet->frames_count * sizeof *names);
    const cJSON *frame = frames->child;
    for (int i = 0; i < sheet->frames_count; i++, frame = frame->next) {
        const char *name =
            frame->string ? frame->string : cJSON_GetStringValue(json_member(frame, "filename"));
        names[i] = name ? name : "";
    }
    const bool ok = tags_place(path, names, sheet, error);
    free(names);
    return ok;
}

// Allocates room for the list's elements, or NULL.
static void *new_list(const cJSON *list, const char *key, int most, size_t size, Error *error)
{
    if (list && !cJSON_IsArray(list) && !cJSON_IsObject(list)) {
        json_expected(list, key, "a list", error);
        return NULL;
    }
    if (cJSON_GetArraySize(list) > most) {
        fail(error, "more %s than the limit of %d", key, most);
        return NULL;
    }
    return memory_new((size_t)cJSON_GetArraySize(list) * size);
}

static bool read_sheet(const cJSON *json, AsepriteSheet *sheet, Error *error)
{
    const cJSON *frames = json_member(json, "frames");
    const cJSON *tags = json_member(json_member(json, "meta"), "frameTags");
    const cJSON *slices = json_member(json_member(json, "meta"), "slices");
    if (!frames || !frames->child) {
        return fail(error, "it has no frames");
    }
    sheet->frames = new_list(frames, "frames", ASEPRITE_MAX_FRAMES, sizeof *sheet->frames, error);
    sheet->tags = new_list(tags, "frameTags", ASEPRITE_MAX_TAGS, sizeof *sheet->tags, error);
    sheet->slices = new_list(slices, "slices", ASEPRITE_MAX_TAGS, sizeof *sheet->slices, error);
    if (!sheet->frames || !sheet->tags || !sheet->slices) {
        return false;
    }
    const cJSON *item;
    cJSON_ArrayForEach (item, frames) {
        if (!read_frame(item, &sheet->frames[sheet->frames_count++], error)) {
            return fail(error, "frame %d: %s", sheet->frames_count - 1, error->text);
        }
    }
    cJSON_ArrayForEach (item, tags) {
        AsepriteTag *tag = &sheet->tags[sheet->tags_count++];
        if (!read_tag(item, tag, error)) {
            return fail(error, "tag %d: %s", sheet->tags_count - 1, error->text);
        }
    }
    cJSON_ArrayForEach (item, slices) {
        if (!read_slice(item, &sheet->slices[sheet->slices_count++], error)) {
            return fail(error, "slice %d: %s", sheet->slices_count - 1, error->text);
        }
    }
    return true;
}

// `named` is meta.image, which may be missing, or a path on the artist's own machine.
static Path find_image(const char *path, const char *named, FileReader *read)
{
    const char *extension = strrchr(path_base_name(path), '.');
    Path own;
    snprintf(own.text, sizeof own.text, "%.*s.png",
             (int)(extension ? (size_t)(extension - path) : strlen(path)), path);
    const bool has_name = named && *named;
    const Path tries[] = {has_name ? path_beside(path, path_base_name(named)) : own,
                          has_name ? path_beside(path, named) : own, own};
    Error causes[COUNT(tries)];
    for (int i = 0; i < COUNT(tries); i++) {
        Bytes bytes;
        if (read(tries[i].text, &bytes, &causes[i])) {
            free(bytes.data);
            return tries[i];
        }
    }
    log_warning_once("%s", causes[0].text); // The same text as image_load()'s, so it prints once.
    return tries[0];
}

bool aseprite_load(const char *path, FileReader *read, AsepriteSheet *sheet, Error *error)
{
    *sheet = (AsepriteSheet){0};
    Bytes bytes;
    if (!read(path, &bytes, error)) {
        return false;
    }
    cJSON *json = json_parse_file(&bytes, error);
    free(bytes.data);
    const bool ok = json && read_sheet(json, sheet, error) &&
                    place_tags(path, json_member(json, "frames"), sheet, error);
    if (ok) {
        const char *named = cJSON_GetStringValue(json_member(json_member(json, "meta"), "image"));
        memcpy(sheet->image, find_image(path, named, read).text, sizeof sheet->image);
    } else {
        aseprite_free(sheet);
    }
    cJSON_Delete(json);
    return ok || fail(error, "%s: %s", path, error->text);
}

void aseprite_free(AsepriteSheet *sheet)
{
    free(sheet->frames);
    free(sheet->tags);
    free(sheet->slices);
    *sheet = (AsepriteSheet){0};
}
