// Runs the workloads and prints their times. docs/benchmarks.md describes them.
#include "workload.h"

#include "base/file.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#ifdef _WIN32
#include "base/wide.h"

#include <process.h>
#else
#include <spawn.h>
#include <sys/wait.h>
extern char **environ;
#endif

#ifdef WITH_ENTT
#define VARIANTS(job) job##_variants, &job##_entt
#else
#define VARIANTS(job) job##_variants
#endif

static const Workload workloads[] = {
    {"checks", VARIANTS(checks), .entities = 4167, .queries = CHECKS_QUERIES},
    {"checks-100k", VARIANTS(checks), .entities = 100000, .queries = CHECKS_QUERIES},
    {"move-100", VARIANTS(move), .entities = 100000, .queries = 1, .percent = 100},
    {"move-50", VARIANTS(move), .entities = 100000, .queries = 1, .percent = 50},
    {"move-10", VARIANTS(move), .entities = 100000, .queries = 1, .percent = 10},
    {"move-1", VARIANTS(move), .entities = 100000, .queries = 1, .percent = 1},
    {"toggle", VARIANTS(toggle), .entities = 100000, .queries = 1, .percent = 10},
    {"churn", VARIANTS(churn), .entities = 100000, .percent = 5},
    {"transform-100", VARIANTS(trees), .entities = 100000, .percent = 100},
    {"transform-1", VARIANTS(trees), .entities = 100000, .percent = 1},
    {"crowd-10k", crowd_variants, .entities = 10000, .percent = 10},
    {"crowd-100k", crowd_variants, .entities = 100000, .percent = 10},
    {"pile-2d", .program = "physics"},
    {"pyramid-2d", .program = "physics"},
    {"pile-3d", .program = "physics"},
    {"rays", .program = "physics"},
    {"sprites", .program = "sprites"},
    {"desert", .program = "desert"},
};

static bool run_elsewhere(const char *program, const char *workload, bool as_json)
{
    char *folder = SDL_GetBasePath();
    char path[MAX_PATH_BYTES];
    snprintf(path, sizeof path, "%sbench-%s", folder ? folder : "", program);
    SDL_free(folder);
    fflush(stdout);
#ifdef _WIN32
    const int status =
        (int)_wspawnl(_P_WAIT, wide_from_utf8(path).text, L"bench", wide_from_utf8(workload).text,
                      as_json ? L"--json" : NULL, NULL);
#else
    int status = -1;
    pid_t child;
    char *const arguments[] = {path, (char *)workload, as_json ? "--json" : NULL, NULL};
    errno = posix_spawn(&child, path, NULL, NULL, arguments, environ);
    if (errno == 0) {
        waitpid(child, &status, 0);
    }
#endif
    if (status == -1) {
        log_error("%s: %s", path, strerror(errno));
    }
    return status == 0;
}

static int find_workload(const char *name)
{
    for (int i = 0; i < COUNT(workloads); i++) {
        if (strcmp(workloads[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static void print_usage(FILE *stream)
{
    fputs("usage: bench [--json] [WORKLOAD...]\nworkloads:", stream);
    for (int i = 0; i < COUNT(workloads); i++) {
        fprintf(stream, " %s", workloads[i].name);
    }
    fputs("\n", stream);
}

int main(int argc, char **argv)
{
    bool as_json = false;
    uint32_t chosen = 0; // A bit for each workload. None means all.
    for (int i = 1; i < argc; i++) {
        const int workload = find_workload(argv[i]);
        if (workload >= 0) {
            chosen |= 1U << workload;
        } else if (strcmp(argv[i], "--json") == 0) {
            as_json = true;
        } else if (strcmp(argv[i], "--help") == 0) {
            print_usage(stdout);
            return 0;
        } else {
            log_error("%s: no such %s", argv[i], argv[i][0] == '-' ? "flag" : "workload");
            print_usage(stderr);
            return 2;
        }
    }
    bool agree = true;
    for (int i = 0; i < COUNT(workloads); i++) {
        if (chosen && !(chosen >> i & 1)) {
            continue;
        }
        if (workloads[i].variants) {
            agree &= workload_run(&workloads[i], as_json);
        } else {
            agree &= run_elsewhere(workloads[i].program, workloads[i].name, as_json);
        }
    }
    return agree ? 0 : 1;
}
