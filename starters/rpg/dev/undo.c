// Applies each change of the level to the running game, and undoes, redoes and saves changes.
#include "editor.h"

#include "base/assets.h"
#include "base/text.h"
#include "data/json.h"
#include "kit/live_assets.h"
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
        dev_notice("%s", error.text);
        free(bytes.data);
        return NULL;
    }
    return (char *)bytes.data;
}

cJSON *level_to_change(Editor *editor)
{
    char *text = editor->changed ? NULL : read_text(editor);
    Error error;
    if (text && !(editor->changed = json_parse(text, strlen(text), 1, JSON_CONTENT, &error))) {
        dev_notice("%s: %s", file_of(editor).text, error.text);
    }
    free(text);
    return editor->changed;
}

// The other caches stay, so that a stroke of paint doesn't compile every shader again.
static void use_text(Dev *dev, const char *text)
{
    Resources *resources = dev->app.game->resources;
    live_assets_set_draft(file_of(dev->editor).text, text);
    const Levels kept = {.art = resources->levels.art, .scene = resources->levels.scene};
    resources->levels.art = (LevelArt){0};
    levels_free(&resources->levels);
    resources->levels = kept;
    paths_free(&resources->paths);
    resources->paths = (Paths){0};
}

static void push(UndoStack *stack, char *text)
{
    if (stack->count == MAX_UNDOS) {
        free(stack->texts[0]);
        memmove(stack->texts, stack->texts + 1, --stack->count * sizeof text);
    }
    stack->texts[stack->count++] = text;
}

static void clear(UndoStack *stack)
{
    while (stack->count) {
        free(stack->texts[--stack->count]);
    }
}

// Loads the text into the game, and pushes the previous text onto `earlier`. If the text doesn't
// load, nothing changes.
static bool try_text(Dev *dev, const char *text, UndoStack *earlier)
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
        dev_notice("%s", error.text);
        use_text(dev, old);
        free(old);
        free(before);
        return false;
    }
    scene_restart_if_changed(dev, before, scene_sample(game));
    push(earlier, old);
    return true;
}

void editor_apply_change(Dev *dev)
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

void undo_step(Dev *dev, UndoStack *from, UndoStack *to)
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

void editor_save(const Editor *editor)
{
    const Where name = file_of(editor);
    Bytes old = {0};
    Error error;
    if (!editor_is_unsaved(editor)) {
        dev_notice("%s has no changes to save", name.text);
    } else if (read_saved(editor, &old, &error) &&
               (!json_has_comments(old) ||
                recovery_set_aside(name.text, old, "comments", &error)) &&
               live_assets_save_draft(name.text, &error)) {
        dev_notice("saved %s", name.text);
    } else {
        dev_notice("not saved: %s", error.text);
    }
    free(old.data);
}

bool editor_is_unsaved(const Editor *editor)
{
    return live_assets_has_draft(file_of(editor).text);
}

void undo_begin(Editor *editor)
{
    undo_clear(editor);
    Bytes saved = {0};
    Error ignored;
    if (editor_is_unsaved(editor) && read_saved(editor, &saved, &ignored)) {
        push(&editor->undos, (char *)saved.data);
    } else {
        free(saved.data);
    }
}

void undo_clear(Editor *editor)
{
    clear(&editor->undos);
    clear(&editor->redos);
}
