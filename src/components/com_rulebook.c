#include "check_kinds.h"
#include "core.h"

#include "base/asset_hint.h"
#include "base/assets.h"
#include "base/memory.h"
#include "base/path.h"
#include "data/document.h"

#include <SDL_stdinc.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#ifndef EFFECT_NAMES
#error "A rulebook needs this line in world.h: #define EFFECT_NAMES(X) X(rulebook_names)"
#endif

// An effect as a file has it, without its "bundle" and "else". The Effect comes first, so that
// its own fields are at their own offsets.
typedef struct {
    Effect effect;
    char text[256], flag[32], chain[32], class[32], level[32], entrance[32], node[48];
} FileEffect;

static const JsonMembers effect_members = {
    JSON_KEYS("bundle", "else"),
    FIELDS({"type", offsetof(FileEffect, effect.kind), .size = 4, .kind = KIND_ENUM, .step = 4,
            .names = NAMES(EFFECT_KINDS)},
           FIELD_ENUM(Effect, affects, AFFECTS), FIELD_ENUM(Effect, attribute, ATTRIBUTES),
           FIELD(Effect, amount), FIELD(Effect, off), FIELD_ENUM(Effect, sound, SOUNDS),
           FIELD_ENUM(Effect, action, ACTIONS), FIELD_ENUM(Effect, screen, SCREENS),
           FIELD_ENUM(Effect, scene, SCENES), FIELD_TEXT(FileEffect, text),
           FIELD_TEXT(FileEffect, flag), FIELD_NAME(FileEffect, chain),
           FIELD_NAME(FileEffect, class), FIELD_NAME(FileEffect, level),
           FIELD_NAME(FileEffect, entrance), FIELD_TEXT(FileEffect, node)),
    1};

// The keys that each kind of effect requires.
static const char *const needed_keys[][2] = {
    [EFFECT_PAY] = {"bundle"},        [EFFECT_REQUIRE] = {"bundle"},
    [EFFECT_GRANT] = {"bundle"},      [EFFECT_REQUIRE_ZERO] = {"attribute"},
    [EFFECT_REQUIRE_FLAG] = {"flag"}, [EFFECT_REQUIRE_ROOM] = {"attribute"},
    [EFFECT_SET_FLAG] = {"flag"},     [EFFECT_CHANGE] = {"attribute", "amount"},
    [EFFECT_RUN] = {"chain"},         [EFFECT_MESSAGE] = {"text"},
    [EFFECT_SOUND] = {"sound"},       [EFFECT_SPAWN] = {"class"},
    [EFFECT_DISPATCH] = {"action"},   [EFFECT_SCREEN] = {"screen"},
    [EFFECT_SCENE] = {"scene"},       [EFFECT_LEVEL] = {"level"},
    [EFFECT_TALK] = {"node"},
};

static const JsonMembers item_members = {JSON_KEYS("format", "version"),
                                         FIELDS(FIELD_TEXT(Item, title), FIELD(Item, most),
                                                FIELD_TEXT(Item, description),
                                                FIELD_NAME(Item, use)),
                                         1};
static const Names attribute_names = NAMES(ATTRIBUTES);
static const Names flag_names = NAMES(FLAGS);

typedef struct {
    Game *game;
    int effects; // So far in this file.
} ChainReader;

// Zeroed memory that lasts as long as the rulebook.
static void *rulebook_allocate(Game *game, size_t size)
{
    Rulebook *rulebook = &game->resources->rulebook;
    return APPEND(rulebook->blocks, memory_new(size));
}

void rulebook_free(Rulebook *rulebook)
{
    for (int i = 0; i < rulebook->blocks_count; i++) {
        free(rulebook->blocks[i]);
    }
    free((void *)rulebook->blocks);
    free((void *)rulebook->items);
    free(rulebook->chains);
}

static void read_items(Game *game, const JsonNode *json, ItemCount *items)
{
    if (json->json &&
        (!cJSON_IsObject(json->json) || cJSON_GetArraySize(json->json) > MAX_AMOUNTS)) {
        json_fail_expected(json, "up to 4 items, such as {\"key\": 1}");
    }
    EACH_ITEM (entry, json) {
        const Name name = without_json(entry.json->string);
        if (!name.text[0] || strlen(name.text) >= SIZE_OF(Item, name)) {
            json_fail(json, "an item's name has from 1 to 31 bytes, unlike \"%s\"",
                      entry.json->string);
        } else {
            items[entry.index].item = item_named_at(game, name.text, json_where(json).text);
            items[entry.index].count = (int)json_whole(&entry, 0, INT_MAX);
        }
    }
}

