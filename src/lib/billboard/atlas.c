#include "billboard/atlas.h"

#include "base/assets.h"
#include "base/hash.h"
#include "base/memory.h"
#include "data/document.h"
#include "image/image_search.h"

#include <stdlib.h>
#include <string.h>

#define ATLAS_FILE "images/atlas.json"

static const DocumentMembers region_members = {FIELDS(FIELD_TEXT(AtlasRegion, name),
                                                      FIELD(AtlasRegion, x), FIELD(AtlasRegion, y),
                                                      FIELD(AtlasRegion, w), FIELD(AtlasRegion, h)),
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

static AtlasRegion whole_image(const BillboardAtlas *atlas, int image)
{
    const Image *whole = &atlas->images[image].texture.image;
    return (AtlasRegion){image, 0, 0, whole->width, whole->height};
}

// Its name is empty if the atlas file lists no region.
static AtlasRegion nearest_region(const BillboardAtlas *atlas, const char *name)
{
    AtlasRegion nearest = {0};
    for (int i = 0; i < atlas->regions_count; i++) {
        const AtlasRegion *region = &atlas->regions[i];
        if (region->name[0] && (!nearest.name[0] || names_distance(name, region->name) <
                                                        names_distance(name, nearest.name))) {
            nearest = *region;
        }
    }
    return nearest;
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
    AtlasRegion found = is_path ? (AtlasRegion){0} : nearest_region(atlas, name);
    if (!found.name[0] || !names_match(name, found.name)) {
        Error error;
        const int image = add_image(atlas, is_path ? name : where_is("images/%s.png", name).text,
                                    file, read, &error);
        if (image == ATLAS_PLACEHOLDER && names_hint(name, found.name).text[0]) {
            log_warning_once("%s; nor is \"%s\" in " ATLAS_FILE ", where the nearest is \"%s\"",
                             error.text, name, found.name);
        } else if (image == ATLAS_PLACEHOLDER) {
            log_warning_once("%s", error.text);
        }
        found = whole_image(atlas, image);
    }
    found.key = key;
    return APPEND(atlas->regions, found);
}

static bool read_region(BillboardAtlas *atlas, const cJSON *json, const cJSON *image,
                        const char *where, Error *error)
{
    AtlasRegion region = {0};
    const cJSON *own_image = NULL;
    char path[256];
    if (!document_members(json, &region_members, &region, &own_image, where, error) ||
        !document_text(own_image ? own_image : image, path, sizeof path,
                       where_is("%s.image", where).text, error)) {
        return false;
    }
    const AtlasRegion whole = find_region(atlas, path, true, ATLAS_FILE, asset_read);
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
    if (!asset_read(ATLAS_FILE, &bytes, &error)) {
        return;
    }
    cJSON *root = document_parse(bytes, ATLAS_FILE, "atlas", &error);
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
