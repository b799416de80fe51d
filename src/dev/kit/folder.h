// Lists the assets in a folder, and tells kinds of file apart by their names.
#pragma once

#include "base/names.h"

// The JSON files in one folder of the assets, in order, and without their extension. Hidden ones
// are left out.
typedef struct {
    Name names[512];
    int count;
} AssetListing;
void folder_list_assets(const char *folder, AssetListing *listing);

// Whether its name starts with a dot, as an editor's lock files do.
bool path_is_hidden(const char *path);
bool path_has_extension(const char *path, const char *extension);
