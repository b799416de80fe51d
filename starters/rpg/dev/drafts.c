// Takes each change to the level into the game, and undoes and saves them.
#include "editor.h"

#include "base/assets.h"
#include "base/text.h"
#include "data/document.h"
#include "kit/keeper.h"
#include "kit/recovery.h"

#include <stdlib.h>
#include <string.h>

static Where file_of(const Editor *editor)
{
    return where_is("levels/%s.json", editor->level);
}

// The current draft, or NULL. Release it with free().
static char *read_text(const Editor *editor)
{
    Bytes bytes;
    Error error;
    if (!asset_read(file_of(editor).text, &bytes, &error) || !text_to_utf8(&bytes, &error)) {
        notice("%s", error.text);
        free(bytes.data);
        return NULL;
    }
    return (char *)bytes.data;
}

cJSON *level_to_change(Editor *editor)
{
    Error error;
    if (!editor->changed) {
        editor->changed = document_load(file_of(editor).text, asset_read, "level", &error);
        if (!editor->changed) {
            notice("%s", error.text);
        }
    }
    return editor->changed;
}

// The other caches stay, so that a stroke of paint doesn't compile every shader again.
static void use_text(Dev *dev, const char *text)
{
    Resources *resources = dev->app.game->resources;
    keeper_set_draft(file_of(dev->editor).text, text);
    levels_free(&resources->levels);
    resources->levels = (Levels){.art = resources->levels.art, .scene = resources->levels.scene};
    paths_free(&resources->paths);
    resources->paths = (Paths){0};
}

static void push(Drafts *drafts, char *text)
{
    if (drafts->count == MAX_UNDOS) {
        free(drafts->texts[0]);
        memmove(drafts->texts, drafts->texts + 1, --drafts->count * sizeof text);
    }
    drafts->texts[drafts->count++] = text;
}

static void clear(Drafts *drafts)
{
    while (drafts->count) {
        free(drafts->texts[--drafts->count]);
    }
}

// If the game can load the text, it does, and the draft before goes onto `earlier`.
static bool try_text(Dev *dev, const char *text, Drafts *earlier)
{
    Game *game = dev->app.game;
    char *old = read_text(dev->editor);
    if (!old) {
        return false;
    }
    Game *before = scene_sample(game);
    use_text(dev, text);
    Error error;
    if (!level_can_spawn(game, dev->editor->level, &error)) {
        notice("%s", error.text);
        use_text(dev, old);
        free(old);
        free(before);
        return false;
    }
    scene_follow(dev, before, scene_sample(game));
    push(earlier, old);
    return true;
}

void drafts_take_change(Dev *dev)
{
    Editor *editor = dev->editor;
    if (editor->changed) {
        char *text = level_print(editor->changed);
        if (try_text(dev, text, &editor->undos)) {
            clear(&editor->redos);
        }
        free(text);
        cJSON_Delete(editor->changed);
        editor->changed = NULL;
    }
}

void drafts_step(Dev *dev, Drafts *from, Drafts *to)
{
    if (from->count && try_text(dev, from->texts[from->count - 1], to)) {
        free(from->texts[--from->count]);
    }
}

// The file as it is on the disk. Release it with free(), even if this fails.
static bool read_saved(const Editor *editor, Bytes *saved, Error *error)
{
    AssetPath path;
    *saved = (Bytes){0};
    return asset_find(file_of(editor).text, &path, error) && file_read(path.text, saved, error) &&
           text_to_utf8(saved, error);
}

void drafts_save(const Editor *editor)
{
    const Where name = file_of(editor);
    Bytes old = {0};
    Error error;
    if (!drafts_are_unsaved(editor)) {
        notice("%s has no changes to save", name.text);
    } else if (read_saved(editor, &old, &error) &&
               (!json_has_comments(old) ||
                recovery_set_aside(name.text, old, "comments", &error)) &&
               keeper_save_draft(name.text, &error)) {
        notice("saved %s", name.text);
    } else {
        notice("not saved: %s", error.text);
    }
    free(old.data);
}

bool drafts_are_unsaved(const Editor *editor)
{
    return keeper_has_draft(file_of(editor).text);
}

void drafts_begin(Editor *editor)
{
    drafts_forget(editor);
    Bytes saved = {0};
    Error ignored;
    if (drafts_are_unsaved(editor) && read_saved(editor, &saved, &ignored)) {
        push(&editor->undos, (char *)saved.data);
    } else {
        free(saved.data);
    }
}

void drafts_forget(Editor *editor)
{
    clear(&editor->undos);
    clear(&editor->redos);
}
