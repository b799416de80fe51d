// Opens a JSON file that people type, such as an entity or a level. Its values may have the other
// spellings of docs/entities.md: "#f80", {"x": 1, "y": 2}, "bat.json".
//
//     Document document;
//     read_shop(document_open(&document, path, asset_read, "shop", error), shop);
//     return document_close(&document);
#pragma once

#include "data/json_node.h"

typedef struct {
    cJSON *json;
    JsonReader reader;
    JsonNode root;
} Document;

// Returns the root, which may have failed already. Its "format" and "version" may be left out, and
// only version 1 exists.
const JsonNode *document_open(Document *document, const char *path, FileReader *read,
                              const char *format, Error *error);

// The same for a file that has been read. It releases `bytes`.
const JsonNode *document_parse(Document *document, Bytes bytes, JsonLimit limit, const char *path,
                               const char *format, Error *error);

// Returns whether all of the reading went well.
bool document_close(Document *document);

// Fails unless `value`, which was read from the node or is its default, is within the range.
void json_range(const JsonNode *node, int value, int low, int high);

// Copies a string that isn't empty, and fits.
void json_text(const JsonNode *node, char *text, size_t size);

// spellings.c. The first is a JsonReader's `respell`. The second gives "bat" for "bat.json".
cJSON *spelling_plain(const cJSON *json, const Field *field);
Name without_json(const char *name);
