// Stands between asset_read() and the disk, and keeps the last good version of each asset. A saved
// file is on trial until the game has read it. If that logs a failure with its name, it is refused,
// and the version before comes back.
#pragma once

#include "base/file.h"

void keeper_open(void);
void keeper_close(void);

// Whether a file that the game has asked for was saved, and has stayed so since the last call.
bool keeper_poll(void);

// Puts the saved files on trial, with those that were refused, since they may need each other.
// Returns the name of one of them, or NULL if none has anything new that is worth trying.
typedef bool SoundCheck(const char *name, Error *error);
const char *keeper_admit(SoundCheck *check_sound, bool *has_sound);

// Ends the trial of those that have been read. Returns true if any is refused: then whatever was
// made from it must be made again.
bool keeper_settle(void);

// Why a file is refused, or NULL if none is.
const char *keeper_fault(void);

// Counts up whenever asset_read() would give something new.
uint32_t keeper_version(void);

// For editors. The game reads a draft in place of the file until it is saved, in later runs too,
// however this one ends. If the file changes meanwhile, the draft is set aside.
void keeper_set_draft(const char *name, const char *text);
bool keeper_has_draft(const char *name);
bool keeper_save_draft(const char *name, Error *error);
