// Writes and reads a replay's file: one JSON object a line.
#include "app/replay.h"

#include "base/memory.h"
#include "base/text.h"
#include "data/json_node.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REPLAY_VERSION = 1 };

static const Names input_names = NAMES(INPUTS);
static const Fields start_fields =
    FIELDS(FIELD_TEXT(Replay, build), FIELD(Replay, seed), FIELD_ENUM(Replay, scene, SCENES),
           FIELD(Replay, ticks), FIELD_TEXT(Replay, commit));
static const Fields input_fields =
    FIELDS(FIELD_MASK(Input, pressed, INPUTS), FIELD(Input, pointer), FIELD(Input, margin),
           FIELD(Input, look), FIELD_ENUM(Input, device, DEVICES), FIELD(Input, typed),
           FIELD_RANGE(Input, wheel, INT16_MIN, INT16_MAX), FIELD(Input, focus_lost),
           FIELD(Input, rebound));
static const Fields share_fields =
    FIELDS(FIELD_MASK(InputShare, pressed, INPUTS), FIELD_ENUM(InputShare, device, DEVICES),
           FIELD_UP_TO(InputShare, key_set, MAX_INPUT_PLAYERS - 1), FIELD(InputShare, unplugged));

typedef struct {
    char *bytes;
    int count, capacity;
    bool is_too_long; // replay_load() would refuse it.
} Lines;

static void add_line(Lines *text, cJSON *json)
{
    char *line = cJSON_PrintUnformatted(json);
    const size_t length = line ? strlen(line) : MAX_STATE_BYTES; // cJSON gives up at 2 GB.
    text->is_too_long |= (size_t)text->count + length >= MAX_STATE_BYTES;
    if (!text->is_too_long) {
        text->bytes =
            memory_reserve(text->bytes, &text->capacity, text->count + (int)length + 2, 1);
        text->count += snprintf(text->bytes + text->count, length + 2, "%s\n", line);
    }
    cJSON_free(line);
    cJSON_Delete(json);
}

// Adds only what differs from `expected`, of an Input or an InputShare. Both start with `values`.
static cJSON *add_differences(cJSON *json, Fields fields, const void *actual, const void *expected)
{
    const uint8_t *now = actual;
    const uint8_t *before = expected;
    cJSON *values = NULL;
    for (int i = 0; i < INPUT_COUNT; i++) {
        if (now[i] != before[i]) {
            values = values ? values : cJSON_AddObjectToObject(json, "values");
            cJSON_AddNumberToObject(values, names_get(input_names, i).text, now[i]);
        }
    }
    for (const Field *field = fields.rows; field->name; field++) {
        if (memcmp(now + field->offset, before + field->offset, field->size) != 0) {
            json_add_fields(json, (Fields)FIELDS(*field), actual);
        }
    }
    return json;
}

static cJSON *change_to_json(const InputChange *change, const Input *expected)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "tick", change->tick);
    add_differences(json, input_fields, &change->input, expected);
    if (memcmp(change->input.players, expected->players, sizeof expected->players) != 0) {
        cJSON *players = cJSON_AddArrayToObject(json, "players");
        for (int i = 0; i < MAX_INPUT_PLAYERS; i++) {
            cJSON_AddItemToArray(players,
                                 add_differences(cJSON_CreateObject(), share_fields,
                                                 &change->input.players[i], &expected->players[i]));
        }
    }
    return json;
}

bool replay_save(const Replay *replay, const char *path, Error *error)
{
    Lines text = {0};
    cJSON *start = json_new_document("replay", REPLAY_VERSION);
    cJSON_AddStringToObject(start, "game", GAME_ID);
    cJSON *members = json_add_fields(cJSON_AddObjectToObject(start, "start"), start_fields, replay);
    json_add_fields(cJSON_AddObjectToObject(members, "state"), state_fields, &replay->state);
    cJSON_AddItemReferenceToObject(start, "snapshot", replay->snapshot); // Unless it is NULL.
    cJSON_AddItemReferenceToObject(start, "trace", replay->trace);
    add_line(&text, start);

    Input expected = {0};
    const InputChange *changes = replay->changes;
    for (int i = 0, next = 0; i < replay->checkpoints_count; i++) {
        const Checkpoint checkpoint = replay->checkpoints[i];
        for (; next < replay->changes_count && changes[next].tick < checkpoint.tick; next++) {
            add_line(&text, change_to_json(&changes[next], &expected));
            expected = input_carried_over(changes[next].input);
        }
        cJSON *json = cJSON_CreateObject();
        cJSON_AddNumberToObject(json, "tick", checkpoint.tick);
        json_add_hash(json, "hash", checkpoint.hash);
        add_line(&text, json);
    }
    const bool ok = text.is_too_long
                        ? fail(error, "%s: not written: larger than the limit of %d MB", path,
                               MAX_STATE_BYTES >> 20)
                        : file_write(path, text.bytes, (size_t)text.count, error);
    free(text.bytes);
    return ok;
}

