#include "kit/live_assets.h"

#include "base/assets.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "data/json.h"
#include "kit/recovery.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Path name;
    Bytes bytes;         // What the game gets. It has no data while the file is missing.
    Bytes fallback;      // While a new version is untested, the last good one.
    uint64_t stamp;      // The file's stamp when it was last read from the disk.
    uint64_t polled;     // Its stamp at the last poll.
    uint64_t read_order; // Higher for a later asset_read(). 0 until this version has had one.
    bool is_draft;
    Recovery recovery;
    Error fault; // Empty unless it is refused, or about to be.
} LiveAsset;

static LiveAsset *files;
static int files_count, files_capacity;
static uint32_t version;
static uint64_t reads;

// Dialogue is every .yarn file in this folder, so a file that comes or goes is a change too.
#define LISTED_FOLDER "dialogue"
static uint64_t listing, polled_listing; // As an asset's two stamps. They are 0 until a poll.

static bool are_equal(Bytes a, Bytes b)
{
    return a.data && b.data && a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static uint64_t stamp_of(const char *name)
{
    AssetPath path;
    Error ignored;
    return asset_find(name, &path, &ignored) ? file_stamp(path.text) : 0;
}

static bool read_disk(const char *name, Bytes *bytes, Error *error)
{
    AssetPath path;
    *bytes = (Bytes){0};
    return asset_find(name, &path, error) && file_read(path.text, bytes, error);
}

// The pointer lasts until the next call.
static LiveAsset *find(const char *name)
{
    for (int i = 0; i < files_count; i++) {
        if (strcmp(files[i].name.text, name) == 0) {
            return &files[i];
        }
    }
    LiveAsset file = {.stamp = stamp_of(name)};
    SDL_strlcpy(file.name.text, name, sizeof file.name.text);
    file.polled = file.stamp;
    Error ignored;
    Bytes draft;
    if (read_disk(name, &file.bytes, &ignored) &&
        recovery_open(&file.recovery, name, file.bytes, &draft)) {
        free(file.bytes.data);
        file.bytes = draft;
        file.is_draft = true;
    }
    APPEND(files, file);
    return &files[files_count - 1];
}

static bool serve(const char *name, Bytes *bytes, Error *error)
{
    LiveAsset *file = find(name);
    if (!file->bytes.data) {
        return read_disk(name, bytes, error); // It fails, and says why.
    }
    file->read_order = ++reads;
    *bytes = bytes_copy(file->bytes.data, file->bytes.size);
    return true;
}

// The cause may be in a file that the broken one refers to, such as a map's tileset. So this
// refuses the last untested file that was read since that one began to load.
static void report(const char *name, const Error *error)
{
    uint64_t since = name[0] ? find(name)->read_order : 0;
    LiveAsset *cause = NULL;
    for (LiveAsset *file = files; since && file < files + files_count; file++) {
        if (file->fallback.data && file->read_order >= since) {
            since = file->read_order;
            cause = file;
        }
    }
    if (cause && !cause->fault.text[0]) {
        cause->fault = *error;
    }
}

void live_assets_open(void)
{
    assets_intercept(serve, report);
}

static void give_up_draft(LiveAsset *file)
{
    Error error;
    if (file->is_draft &&
        !recovery_set_aside(file->name.text, file->bytes, "unsaved edits", &error)) {
        log_error("%s", error.text);
    } else {
        recovery_clear(&file->recovery, file->name.text);
    }
    file->is_draft = false;
}

void live_assets_close(void)
{
    assets_intercept(NULL, NULL);
    for (; files_count > 0; files_count--) {
        free(files[files_count - 1].bytes.data);
        free(files[files_count - 1].fallback.data);
    }
}

static void add_to_listing(const char *path, void *sum)
{
    if (path_has_extension(path, ".yarn") && path_base_name(path)[0] != '.') {
        *(uint64_t *)sum += hash_text(0, path);
    }
}

static bool poll_listing(void)
{
    uint64_t sum = 1;
    for (int i = 0; assets_folder(i); i++) {
        AssetPath folder;
        SDL_snprintf(folder.text, sizeof folder.text, "%s/" LISTED_FOLDER, assets_folder(i));
        folder_visit(folder.text, add_to_listing, &sum);
    }
    listing = listing ? listing : sum;
    const bool changed = sum != listing && sum == polled_listing;
    polled_listing = sum;
    return changed;
}

bool live_assets_poll(void)
{
    bool saved = poll_listing();
    for (int i = 0; i < files_count; i++) {
        const uint64_t stamp = stamp_of(files[i].name.text);
        saved |= stamp && stamp != files[i].stamp && stamp == files[i].polled;
        files[i].polled = stamp;
    }
    return saved;
}

static bool is_sound(const char *name)
{
    return path_has_extension(name, ".wav") || path_has_extension(name, ".ogg") ||
           path_has_extension(name, ".mp3");
}

// The game may not need a file for minutes, so what can be checked without it is checked at once.
static bool passes_quick_check(const LiveAsset *file, SoundCheck *check_sound, Error *error)
{
    const char *name = file->name.text;
    if (is_sound(name)) {
        return check_sound(name, error);
    }
    bool ok = file->bytes.size > 0 || fail(error, "it is empty");
    if (ok && path_has_extension(name, ".json") && file->bytes.size < MAX_JSON_VALUES) {
        Bytes text = bytes_copy(file->bytes.data, file->bytes.size);
        cJSON *json = json_parse_file(&text, JSON_CONTENT, error);
        ok = json != NULL;
        cJSON_Delete(json);
        free(text.data);
    }
    return ok || fail(error, "%s: %s", name, error->text);
}

static void restore_fallback(LiveAsset *file)
{
    free(file->bytes.data);
    file->bytes = file->fallback;
    file->fallback = (Bytes){0};
    log_error("%s; the last good version stays", file->fault.text);
}

static bool take_new_version(LiveAsset *file, SoundCheck *check_sound)
{
    Bytes bytes;
    Error error;
    file->stamp = file->polled;
    file->fault.text[0] = '\0';
    if (!read_disk(file->name.text, &bytes, &error) || are_equal(bytes, file->bytes)) {
        free(bytes.data);
        return false;
    }
    give_up_draft(file);
    if (file->fallback.data) { // Keep the older one: the game never read this version.
        free(file->bytes.data);
    } else {
        file->fallback = file->bytes;
    }
    file->bytes = bytes;
    file->read_order = 0;
    if (!passes_quick_check(file, check_sound, &error)) {
        file->fault = error;
        restore_fallback(file);
        return false;
    }
    return true;
}

const char *live_assets_accept(SoundCheck *check_sound, bool *has_sound)
{
    static Path name;
    name = (Path){LISTED_FOLDER};
    bool any = listing != polled_listing;
    listing = polled_listing;
    for (LiveAsset *file = files; file < files + files_count; file++) {
        const bool is_new = file->polled != file->stamp;
        if (file->polled && (is_new || file->fault.text[0]) &&
            take_new_version(file, check_sound)) {
            name = is_new || !any ? file->name : name;
            *has_sound |= is_sound(file->name.text);
            any = true;
            version++;
        }
    }
    return any ? name.text : NULL;
}

bool live_assets_settle(void)
{
    bool refused = false;
    for (LiveAsset *file = files; file < files + files_count; file++) {
        if (file->fallback.data && file->fault.text[0]) {
            restore_fallback(file);
            refused = true;
            version++;
        } else if (file->read_order) {
            free(file->fallback.data);
            file->fallback = (Bytes){0};
        }
    }
    return refused;
}

const char *live_assets_error(void)
{
    for (int i = 0; i < files_count; i++) {
        if (files[i].fault.text[0]) {
            return files[i].fault.text;
        }
    }
    return NULL;
}

uint32_t live_assets_version(void)
{
    return version;
}

void live_assets_set_draft(const char *name, const char *text)
{
    LiveAsset *file = find(name);
    free(file->bytes.data);
    file->bytes = bytes_copy(text, strlen(text));
    Bytes disk;
    Error ignored;
    read_disk(name, &disk, &ignored);
    file->is_draft = !are_equal(disk, file->bytes);
    if (file->is_draft) {
        recovery_store(&file->recovery, name, disk, file->bytes);
    } else {
        recovery_clear(&file->recovery, name);
    }
    free(disk.data);
}

bool live_assets_has_draft(const char *name)
{
    return find(name)->is_draft;
}

bool live_assets_save_draft(const char *name, Error *error)
{
    LiveAsset *file = find(name);
    AssetPath path;
    if (file->fault.text[0] || stamp_of(name) != file->stamp) {
        return fail(error, "%s: the file has changes that the game hasn't taken", name);
    }
    if (!asset_find(name, &path, error) ||
        !file_write(path.text, file->bytes.data, file->bytes.size, error)) {
        return false;
    }
    file->is_draft = false;
    recovery_clear(&file->recovery, name);
    file->stamp = file->polled = stamp_of(name);
    return true;
}
