#include "billboard/atlas.h"

#include "aseprite/native.h"
#include "base/assets.h"
#include "base/hash.h"
#include "base/memory.h"
#include "data/document.h"
#include "image/image_search.h"

#include <stdlib.h>
#include <string.h>

#define ATLAS_FILE "images/atlas.json"

static const JsonMembers region_members = {JSON_KEYS("image"),
                                           FIELDS(FIELD_TEXT(AtlasRegion, name),
                                                  FIELD(AtlasRegion, x), FIELD(AtlasRegion, y),
                                                  FIELD(AtlasRegion, w), FIELD(AtlasRegion, h)),
                                           5};

typedef struct AtlasImage {
    uint64_t path; // A hash.
    SpriteTexture texture;
} AtlasImage;

// An Aseprite file gives its first frame. The error starts with `path`.
static bool decode(const char *path, Bytes bytes, Image *image, Error *error)
{
    if (!aseprite_is_native(bytes)) {
        return image_decode(bytes, image, error) || fail(error, "%s: %s", path, error->text);
    }
    AsepriteSheet sheet;
    if (!aseprite_decode(path, bytes, &sheet, image, error)) {
        return false;
    }
    const AsepriteFrame first = sheet.frames[0];
    for (size_t y = 0; y < (size_t)first.height; y++) {
        const size_t row = (size_t)first.width * 4;
        memmove(image->pixels + y * row, image->pixels + y * (size_t)image->width * 4, row);
    }
    *image = (Image){first.width, first.height, image->pixels};
    aseprite_free(&sheet);
    return true;
}

// Returns the image's index. If it can't be loaded, it sets `error` and returns ATLAS_PLACEHOLDER.
static int add_image(BillboardAtlas *atlas, const char *name, const char *file, FileReader *read,
                     Error *error)
{
    Image image;
    Path found;
    Bytes bytes;
    const bool ok = image_find(name, file, read, &bytes, &found, error) &&
                    (decode(found.text, bytes, &image, error) || asset_report(found.text, error));
    free(bytes.data);
    if (!ok) {
        if (file) {
            fail(error, "%s: %s", file, error->text);
        }
        return ATLAS_PLACEHOLDER;
    }
    const uint64_t path = hash_text(0, found.text);
    for (int i = ATLAS_PLACEHOLDER + 1; i < atlas->images_count; i++) {
        if (atlas->images[i].path == path) {
            free(image.pixels);
            return i;
        }
    }
    APPEND(atlas->images, (AtlasImage){path, {image}});
    return atlas->images_count - 1;
}

static AtlasRegion whole_image(const BillboardAtlas *atlas, int image)
{
    const Image *whole = &atlas->images[image].texture.image;
    return (AtlasRegion){image, 0, 0, whole->width, whole->height};
}

// The atlas file's region of this name, whatever its case or underscores, or NULL.
static const AtlasRegion *listed_region(const BillboardAtlas *atlas, const char *name)
{
    for (int i = 0; i < atlas->regions_count; i++) {
        if (atlas->regions[i].name[0] && names_match(atlas->regions[i].name, name)) {
            return &atlas->regions[i];
        }
    }
    return NULL;
}

// A whole image file. If it can't be loaded, this warns and gives the placeholder.
static AtlasRegion load_region(BillboardAtlas *atlas, const char *name, bool is_path,
                               const char *file, FileReader *read)
{
    Error error;
    const int image =
        add_image(atlas, is_path ? name : where_is("images/%s.png", name).text, file, read, &error);
    if (image != ATLAS_PLACEHOLDER) {
        return whole_image(atlas, image);
    }
    Name nearest = {0};
    for (int i = 0; i < atlas->regions_count && !is_path; i++) {
        names_keep_nearer(&nearest, name, atlas->regions[i].name);
    }
    if (names_hint(name, nearest.text).text[0]) {
        log_warning_once("%s; nor is \"%s\" in " ATLAS_FILE ", where the nearest is \"%s\"",
                         error.text, name, nearest.text);
    } else {
        log_warning_once("%s", error.text);
    }
    return whole_image(atlas, ATLAS_PLACEHOLDER);
}

