#include "data/save_file.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "data/json.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_KEPT_PATH = MAX_PATH_BYTES + 32, MAX_SEEN_FILES = 256 };

static bool read_data(const cJSON *json, const SaveFormat *format, void *data, const char *where,
                      Error *error)
{
    const cJSON *object = cJSON_GetObjectItem(json, "data");
    return format->read ? format->read(object, data, where, error)
                        : json_read_fields(object, format->fields, data, where, error);
}

static bool read_into(const char *path, const SaveFormat *format, void *data, Error *error)
{
    Bytes bytes;
    if (!file_read(path, &bytes, error)) {
        return false;
    }
    char where[MAX_PATH_BYTES + 8];
    SDL_snprintf(where, sizeof where, "%s: data", path);
    cJSON *json = text_to_utf8(&bytes, error)
                      ? json_parse((const char *)bytes.data, bytes.size, 1, error)
                      : NULL;
    const bool ok = json && json_check_document(json, format->name, format->version, error)
                        ? read_data(json, format, data, where, error)
                        : fail(error, "%s: %s", path, error->text);
    cJSON_Delete(json);
    free(bytes.data);
    return ok;
}

static bool name_to_keep(char kept[MAX_KEPT_PATH], const char *path, Error *error)
{
    for (int number = 1; number < 10000; number++) {
        SDL_snprintf(kept, MAX_KEPT_PATH, "%s.kept-%d", path, number);
        if (!file_exists(kept)) {
            return true;
        }
    }
    return fail(error, "%s: too many such files are kept already", path);
}

static bool set_aside(const char *path, const Error *cause)
{
    char kept[MAX_KEPT_PATH];
    Error error;
    if (!name_to_keep(kept, path, &error) || !file_rename(path, kept, &error)) {
        log_warning("%s. It is left as it is (%s)", cause->text, error.text);
        return false;
    }
    log_warning("%s. It is kept as %s", cause->text, kept);
    return true;
}

// Reads the file into `data` if it is sound, and otherwise moves it out of the way.
typedef enum { FILE_ABSENT, FILE_SOUND, FILE_IN_THE_WAY } Found;
static Found inspect(const char *path, const SaveFormat *format, void *data)
{
    Error error;
    if (!file_exists(path)) {
        return FILE_ABSENT;
    }
    if (read_into(path, format, data, &error)) {
        return FILE_SOUND;
    }
    return set_aside(path, &error) ? FILE_ABSENT : FILE_IN_THE_WAY;
}

// 0 if there is no such file.
static uint64_t hash_file(const char *path)
{
    Bytes bytes = {0};
    Error error;
    const uint64_t hash = file_read(path, &bytes, &error) ? hash_text(0, (char *)bytes.data) : 0;
    free(bytes.data);
    return hash;
}

// The file's hash when this copy of the game last read or wrote it, or else first asked about it.
static uint64_t *last_seen(const char *path)
{
    static uint64_t names[MAX_SEEN_FILES], hashes[MAX_SEEN_FILES];
    const uint64_t name = hash_text(0, path);
    int i = 0;
    while (i < MAX_SEEN_FILES - 1 && names[i] && names[i] != name) {
        i++;
    }
    if (names[i] != name) {
        names[i] = name;
        hashes[i] = hash_file(path);
    }
    return &hashes[i];
}

// Copies a file that is about to be replaced, if it has changed since it was last seen.
static bool keep_unseen(const char *path, Error *error)
{
    if (!file_exists(path) || *last_seen(path) == hash_file(path)) {
        return true;
    }
    char kept[MAX_KEPT_PATH];
    Bytes bytes = {0};
    const bool ok = name_to_keep(kept, path, error) && file_read(path, &bytes, error) &&
                    file_write(kept, bytes.data, bytes.size, error);
    free(bytes.data);
    if (ok) {
        log_warning("%s: something else has saved it meanwhile. That is kept as %s", path, kept);
    }
    return ok;
}

static bool make_path(char path[MAX_PATH_BYTES], const char *folder, const SaveFormat *format)
{
    const char *slot = format->slot ? format->slot : "";
    if (SDL_snprintf(path, MAX_PATH_BYTES, "%s/%s%s%s.json", folder, slot, slot[0] ? "." : "",
                     format->name) >= MAX_PATH_BYTES) {
        log_warning("the path is too long: %s", folder); // Cut short, it would name another file.
        return false;
    }
    return true;
}

bool save_file_read(const char *folder, const SaveFormat *format, void *data)
{
    char path[MAX_PATH_BYTES];
    if (!make_path(path, folder, format)) {
        return false;
    }
    *last_seen(path) = hash_file(path);
    void *copy = memcpy(memory_new(format->size), data, format->size);
    const bool ok = inspect(path, format, copy) == FILE_SOUND;
    if (ok) {
        memcpy(data, copy, format->size);
    }
    free(copy);
    return ok;
}

bool save_file_write(const char *folder, const SaveFormat *format, const void *data)
{
    char path[MAX_PATH_BYTES];
    if (!make_path(path, folder, format)) {
        return false;
    }
    // The file may have changed since it was read: a newer build may share the folder.
    void *scratch = memory_new(format->size);
    if (inspect(path, format, scratch) == FILE_IN_THE_WAY) {
        free(scratch);
        return false;
    }
    cJSON *json = json_new_document(format->name, format->version);
    cJSON *members = cJSON_AddObjectToObject(json, "data");
    if (format->write) {
        format->write(members, data);
    } else {
        json_add_fields(members, format->fields, data);
    }
    char *text = cJSON_Print(json);
    Error error;
    // What couldn't be read back, such as an enum out of range, must not replace a sound file.
    cJSON *again = json_parse(text, strlen(text), 1, &error);
    const bool ok = ((again && read_data(again, format, scratch, "data", &error)) ||
                     fail(&error, "%s: not saved: %s", path, error.text)) &&
                    file_make_folder(folder, &error) && keep_unseen(path, &error) &&
                    file_write(path, text, strlen(text), &error);
    if (ok) {
        *last_seen(path) = hash_text(0, text);
    } else {
        log_warning("%s", error.text);
    }
    cJSON_Delete(again);
    cJSON_free(text);
    cJSON_Delete(json);
    free(scratch);
    return ok && file_storage() != STORAGE_REFUSED; // The page has said why.
}

bool save_file_exists(const char *folder, const SaveFormat *format)
{
    char path[MAX_PATH_BYTES];
    if (!make_path(path, folder, format)) {
        return false;
    }
    last_seen(path); // So that a save which appears later counts as another window's.
    return file_exists(path);
}
