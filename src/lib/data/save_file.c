#include "data/save_file.h"

#include "base/folder.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "data/json_node.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

// What this copy of the game knows of one save.
typedef struct {
    uint64_t name;    // The hash of its path.
    uint64_t stamp;   // Its file_stamp() at the start, or 0 if it was missing then.
    uint64_t content; // The hash of what was last read or written, or 0 before that.
    bool is_ours;     // This run has written it, or has resumed from it.
    bool has_trial;   // It is protected, and this run's own save is in NAME.json.trial.
} KnownSave;

static KnownSave *known;
static int known_count, known_capacity;
static bool is_protected;

// The pointer lasts until the next call.
static KnownSave *known_at(const char *path)
{
    const uint64_t name = hash_text(0, path);
    for (int i = 0; i < known_count; i++) {
        if (known[i].name == name) {
            return &known[i];
        }
    }
    APPEND(known, (KnownSave){name});
    return &known[known_count - 1];
}

static void note_stamp(const char *path, void *unused)
{
    (void)unused;
    if (strstr(path_base_name(path), ".json")) {
        known_at(path)->stamp = file_stamp(path);
    }
}

void save_folder_open(const char *folder)
{
    known_count = 0;
    is_protected = false;
    folder_visit(folder, note_stamp, NULL);
}

void save_folder_protect(void)
{
    is_protected = !IN_BROWSER; // There ship/web/saves.js does this, and tells the player.
}

// One file, as it is on the disk now.
typedef struct {
    enum { FILE_ABSENT, FILE_USABLE, FILE_DAMAGED } state;
    Bytes bytes; // They have no data if the file can't be read at all.
    Misfits misfits;
    bool has_comments;
    Error fault;
} FileOnDisk;

// Reads `found->bytes` into `data`, which is left half changed if they are damaged.
static void decode(FileOnDisk *found, const char *path, const SaveFormat *format, void *data)
{
    Bytes text = bytes_copy(found->bytes.data, found->bytes.size);
    cJSON *json = json_parse_file(&text, JSON_STATE, &found->fault);
    found->has_comments = json && json_has_comments(text);
    free(text.data);
    const JsonNode *root =
        JSON_ROOT(json, path, &found->fault, .is_file = true, .misfits = &found->misfits);
    if (!json || !json_check_document(json, format->name, format->version, &found->fault)) {
        json_fail(root, "%s", found->fault.text);
    }
    json_members(root, (JsonMembers){JSON_KEYS("format", "version", "data")}, NULL);
    if (!format->read) {
        json_fields(JSON_AT(root, "data"), format->fields, data);
    } else if (json_ok(root)) {
        format->read(JSON_AT(root, "data"), data);
    }
    found->state = json_ok(root) ? FILE_USABLE : FILE_DAMAGED;
    cJSON_Delete(json);
}

// Release its bytes with free().
static FileOnDisk inspect(const char *path, const SaveFormat *format, void *data)
{
    FileOnDisk found = {file_exists(path) ? FILE_DAMAGED : FILE_ABSENT};
    if (found.state != FILE_ABSENT &&
        file_read_up_to(path, MAX_STATE_BYTES, &found.bytes, &found.fault)) {
        decode(&found, path, format, data);
    }
    return found;
}

// Moves a damaged file out of the way, or copies a usable one, and says why.
static bool keep_copy(const char *path, const FileOnDisk *found, const char *reason)
{
    char copy[MAX_PATH_BYTES];
    Error error;
    const Bytes bytes = found->bytes;
    if (!file_name_copy(path, bytes, copy, &error) ||
        !(found->state == FILE_DAMAGED
              ? file_rename(path, copy, &error)
              : file_exists(copy) || file_write(copy, bytes.data, bytes.size, &error))) {
        log_warning("%s. It is left as it is (%s)", reason, error.text);
        return false;
    }
    log_warning_once("%s. It is kept as %s", reason, copy);
    return true;
}

static bool keep_because(const char *path, const FileOnDisk *found, const char *reason)
{
    char message[sizeof(Error)];
    SDL_snprintf(message, sizeof message, "%s: %s", path, reason);
    return keep_copy(path, found, message);
}

// Returns false if the file has something that the game can't use, and no copy could be made.
static bool keep_unusable(const char *path, const FileOnDisk *found)
{
    if (found->state == FILE_DAMAGED) {
        return keep_copy(path, found, found->fault.text);
    }
    misfits_warn(&found->misfits);
    return !found->misfits.count || keep_because(path, found, "the game can use only part of it");
}

// Keeps a copy if writing would lose data. A valid save that was there at the start needs none.
static bool keep_before_write(const char *path, const SaveFormat *format)
{
    void *scratch = memory_new(format->size);
    const FileOnDisk found = inspect(path, format, scratch);
    const KnownSave seen = *known_at(path);
    bool ok = true;
    if (found.state == FILE_DAMAGED || found.misfits.count) {
        ok = keep_unusable(path, &found);
    } else if (found.has_comments) {
        ok = keep_because(path, &found, "saving drops its comments");
    } else if (found.state == FILE_USABLE &&
               (seen.content ? seen.content != hash_bytes(found.bytes.data, found.bytes.size)
                             : seen.stamp != file_stamp(path))) {
        ok = keep_because(path, &found, "something else has saved it meanwhile");
    }
    free(found.bytes.data);
    free(scratch);
    return ok;
}

