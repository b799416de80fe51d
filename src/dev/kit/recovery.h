// Hidden files beside an asset, which ./jam ship leaves out, so that no edit to it is ever lost.
// .NAME.unsaved follows an editor's draft, and .NAME.kept-1 holds what nothing else has a place
// for.
#pragma once

#include "base/file.h"

typedef struct {
    uint64_t stamp; // Of .NAME.unsaved as this program last left it, or 0.
} Recovery;

// `saved` is the asset as it is on the disk. Returns true, with a draft to free(), if an earlier
// run left unsaved edits to this version of it. Edits to another version are set aside.
bool recovery_open(Recovery *recovery, const char *name, Bytes saved, Bytes *draft);

// Writes the draft, having set aside any that another window has left there.
void recovery_store(Recovery *recovery, const char *name, Bytes saved, Bytes draft);

// Removes the file, if it is still this program's.
void recovery_clear(Recovery *recovery, const char *name);

// Writes `bytes` to .NAME.kept-1 or the next free number, and says so. `what` is a plural noun.
bool recovery_set_aside(const char *name, Bytes bytes, const char *what, Error *error);
