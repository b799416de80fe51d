#include "data/document.h"

#include <stdlib.h>
#include <string.h>

// Adds a member, unless the file has it.
static void add_default(cJSON *root, const char *key, cJSON *value)
{
    if (cJSON_HasObjectItem(root, key) || !cJSON_AddItemToObject(root, key, value)) {
        cJSON_Delete(value);
    }
}

const JsonNode *document_parse(Document *document, Bytes bytes, JsonLimit limit, const char *path,
                               const char *format, Error *error)
{
    cJSON *json = json_parse_file(&bytes, limit, error);
    free(bytes.data);
    const JsonReader reader = {error, .is_file = true, .respell = spelling_plain};
    *document = (Document){json, reader, {json, path, &document->reader}};
    if (cJSON_IsObject(json)) {
        add_default(json, "format", cJSON_CreateString(format));
        add_default(json, "version", cJSON_CreateNumber(1));
    }
    if (!json || (cJSON_IsObject(json) && !json_check_document(json, format, 1, error))) {
        json_fail(&document->root, "%s", error->text);
    }
    return &document->root;
}

const JsonNode *document_open(Document *document, const char *path, FileReader *read,
                              const char *format, Error *error)
{
    Bytes bytes;
    if (read(path, &bytes, error)) {
        return document_parse(document, bytes, JSON_CONTENT, path, format, error);
    }
    *document = (Document){NULL, {error, .failed = true}, {NULL, path, &document->reader}};
    return &document->root;
}

bool document_close(Document *document)
{
    cJSON_Delete(document->json);
    return !document->reader.failed;
}

void json_range(const JsonNode *node, int value, int low, int high)
{
    if (value < low || value > high) {
        json_fail(node, "expected %s, found %d", json_range_text(low, high).text, value);
    }
}

void json_text(const JsonNode *node, char *text, size_t size)
{
    const char *value = cJSON_GetStringValue(node->json);
    if (value && value[0] && strlen(value) < size) {
        memcpy(text, value, strlen(value) + 1);
    } else {
        json_fail_expected(node, where_is("text of 1 to %d bytes", (int)size - 1).text);
    }
}
