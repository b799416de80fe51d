#include "base/folder.h"

#include "base/path.h"

#include <stdio.h>
#include <string.h>

// A path that doesn't fit is left out, since its start might be the path of something else.
static void visit_entry(const char *folder, const char *name, FolderVisitor *visit, void *context)
{
    Path path;
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
        snprintf(path.text, sizeof path.text, "%s/%s", folder, name) < MAX_PATH_BYTES) {
        visit(path.text, context);
    }
}

#ifdef _WIN32
#include "base/wide.h"

bool folder_visit(const char *folder, FolderVisitor *visit, void *context)
{
    Path pattern;
    if (!folder[0] ||
        snprintf(pattern.text, sizeof pattern.text, "%s/*", folder) >= MAX_PATH_BYTES) {
        return false;
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from_utf8(pattern.text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    do {
        char name[3 * MAX_PATH]; // A unit of UTF-16 takes at most three bytes.
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL);
        visit_entry(folder, name, visit, context);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool folder_entry_remove(const char *path)
{
    const Wide wide = wide_from_utf8(path);
    return DeleteFileW(wide.text) || RemoveDirectoryW(wide.text);
}

// Windows can't lock a folder, so one mutex stands for them all.
FolderLock folder_lock(const char *folder)
{
    (void)folder;
    HANDLE mutex = CreateMutexW(NULL, FALSE, L"Local\\folder_lock");
    WaitForSingleObject(mutex, INFINITE);
    return (FolderLock){(intptr_t)mutex};
}

void folder_unlock(FolderLock lock)
{
    ReleaseMutex((HANDLE)lock.handle);
    CloseHandle((HANDLE)lock.handle);
}
#else
#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

bool folder_visit(const char *folder, FolderVisitor *visit, void *context)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        visit_entry(folder, entry->d_name, visit, context);
    }
    closedir(entries);
    return true;
}

bool folder_entry_remove(const char *path)
{
    return remove(path) == 0;
}

// A page has its own copy of the files, which nothing else changes while the game runs a frame.
FolderLock folder_lock(const char *folder)
{
    const int descriptor = IN_BROWSER ? -1 : open(folder, O_RDONLY);
    if (descriptor >= 0) {
        flock(descriptor, LOCK_EX);
    }
    return (FolderLock){descriptor};
}

void folder_unlock(FolderLock lock)
{
    if (!IN_BROWSER && lock.handle >= 0) {
        flock((int)lock.handle, LOCK_UN); // Closing isn't enough if a child has the descriptor too.
        close((int)lock.handle);
    }
}
#endif
