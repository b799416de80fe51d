// Times a workload's variants, and prints the results.
#include "workload.h"

#include "base/match.h"
#include "data/json.h"
#include "platform/host.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// Variants take turns, so that a busy moment on the machine slows them all alike. A turn is
// several frames, so that most start with warm caches.
enum { FRAMES_A_TURN = 20, MAX_VARIANTS = 4 };
_Static_assert(FRAMES % FRAMES_A_TURN == 0, "The last turn must be a whole one");

typedef struct {
    const Variant *variant; // NULL ends a list of results.
    double us[FRAMES];      // Of each frame, least first.
    uint64_t checksum;
    char quality[80]; // From `describe`.
} Result;

static int frames_of(const Workload *workload)
{
    return workload->frames ? workload->frames : FRAMES;
}

static double time_frame(const Variant *variant, void *state)
{
    const double start = host_now();
    variant->frame(state);
    return (host_now() - start) * 1e6;
}

static int compare_times(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static void measure(const Workload *workload, Result *results)
{
    void *states[MAX_VARIANTS] = {0};
    for (int i = 0; results[i].variant; i++) {
        states[i] = results[i].variant->start(workload);
    }
    for (int first = 0; first < frames_of(workload); first += FRAMES_A_TURN) {
        for (int i = 0; results[i].variant; i++) {
            for (int frame = first; frame < first + FRAMES_A_TURN; frame++) {
                results[i].us[frame] = time_frame(results[i].variant, states[i]);
            }
        }
    }
    for (int i = 0; results[i].variant; i++) {
        if (results[i].variant->describe) {
            results[i].variant->describe(states[i], results[i].quality, sizeof results[i].quality);
        }
        results[i].checksum = results[i].variant->finish(states[i]);
        qsort(results[i].us, (size_t)frames_of(workload), sizeof results[i].us[0], compare_times);
    }
}

static void print_json(const Workload *workload, const Result *results)
{
    for (int i = 0; results[i].variant; i++) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "workload", workload->name);
        cJSON_AddStringToObject(json, "variant", results[i].variant->name);
        cJSON_AddNumberToObject(json, "us", results[i].us[0]);
        cJSON_AddNumberToObject(json, "us_median", results[i].us[frames_of(workload) / 2]);
        json_add_hash(json, "checksum", results[i].checksum);
        if (results[i].quality[0]) {
            cJSON_AddStringToObject(json, "quality", results[i].quality);
        }
        json_print_line(json);
    }
}

static void print_with_commas(int number)
{
    if (number >= 1000) {
        print_with_commas(number / 1000);
    }
    printf(number >= 1000 ? ",%03d" : "%d", number % 1000);
}

static void print_table(const Workload *workload, const Result *results)
{
    printf("\n%s: ", workload->name);
    if (workload->queries) {
        print_with_commas(workload->entities * workload->queries);
        printf(" entity checks a frame, with %s instructions\n", MATCH_INSTRUCTIONS);
    } else {
        print_with_commas(workload->entities);
        printf(" entities\n");
    }
    printf("  variant    least us  median us  speed to %-5s  checksum\n",
           workload->variants[0].name);
    for (int i = 0; results[i].variant; i++) {
        const double *us = results[i].us;
        printf("  %-8s %10.1f %10.1f %14.2fx  %016" PRIx64 "%s%s\n", results[i].variant->name,
               us[0], us[frames_of(workload) / 2], results[0].us[0] / us[0], results[i].checksum,
               results[i].quality[0] ? "  " : "", results[i].quality);
    }
}

bool workload_run(const Workload *workload, bool as_json)
{
    Result results[MAX_VARIANTS + 1] = {0};
    int count = 0;
    for (; workload->variants[count].name; count++) {
        results[count].variant = &workload->variants[count];
    }
    results[count].variant = workload->peer;
    measure(workload, results);
    (as_json ? print_json : print_table)(workload, results);
    fflush(stdout);
    for (int i = 0; results[i].variant; i++) {
        if (!results[i].quality[0] && results[i].checksum != results[0].checksum) {
            log_error("%s: the checksums of %s and %s differ", workload->name,
                      workload->variants[0].name, results[i].variant->name);
            return false;
        }
    }
    return true;
}
