#include "data/json_node.h"

#include "base/format.h"

const JsonNode *json_at(JsonNode *result, const JsonNode *object, const char *key)
{
    *result = (JsonNode){NULL, key, object->reader, object};
    const cJSON *item = cJSON_IsObject(object->json) ? object->json->child : NULL;
    for (; item; item = item->next) {
        if (names_match(item->string, key)) {
            *result = (JsonNode){item, item->string, object->reader, object};
        }
    }
    return result;
}

JsonNode json_first(const JsonNode *list)
{
    return (JsonNode){list->json ? list->json->child : NULL, NULL, list->reader, list};
}

// A path is made only when a message needs it, since a level may have millions of values.
static Where path_to(const JsonNode *node, bool is_error)
{
    if (!node->parent) {
        return where_is("%s", node->key);
    }
    const Where outer = path_to(node->parent, is_error);
    const char *key = node->key || !node->json ? node->key : node->json->string;
    if (!key) {
        return where_is(is_error || !node->is_one_of_many ? "%s[%d]" : "%s[]", outer.text,
                        node->index);
    }
    const bool follows_file = node->reader->is_file && !node->parent->parent;
    return where_is("%s%s%s", outer.text, follows_file ? ": " : ".", key);
}

Where json_where(const JsonNode *node)
{
    return path_to(node, false);
}

void json_fail(const JsonNode *node, const char *format, ...)
{
    if (json_ok(node)) {
        Error cause;
        FORMAT_INTO(cause.text, format);
        fail(node->reader->error, "%s: %s", path_to(node, true).text, cause.text);
        node->reader->failed = true;
    }
}

void json_fail_expected(const JsonNode *node, const char *what)
{
    if (json_ok(node)) {
        json_fail(node, "%s", json_expectation(node->json, what).text);
    }
}

const JsonNode *json_list(const JsonNode *list, int limit)
{
    if (list->json && !cJSON_IsArray(list->json)) {
        json_fail_expected(list, "a list");
    } else if (cJSON_GetArraySize(list->json) > limit) {
        json_fail(list, "it has %d items, and the limit leaves room for %d",
                  cJSON_GetArraySize(list->json), limit);
    }
    return list;
}

int64_t json_whole(const JsonNode *node, int64_t low, int64_t high)
{
    const double number = cJSON_GetNumberValue(node->json);
    if (!json_is_whole(number, (double)low, (double)high)) {
        json_fail_expected(node, json_range_text((double)low, (double)high).text);
    }
    return json_ok(node) ? (int64_t)number : low;
}
