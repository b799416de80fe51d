#define _GNU_SOURCE // For dladdr1 and popen.

#include "kit/crash_site.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <unistd.h>

enum { MAX_SITE_LINES = 6 };

static bool is_under(const char *path, const char *folder)
{
    return strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
}

// The program or library that has this address, or NULL if it isn't one of ours.
static const struct link_map *our_file_at(const void *address)
{
    Dl_info info;
    const struct link_map *file = NULL;
    dladdr1(address, &info, (void **)&file, RTLD_DL_LINKMAP);
    return file && (!file->l_name[0] || is_under(file->l_name, BUILD_FOLDER)) ? file : NULL;
}

// The stack begins with the handler's own calls, and then the C library's return from the signal.
CrashSite crash_site_take(void)
{
    CrashSite site;
    const int count = backtrace(site.addresses, COUNT(site.addresses));
    int first = 0;
    while (first < count && !our_file_at(site.addresses[first])) { // A sanitizer's, if any.
        first++;
    }
    while (first < count && our_file_at(site.addresses[first])) {
        first++;
    }
    site.count = MAX(count - first - 1, 0);
    memmove(site.addresses, site.addresses + count - site.count, site.count * sizeof(void *));
    return site;
}

bool crash_site_is_ours(const CrashSite *site)
{
    return site->count && our_file_at(site->addresses[0]);
}

// Adds a line, unless it is there already. Returns the room that is left, which is none once the
// calls are those round the game's own.
static int add_line(const char *path, const char *function, int room, Error *text)
{
    const char *number = strrchr(path, ':') + 1;
    Error line;
    fail(&line, "\n  %.*s%d, in %.*s", (int)(number - path), path, (int)strtol(number, NULL, 10),
         (int)strcspn(function, ".\n"), function);
    const bool is_outside = strstr(line.text, " game_step") || is_under(path, "src/core/app");
    if (!room || (is_outside && room < MAX_SITE_LINES)) {
        return 0;
    }
    if (strstr(text->text, line.text)) {
        return room;
    }
    fail(text, "%s%s", text->text, line.text);
    return room - 1;
}

// One address gives several lines if calls were inlined there. Returns the room that is left.
static int describe_address(const char *address, int room, Error *text)
{
    const struct link_map *file = our_file_at(address);
    if (!file) {
        return room;
    }
    char program[64];
    snprintf(program, sizeof program, "/proc/%d/exe", (int)getpid());
    setenv("CRASHED_FILE", file->l_name[0] ? file->l_name : program, 1); // So it needs no escaping.
    char command[128];
    snprintf(command, sizeof command, "addr2line -f -i -e \"$CRASHED_FILE\" %jx",
             (uintmax_t)((uintptr_t)address - file->l_addr));
    FILE *pipe = popen(command, "r"); // NOLINT(cert-env33-c): the command is our own.
    char function[256];
    char place[2048];
    while (pipe && fgets(function, sizeof function, pipe) && fgets(place, sizeof place, pipe)) {
        if (is_under(place, PROJECT) && !is_under(place, BUILD_FOLDER)) {
            room = add_line(place + sizeof PROJECT, function, room, text);
        }
    }
    if (pipe) {
        pclose(pipe);
    }
    return room;
}

void crash_site_describe(const CrashSite *site, Error *text)
{
    int room = MAX_SITE_LINES;
    for (int i = 0; i < site->count && room; i++) {
        // All but the first are return addresses, which lie just after their calls.
        if (i < 2 || site->addresses[i] != site->addresses[i - 1]) { // Else it is recursion.
            room = describe_address((const char *)site->addresses[i] - (i > 0), room, text);
        }
    }
}
#else
CrashSite crash_site_take(void)
{
    return (CrashSite){0};
}

bool crash_site_is_ours(const CrashSite *site)
{
    (void)site;
    return false;
}

void crash_site_describe(const CrashSite *site, Error *text)
{
    (void)site, (void)text;
}
#endif
