#include "image/image_search.h"

#include "base/asset_hint.h"
#include "base/assets.h"

#include <stdlib.h>
#include <string.h>

bool image_find(const char *name, const char *file, FileReader *read, Bytes *bytes, Path *found,
                Error *error)
{
    *bytes = (Bytes){0};
    bool ok = false;
    for (int up = 0; read && !ok && up < 2; up++) {
        *found = path_beside(up ? path_beside(file, "../file").text : file, name);
        ok = read(found->text, bytes, error);
    }
    if (!ok) {
        *found = path_beside("", name);
        if (strncmp(found->text, "assets/", strlen("assets/")) == 0) {
            *found = path_beside("", found->text + strlen("assets/"));
        }
        ok = asset_read_or_hint(found->text, bytes, error);
    }
    if (!ok && path_base_name(name) == name) {
        Error ignored; // The name as it was written makes the better message.
        *found = path_beside("images/", name);
        ok = asset_read_or_hint(found->text, bytes, &ignored);
    }
    return ok;
}

bool image_search(const char *name, const char *file, FileReader *read, Image *image, Path *found,
                  Error *error)
{
    Bytes bytes;
    bool ok = image_find(name, file, read, &bytes, found, error);
    if (ok && !image_decode(bytes, image, error)) {
        fail(error, "%s: %s", found->text, error->text);
        ok = asset_report(found->text, error);
    }
    free(bytes.data);
    return ok || (file && fail(error, "%s: %s", file, error->text));
}
