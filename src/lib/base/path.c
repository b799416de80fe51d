#include "base/path.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

const char *path_base_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    return name;
}

Path path_beside(const char *file, const char *name)
{
    const bool absolute = name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':');
    char joined[MAX_PATH_BYTES];
    snprintf(joined, sizeof joined, "%.*s%s", absolute ? 0 : (int)(path_base_name(file) - file),
             file, name);

    Path path = {0};
    size_t length = strspn(joined, "/\\");
    size_t fixed = length; // ".." can't remove the root, or another "..".
    memset(path.text, '/', length);
    for (const char *part = joined + length; *part;) {
        const size_t letters = strcspn(part, "/\\");
        const bool is_dots = letters <= 2 && strspn(part, ".") == letters;
        if (is_dots && letters == 2 && length > fixed) {
            do {
                path.text[--length] = '\0';
            } while (length > fixed && path.text[length - 1] != '/');
        } else if (!is_dots || letters == 2) {
            memcpy(path.text + length, part, letters);
            length += letters;
            if (part[letters]) {
                path.text[length++] = '/';
            }
            fixed = is_dots ? length : fixed;
        }
        part += letters + (part[letters] != '\0');
    }
    return path;
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && SDL_strcasecmp(dot, extension) == 0;
}
