// Prints the components and their fields as a Markdown table, for --components.
#include "dev.h"

#include "base/memory.h"
#include "data/json.h"
#include "tables.h"

#include <stdio.h>
#include <stdlib.h>

static void print_kind(const Field *field)
{
    static const char *const kinds[] = {
        [KIND_BOOL] = "bool",    [KIND_INT] = "integer",  [KIND_UINT] = "integer from 0",
        [KIND_FLOAT] = "number", [KIND_COLOR] = "colour", [KIND_ENUM] = "one of ",
        [KIND_MASK] = "any of ", [KIND_REF] = "entity",   [KIND_TEXT] = "text",
    };
    const size_t count = field->size / (field->kind == KIND_REF ? sizeof(Ref) : field->step);
    if (count > 1) {
        printf("%s%d × ", field->is_list ? "up to " : "", (int)count);
    }
    char names[2048];
    names_join(field->names, names, sizeof names);
    printf("%s%s", kinds[field->kind],
           field->names.rows == component_names ? "the components" : names);
    if (field->kind == KIND_TEXT) {
        printf(", up to %d bytes", (int)field->step - 1);
    } else if (field->end) {
        printf(", 0 to %d", field->end - 1);
    }
}

// Nothing for one that starts at zero.
static void print_default(const Field *field, const char *data)
{
    if (!bytes_are_zero(data + field->offset, field->size)) {
        cJSON *json = json_add_fields(cJSON_CreateObject(), (Fields)FIELDS(*field), data);
        char *text = cJSON_PrintUnformatted(json->child);
        printf("`%s` ", text);
        cJSON_free(text);
        cJSON_Delete(json);
    }
}

// `data` is a zeroed struct with these fields.
static void print_fields(const char *type, const char *path, Fields fields, char *data)
{
    fields_fill_defaults(fields, data);
    for (const Field *field = fields.rows; field->name; field++) {
        if (field->kind == KIND_STRUCT) {
            char inner[256];
            snprintf(inner, sizeof inner, "%s%s%s.", path, field->name, field->is_list ? "[]" : "");
            print_fields(type, inner, field->inner, data + field->offset);
            continue;
        }
        printf("| `%s` | `%s%s` | ", type, path, field->name);
        print_kind(field);
        printf(" | ");
        print_default(field, data);
        puts("|");
    }
}

void dev_print_components(void)
{
    puts("| Component | Field | Value | Default, if not zero |\n|---|---|---|---|");
    for (int i = 0; i < COMPONENT_COUNT; i++) {
        char *data = memory_new(component_tables[i].size);
        print_fields(names_get((Names){component_names, COMPONENT_COUNT}, i).text, "",
                     component_tables[i].fields, data);
        free(data);
    }
}
