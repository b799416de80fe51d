// A prefab's nodes and values, and the references between them.
#include "data/prefab.h"

#include "base/memory.h"
#include "data/prefab_parts.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// What a Ref's eight bytes hold inside a prefab. Zeros refer to nothing. The target is relative, so
// that it stays right when a class is copied into another.
typedef struct {
    int name;
    int step; // From the node that has the Ref to its target, or UNRESOLVED.
} NamedRef;
enum { UNRESOLVED = INT_MIN };

int prefab_name(PrefabLibrary *library, const char *name)
{
    if (!name || !name[0]) {
        return 0;
    }
    for (int i = 0; i < library->names_count; i++) {
        if (strcmp(library->names[i], name) == 0) {
            return i + 1;
        }
    }
    APPEND(library->names, memcpy(memory_new(strlen(name) + 1), name, strlen(name) + 1));
    return library->names_count;
}

void prefab_note_ref(void *library, const char *name, uint32_t ref[2])
{
    const NamedRef named = {prefab_name(library, name), UNRESOLVED};
    if (named.name) {
        memcpy(ref, &named, sizeof named);
    }
}

int prefab_add_node(Prefab *prefab, int parent)
{
    const int node = prefab->nodes_count;
    APPEND(prefab->nodes, (PrefabNode){.parent = parent});
    for (int up = node; up >= 0; up = prefab->nodes[up].parent) {
        prefab->nodes[up].end = prefab->nodes_count;
    }
    return node;
}

void *prefab_value(const PrefabLibrary *library, Prefab *prefab, int node, int component)
{
    PrefabNode *owner = &prefab->nodes[node];
    if (!(owner->has >> component & 1)) {
        const Table *table = &library->tables[component];
        const int at = prefab->bytes_count;
        prefab->bytes_count += (int)(table->size + 7) / 8 * 8; // Aligned for any field.
        prefab->bytes =
            memory_reserve(prefab->bytes, &prefab->bytes_capacity, prefab->bytes_count, 1);
        fields_fill_defaults(table->fields, memset(prefab->bytes + at, 0, table->size));
        owner->has |= 1U << component;
        owner->values[component] = at;
    }
    return prefab->bytes + owner->values[component];
}

int prefab_add_copy(const PrefabLibrary *library, Prefab *prefab, int parent, const Prefab *source)
{
    const int root = prefab->nodes_count;
    for (int i = 0; i < source->nodes_count; i++) {
        const PrefabNode *from = &source->nodes[i];
        const int node = prefab_add_node(prefab, i ? root + from->parent : parent);
        prefab->nodes[node].name = from->name;
        prefab->nodes[node].off = from->off;
        memcpy(prefab->nodes[node].class_name, from->class_name, MAX_CLASS_NAME);
        for (uint32_t left = from->has; left; left &= left - 1) {
            const int component = (int)lowest_bit(left);
            memcpy(prefab_value(library, prefab, node, component),
                   source->bytes + from->values[component], library->tables[component].size);
        }
    }
    return root;
}

// The nearest in the node's own tree, and then among the roots. -1 if there is none.
static int find_target(const Prefab *prefab, int node, int name)
{
    for (int up = node; up >= 0; up = prefab->nodes[up].parent) {
        for (int i = up; i < prefab->nodes[up].end; i++) {
            if (prefab->nodes[i].name == name) {
                return i;
            }
        }
    }
    for (int root = 0; root < prefab->nodes_count; root = prefab->nodes[root].end) {
        if (prefab->nodes[root].name == name) {
            return root;
        }
    }
    return -1;
}

static void link_named_ref(Prefab *prefab, PrefabLink link)
{
    NamedRef *named =
        (void *)(prefab->bytes + prefab->nodes[link.node].values[link.component] + link.offset);
    if (!named->name) {
        return;
    }
    link.name = named->name;
    link.target = named->step == UNRESOLVED ? find_target(prefab, link.node, link.name)
                                            : link.node + named->step;
    named->step = link.target < 0 ? UNRESOLVED : link.target - link.node;
    APPEND(prefab->links, link);
}

// `place` is where a struct with these fields is.
static void link_fields(Prefab *prefab, PrefabLink place, Fields fields)
{
    for (const Field *field = fields.rows; field->name; field++) {
        const size_t step = field->kind == KIND_REF ? sizeof(NamedRef) : field->step;
        for (size_t at = 0; at < field->size; at += step) {
            PrefabLink member = place;
            member.offset += (int)(field->offset + at);
            if (field->kind == KIND_REF) {
                link_named_ref(prefab, member);
            } else if (field->kind == KIND_STRUCT) {
                link_fields(prefab, member, field->inner);
            }
        }
    }
}

void prefab_link(const PrefabLibrary *library, Prefab *prefab)
{
    for (int node = 0; node < prefab->nodes_count; node++) {
        for (uint32_t left = prefab->nodes[node].has; left; left &= left - 1) {
            const int component = (int)lowest_bit(left);
            link_fields(prefab, (PrefabLink){node, component}, library->tables[component].fields);
        }
    }
}

void prefab_warn_unlinked(const PrefabLibrary *library, const Prefab *prefab, PrefabLink link,
                          const char *where)
{
    const char *name = library->names[link.name - 1];
    Name nearest = {0};
    for (int i = 0; i < MIN(prefab->nodes_count, MAX_CLASS_ENTITIES); i++) { // It is only a hint.
        const int other = prefab->nodes[i].name;
        if (other && other != link.name) {
            names_keep_nearer(&nearest, name, library->names[other - 1]);
        }
    }
    log_warning_once("%s: %s refers to \"%s\", but no entity has that name%s", where,
                     names_get(library->types, link.component).text, name,
                     names_hint(name, nearest.text).text);
}

void prefab_free(Prefab *prefab)
{
    free(prefab->nodes);
    free(prefab->links);
    free(prefab->bytes);
    *prefab = (Prefab){0};
}

void prefab_library_free(PrefabLibrary *library)
{
    for (int i = 0; i < library->classes_count; i++) {
        prefab_free(&library->classes[i].prefab);
    }
    for (int i = 0; i < library->names_count; i++) {
        free(library->names[i]);
    }
    free(library->classes);
    free(library->names);
    *library = (PrefabLibrary){0};
}
