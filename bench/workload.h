// What the benchmark times. A workload is a job, and its variants are ways to do it. The runner
// sees only these functions, so a variant may keep its entities in any form, or in another library.
// To add a workload, give it a file, a line at the end of this one, and a row in main.c.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FRAMES = 500 }; // How many frames each variant runs, unless its workload gives fewer.

typedef struct Workload Workload;

typedef struct {
    const char *name;
    void *(*start)(const Workload *workload); // Returns the state that the other two get.
    void (*frame)(void *state);               // Only this is timed.
    uint64_t (*finish)(void *state);          // Frees the state, and returns its checksum.

    // For variants whose checksums can't agree: says how well it did the job, just before `finish`.
    void (*describe)(void *state, char *text, size_t size);
} Variant;

struct Workload {
    const char *name;
    const Variant *variants; // Ends with a row that has no name. Ratios are to the first.
    const Variant *peer;     // The variant in another library, or NULL.
    int entities;
    int queries; // In each frame, or 0 if the job does other work too. Each checks every entity.
    int percent; // How many of the entities take part, for jobs that use only some.
    int frames;  // A multiple of 20, or 0 for FRAMES.

    // A program has only one World type. A workload with no variants runs in bench-PROGRAM.
    const char *program;
};

// Prints a table, or a line of JSON for each variant. Returns whether their checksums agree.
bool workload_run(const Workload *workload, bool as_json);

enum { CHECKS_QUERIES = 24, CHURN_NODES = 5 };

extern const Variant checks_variants[];
extern const Variant move_variants[];
extern const Variant toggle_variants[];
extern const Variant churn_variants[];
extern const Variant trees_variants[];
extern const Variant crowd_variants[];

extern const Variant checks_entt, move_entt, toggle_entt, churn_entt, trees_entt;