// `name` is the path of an image, or else a region's name. Each is looked for only once.
static AtlasRegion find_region(BillboardAtlas *atlas, const char *name, bool is_path,
                               const char *file, FileReader *read)
{
    const uint64_t key = hash_text(is_path ? hash_text(1, file ? file : "") : 0, name);
    for (int i = 0; i < atlas->regions_count; i++) {
        if (atlas->regions[i].key == key) {
            return atlas->regions[i];
        }
    }
    const AtlasRegion *listed = is_path ? NULL : listed_region(atlas, name);
    AtlasRegion found = listed ? *listed : load_region(atlas, name, is_path, file, read);
    found.key = key;
    return APPEND(atlas->regions, found);
}

static void read_region(BillboardAtlas *atlas, const JsonNode *json, const JsonNode *image)
{
    AtlasRegion region = {0};
    char path[256];
    json_members(json, region_members, &region);
    JsonNode own_image = *JSON_AT(json, "image");
    own_image.json = own_image.json ? own_image.json : image->json;
    json_text(&own_image, path, sizeof path);
    if (!json_ok(json)) {
        return;
    }
    const AtlasRegion whole = find_region(atlas, path, true, ATLAS_FILE, asset_read);
    region.image = whole.image;
    if (whole.image == ATLAS_PLACEHOLDER) {
        region.x = region.y = 0;
        region.w = region.h = whole.w;
    }
    region.key = hash_text(0, region.name);
    json_range(JSON_AT(json, "x"), region.x, 0, whole.w - 1);
    json_range(JSON_AT(json, "y"), region.y, 0, whole.h - 1);
    json_range(JSON_AT(json, "w"), region.w, 1, whole.w - MAX(region.x, 0));
    json_range(JSON_AT(json, "h"), region.h, 1, whole.h - MAX(region.y, 0));
    if (json_ok(json)) {
        APPEND(atlas->regions, region);
    }
}

// A game needs no atlas file.
static void open_atlas(BillboardAtlas *atlas)
{
    APPEND(atlas->images, (AtlasImage){.texture = {image_placeholder()}});
    Bytes bytes;
    Error error;
    if (!asset_read(ATLAS_FILE, &bytes, &error)) {
        return;
    }
    Document document;
    const JsonNode *root =
        document_parse(&document, bytes, JSON_CONTENT, ATLAS_FILE, "atlas", &error);
    json_members(root, (JsonMembers){JSON_KEYS("image", "regions", "format", "version")}, NULL);
    EACH_ITEM (item, json_list(JSON_AT(root, "regions"), MAX_ATLAS_REGIONS)) {
        read_region(atlas, &item, JSON_AT(root, "image"));
        if (document.reader.failed) { // One bad region doesn't spoil the others.
            asset_warn(ATLAS_FILE, &error);
            document.reader.failed = false;
        }
    }
    if (!document_close(&document)) {
        asset_warn(ATLAS_FILE, &error);
    }
}

AtlasRegion atlas_find(BillboardAtlas *atlas, const char *name, const char *file, FileReader *read)
{
    if (!atlas->images) {
        open_atlas(atlas);
    }
    const bool is_path = strchr(path_base_name(name), '.') != NULL;
    return name[0] ? find_region(atlas, name, is_path, file, read)
                   : whole_image(atlas, ATLAS_PLACEHOLDER);
}

unsigned atlas_texture(BillboardAtlas *atlas, int image)
{
    return texture_id(&atlas->images[image].texture);
}

void atlas_free(BillboardAtlas *atlas)
{
    for (int i = 0; i < atlas->images_count; i++) {
        texture_free(&atlas->images[i].texture);
    }
    free(atlas->images);
    free(atlas->regions);
    *atlas = (BillboardAtlas){0};
}
