// Fails a test if a field table leaves out a member of its struct:
//
//     TEST(tables_are_complete) { assert_tables_complete(); }
//
// To find the members, it fills the struct from an initialiser of 4,096 ones, which sets each
// member in turn and leaves padding at zero. Past that many values, as at the end of a large pool,
// it goes by the size of each gap, and so misses a member that is small enough to be padding.
#pragma once

#include "test.h"

#include "core.h"
#include "tables.h"

#define TIMES_8(...)                                                                           \
    __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, \
        __VA_ARGS__
#ifdef __clang_analyzer__ // clang-tidy would take seconds over the long list.
#define MANY_ONES 1
#else
#define MANY_ONES TIMES_8(TIMES_8(TIMES_8(TIMES_8(1))))
#endif

// Sets `ok` to whether `fields` lists all of `Type`. If it doesn't, `error` says where the gap is.
// gcc 12's __builtin_clear_padding would be simpler, but it clears the wrong bytes after an array.
#define CHECK_TABLE(ok, Type, fields, error)                                               \
    do {                                                                                   \
        static const struct {                                                              \
            Type value;                                                                    \
            char spare[4096];                                                              \
        } marked = {MANY_ONES};                                                            \
        (ok) = table_covers(#Type, fields, (const uint8_t *)&marked, sizeof(Type), error); \
    } while (0)

// For a struct that assert_tables_complete() doesn't know.
#define assert_table_complete(Type, fields)          \
    do {                                             \
        bool complete;                               \
        Error gap;                                   \
        CHECK_TABLE(complete, Type, (fields), &gap); \
        if (!complete) {                             \
            FAIL("%s", gap.text);                    \
        }                                            \
    } while (0)

static inline size_t field_alignment(const Field *field)
{
    size_t alignment = field->kind == KIND_TEXT || field->kind == KIND_STRUCT ? 1 : field->step;
    for (const Field *inner = field->inner.rows; inner && inner->name; inner++) {
        const size_t needed = field_alignment(inner);
        alignment = MAX(alignment, needed);
    }
    return alignment;
}

// The field with the least offset from `offset` on, or NULL.
static inline const Field *field_from(Fields fields, size_t offset)
{
    const Field *first = NULL;
    for (const Field *field = fields.rows; field->name; field++) {
        if (field->offset >= offset && (!first || field->offset < first->offset)) {
            first = field;
        }
    }
    return first;
}

// A byte of `marked` that isn't zero is known to be part of a member.
static inline bool table_covers(const char *name, Fields fields, const uint8_t *marked, size_t size,
                                Error *error)
{
    const Field whole = {"its end", .offset = size, .kind = KIND_STRUCT, .inner = fields};
    size_t end = 0;
    for (const Field *next = NULL; next != &whole; end = next->offset + next->size) {
        next = field_from(fields, end);
        next = next ? next : &whole;
        if (next->offset + next->size > size) {
            return fail(error, "%s: its table has %s, which is another struct's", name, next->name);
        }
        const size_t gap = next->offset - end;
        if (gap >= field_alignment(next) || !bytes_are_zero(marked + end, gap)) {
            return fail(error, "%s: its table leaves out a member before %s", name, next->name);
        }
        if (next != &whole && next->kind == KIND_STRUCT &&
            !table_covers(next->name, next->inner, marked + next->offset, next->step, error)) {
            return fail(error, "%s.%s", name, error->text);
        }
    }
    return true;
}

// Checks the game's components, its pools and its State, with the structs inside them.
static inline void assert_tables_complete(void)
{
#define CHECK_NEXT_TABLE(Type, name, NAME)                          \
    if (_Generic((Type *)0, NoMembers * : false, default : true)) { \
        assert_table_complete(Type, table->fields);                 \
    }                                                               \
    table++;
    const Table *table = component_tables;
    COMPONENTS(CHECK_NEXT_TABLE)
    table = pool_tables;
    POOLS(CHECK_NEXT_TABLE)
    assert_null(table->name);
    assert_table_complete(State, state_fields);
}