// An unknown attribute is an error here: to ignore a misspelt price would make the thing free.
static void read_bundle(Game *game, const JsonNode *json, Bundle *bundle)
{
    const JsonNode *items = JSON_AT(json, "items");
    const int room = MAX_AMOUNTS + (items->json != NULL);
    if (json->json && (!cJSON_IsObject(json->json) || cJSON_GetArraySize(json->json) > room)) {
        json_fail_expected(json, "up to 4 attributes, such as {\"gold\": 5}, and items");
    }
    AttributeAmount *amount = bundle->amounts;
    EACH_ITEM (entry, json) {
        const char *key = entry.json->string;
        const int attribute = names_find(attribute_names, key);
        if (entry.json == items->json) {
            read_items(game, items, bundle->items);
        } else if (attribute >= 0) {
            *amount++ =
                (AttributeAmount){(Attribute)attribute, (int)json_whole(&entry, 0, INT_MAX)};
        } else {
            json_fail(json, "\"%s\" is no attribute%s. An item goes inside \"items\"", key,
                      names_hint(key, names_nearest(attribute_names, key).text).text);
        }
    }
}

static void read_list(ChainReader *reader, const JsonNode *json, EffectList *list);

static const char *name_in(const FileEffect *written)
{
    const EffectKind kind = written->effect.kind;
    return kind == EFFECT_RUN     ? written->chain
           : kind == EFFECT_SPAWN ? written->class
           : kind == EFFECT_TALK  ? written->node
           : kind == EFFECT_LEVEL ? written->level
                                  : written->flag;
}

static void check_keys(const JsonNode *json, EffectKind kind)
{
    if (kind == EFFECT_REQUIRE_ROOM && JSON_AT(json, "bundle")->json) {
        return;
    }
    for (int i = 0; i < COUNT(needed_keys[kind]) && needed_keys[kind][i]; i++) {
        const cJSON *value = JSON_AT(json, needed_keys[kind][i])->json;
        if (!value || (cJSON_IsString(value) && !value->valuestring[0])) {
            json_fail(json, "it needs \"%s\"", needed_keys[kind][i]);
        }
    }
}

static Effect read_effect(ChainReader *reader, const JsonNode *json, Name chain)
{
    FileEffect *written = rulebook_allocate(reader->game, sizeof(FileEffect));
    json_members(json, effect_members, written);
    Effect effect = written->effect;
    check_keys(json, effect.kind);
    effect.name = name_in(written);
    effect.text = effect.kind == EFFECT_LEVEL ? written->entrance : written->text;
    read_bundle(reader->game, JSON_AT(json, "bundle"), &effect.bundle);
    if (JSON_AT(json, "else")->json) {
        EffectList *list = rulebook_allocate(reader->game, sizeof(EffectList));
        list->name = chain;
        read_list(reader, JSON_AT(json, "else"), list);
        effect.otherwise = list;
    }
    return effect;
}

static void read_list(ChainReader *reader, const JsonNode *json, EffectList *list)
{
    if (!json->json) {
        json_fail_expected(json, "a list");
    }
    json_list(json, MAX_FILE_EFFECTS - reader->effects);
    list->count = json_ok(json) ? cJSON_GetArraySize(json->json) : 0;
    reader->effects += list->count;
    Effect *effects = rulebook_allocate(reader->game, (size_t)(list->count + 1) * sizeof(Effect));
    list->effects = effects;
    EACH_ITEM (item, json) {
        effects[item.index] = read_effect(reader, &item, list->name);
    }
}

static bool load_chain(Game *game, FileReader *read, const char *path, EffectList *list,
                       Error *error)
{
    Document document;
    const JsonNode *root = document_open(&document, path, read, "chain", error);
    json_members(root, (JsonMembers){JSON_KEYS("effects", "format", "version")}, NULL);
    read_list(&(ChainReader){game}, JSON_AT(root, "effects"), list);
    return document_close(&document);
}

// A failure leaves `item` as it was.
static bool load_item(FileReader *read, const char *path, Item *item, Error *error)
{
    Document document;
    const JsonNode *root = document_open(&document, path, read, "item", error);
    const JsonNode named = {root->json, "item", root->reader, root}; // As in "key.json: item.use".
    Item loaded = *item;
    json_members(&named, item_members, &loaded);
    json_range(JSON_AT(&named, "most"), loaded.most, 0, INT_MAX);
    *item = json_ok(root) ? loaded : *item;
    return document_close(&document);
}

EffectList chain_named(Game *game, const char *name)
{
    return chain_named_at(game, name, "chain");
}

const Item *item_named(Game *game, const char *name)
{
    return item_named_at(game, name, "item");
}

