// Writes and reads a trace as JSON.
#include "trace.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A hash that is the same as the one before is a dot, and dots at the end are left out.
static void write_section(cJSON *json, const RunTrace *trace, int rows, int index)
{
    char *text = memory_new((size_t)rows * TRACE_DIGITS + 1);
    char *at = text;
    char *end = text;
    for (int row = 0; row < rows; row++) {
        const unsigned hash = trace->rows[row].hashes[index];
        if (hash == (row ? trace->rows[row - 1].hashes[index] : 0)) {
            *at++ = '.';
        } else {
            end = at += snprintf(at, TRACE_DIGITS + 1, "%0*x", TRACE_DIGITS, hash % TRACE_VALUES);
        }
    }
    *end = '\0';
    if (text[0]) {
        cJSON_AddStringToObject(json, run_trace_sections[index].name, text);
    }
    free(text);
}

cJSON *run_trace_write(const RunTrace *trace, uint32_t last_tick)
{
    const int rows = MIN(trace->rows_count, run_trace_rows_by(trace, last_tick));
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "from", trace->from);
    cJSON_AddNumberToObject(json, "step", trace->step);
    cJSON_AddNumberToObject(json, "rows", rows);
    for (int i = 0; i < TRACE_SECTIONS; i++) {
        write_section(json, trace, rows, i);
    }
    return json;
}

static void read_section(const JsonNode *json, RunTrace *trace, int index)
{
    const char *at = json->json ? cJSON_GetStringValue(json->json) : "";
    uint16_t hash = 0;
    for (int row = 0; at && row < trace->rows_count; row++) {
        char digits[TRACE_DIGITS + 1] = "";
        for (int i = 0; i < TRACE_DIGITS && at[i]; i++) {
            digits[i] = at[i];
        }
        if (strspn(digits, "0123456789abcdef") == TRACE_DIGITS) {
            hash = (uint16_t)strtoul(digits, NULL, 16);
            at += TRACE_DIGITS;
        } else {
            at += *at == '.';
        }
        trace->rows[row].hashes[index] = hash;
    }
    if (!at || *at) {
        json_fail_expected(json, "a dot or three hexadecimal digits for each row");
    }
}

// A section that the game no longer has is passed over.
void run_trace_read(const JsonNode *json, RunTrace *trace)
{
    *trace = (RunTrace){0};
    trace->from = (uint32_t)json_whole(JSON_AT(json, "from"), 0, UINT32_MAX);
    trace->step = (uint32_t)json_whole(JSON_AT(json, "step"), 1, UINT32_MAX);
    trace->rows_count = (int)json_whole(JSON_AT(json, "rows"), 0, MAX_TRACE_ROWS);
    trace->rows = memory_reserve(NULL, &trace->rows_capacity, trace->rows_count, sizeof(TraceRow));
    for (int i = 0; i < TRACE_SECTIONS; i++) {
        read_section(JSON_AT(json, run_trace_sections[i].name), trace, i);
    }
}
