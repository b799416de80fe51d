#include "billboard/atlas.h"

#include "base/assets.h"
#include "base/hash.h"
#include "base/memory.h"
#include "data/document.h"
#include "image/image_search.h"
#include "sprite/texture.h"

#include <stdlib.h>
#include <string.h>

#define ATLAS_FILE "images/atlas.json"

typedef struct NamedRegion {
    char name[32]; // Empty unless the atlas file lists the region.
    uint64_t key;
    int x, y, w, h;
    int image;
} NamedRegion;
static const DocumentMembers region_members = {FIELDS(FIELD_TEXT(NamedRegion, name),
                                                      FIELD(NamedRegion, x), FIELD(NamedRegion, y),
                                                      FIELD(NamedRegion, w), FIELD(NamedRegion, h)),
                                               5,
                                               {"image"}};

typedef struct AtlasImage {
    uint64_t path; // A hash.
    SpriteTexture texture;
} AtlasImage;

// Returns the image's index. If it can't be loaded, it sets `error` and returns ATLAS_PLACEHOLDER.
static int add_image(BillboardAtlas *atlas, const char *name, const char *file, FileReader *read,
                     Error *error)
{
    Image image;
    Path found;
    if (!image_search(name, file, read, &image, &found, error)) {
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

static NamedRegion whole_image(const BillboardAtlas *atlas, int image, uint64_t key)
{
    const Image *whole = &atlas->images[image].texture.image;
    return (NamedRegion){.key = key, .w = whole->width, .h = whole->height, .image = image};
}

// An image is read once, however many regions name it.
static NamedRegion find_image(BillboardAtlas *atlas, const char *name, const char *file,
                              FileReader *read)
{
    const uint64_t key = hash_text(hash_text(1, file ? file : ""), name);
    for (int i = 0; i < atlas->regions_count; i++) {
        if (atlas->regions[i].key == key) {
            return atlas->regions[i];
        }
    }
    Error error;
    const int image = add_image(atlas, name, file, read, &error);
    if (image == ATLAS_PLACEHOLDER) {
        log_warning_once("%s", error.text);
    }
    return APPEND(atlas->regions, whole_image(atlas, image, key));
}

static bool read_region(BillboardAtlas *atlas, const cJSON *json, const cJSON *image,
                        const char *where, Error *error)
{
    NamedRegion region = {0};
    const cJSON *own_image = NULL;
    char path[256];
    if (!document_members(json, &region_members, &region, &own_image, where, error) ||
        !document_text(own_image ? own_image : image, path, sizeof path,
                       where_is("%s.image", where).text, error)) {
        return false;
    }
    const NamedRegion whole = find_image(atlas, path, ATLAS_FILE, asset_read);
    region.image = whole.image;
    if (whole.image == ATLAS_PLACEHOLDER) {
        region.x = region.y = 0;
        region.w = region.h = whole.w;
    }
    region.key = hash_text(0, region.name);
    if (!document_range(region.x, 0, whole.w - 1, where, "x", error) ||
        !document_range(region.y, 0, whole.h - 1, where, "y", error) ||
        !document_range(region.w, 1, whole.w - region.x, where, "w", error) ||
        !document_range(region.h, 1, whole.h - region.y, where, "h", error)) {
        return false;
    }
    APPEND(atlas->regions, region);
    return true;
}

// A game needs no atlas file. One bad region doesn't spoil the others.
static void open_atlas(BillboardAtlas *atlas)
{
    static const DocumentMembers members = {.others = {"image", "regions", "format", "version"}};
    APPEND(atlas->images, (AtlasImage){.texture = {image_placeholder()}});
    Bytes bytes;
    Error error;
    const bool exists = asset_read(ATLAS_FILE, &bytes, &error);
    free(bytes.data);
    if (!exists) {
        return;
    }
    cJSON *root = document_load(ATLAS_FILE, asset_read, "atlas", &error);
    const cJSON *others[COUNT(members.others)];
    if (!root || !document_members(root, &members, NULL, others, ATLAS_FILE, &error) ||
        !document_list(others[1], MAX_ATLAS_REGIONS, ATLAS_FILE ": regions", &error)) {
        asset_warn(ATLAS_FILE, &error);
    } else {
        EACH_ITEM (item, i, others[1]) {
            const Where where = where_is(ATLAS_FILE ": regions[%d]", i);
            if (!read_region(atlas, item, others[0], where.text, &error)) {
                asset_warn(ATLAS_FILE, &error);
            }
        }
    }
    cJSON_Delete(root);
}

static NamedRegion find_region(BillboardAtlas *atlas, const char *name, const char *file,
                               FileReader *read)
{
    const uint64_t key = hash_text(0, name);
    for (int i = 0; i < atlas->regions_count; i++) {
        if (atlas->regions[i].key == key) {
            return atlas->regions[i];
        }
    }
    const NamedRegion *nearest = NULL;
    for (int i = 0; i < atlas->regions_count; i++) {
        const NamedRegion *region = &atlas->regions[i];
        if (region->name[0] && (!nearest || names_distance(name, region->name) <
                                                names_distance(name, nearest->name))) {
            nearest = region;
        }
    }
    NamedRegion found = nearest ? *nearest : (NamedRegion){0};
    if (!nearest || !names_match(name, found.name)) {
        Error error;
        const int image =
            add_image(atlas, where_is("images/%s.png", name).text, file, read, &error);
        if (image == ATLAS_PLACEHOLDER && names_hint(name, found.name).text[0]) {
            log_warning_once("%s; nor is \"%s\" in " ATLAS_FILE ", where the nearest is \"%s\"",
                             error.text, name, found.name);
        } else if (image == ATLAS_PLACEHOLDER) {
            log_warning_once("%s", error.text);
        }
        found = whole_image(atlas, image, key);
    }
    found.key = key;
    return APPEND(atlas->regions, found);
}

AtlasRegion atlas_find(BillboardAtlas *atlas, const char *name, const char *file, FileReader *read)
{
    if (!atlas->images) {
        open_atlas(atlas);
    }
    const NamedRegion found = !name[0] ? whole_image(atlas, ATLAS_PLACEHOLDER, 0)
                              : strchr(path_base_name(name), '.')
                                  ? find_image(atlas, name, file, read)
                                  : find_region(atlas, name, file, read);
    return (AtlasRegion){found.image, found.x, found.y, found.w, found.h};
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
