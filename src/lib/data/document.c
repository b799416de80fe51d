#include "data/document.h"

#include "data/spellings.h"

#include <stdlib.h>
#include <string.h>

Where where_member(const char *where, const char *key)
{
    return where_is("%s%s%s", where, strstr(where, ": ") ? "." : ": ", key);
}

Where where_item(const char *where, const char *list, int index)
{
    return where_is("%s[%d]", where_member(where, list).text, index);
}

bool document_members(const cJSON *object, const DocumentMembers *members, void *data,
                      const cJSON **others, const char *where, Error *error)
{
    const char *keys[MAX_MEMBER_FIELDS + COUNT(members->others) + 1] = {0};
    const cJSON *found[COUNT(keys)] = {0};
    int fields = 0;
    for (const Field *field = members->fields.rows; field && field->name; field++) {
        keys[fields++] = field->name;
    }
    memcpy(keys + fields, members->others, sizeof members->others);
    if (!json_pick(object, keys, found, where, NULL, error)) {
        return false;
    }
    for (int i = fields; others && keys[i]; i++) {
        others[i - fields] = found[i];
    }
    for (int i = 0; i < fields; i++) {
        const Field *field = &members->fields.rows[i];
        if ((found[i] || i < members->required) &&
            !spellings_read(found[i], field, (char *)data + field->offset, NULL,
                            where_member(where, field->name).text, error)) {
            return false;
        }
    }
    return true;
}

bool document_list(const cJSON *list, int limit, const char *where, Error *error)
{
    if (list && !cJSON_IsArray(list)) {
        return json_expected(list, where, "a list", error);
    }
    return cJSON_GetArraySize(list) <= limit ||
           fail(error, "%s: it has %d items, and the limit leaves room for %d", where,
                cJSON_GetArraySize(list), limit);
}

bool document_text(const cJSON *json, char *text, size_t size, const char *where, Error *error)
{
    const char *value = cJSON_GetStringValue(json);
    if (!value || !value[0] || strlen(value) >= size) {
        return json_expected(json, where, where_is("text of 1 to %d bytes", (int)size - 1).text,
                             error);
    }
    memcpy(text, value, strlen(value) + 1);
    return true;
}

bool document_range(int value, int low, int high, const char *where, const char *name, Error *error)
{
    return (value >= low && value <= high) ||
           fail(error, "%s.%s: expected a whole number from %d to %d, found %d", where, name, low,
                high, value);
}

bool document_check_version(const cJSON *root, const char *format, const char *path, Error *error)
{
    cJSON *head = json_new_document(format, 1);
    for (int i = 0; i < 2; i++) {
        const char *key = i ? "version" : "format";
        const cJSON *given = cJSON_IsObject(root) ? cJSON_GetObjectItem(root, key) : NULL;
        if (given) {
            cJSON_ReplaceItemInObject(head, key, cJSON_Duplicate(given, true));
        }
    }
    const bool ok =
        json_check_document(head, format, 1, error) || fail(error, "%s: %s", path, error->text);
    cJSON_Delete(head);
    return ok;
}

cJSON *document_parse(Bytes bytes, const char *path, const char *format, Error *error)
{
    cJSON *root = json_parse_file(&bytes, error);
    free(bytes.data);
    if (!root) {
        fail(error, "%s: %s", path, error->text);
    } else if (!document_check_version(root, format, path, error)) {
        cJSON_Delete(root);
        root = NULL;
    }
    return root;
}

cJSON *document_load(const char *path, FileReader *read, const char *format, Error *error)
{
    Bytes bytes;
    return read(path, &bytes, error) ? document_parse(bytes, path, format, error) : NULL;
}
