// --check: reads one entity, level, animation, chain or item file, and shows it for --screenshot.
// It also reads images and sounds.
#include "check_links.h"
#include "scenes/scenes.h"
#include "ui/screens.h"

#include "audio/sound_file.h"
#include "base/path.h"
#include "base/text.h"
#include "data/document.h"

#include <stdlib.h>
#include <string.h>

static void add_camera(World *world)
{
    world->sky = (Sky){{-1, 3, 2}, 0xc0b8a8, 0xb0b8c8, 0x908880, 0x48405c};
    const Builder camera = spawn(world);
    ADD(camera, Transform, {0, 1.5f, 0}, rotation_degrees(-20, 0, 0));
    ADD(camera, Camera, .height = 5);
    transform_update(world);
}

// A chain or an item has no picture, so this shows the words that a menu would.
static void show_words(Game *game, const char *heading, const char *note)
{
    Canvas *canvas = &game->resources->canvas;
    add_camera(&game->world);
    show_label(canvas, VEC2(MIDDLE, 160), UI_ACCENT, ALIGN_CENTER, heading);
    show_label(canvas, VEC2(MIDDLE, 180), UI_TEXT, ALIGN_CENTER, note);
}

static bool check_entity(Game *game, const char *path, Error *error)
{
    const Entity root = class_check(game, path, error);
    if (root) {
        check_tree(game, root, where_is("%s: ", path).text);
        add_camera(&game->world);
    }
    return root != 0;
}

static bool check_level(Game *game, const char *path, Error *error)
{
    if (!level_check(game, path, error)) {
        return false;
    }
    level_sky(game); // These four are read for their warnings.
    level_text(game, "title", "");
    level_text(game, "tagline", "");
    level_text(game, "epilogue", "");
    check_objects(game);
    return true;
}

static bool check_chain(Game *game, const char *path, Error *error)
{
    EffectList list;
    if (!chain_read(game, path, &list, error)) {
        return false;
    }
    check_effects(game, list, where_is("%s: effects", path).text);
    check_chains(game); // Before the cost reads them, since that can't say what named them.
    const Bill bill = effects_bill(game, list);
    const BillText cost = bill_describe(&bill);
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "format", "chain");
    cJSON_AddNumberToObject(line, "effects", list.count);
    cJSON_AddStringToObject(line, "cost", cost.text);
    json_print_line(line);
    show_words(game, path_base_name(path), cost.text);
    return true;
}

static bool check_item(Game *game, const char *path, Error *error)
{
    Item item;
    if (!item_check(path, &item, error)) {
        return false;
    }
    chain_named_at(game, item.use, where_is("%s: item.use", path).text);
    show_words(game, item.title, item.description);
    return true;
}

typedef struct {
    const char *format, *folder;
    bool (*is)(Bytes bytes);
    bool (*check)(Game *game, const char *path, Error *error);
} Kind;
static const Kind kinds[] = {
    {"level", "levels/", level_is, check_level},
    {"entity", "entities/", prefab_is, check_entity},
    {"animations", "animations/", animations_is, billboards_check},
    {"chain", "chains/", chain_is, check_chain},
    {"item", "items/", item_is, check_item},
};

// By the innermost folder that is named for a kind.
static const Kind *kind_by_folder(const char *path)
{
    const Path plain = path_beside("", path);
    const Kind *kind = NULL;
    for (const char *at = plain.text; *at; at++) {
        for (int i = 0; i < COUNT(kinds) && (at == plain.text || at[-1] == '/'); i++) {
            kind = strncmp(at, kinds[i].folder, strlen(kinds[i].folder)) == 0 ? &kinds[i] : kind;
        }
    }
    return kind;
}

// By its keys, or else its "format", or else its folder.
static const Kind *kind_of(Bytes *bytes, const char *path, Error *error)
{
    for (int i = 0; i < COUNT(kinds); i++) {
        if (kinds[i].is(*bytes)) {
            return &kinds[i];
        }
    }
    cJSON *json = text_to_utf8(bytes, error)
                      ? json_parse((const char *)bytes->data, bytes->size, 1, error)
                      : NULL;
    if (!json) {
        return NULL;
    }
    const char *format = cJSON_GetStringValue(cJSON_GetObjectItem(json, "format"));
    const Kind *kind = kind_by_folder(path);
    for (int i = 0; format && i < COUNT(kinds); i++) {
        kind = names_match(format, kinds[i].format) ? &kinds[i] : kind;
    }
    cJSON_Delete(json);
    if (!kind) {
        fail(error, "its keys, its \"format\" and its folder aren't those of an entity, a level, "
                    "animations, a chain or an item");
    }
    return kind;
}

bool game_check(Game *game, const char *path, Error *error)
{
    Bytes bytes;
    if (!file_read(path, &bytes, error)) {
        return false;
    }
    if (sound_file_is(bytes) || image_is(bytes)) {
        const bool ok = sound_file_is(bytes) ? sound_file_check(path, bytes, error)
                                             : image_check(path, bytes, error);
        free(bytes.data);
        return ok;
    }
    const Kind *kind = kind_of(&bytes, path, error);
    free(bytes.data);
    if (!kind) {
        return fail(error, "%s: %s", path, error->text);
    }
    world_clear(&game->world);
    if (!kind->check(game, path, error)) {
        return false;
    }
    check_chains(game);
    return true;
}
