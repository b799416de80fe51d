// A short hash of each section of the game, taken at a fixed step of ticks. A section is a
// component, a pool, a part's state, the State or a random stream. A replay carries a trace, so
// that it can say where a later run first differs. docs/formats.md has the format.
#pragma once

#include "core.h"
#include "tables.h"

#include "data/json_node.h"

enum { TRACE_SECTIONS = COMPONENT_COUNT + POOL_COUNT + (0 PART_STATES(AS_ONE)) + 4 };
enum { MAX_TRACE_ROWS = 1 << 20 }; // Nearly five hours of ticks. Later ones aren't traced.
enum { TRACE_DIGITS = 3, TRACE_VALUES = 1 << 4 * TRACE_DIGITS }; // Of a hash, in hexadecimal.

extern const Table run_trace_sections[TRACE_SECTIONS]; // Their offsets are in the Game.

typedef struct {
    uint16_t hashes[TRACE_SECTIONS];
} TraceRow;

typedef struct {
    uint32_t from, step; // Row n is of the tick `from + (n + 1) * step`. An empty trace has step 0.
    TraceRow *rows;      // Release them with free().
    int rows_count, rows_capacity;
} RunTrace;

// The number of rows that a whole trace has by this tick.
int run_trace_rows_by(const RunTrace *trace, uint32_t tick);

// Call it after each tick. After a rewind, it drops the later rows.
void run_trace_add(RunTrace *trace, const Game *game);

// Drops the rows up to this tick, and that one.
void run_trace_drop_until(RunTrace *trace, uint32_t tick);

// If the trace has a row for the game's tick, this lists the sections that differ from it, and
// returns true if there are any.
bool run_trace_differs(const RunTrace *trace, const Game *game, Error *sections);

// It leaves out the rows after `last_tick`.
cJSON *run_trace_write(const RunTrace *trace, uint32_t last_tick);
void run_trace_read(const JsonNode *json, RunTrace *trace);
