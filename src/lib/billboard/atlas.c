#include "billboard/atlas.h"

#include "base/assets.h"
#include "base/hash.h"
#include "base/memory.h"
#include "data/document.h"
#include "image/image_search.h"
#include "render/claims.h"

#include <stdlib.h>
#include <string.h>

#define ATLAS_FILE "images/atlas.json"

typedef struct NamedRegion {
    char name[32]; // Only in those that the atlas file lists.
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
    Image image;
    int mesh; // 0 until it has one.
} AtlasImage;

// Returns its index, or ATLAS_PLACEHOLDER with the reason.
static int add_image(Atlas *atlas, const char *name, const char *file, FileReader *read,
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
    APPEND(atlas->images, (AtlasImage){path, image});
    return atlas->images_count - 1;
}

static NamedRegion whole_image(const Atlas *atlas, int image, uint64_t key)
{
    const Image *whole = &atlas->images[image].image;
    return (NamedRegion){.key = key, .w = whole->width, .h = whole->height, .image = image};
}

// An image is read once, however many regions name it.
static NamedRegion find_image(Atlas *atlas, const char *name, const char *file, FileReader *read)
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

static bool read_region(Atlas *atlas, const cJSON *json, const cJSON *image, const char *where,
                        Error *error)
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
static void open_atlas(Atlas *atlas)
{
    static const DocumentMembers members = {.others = {"image", "regions", "format", "version"}};
    APPEND(atlas->images, (AtlasImage){.image = image_placeholder()});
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
        log_warning_once("%s", error.text);
    } else {
        EACH_ITEM (item, i, others[1]) {
            const Where where = where_is(ATLAS_FILE ": regions[%d]", i);
            if (!read_region(atlas, item, others[0], where.text, &error)) {
                log_warning_once("%s", error.text);
            }
        }
    }
    cJSON_Delete(root);
}

static NamedRegion find_region(Atlas *atlas, const char *name, const char *file, FileReader *read)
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

Region atlas_find(Atlas *atlas, const char *name, const char *file, FileReader *read)
{
    if (!atlas->images) {
        open_atlas(atlas);
    }
    const NamedRegion found = !name[0] ? whole_image(atlas, ATLAS_PLACEHOLDER, 0)
                              : strchr(path_base_name(name), '.')
                                  ? find_image(atlas, name, file, read)
                                  : find_region(atlas, name, file, read);
    return (Region){found.image, found.x, found.y, found.w, found.h};
}

static void make_square(AtlasImage *image, Renderer *renderer)
{
    MeshData data = {0};
    mesh_data_use_image(&data, image->image);
    for (int i = 0; i < 4; i++) {
        const vec2s at = {i & 1 ? 1.0f : 0.0f, i & 2 ? 1.0f : 0.0f};
        mesh_data_add_vertex(&data, VEC3(at.x - 0.5f, at.y, 0), VEC3(0, 0, 1), VEC2(at.x, 1 - at.y),
                             PAINT(0));
    }
    mesh_data_add_triangle(&data, 0, 1, 2);
    mesh_data_add_triangle(&data, 2, 1, 3);
    if (renderer_claim_mesh(renderer, &image->mesh, &data)) {
        renderer->meshes[image->mesh].bounds.half.z = 0.5f; // Its shadow turns.
    }
    data.parts_count = 0; // The atlas keeps the pixels, for the next scene.
    mesh_data_free(&data);
}

void atlas_draw(Atlas *atlas, Renderer *renderer, Billboard billboard)
{
    static const MaterialData material = {
        .shader = "billboard", .two_sided = true, .stays_in_bounds = true};
    const Region region = billboard.region;
    AtlasImage *image = &atlas->images[region.image];
    if (!image->mesh) {
        make_square(image, renderer);
    }
    if (!image->mesh || !renderer_claim_material(renderer, &atlas->material, &material)) {
        return;
    }
    // The three spare colours of the palette carry the rest to billboard.glsl.
    const Color flags = (Color)(billboard.flip_x | billboard.flip_y << 1 | billboard.turns << 2 |
                                billboard.unlit << 3);
    Look look = billboard.look;
    look.material = atlas->material;
    look.palette[1] = (Color)region.x | (Color)(region.h & 255) << 16;
    look.palette[2] = (Color)region.y | (Color)(region.h >> 8) << 16;
    look.palette[3] = (Color)region.w | flags << 16;
    renderer_mesh(renderer, image->mesh, &billboard.matrix, &look);
}

void atlas_forget_meshes(Atlas *atlas)
{
    for (int i = 0; i < atlas->images_count; i++) {
        atlas->images[i].mesh = 0;
    }
}

void atlas_free(Atlas *atlas)
{
    for (int i = 0; i < atlas->images_count; i++) {
        free(atlas->images[i].image.pixels);
    }
    free(atlas->images);
    free(atlas->regions);
    *atlas = (Atlas){0};
}
