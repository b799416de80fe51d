// Saves the player's bindings by name, so that they survive any change to the order of INPUTS.
#include "rebinding.h"

#include "data/json_node.h"

static const Names action_names = NAMES(INPUTS);
static const char *const group_keys[] = {"keys", "keys_1", "keys_2", "keys_3", "pad", NULL};
_Static_assert(COUNT(group_keys) == GROUP_COUNT + 1, "Each group needs a name in the file");

// Keys have SDL's names for their places on a US keyboard, and gamepads those of its mappings.
static Name spelling_of(Binding binding)
{
    const char *text = NULL;
    const char *prefix = "";
    if (binding.source == SOURCE_KEY) {
        text = SDL_GetScancodeName((SDL_Scancode)binding.code);
        text = (int)SDL_GetScancodeFromName(text) == binding.code ? text : NULL; // Some share one.
    } else if (binding.source == SOURCE_PAD) {
        text = SDL_GameControllerGetStringForButton((SDL_GameControllerButton)binding.code);
    } else if (binding.source == SOURCE_AXIS) {
        text = SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)binding.code);
        prefix = binding.sign < 0 ? "-" : "+";
    } else if (binding.source == SOURCE_WHEEL) {
        text = binding.sign < 0 ? "Wheel down" : "Wheel up";
    } else {
        return binding_name(binding, NULL, PAD_FAMILY_XBOX);
    }
    Name name;
    if (text) {
        SDL_snprintf(name.text, sizeof name.text, "%s%s", prefix, text);
    } else {
        SDL_snprintf(name.text, sizeof name.text, "Key %d", binding.code);
    }
    return name;
}

// Returns an empty binding if nothing in the group is spelled so.
static Binding find_spelled(const char *text, int action, int group)
{
    static const struct {
        Source source;
        int first, end, sign;
    } kinds[] = {{SOURCE_KEY, SDL_SCANCODE_A, SDL_NUM_SCANCODES},
                 {SOURCE_MOUSE, SDL_BUTTON_LEFT, UINT8_MAX + 1},
                 {SOURCE_WHEEL, 0, 1, -1},
                 {SOURCE_WHEEL, 0, 1, 1},
                 {SOURCE_PAD, 0, SDL_CONTROLLER_BUTTON_MAX},
                 {SOURCE_AXIS, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1},
                 {SOURCE_AXIS, 0, SDL_CONTROLLER_AXIS_MAX, 1}};
    for (int i = 0; i < COUNT(kinds) && text; i++) {
        for (int code = kinds[i].first; code < kinds[i].end; code++) {
            const Binding binding =
                rebind_adopt((Binding){kinds[i].source, code, kinds[i].sign}, action, group);
            if (binding.source && SDL_strcasecmp(spelling_of(binding).text, text) == 0) {
                return binding;
            }
        }
    }
    return (Binding){0};
}

static void write_keymap(cJSON *object, const void *keymap)
{
    for (int action = 0; action < INPUT_COUNT; action++) {
        cJSON *groups = NULL;
        for (int group = 0; group < GROUP_COUNT; group++) {
            const BindingList list = keymap_get(keymap, action, group);
            const BindingList original = keymap_get(&default_keymap, action, group);
            if (memcmp(&list, &original, sizeof list) == 0) {
                continue;
            }
            const Name name = names_get(action_names, action);
            groups = groups ? groups : cJSON_AddObjectToObject(object, name.text);
            cJSON *names = cJSON_AddArrayToObject(groups, group_keys[group]);
            for (int i = 0; i < list.count; i++) {
                cJSON_AddItemToArray(names, cJSON_CreateString(spelling_of(list.at[i]).text));
            }
        }
    }
}

// The rest of the file is still read, and save_load() keeps a copy of it.
static void note_misfit(const JsonNode *node, const char *cause)
{
    misfits_add(node->reader->misfits, json_where(node).text, cause);
}

// If any of it doesn't fit, the action keeps its default in this group.
static void read_group(const JsonNode *names, Keymap *keymap, int action, int group)
{
    if (!rebind_is_offered(action, group)) {
        note_misfit(names, "the game doesn't let this be bound");
        return;
    }
    if (!cJSON_IsArray(names->json) || cJSON_GetArraySize(names->json) > rebind_columns(group)) {
        const Where what = where_is("a list of at most %d names", rebind_columns(group));
        note_misfit(names, json_expectation(names->json, what.text).text);
        return;
    }
    BindingList list = {0};
    EACH_ITEM (item, names) {
        const Binding binding = find_spelled(cJSON_GetStringValue(item.json), action, group);
        if (!binding.source) {
            const char *what = group == GROUP_GAMEPAD ? "a button such as \"a\" or \"-leftx\""
                                                      : "a key such as \"W\" or \"Left Shift\"";
            note_misfit(&item, json_expectation(item.json, what).text);
            return;
        }
        list.at[list.count++] = binding;
    }
    if (!keymap_set(keymap, action, group, list)) {
        note_misfit(names, "the action has no room for so many bindings");
    }
}

static void read_action(const JsonNode *groups, Keymap *keymap)
{
    const char *name = groups->json->string;
    const int action = names_find(action_names, name);
    if (action < 0) {
        note_misfit(groups->parent,
                    json_unknown(name, names_nearest(action_names, name).text).text);
    } else if (!cJSON_IsObject(groups->json)) {
        note_misfit(groups, json_expectation(groups->json, "an object").text);
    } else {
        json_members(groups, (JsonMembers){group_keys}, NULL);
        for (int group = 0; group < GROUP_COUNT; group++) {
            const JsonNode *names = JSON_AT(groups, group_keys[group]);
            if (names->json) {
                read_group(names, keymap, action, group);
            }
        }
    }
}

static void read_keymap(const JsonNode *object, void *data)
{
    Keymap *keymap = data;
    *keymap = default_keymap;
    if (!cJSON_IsObject(object->json)) {
        json_fail_expected(object, "an object");
    }
    EACH_ITEM (groups, object) {
        read_action(&groups, keymap);
    }
    const int broken = rebind_broken_action(keymap);
    if (broken >= 0) {
        const Where cause = where_is("menus couldn't use \"%s\", so the default bindings apply",
                                     names_get(action_names, broken).text);
        note_misfit(object, cause.text);
        *keymap = default_keymap;
    }
}

const SaveFormat keymap_format = {"controls", 1, sizeof(Keymap), .write = write_keymap,
                                  .read = read_keymap};

void keymap_load(Game *game)
{
    game->resources->controls->keymap = default_keymap;
    const char *folder = game->resources->save_folder;
    // Unlike save_load(), this doesn't end a recording: bindings can't change play.
    if (folder[0]) {
        save_file_read(folder, &keymap_format, &game->resources->controls->keymap);
    }
}
