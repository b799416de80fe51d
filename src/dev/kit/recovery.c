#include "kit/recovery.h"

#include "base/assets.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "kit/session.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

// It is empty if the asset is missing.
static Path hidden_path(const char *name, const char *suffix)
{
    AssetPath asset;
    Error ignored;
    Path hidden = {0};
    if (asset_find(name, &asset, &ignored)) {
        const char *base_name = path_base_name(asset.text);
        SDL_snprintf(hidden.text, sizeof hidden.text, "%.*s.%s%s", (int)(base_name - asset.text),
                     asset.text, base_name, suffix);
    }
    return hidden;
}

// A recovery file is this line and then the draft, so it is still valid as JSON.
static Name first_line(Bytes saved)
{
    Name line;
    SDL_snprintf(line.text, sizeof line.text, "// Unsaved edits to version %016llx\n",
                 (unsigned long long)hash_bytes(saved.data, saved.size));
    return line;
}

bool recovery_set_aside(const char *name, Bytes bytes, const char *what, Error *error)
{
    const Path hidden = hidden_path(name, "");
    char copy[MAX_PATH_BYTES];
    if (!hidden.text[0]) {
        return fail(error, "%s: its %s can't be kept, since it is missing", name, what);
    }
    if (!file_name_copy(hidden.text, bytes, copy, error) ||
        !file_write(copy, bytes.data, bytes.size, error)) {
        return false;
    }
    log_warning("%s: its %s go to %s", name, what, copy);
    return true;
}

// Backs up the file at `path` if another run wrote it. Returns whether it may now be replaced.
static bool back_up_other_run(const Recovery *recovery, const char *name, const char *path,
                              Error *error)
{
    const uint64_t stamp = file_stamp(path);
    if (!stamp || stamp == recovery->stamp) {
        return true;
    }
    Bytes bytes;
    const bool ok = file_read(path, &bytes, error) &&
                    recovery_set_aside(name, bytes, "unsaved edits from another run", error);
    free(bytes.data);
    return ok;
}

bool recovery_open(Recovery *recovery, const char *name, Bytes saved, Bytes *draft)
{
    *recovery = (Recovery){0};
    const Path path = hidden_path(name, ".unsaved");
    Error error;
    if (!file_exists(path.text) || !file_read(path.text, draft, &error)) {
        return false;
    }
    const Name line = first_line(saved);
    const size_t length = strlen(line.text);
    if (strncmp((const char *)draft->data, line.text, length) != 0) {
        free(draft->data);
        if (back_up_other_run(recovery, name, path.text, &error)) {
            folder_entry_remove(path.text);
        }
        return false;
    }
    draft->size -= length;
    memmove(draft->data, draft->data + length, draft->size + 1);
    recovery->stamp = file_stamp(path.text);
    dev_notice("%s: playing with your unsaved edits, from %s", name, path_base_name(path.text));
    return true;
}

void recovery_store(Recovery *recovery, const char *name, Bytes saved, Bytes draft)
{
    const Path path = hidden_path(name, ".unsaved");
    const Name line = first_line(saved);
    const size_t length = strlen(line.text);
    char *text = memcpy(memory_new(length + draft.size), line.text, length);
    memcpy(text + length, draft.data, draft.size);
    Error error;
    if (back_up_other_run(recovery, name, path.text, &error) &&
        file_write(path.text, text, length + draft.size, &error)) {
        recovery->stamp = file_stamp(path.text);
    } else {
        dev_notice("a crash would lose the edits to %s: %s", name, error.text);
    }
    free(text);
}

void recovery_clear(Recovery *recovery, const char *name)
{
    const Path path = hidden_path(name, ".unsaved");
    if (recovery->stamp && recovery->stamp == file_stamp(path.text)) {
        folder_entry_remove(path.text);
    }
    recovery->stamp = 0;
}
