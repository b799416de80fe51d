#include "trace.h"

#include "base/memory.h"

#include <string.h>

// The components come first, in the order of their bits.
// clang-format off
#define IN_WORLD(Type, name, NAME) \
    {"world." #name, offsetof(Game, world.name), sizeof(Type), FIELDS(NAME##_FIELDS)},
#define IN_GAME(Type, name, NAME) \
    {"game." #name, offsetof(Game, name), sizeof(Type), FIELDS(NAME##_FIELDS)},
const Table run_trace_sections[TRACE_SECTIONS] = {
    COMPONENTS(IN_WORLD) POOLS(IN_WORLD) PART_STATES(IN_GAME)
    IN_WORLD(Random, looks, RANDOM) IN_WORLD(Random, layout, RANDOM) IN_WORLD(Random, play, RANDOM)
    {"game.state", offsetof(Game, state), sizeof(State), {state_rows}},
};
// clang-format on

// Some elements of an array of structs. They are hashed a field at a time, so that the field's name
// and kind are looked at once for them all.
typedef struct {
    uint32_t indices[128];
    uint64_t sums[128];
    int count;
    bool counts_zeros; // A component counts even if it is all zeros. Padding never does.
} HashBatch;

// `field` is that of element 0, in an array of structs of `size` bytes.
static void add_numbers(HashBatch *batch, const char *field, size_t size, bool is_float,
                        uint64_t key)
{
    for (int i = 0; i < batch->count; i++) {
        uint32_t bits = 0;
        memcpy(&bits, field + batch->indices[i] * size, sizeof bits);
        const bool is_nan = is_float && (bits & 0x7fffffff) > 0x7f800000; // Their bits vary.
        batch->sums[i] += (is_nan ? 0x7fc00000 : bits) * (key | 1);
    }
}

// Any other field is slow to hash, as an enum goes by its name. But neighbours often agree in it.
static void add_others(HashBatch *batch, const char *array, size_t size, const Field *field)
{
    const char *last = NULL;
    uint64_t hash = 0;
    for (int i = 0; i < batch->count; i++) {
        const char *data = array + batch->indices[i] * size;
        const size_t at = field->offset;
        if (!last || (field->size == 1 ? data[at] != last[at]
                                       : memcmp(data + at, last + at, field->size) != 0)) {
            hash = fields_hash((Fields)FIELDS(*field), data);
            last = data;
        }
        batch->sums[i] += hash;
    }
}

// It empties the batch.
static uint64_t hash_batch(HashBatch *batch, Fields fields, const char *array, size_t size)
{
    for (const Field *field = fields.rows; field->name && batch->count; field++) {
        const FieldKind kind = field->kind;
        if (field->step != 4 || field->is_unhashed || kind == KIND_ENUM || kind == KIND_MASK ||
            kind == KIND_TEXT || kind == KIND_STRUCT) {
            add_others(batch, array, size, field);
            continue;
        }
        for (size_t at = 0; at < field->size; at += field->step) {
            add_numbers(batch, array + field->offset + at, size, kind == KIND_FLOAT,
                        hash_text(at, field->name));
        }
    }
    uint64_t sum = 0;
    for (int i = 0; i < batch->count; i++) {
        sum += batch->sums[i] || batch->counts_zeros
                   ? hash_number(batch->indices[i], batch->sums[i])
                   : 0;
        batch->sums[i] = 0;
    }
    batch->count = 0;
    return sum;
}

static uint64_t add_to_batch(HashBatch *batch, uint32_t index, Fields fields, const char *array,
                             size_t size)
{
    batch->indices[batch->count++] = index;
    return batch->count == COUNT(batch->indices) ? hash_batch(batch, fields, array, size) : 0;
}

// Such as a pool's particles.
static uint64_t hash_structs(const Field *field, const char *array)
{
    uint64_t sum = 0;
    HashBatch batch = {0};
    for (uint32_t i = 0; i * field->step < field->size; i++) {
        if (!bytes_are_zero(array + i * field->step, field->step)) {
            sum += add_to_batch(&batch, i, field->inner, array, field->step);
        }
    }
    return (sum + hash_batch(&batch, field->inner, array, field->step)) *
           (hash_text(0, field->name) | 1);
}

// It is 0 for a section that isn't used. It passes over components that are switched off.
static uint16_t hash_section(const Game *game, int index)
{
    const Table *section = &run_trace_sections[index];
    const char *data = (const char *)game + section->offset;
    uint64_t sum = 0;
    if (index < COMPONENT_COUNT) {
        HashBatch batch = {.counts_zeros = true};
        EACH (&game->world, e, 1U << index) {
            sum += add_to_batch(&batch, e, section->fields, data, section->size);
        }
        return (sum + hash_batch(&batch, section->fields, data, section->size)) % TRACE_VALUES;
    }
    for (const Field *field = section->fields.rows; field->name; field++) {
        const bool is_array = field->kind == KIND_STRUCT && field->is_list && !field->is_unhashed;
        sum += is_array ? hash_structs(field, data + field->offset)
                        : fields_hash((Fields)FIELDS(*field), data);
    }
    return sum % TRACE_VALUES;
}

int run_trace_rows_by(const RunTrace *trace, uint32_t tick)
{
    const bool has_begun = trace->step && tick > trace->from;
    return has_begun ? (int)MIN((tick - trace->from) / trace->step, MAX_TRACE_ROWS + 1) : 0;
}

// The row that is of this very tick, or -1.
static int row_at(const RunTrace *trace, uint32_t tick)
{
    const int count = run_trace_rows_by(trace, tick);
    return count && (tick - trace->from) % trace->step == 0 ? count - 1 : -1;
}

void run_trace_add(RunTrace *trace, const Game *game)
{
    trace->rows_count = MIN(trace->rows_count, run_trace_rows_by(trace, game->ticks - 1));
    if (row_at(trace, game->ticks) == trace->rows_count && trace->rows_count < MAX_TRACE_ROWS) {
        TraceRow row;
        for (int i = 0; i < TRACE_SECTIONS; i++) {
            row.hashes[i] = hash_section(game, i);
        }
        APPEND(trace->rows, row);
    }
}

void run_trace_drop_until(RunTrace *trace, uint32_t tick)
{
    const int dropped = MIN(run_trace_rows_by(trace, tick), trace->rows_count);
    if (dropped) {
        trace->rows_count -= dropped;
        trace->from += (uint32_t)dropped * trace->step;
        memmove(trace->rows, trace->rows + dropped, (size_t)trace->rows_count * sizeof(TraceRow));
    }
}

bool run_trace_differs(const RunTrace *trace, const Game *game, Error *list)
{
    const int row = row_at(trace, game->ticks);
    list->text[0] = '\0';
    for (int i = 0; row >= 0 && row < trace->rows_count && i < TRACE_SECTIONS; i++) {
        if (hash_section(game, i) != trace->rows[row].hashes[i]) {
            fail(list, "%s%s%s", list->text, list->text[0] ? ", " : "", run_trace_sections[i].name);
        }
    }
    return list->text[0] != '\0';
}
