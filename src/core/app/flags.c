#include "app/flags.h"

#include <SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_SIZE = 8192 };

static const Names quality_names = NAMES(QUALITIES);

void flags_print_help(void)
{
    char scenes[512];
    names_join(scene_names, scenes, sizeof scenes);
    printf("%s\n\nUsage: %s [FLAGS]\n\n"
           "  --seed N            From 0 to 4294967295. Without it, the game chooses\n"
           "  --scene NAME        Start there: %s\n"
           "  --ticks N           Quit after N ticks, of which there are %d a second\n"
           "  --headless          No window, sound or waiting; no saves without --save-dir\n"
           "  --autoplay          A bot plays until it has won or lost\n"
           "  --record FILE       Write a replay\n"
           "  --replay FILE       Play one, and report where it first differs\n"
           "  --screenshot FILE   Save the last frame as a PNG; needs no display\n"
           "  --gif FILE          Save the run as a looping GIF; needs no display\n"
           "  --size WxH          Of the window or the picture. The default is 1280x720\n"
           "  --quality low|high  Low is for machines with no GPU\n"
           "  --save-dir DIR      Keep saves there, not in your own data folder\n"
           "  --stats             Print one line of JSON at the end\n"
           "  --check FILE        Load one asset, print one line of JSON about it, and quit\n"
           "  --components        List the components and their fields, in Markdown\n"
           "  --help, --version\n\n"
           "Exit status: 0 fine, 1 failed, 2 bad usage.\n",
           GAME_TITLE, GAME_ID, scenes, TICKS_PER_SECOND);
}

// Reads digits, and nothing else, up to the character `end`.
static bool read_number(const char *text, char end, uint32_t *number)
{
    const size_t digits = strspn(text, "0123456789");
    const uint64_t value = strtoull(text, NULL, 10);
    *number = (uint32_t)value;
    return digits > 0 && text[digits] == end && value <= UINT32_MAX;
}

static bool parse_number(const char *value, uint32_t *number, Error *error)
{
    return read_number(value, '\0', number) || fail(error, "a whole number from 0 to 4294967295");
}

static bool parse_size(Flags *flags, const char *value, Error *error)
{
    uint32_t width = 0;
    uint32_t height = 0;
    if (!read_number(value, 'x', &width) || !read_number(strchr(value, 'x') + 1, '\0', &height) ||
        MIN(width, height) < 1 || MAX(width, height) > MAX_SIZE) {
        return fail(error, "a size such as 1280x720, with sides from 1 to %d", MAX_SIZE);
    }
    flags->width = (int)width;
    flags->height = (int)height;
    return true;
}

static int parse_name(const char *value, Names names, bool *found, Error *error)
{
    char choices[512];
    names_join(names, choices, sizeof choices);
    const int index = names_find(names, value);
    *found = index >= 0 || fail(error, "one of %s", choices);
    return MAX(index, 0);
}

// The error says what was expected. It is empty if there is no such flag.
static bool parse_value(Flags *flags, const char *flag, const char *value, Error *error)
{
    const char *const path_flags[] = {"--record",   "--replay", "--screenshot",
                                      "--save-dir", "--check",  "--gif"};
    const char **paths[] = {&flags->record,   &flags->replay, &flags->screenshot,
                            &flags->save_dir, &flags->check,  &flags->gif};
    for (int i = 0; i < COUNT(paths); i++) {
        if (strcmp(flag, path_flags[i]) == 0) {
            *paths[i] = value;
            return (value[0] && strncmp(value, "--", 2) != 0 &&
                    strlen(value) < MAX_PATH_BYTES - 64) ||
                   fail(error, "a path of under %d bytes", MAX_PATH_BYTES - 64);
        }
    }
    if (strcmp(flag, "--seed") == 0) {
        return flags->has_seed = parse_number(value, &flags->seed, error);
    }
    if (strcmp(flag, "--ticks") == 0) {
        return flags->has_ticks = parse_number(value, &flags->ticks, error);
    }
    if (strcmp(flag, "--scene") == 0) {
        flags->scene = (Scene)parse_name(value, scene_names, &flags->has_scene, error);
        return flags->has_scene;
    }
    if (strcmp(flag, "--quality") == 0) {
        flags->quality = (Quality)parse_name(value, quality_names, &flags->has_quality, error);
        return flags->has_quality;
    }
    error->text[0] = '\0';
    return strcmp(flag, "--size") == 0 && parse_size(flags, value, error);
}

static bool parse_switch(Flags *flags, const char *flag)
{
    const char *const names[] = {"--help",     "-h",      "--version",   "--headless",
                                 "--autoplay", "--stats", "--components"};
    bool *switches[] = {&flags->help,     &flags->help,  &flags->version,   &flags->headless,
                        &flags->autoplay, &flags->stats, &flags->components};
    for (int i = 0; i < COUNT(names); i++) {
        if (strcmp(flag, names[i]) == 0) {
            *switches[i] = true;
            return true;
        }
    }
    return false;
}

// A game.h may define DEFAULT_SEED, as a number or a call. Otherwise each start has a new one.
#ifndef DEFAULT_SEED
#define DEFAULT_SEED (uint32_t) hash_number((uint64_t)time(NULL), SDL_GetPerformanceCounter())
#endif

bool flags_parse(Flags *flags, int count, char *const *arguments, Error *error)
{
    *flags = (Flags){.seed = DEFAULT_SEED, .width = 1280, .height = 720};
    for (int i = 1; i < count; i++) {
        const char *flag = arguments[i];
        if (parse_switch(flags, flag)) {
            continue;
        }
        const char *value = ++i < count ? arguments[i] : "";
        if (parse_value(flags, flag, value, error)) {
            continue;
        }
        if (!error->text[0]) {
            return fail(error, "%s: no such flag; --help lists them", flag);
        }
        return value[0] ? fail(error, "%s: expected %s, found \"%s\"", flag, error->text, value)
                        : fail(error, "%s: expected %s after it", flag, error->text);
    }
    if (flags->replay && (flags->autoplay || flags->has_seed || flags->has_scene)) {
        return fail(error, "--replay: a replay has its own input, seed and scene, so it can't go "
                           "with --autoplay, --seed or --scene");
    }
    if (flags->check && (flags->autoplay || flags->replay || flags->record || flags->gif)) {
        return fail(error, "--check: it can't go with --autoplay, --gif, --record or --replay");
    }
    const bool ends = flags->has_ticks || flags->autoplay || flags->replay || flags->screenshot ||
                      flags->check || flags->help || flags->version || flags->components;
    return ends || !flags->headless ||
           fail(error,
                "--headless: nothing would end the game; add --ticks, --autoplay or --replay");
}
