// Lists, removes and locks the entries of a folder, by UTF-8 paths on every platform.
#pragma once

#include "base/common.h"

// Calls `visit` with the path of each entry, hidden ones too, in no particular order. It may remove
// the entry that it is given. Returns false if there is no such folder.
typedef void FolderVisitor(const char *path, void *context);
bool folder_visit(const char *folder, FolderVisitor *visit, void *context);

// Removes a file, or a folder that is empty.
bool folder_entry_remove(const char *path);

// Waits until no other process has locked the folder, and locks it. The lock ends with the process,
// however that ends. If the folder is missing or can't be locked, it returns without a lock. Don't
// nest these.
typedef struct {
    intptr_t handle;
} FolderLock;
FolderLock folder_lock(const char *folder);
void folder_unlock(FolderLock lock);