EffectList chain_named_at(Game *game, const char *name, const char *where)
{
    const int row = name[0] ? names_find((Names)NAMES(CHAINS), name) : CHAIN_NONE;
    if (row >= 0) {
        return chain_effects((Chain)row);
    }
    EffectList list = {0};
    SDL_strlcpy(list.name.text, name, sizeof list.name.text);
    Rulebook *rulebook = &game->resources->rulebook;
    for (int i = 0; i < rulebook->chains_count; i++) {
        if (strcmp(rulebook->chains[i].name.text, list.name.text) == 0) {
            return rulebook->chains[i];
        }
    }
    Error error;
    const Where path = where_is("chains/%s.json", name);
    if (!load_chain(game, asset_read_or_hint, path.text, &list, &error)) {
        asset_report(path.text, &error);
        log_warning("%s: %s", where, error.text);
        list = (EffectList){list.name, .broken = true};
    }
    return APPEND(rulebook->chains, list);
}

const Item *item_named_at(Game *game, const char *name, const char *where)
{
    Rulebook *rulebook = &game->resources->rulebook;
    for (int i = 0; i < rulebook->items_count; i++) {
        if (strncmp(rulebook->items[i]->name, name, SIZE_OF(Item, name) - 1) == 0) {
            return rulebook->items[i];
        }
    }
    Item *item = rulebook_allocate(game, sizeof(Item));
    APPEND(rulebook->items, item); // NOLINT(bugprone-sizeof-expression): it holds pointers.
    SDL_strlcpy(item->name, name, sizeof item->name);
    SDL_strlcpy(item->title, name, sizeof item->title);
    Error error;
    const Where path = where_is("items/%s.json", name);
    if (!load_item(asset_read_or_hint, path.text, item, &error)) {
        asset_report(path.text, &error);
        log_warning("%s: %s", where, error.text);
    }
    return item;
}

// Where the flag is, or where it would go.
static int flag_place(const NamedFlags *flags, const char *name)
{
    int at = 0;
    while (at < MAX_NAMED_FLAGS - 1 && flags->set[at].name[0] &&
           strcmp(flags->set[at].name, name) < 0) {
        at++;
    }
    return at;
}

bool flag_is_set(Game *game, const char *name)
{
    const int row = names_find(flag_names, name);
    const NamedFlags *flags = game_named_flags(game);
    return row >= 0 ? *game_flags(game) >> row & 1
                    : name[0] && strcmp(flags->set[flag_place(flags, name)].name, name) == 0;
}

bool flag_set(Game *game, const char *name, bool on)
{
    if (!name[0] || flag_is_set(game, name) == on) {
        return true;
    }
    const int row = names_find(flag_names, name);
    NamedFlags *flags = game_named_flags(game);
    FlagName *place = &flags->set[flag_place(flags, name)];
    FlagName *last = &flags->set[MAX_NAMED_FLAGS - 1];
    if (row >= 0) {
        *game_flags(game) ^= 1U << row;
    } else if (!on) {
        memmove(place, place + 1, (size_t)(last - place) * sizeof *place);
        *last = (FlagName){0};
    } else if (last->name[0] || strlen(name) >= sizeof place->name) {
        log_warning_once("the flag \"%s\" is too long, or past MAX_NAMED_FLAGS (%d)", name,
                         MAX_NAMED_FLAGS);
        return false;
    } else {
        memmove(place + 1, place, (size_t)(last - place) * sizeof *place);
        *place = (FlagName){0};
        SDL_strlcpy(place->name, name, sizeof place->name);
    }
    return true;
}

const EffectNames rulebook_names = {chain_named, flag_is_set, flag_set, class_spawn,
                                    game_go_to_level};

bool chain_read(Game *game, const char *path, EffectList *list, Error *error)
{
    *list = (EffectList){{"this file"}};
    return load_chain(game, file_read, path, list, error);
}

bool item_read(const char *path, Item *item, Error *error)
{
    *item = (Item){0};
    return load_item(file_read, path, item, error);
}

// A chain or an item has no picture, so --check shows the words that a menu would.
static void show_words(Game *game, const char *heading, const char *note)
{
    Canvas *canvas = &game->resources->canvas;
    const vec2s middle = {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f};
    canvas_text(canvas, VEC2(middle.x, middle.y - 20),
                (TextStyle){UI_ACCENT, .align = ALIGN_CENTER}, "%s", heading);
    canvas_text(canvas, middle, (TextStyle){UI_TEXT, .align = ALIGN_CENTER}, "%s", note);
}

const CheckKind chain_file_kind = {"a chain", .keys = {"effects"}, "chain", "chains"};

bool chain_file_check(Game *game, const char *path, Error *error)
{
    EffectList list;
    if (!chain_read(game, path, &list, error)) {
        return false;
    }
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

const CheckKind item_file_kind = {"an item", .keys = {"title", "most", "description", "use"},
                                  "item", "items"};

bool item_file_check(Game *game, const char *path, Error *error)
{
    Item item;
    if (!item_read(path, &item, error)) {
        return false;
    }
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "format", "item");
    json_print_line(json_add_fields(line, item_members.fields, &item));
    show_words(game, item.title, item.description);
    return true;
}