static bool read_at(const char *path, const SaveFormat *format, void *data)
{
    void *copy = memcpy(memory_new(format->size), data, format->size);
    const FileOnDisk found = inspect(path, format, copy);
    known_at(path)->content = hash_bytes(found.bytes.data, found.bytes.size);
    keep_unusable(path, &found);
    if (found.state == FILE_USABLE) {
        memcpy(data, copy, format->size);
    }
    free(found.bytes.data);
    free(copy);
    return found.state == FILE_USABLE;
}

// Release the text with cJSON_free(). It has no data if it would take over 2 GB.
static Bytes encode(const SaveFormat *format, const void *data)
{
    cJSON *json = json_new_document(format->name, format->version);
    cJSON *members = cJSON_AddObjectToObject(json, "data");
    if (format->write) {
        format->write(members, data);
    } else {
        json_add_fields(members, format->fields, data);
    }
    char *text = cJSON_Print(json);
    cJSON_Delete(json);
    return (Bytes){(uint8_t *)text, text ? strlen(text) : 0};
}

// Data that can't be read back, such as an enum out of range, must not replace a valid file.
static bool reads_back(Bytes text, const char *path, const SaveFormat *format, Error *error)
{
    const Where where = where_is("%s: not saved", path);
    if (!text.data) {
        return fail(error, "%s: it is too large", where.text);
    }
    void *scratch = memory_new(format->size);
    FileOnDisk again = {.bytes = text};
    decode(&again, where.text, format, scratch);
    free(scratch);
    *error = again.state == FILE_DAMAGED ? again.fault : again.misfits.messages[0];
    return again.state == FILE_USABLE && !again.misfits.count;
}

// Returns false.
static bool warn(const Error *error)
{
    log_warning("%s", error->text);
    return false;
}

static bool write_at(const char *path, const SaveFormat *format, const void *data)
{
    const Bytes text = encode(format, data);
    Error error;
    const bool ok = (reads_back(text, path, format, &error) || warn(&error)) &&
                    keep_before_write(path, format) &&
                    (file_write(path, text.data, text.size, &error) || warn(&error));
    if (ok) {
        known_at(path)->content = hash_bytes(text.data, text.size);
    }
    cJSON_free(text.data);
    return ok;
}

static bool make_path(Path *path, const char *folder, const SaveFormat *format)
{
    const char *slot = format->slot ? format->slot : "";
    if (SDL_snprintf(path->text, MAX_PATH_BYTES, "%s/%s%s%s.json", folder, slot, slot[0] ? "." : "",
                     format->name) >= MAX_PATH_BYTES - (int)strlen(".trial")) {
        log_warning("the path is too long: %s", folder); // Cut short, it would name another file.
        return false;
    }
    return true;
}

// The file that holds this run's save.
static Path path_in_use(Path path)
{
    if (known_at(path.text)->has_trial) {
        SDL_strlcat(path.text, ".trial", sizeof path.text);
    }
    return path;
}

static bool make_folder(const char *folder)
{
    Error error;
    return file_make_folder(folder, &error) || warn(&error);
}

void save_file_resume(const char *folder, const SaveFormat *format)
{
    Path path;
    if (make_path(&path, folder, format)) {
        known_at(path.text)->is_ours = true;
    }
}

bool save_file_read(const char *folder, const SaveFormat *format, void *data)
{
    Path path;
    if (!make_path(&path, folder, format)) {
        return false;
    }
    const FolderLock lock = folder_lock(folder);
    const bool ok = read_at(path_in_use(path).text, format, data);
    folder_unlock(lock);
    return ok;
}

bool save_file_write(const char *folder, const SaveFormat *format, const void *data)
{
    Path path;
    if (!make_path(&path, folder, format) || !make_folder(folder)) {
        return false;
    }
    const FolderLock lock = folder_lock(folder);
    KnownSave *save = known_at(path.text);
    if (is_protected && !save->is_ours && file_exists(path.text)) {
        save->has_trial = true;
        log_warning_once("%s stays as it is, since this play skipped the game's start. It is saved "
                         "as %s.trial",
                         path.text, path.text);
    }
    const bool ok = write_at(path_in_use(path).text, format, data);
    known_at(path.text)->is_ours |= ok;
    folder_unlock(lock);
    return ok && file_storage() != STORAGE_REFUSED; // The page has said why.
}

bool save_file_change(const char *folder, const SaveFormat *format, void *data, SaveChange *change,
                      const void *context)
{
    Path path;
    if (!make_path(&path, folder, format) || !make_folder(folder)) {
        return false;
    }
    path = path_in_use(path);
    const FolderLock lock = folder_lock(folder);
    read_at(path.text, format, data);
    change(data, context);
    const bool ok = write_at(path.text, format, data);
    folder_unlock(lock);
    return ok && file_storage() != STORAGE_REFUSED;
}

bool save_file_exists(const char *folder, const SaveFormat *format)
{
    Path path;
    return make_path(&path, folder, format) && file_exists(path_in_use(path).text);
}
