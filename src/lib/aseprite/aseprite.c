// Reads a sheet's JSON.
#include "aseprite/aseprite.h"

#include "aseprite/tags.h"
#include "base/memory.h"
#include "base/path.h"
#include "data/json_lookup.h"
#include "data/json_node.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NEEDED = INT32_MIN }; // Passed as the default of a key that is required.

static const Field direction = FIELD_ENUM(AsepriteTag, direction, ASEPRITE_DIRECTIONS);

static int read_int(const JsonNode *object, const char *key, int least, int otherwise)
{
    const cJSON *found = json_member(object->json, key);
    const double number = found ? json_number(found) : otherwise; // Aseprite quotes "repeat".
    if (json_is_whole(number, least, ASEPRITE_MAX_NUMBER)) {
        return (int)number;
    }
    json_fail_expected(JSON_AT(object, key), json_range_text(least, ASEPRITE_MAX_NUMBER).text);
    return least;
}

static void read_name(const JsonNode *json, char *name)
{
    const char *text = cJSON_GetStringValue(json_member(json->json, "name"));
    if (!text) {
        json_fail_expected(JSON_AT(json, "name"), "text");
    } else if (snprintf(name, ASEPRITE_MAX_NAME_BYTES + 1, "%s", text) > ASEPRITE_MAX_NAME_BYTES) {
        json_fail(json, "its name is longer than the limit of %d bytes", ASEPRITE_MAX_NAME_BYTES);
    }
}

static void read_frame(const JsonNode *json, AsepriteFrame *frame)
{
    const JsonNode *box = JSON_AT(json, "frame");
    const JsonNode *place = JSON_AT(json, "spriteSourceSize");
    const JsonNode *full = JSON_AT(json, "sourceSize");
    if (cJSON_IsTrue(json_member(json->json, "rotated"))) {
        json_fail(json, "rotated frames aren't supported: pack the sheet without rotation");
    }
    frame->x = read_int(box, "x", 0, NEEDED);
    frame->y = read_int(box, "y", 0, NEEDED);
    frame->width = read_int(box, "w", 0, NEEDED);
    frame->height = read_int(box, "h", 0, NEEDED);
    frame->left = read_int(place, "x", -ASEPRITE_MAX_NUMBER, 0);
    frame->top = read_int(place, "y", -ASEPRITE_MAX_NUMBER, 0);
    frame->full_width = read_int(full, "w", 0, frame->width);
    frame->full_height = read_int(full, "h", 0, frame->height);
    frame->milliseconds = (float)read_int(json, "duration", 1, 100);
}

static void read_tag(const JsonNode *json, AsepriteTag *tag)
{
    if (json_member(json->json, "direction")) {
        json_field(JSON_AT(json, "direction"), &direction, &tag->direction);
    }
    read_name(json, tag->name);
    tag->first = read_int(json, "from", 0, NEEDED);
    tag->last = read_int(json, "to", tag->first, NEEDED);
    tag->repeat = read_int(json, "repeat", 0, 0);
}

static void read_slice(const JsonNode *json, AsepriteSlice *slice)
{
    const JsonNode *keys = JSON_AT(json, "keys");
    const JsonNode first = json_first(keys);
    const JsonNode *box = JSON_AT(&first, "bounds");
    read_name(json, slice->name);
    slice->x = read_int(box, "x", -ASEPRITE_MAX_NUMBER, 0);
    slice->y = read_int(box, "y", -ASEPRITE_MAX_NUMBER, 0);
    slice->width = read_int(box, "w", 0, 0);
    slice->height = read_int(box, "h", 0, 0);
    const JsonNode *center = JSON_AT(&first, "center");
    slice->center.x = read_int(center, "x", -ASEPRITE_MAX_NUMBER, 0);
    slice->center.y = read_int(center, "y", -ASEPRITE_MAX_NUMBER, 0);
    slice->center.width = read_int(center, "w", 0, 0);
    slice->center.height = read_int(center, "h", 0, 0);
}

// Allocates room for the elements of a list or an object.
static void *new_list(const JsonNode *list, int most, size_t size, int *count)
{
    if (list->json && !cJSON_IsArray(list->json) && !cJSON_IsObject(list->json) &&
        !cJSON_IsNull(list->json)) {
        json_fail_expected(list, "a list");
    } else if (cJSON_GetArraySize(list->json) > most) {
        json_fail(list, "it has more than the limit of %d", most);
    }
    *count = json_ok(list) ? cJSON_GetArraySize(list->json) : 0;
    return memory_new((size_t)*count * size);
}

static void read_sheet(const JsonNode *root, AsepriteSheet *sheet)
{
    const JsonNode *frames = JSON_AT(root, "frames");
    const JsonNode *tags = JSON_AT(JSON_AT(root, "meta"), "frameTags");
    const JsonNode *slices = JSON_AT(JSON_AT(root, "meta"), "slices");
    if (!json_first(frames).json) {
        json_fail(root, "it has no frames");
    }
    sheet->frames =
        new_list(frames, ASEPRITE_MAX_FRAMES, sizeof *sheet->frames, &sheet->frames_count);
    sheet->tags = new_list(tags, ASEPRITE_MAX_TAGS, sizeof *sheet->tags, &sheet->tags_count);
    sheet->slices =
        new_list(slices, ASEPRITE_MAX_TAGS, sizeof *sheet->slices, &sheet->slices_count);
    const char **names = memory_new((size_t)sheet->frames_count * sizeof *names);
    EACH_ITEM (item, frames) {
        read_frame(&item, &sheet->frames[item.index]);
        const char *filename = cJSON_GetStringValue(json_member(item.json, "filename"));
        names[item.index] = item.json->string ? item.json->string : filename ? filename : "";
    }
    EACH_ITEM (item, tags) {
        read_tag(&item, &sheet->tags[item.index]);
    }
    EACH_ITEM (item, slices) {
        read_slice(&item, &sheet->slices[item.index]);
    }
    Error cause;
    if (json_ok(root) && !tags_place(root->key, names, sheet, &cause)) {
        json_fail(root, "%s", cause.text);
    }
    free(names);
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
    cJSON *json = json_parse_file(&bytes, JSON_CONTENT, error);
    free(bytes.data);
    if (!json) {
        return fail(error, "%s: %s", path, error->text);
    }
    const JsonNode *root = JSON_ROOT(json, path, error, .is_file = true);
    read_sheet(root, sheet);
    if (json_ok(root)) {
        const char *named = cJSON_GetStringValue(json_member(json_member(json, "meta"), "image"));
        memcpy(sheet->image, find_image(path, named, read).text, sizeof sheet->image);
    } else {
        aseprite_free(sheet);
    }
    cJSON_Delete(json);
    return json_ok(root);
}

void aseprite_free(AsepriteSheet *sheet)
{
    free(sheet->frames);
    free(sheet->tags);
    free(sheet->slices);
    *sheet = (AsepriteSheet){0};
}
