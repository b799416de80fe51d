// Serves asset_read() in a development build, and keeps the last good version of each asset. A
// newly saved version is untested until the game has read it. If its loader calls asset_report(),
// it is refused, and the last good version comes back.
#pragma once

#include "base/file.h"

typedef bool SoundCheck(const char *name, Error *error);

void live_assets_open(void);
void live_assets_close(void);

// Whether a file that the game has asked for was saved, or a file of dialogue has come or gone, and
// has not changed again since the last call.
bool live_assets_poll(void);

// Takes the saved files as untested versions. It retries the refused ones too, since they may
// depend on each other. Returns the name of one of them, or NULL if none has anything new that is
// worth trying.
const char *live_assets_accept(SoundCheck *check_sound, bool *has_sound);

// Keeps or refuses each untested version that the game has read. Returns true if any is refused:
// then whatever was made from it must be made again.
bool live_assets_settle(void);

// Why a file is refused, or NULL if none is.
const char *live_assets_error(void);

// Counts up whenever asset_read() would give something new.
uint32_t live_assets_version(void);

// For editors. The game reads a draft in place of the file until it is saved, in later runs too,
// however this one ends. If the file changes meanwhile, the draft is set aside.
void live_assets_set_draft(const char *name, const char *text);
bool live_assets_has_draft(const char *name);
bool live_assets_save_draft(const char *name, Error *error);
