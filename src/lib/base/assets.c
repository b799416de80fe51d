#include "base/assets.h"

#include <SDL.h>
#include <stdio.h>

static char folders[4][MAX_PATH_BYTES];
static int folder_count = 1; // The first is the program's own.
static FileReader *interceptor;
static AssetReporter *reporter;

void assets_add_folder(const char *folder)
{
    if (!folder[0]) {
        return;
    }
    for (int i = 1; i < folder_count; i++) {
        if (SDL_strcmp(folders[i], folder) == 0) {
            return;
        }
    }
    if (folder_count == COUNT(folders)) {
        log_warning("%s: too many asset folders; this one is left out", folder);
        return;
    }
    snprintf(folders[folder_count++], MAX_PATH_BYTES, "%s", folder);
}

void assets_use_only(const char *folder)
{
    snprintf(folders[0], MAX_PATH_BYTES, "%s", folder);
    folder_count = 1;
    file_restrict_reads(folder);
}

const char *assets_folder(int index)
{
    if (!folders[0][0]) {
        char *program_folder = SDL_GetBasePath(); // Ends in a separator.
        snprintf(folders[0], MAX_PATH_BYTES, "%sassets", program_folder ? program_folder : "");
        SDL_free(program_folder);
    }
    return index < folder_count ? folders[index] : NULL;
}

bool asset_find(const char *name, AssetPath *path, Error *error)
{
    fail(error, "%s: not found. Tried", name);
    for (int i = 0; assets_folder(i); i++) {
        SDL_snprintf(path->text, sizeof path->text, "%s/%s", folders[i], name);
        for (char *at = path->text + SDL_strlen(folders[i]); *at; at++) {
            *at = (char)(*at == '\\' ? '/' : *at);
        }
        if (file_exists(path->text)) {
            return true;
        }
        fail(error, "%s%s %s", error->text, i ? " and" : "", path->text);
    }
    return false;
}

bool asset_read(const char *name, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    if (interceptor) {
        return interceptor(name, bytes, error);
    }
    AssetPath path;
    return asset_find(name, &path, error) && file_read(path.text, bytes, error);
}

bool asset_report(const char *name, const Error *error)
{
    if (reporter) {
        reporter(name, error);
    }
    return false;
}

void asset_warn(const char *name, const Error *error)
{
    asset_report(name, error);
    log_warning_once("%s", error->text);
}

void assets_intercept(FileReader *read, AssetReporter *report)
{
    reporter = report;
    interceptor = read;
}

bool assets_are_intercepted(void)
{
    return interceptor != NULL;
}
