#include "kit/keeper.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "data/json.h"
#include "kit/folder.h"
#include "kit/recovery.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Path name;
    Bytes bytes;     // What the game gets. It has no data while the file is missing.
    Bytes fallback;  // On trial, the version before.
    uint64_t stamp;  // Of the file, when it was last read,
    uint64_t polled; // and at the last poll.
    bool was_read;   // In this trial.
    bool is_draft;
    Recovery recovery;
    Error fault; // Empty unless it is refused, or about to be.
} Kept;

static Kept *files;
static int files_count, files_capacity;
static uint32_t version;
static char last_cause[200]; // The start of what fail() was last given.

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
static Kept *find(const char *name)
{
    for (int i = 0; i < files_count; i++) {
        if (strcmp(files[i].name.text, name) == 0) {
            return &files[i];
        }
    }
    Kept file = {.stamp = stamp_of(name)};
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
    Kept *file = find(name);
    if (!file->bytes.data) {
        return read_disk(name, bytes, error); // For the reason.
    }
    file->was_read = true;
    *bytes = bytes_copy(file->bytes.data, file->bytes.size);
    return true;
}

// A message with no fail() in it is only a warning. One that has several files, such as
// "levels/cave.json: images/tiles.png: cut short", is the fault of the last.
static void hear(const char *text, bool is_logged)
{
    if (!is_logged) {
        SDL_strlcpy(last_cause, text, sizeof last_cause);
        return;
    }
    Kept *blamed = NULL;
    const char *latest = NULL;
    for (int i = 0; i < files_count && last_cause[0] && strstr(text, last_cause); i++) {
        const char *at = strstr(text, files[i].name.text);
        if (at && (!latest || at > latest)) {
            latest = at;
            blamed = &files[i];
        }
    }
    if (blamed && blamed->fallback.data && !blamed->fault.text[0]) {
        SDL_strlcpy(blamed->fault.text, text, sizeof blamed->fault.text);
    }
}

void keeper_open(void)
{
    assets_intercept(serve);
    log_listen(hear);
}

static void give_up_draft(Kept *file)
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

void keeper_close(void)
{
    assets_intercept(NULL);
    log_listen(NULL);
    for (; files_count > 0; files_count--) {
        free(files[files_count - 1].bytes.data);
        free(files[files_count - 1].fallback.data);
    }
}

bool keeper_poll(void)
{
    bool saved = false;
    for (int i = 0; i < files_count; i++) {
        const uint64_t stamp = stamp_of(files[i].name.text);
        saved |= stamp && stamp != files[i].stamp && stamp == files[i].polled;
        files[i].polled = stamp;
    }
    return saved;
}

static bool is_sound(const char *name)
{
    return has_extension(name, ".wav") || has_extension(name, ".ogg");
}

// The game may not need a file for minutes, so what can be checked without it is checked at once.
static bool looks_whole(const Kept *file, SoundCheck *check_sound, Error *error)
{
    const char *name = file->name.text;
    if (is_sound(name)) {
        return check_sound(name, error);
    }
    bool ok = file->bytes.size > 0 || fail(error, "it is empty");
    if (ok && has_extension(name, ".json") && file->bytes.size < MAX_JSON_VALUES) {
        Bytes text = bytes_copy(file->bytes.data, file->bytes.size);
        cJSON *json = json_parse_file(&text, error);
        ok = json != NULL;
        cJSON_Delete(json);
        free(text.data);
    }
    return ok || fail(error, "%s: %s", name, error->text);
}

static void go_back(Kept *file)
{
    free(file->bytes.data);
    file->bytes = file->fallback;
    file->fallback = (Bytes){0};
    log_error("%s; the last good version stays", file->fault.text);
}

static bool admit(Kept *file, SoundCheck *check_sound)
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
    if (file->fallback.data) { // The game never read the version between.
        free(file->bytes.data);
    } else {
        file->fallback = file->bytes;
    }
    file->bytes = bytes;
    file->was_read = false;
    if (!looks_whole(file, check_sound, &error)) {
        file->fault = error;
        go_back(file);
        return false;
    }
    return true;
}

const char *keeper_admit(SoundCheck *check_sound, bool *has_sound)
{
    static Path name;
    bool any = false;
    for (Kept *file = files; file < files + files_count; file++) {
        const bool is_new = file->polled != file->stamp;
        if (file->polled && (is_new || file->fault.text[0]) && admit(file, check_sound)) {
            name = is_new || !any ? file->name : name;
            *has_sound |= is_sound(file->name.text);
            any = true;
            version++;
        }
    }
    return any ? name.text : NULL;
}

bool keeper_settle(void)
{
    bool refused = false;
    for (Kept *file = files; file < files + files_count; file++) {
        if (file->fallback.data && file->fault.text[0]) {
            go_back(file);
            refused = true;
            version++;
        } else if (file->was_read) {
            free(file->fallback.data);
            file->fallback = (Bytes){0};
        }
    }
    return refused;
}

const char *keeper_fault(void)
{
    for (int i = 0; i < files_count; i++) {
        if (files[i].fault.text[0]) {
            return files[i].fault.text;
        }
    }
    return NULL;
}

uint32_t keeper_version(void)
{
    return version;
}

void keeper_set_draft(const char *name, const char *text)
{
    Kept *file = find(name);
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

bool keeper_has_draft(const char *name)
{
    return find(name)->is_draft;
}

bool keeper_save_draft(const char *name, Error *error)
{
    Kept *file = find(name);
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
