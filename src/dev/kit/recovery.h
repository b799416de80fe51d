// Hidden files beside an asset, so that no edit to it is ever lost. ./jam ship leaves them out.
// .NAME.unsaved holds an editor's unsaved changes, and .NAME.kept-1 is a backup of anything that
// would otherwise be overwritten.
#pragma once

#include "base/file.h"

typedef struct {
    uint64_t stamp; // The file_stamp() of .NAME.unsaved when this program last wrote it, or 0.
} Recovery;

// `saved` is the asset as it is on the disk. Returns true, with a draft to free(), if an earlier
// run left unsaved edits to this version of it. Edits to another version are set aside.
bool recovery_open(Recovery *recovery, const char *name, Bytes saved, Bytes *draft);

// Writes the draft. A draft that another window has left there is first set aside.
void recovery_store(Recovery *recovery, const char *name, Bytes saved, Bytes draft);

// Removes the file, if it is still this program's.
void recovery_clear(Recovery *recovery, const char *name);

// Writes `bytes` to .NAME.kept-1 or the next free number, and says so. `what` is a plural noun.
bool recovery_set_aside(const char *name, Bytes bytes, const char *what, Error *error);
