#include "base/asset_hint.h"

#include "base/assets.h"
#include "base/folder.h"
#include "base/names.h"
#include "base/path.h"

#include <SDL_stdinc.h>

typedef struct {
    Name wanted, nearest;
} Search;

// Names are compared without extensions, since a shared one would make any two seem near.
static Name without_extension(const char *file)
{
    Name name = {0};
    const char *dot = SDL_strrchr(file, '.');
    SDL_utf8strlcpy(name.text, file, MIN(dot ? (size_t)(dot - file) + 1 : SIZE_MAX, sizeof name));
    return name;
}

static void keep_if_nearer(const char *path, void *context)
{
    Search *search = context;
    const Name next = without_extension(path_base_name(path));
    if (names_hint(search->wanted.text, next.text).text[0]) {
        names_keep_nearer(&search->nearest, search->wanted.text, next.text);
    }
}

bool asset_read_or_hint(const char *name, Bytes *bytes, Error *error)
{
    if (asset_read(name, bytes, error)) {
        return true;
    }
    Search search = {.wanted = without_extension(path_base_name(name))};
    for (int i = 0; assets_folder(i); i++) {
        char path[2 * MAX_PATH_BYTES];
        SDL_snprintf(path, sizeof path, "%s/%s", assets_folder(i), name);
        folder_visit(path_beside(path, "").text, keep_if_nearer, &search);
    }
    const char *nearest = search.nearest.text;
    // If the exact name exists, the read failed for another reason, which the error already gives.
    if (nearest[0] && SDL_strcmp(search.wanted.text, nearest) != 0) {
        fail(error, "%s: not found%s", name, names_hint(search.wanted.text, nearest).text);
    }
    return false;
}
