// The program `level_load`: how the cost of loading a level grows with its cells. Each load runs in
// a process of its own, so that it starts with a fresh heap and has its own peak of memory.
#define _POSIX_C_SOURCE 200809L

#include "level/level_art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { DEPTH = 4, ROUNDS = 3, MOST_GROWTH = 12 };

typedef struct {
    int cells, triangles;
    double ms, megabytes;
} Cost;

// Rolling ground, DEPTH cells thick, so that the share of faces that show is the same at any size.
static bool write_level(const char *path, int width, int length)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    fputs("{\"tilesets\": [{\"type\": \"palette\", \"tiles\": [{\"id\": 1, \"color\": "
          "\"#58a040\"}]}],\n"
          "\"layers\": [{\"parts\": [{\"size\": 512, \"cells\": [\n",
          file);
    for (int i = 0; i < width * length * DEPTH; i++) {
        const div_t at = div(i / DEPTH, width);
        const float ground = 8 + 4 * sinf((float)at.rem / 7) + 4 * sinf((float)at.quot / 5);
        fprintf(file,
                "{\"x\": %3d, \"y\": %2d, \"z\": %3d, \"size\": 1, \"floor\": true, "
                "\"faces\": [1, 1, 1, 1, 1, 1]},\n",
                at.rem, (int)ground + i % DEPTH, at.quot);
    }
    fputs("]}]}]}\n", file);
    return fclose(file) == 0;
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

// Times all the work on the CPU: reading the file, and building its octrees and its mesh.
static Cost load(const char *path)
{
    const double megabytes = peak_megabytes();
    const clock_t start = clock();
    LevelData level;
    Error error;
    if (!level_read(path, file_read, &level, &error)) {
        log_error("%s", error.text);
    }
    LevelArt art = {0};
    MeshData mesh = level_mesh(&art, &level);
    const Cost cost = {level.cells_count, mesh.indices_count / 3,
                       1e3 * (double)(clock() - start) / CLOCKS_PER_SEC,
                       peak_megabytes() - megabytes};
    mesh_data_free(&mesh);
    level_art_free(&art);
    level_free(&level);
    return cost;
}

// It has no cells if anything failed.
static Cost load_in_child(const char *path)
{
    Cost cost = {0};
    int ends[2];
    if (pipe(ends) != 0) {
        return cost;
    }
    if (fork() == 0) {
        cost = load(path);
        _exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
    }
    close(ends[1]);
    const bool ok = read(ends[0], &cost, sizeof cost) == sizeof cost;
    close(ends[0]);
    wait(NULL);
    return ok ? cost : (Cost){0};
}

int main(int argc, char **argv)
{
    const int rounds = argc > 1 && strcmp(argv[1], "--once") == 0 ? 1 : ROUNDS;
    static const char *const paths[] = {"small_level.json", "large_level.json"};
    bool ok = write_level(paths[0], 200, 125) && write_level(paths[1], 500, 500);
    Cost least[2] = {{.ms = INFINITY}, {.ms = INFINITY}};
    for (int i = 0; ok && i < 2 * rounds; i++) { // Alternate, so that a busy moment slows both.
        const Cost cost = load_in_child(paths[i % 2]);
        least[i % 2] = cost.ms < least[i % 2].ms ? cost : least[i % 2];
        ok = cost.cells > 0;
    }
    remove(paths[0]);
    remove(paths[1]);
    if (!ok) {
        log_error("the levels couldn't be written and loaded in the working folder");
        return 1;
    }
    printf("%10s %10s %8s %8s\n", "cells", "triangles", "ms", "peak MB");
    for (int i = 0; i < 2; i++) {
        printf("%10d %10d %8.1f %8.1f\n", least[i].cells, least[i].triangles, least[i].ms,
               least[i].megabytes);
    }
    const double memory_growth = least[1].megabytes / least[0].megabytes;
    printf("ratio, to be under %d %7.1fx %7.1fx\n", MOST_GROWTH, least[1].ms / least[0].ms,
           memory_growth);
    return memory_growth > MOST_GROWTH; // Times are too noisy to fail on.
}
