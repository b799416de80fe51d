// Finds the pictures of billboards by name. docs/animations.md says where a name is looked for.
#pragma once

#include "base/file.h"

enum { MAX_ATLAS_REGIONS = 4096 };
enum { ATLAS_PLACEHOLDER }; // The image that shows in place of a missing one.

// A rectangle of an image, in pixels from its top left.
typedef struct {
    int image;
    int x, y, w, h;
    char name[32]; // Empty unless the atlas file lists the region.
    uint64_t key;  // A hash of the name that finds it.
} AtlasRegion;

// A zeroed BillboardAtlas is ready to use. It reads each file once, when it is first needed.
typedef struct {
    AtlasRegion *regions;
    int regions_count, regions_capacity;
    struct AtlasImage *images;
    int images_count, images_capacity;
} BillboardAtlas;
void atlas_free(BillboardAtlas *atlas);

// `file` is the one that gave the name, and `read` what read it, as for image_search(). What is
// missing gives one warning and the placeholder.
AtlasRegion atlas_find(BillboardAtlas *atlas, const char *name, const char *file, FileReader *read);

// The texture of a region's image. Only this function needs OpenGL.
unsigned atlas_texture(BillboardAtlas *atlas, int image);
