#include "snapshot.h"

#include "base/memory.h"
#include "com_save.h"

#include <stdlib.h>
#include <string.h>

#ifndef LOAD_CHECKS
#define LOAD_CHECKS(X)
#endif

static void write_game(struct cJSON *json, const void *game)
{
    snapshot_write(json, game);
}

static void read_game(const JsonNode *json, void *game)
{
    snapshot_read(json, game);
}

static SaveFormat format_for(const char *slot)
{
    return (SaveFormat){"world",          1, sizeof(Game), .slot = slot, .write = write_game,
                        .read = read_game};
}

bool world_save(Game *game, const char *slot)
{
    const SaveFormat format = format_for(slot);
    const bool ok = !game->resources->save_folder[0] || save_store(game, &format, game);
    game->resources->unrepeatable |= !ok;
    return ok;
}

// If a check fails, the save itself isn't damaged, so the file isn't set aside.
static bool passes_checks(Game *loaded, const char *slot)
{
    static LoadCheck *const checks[] = {LOAD_CHECKS(AS_ADDRESS) NULL};
    for (int i = 0; checks[i]; i++) {
        Error error;
        if (!checks[i](loaded, &error)) {
            log_warning("the save \"%s\" %s", slot, error.text);
            return false;
        }
    }
    return true;
}

bool world_load(Game *game, const char *slot)
{
    if (!game->resources->save_folder[0]) {
        log_warning_once("the save \"%s\" isn't loaded: this run has no --save-dir", slot);
        return false;
    }
    const SaveFormat format = format_for(slot);
    Game *loaded = memcpy(memory_new(sizeof *game), game, sizeof *game);
    const bool ok = save_load(game, &format, loaded) && passes_checks(loaded, slot);
    if (ok) {
        memcpy(game, loaded, sizeof *game);
        save_file_resume(game->resources->save_folder, &format);
        game->resources->steps++; // So that every cache is checked again.
        game->resources->scenes++;
    }
    free(loaded);
    return ok;
}

bool world_save_exists(const Game *game, const char *slot)
{
    const SaveFormat format = format_for(slot);
    return game->resources->save_folder[0] &&
           save_file_exists(game->resources->save_folder, &format);
}