static void read_start(Replay *replay, const JsonNode *json)
{
    const char *game = cJSON_GetStringValue(JSON_AT(json, "game")->json);
    if (!json_check_document(json->json, "replay", REPLAY_VERSION, json->reader->error)) {
        json_fail(json, "%s", json->reader->error->text);
    } else if (!game || strcmp(game, GAME_ID) != 0) {
        json_fail(json, "it is a replay of \"%s\", not of \"%s\"", game ? game : "", GAME_ID);
    }
    const JsonNode *start = JSON_AT(json, "start");
    json_members(start, (JsonMembers){JSON_KEYS("state"), start_fields, .required = 4}, replay);
    // The input is worth playing even if the State has changed since, or was already corrupt.
    Misfits misfits = {0};
    json->reader->misfits = &misfits;
    fields_fill_defaults(state_fields, &replay->state);
    json_fields(JSON_AT(start, "state"), state_fields, &replay->state);
    json->reader->misfits = NULL;
    misfits_warn(&misfits);
}

static void read_values(const JsonNode *json, uint8_t values[MAX_INPUTS])
{
    if (json->json && !cJSON_IsObject(json->json)) {
        json_fail_expected(json, "an object");
    }
    EACH_ITEM (item, json) {
        const uint8_t value = (uint8_t)json_whole(&item, 0, 255);
        const int action = json_find_name(input_names, item.json->string, "the replay's input");
        if (action >= 0) {
            values[action] = value;
        }
    }
}

static void read_change(Replay *replay, const JsonNode *json, uint32_t tick)
{
    const int count = replay->changes_count;
    Input input = count ? input_carried_over(replay->changes[count - 1].input) : (Input){0};
    json_members(json, (JsonMembers){JSON_KEYS("tick", "values", "players"), input_fields}, &input);
    read_values(JSON_AT(json, "values"), input.values);
    EACH_ITEM (player, json_list(JSON_AT(json, "players"), MAX_INPUT_PLAYERS)) {
        InputShare *share = &input.players[player.index];
        json_members(&player, (JsonMembers){JSON_KEYS("values"), share_fields}, share);
        read_values(JSON_AT(&player, "values"), share->values);
    }
    APPEND(replay->changes, (InputChange){tick, input});
}

// `earliest` is the first tick that this line may have. It is updated for the next line.
static void read_event(Replay *replay, const JsonNode *json, int64_t *earliest)
{
    const uint32_t tick = (uint32_t)json_whole(JSON_AT(json, "tick"), *earliest, replay->ticks);
    const JsonNode *hash = JSON_AT(json, "hash");
    const char *digits = cJSON_IsString(hash->json) ? hash->json->valuestring : "";
    *earliest = (int64_t)tick + !hash->json;
    if (!hash->json) {
        read_change(replay, json, tick);
    } else if (strlen(digits) != 16 || strspn(digits, "0123456789abcdef") != 16) {
        json_fail_expected(hash, "16 hexadecimal digits");
    } else {
        APPEND(replay->checkpoints, (Checkpoint){tick, strtoull(digits, NULL, 16)});
    }
}

static bool read_lines(Replay *replay, Bytes bytes, Error *error)
{
    bool started = false;
    int64_t earliest = 0;
    const char *text = (const char *)bytes.data;
    const char *end = text + bytes.size;
    int line = 1;
    for (; text < end; line++) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        const size_t length = (size_t)((newline ? newline : end) - text);
        const size_t indent = strspn(text, " \t\r");
        if (indent < length && strncmp(text + indent, "//", 2) != 0) {
            cJSON *json = json_parse(text, length, line, JSON_STATE, error);
            const Where where = where_is("line %d", line);
            const JsonNode *root =
                JSON_ROOT(json, where.text, error, .failed = !json, .is_file = true);
            if (started) {
                read_event(replay, root, &earliest);
            } else if (json) {
                read_start(replay, root);
                replay->snapshot = cJSON_DetachItemFromObject(json, "snapshot");
                replay->trace = cJSON_DetachItemFromObject(json, "trace");
            }
            started = true;
            cJSON_Delete(json);
            if (!json_ok(root)) {
                return false;
            }
        }
        text += length + 1;
    }
    if (!started) {
        return fail(error, "the file is empty");
    }
    const int count = replay->checkpoints_count;
    return (count > 0 && replay->checkpoints[count - 1].tick == replay->ticks) ||
           fail(error, "line %d: the replay is cut short: it lacks its last checkpoint", line);
}

bool replay_load(Replay *replay, const char *path, Error *error)
{
    *replay = (Replay){0};
    Bytes bytes;
    if (!file_read_up_to(path, MAX_STATE_BYTES, &bytes, error)) {
        return false;
    }
    const bool ok = (text_to_utf8(&bytes, error) && read_lines(replay, bytes, error)) ||
                    fail(error, "%s: %s", path, error->text);
    free(bytes.data);
    if (!ok) {
        replay_free(replay);
    }
    return ok;
}
