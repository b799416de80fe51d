#include "kit/folder.h"

#include "base/assets.h"
#include "base/folder.h"
#include "base/path.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

bool path_is_hidden(const char *path)
{
    return path_base_name(path)[0] == '.';
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && SDL_strcasecmp(dot, extension) == 0;
}

static void add_to_listing(const char *path, void *context)
{
    AssetListing *listing = context;
    if (path_is_hidden(path) || !path_has_extension(path, ".json")) {
        return;
    }
    if (listing->count == COUNT(listing->names)) {
        log_warning_once("%s isn't listed: the tools show %d files of a folder", path,
                         listing->count);
    } else {
        const char *name = path_base_name(path);
        SDL_snprintf(listing->names[listing->count++].text, sizeof(Name), "%.*s",
                     (int)(strrchr(name, '.') - name), name);
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Name *)a)->text, ((const Name *)b)->text);
}

void folder_list_assets(const char *folder, AssetListing *listing)
{
    listing->count = 0;
    for (int i = 0; assets_folder(i); i++) {
        Path path;
        SDL_snprintf(path.text, sizeof path.text, "%s/%s", assets_folder(i), folder);
        folder_visit(path.text, add_to_listing, listing);
    }
    qsort(listing->names, (size_t)listing->count, sizeof(Name), compare_names);
}
