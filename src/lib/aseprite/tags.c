#include "aseprite/tags.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

// Whether the text is the tag's name, a separator and a frame's number, and perhaps an extension.
static bool is_tag_and_number(const char *text, const AsepriteTag *tag)
{
    const size_t length = strlen(tag->name);
    if (strncmp(text, tag->name, length) != 0 || strspn(text + length, " :_-#/") != 1) {
        return false;
    }
    const char *number = text + length + 1;
    const size_t digits = strspn(number, DIGITS);
    return digits > 0 && (number[digits] == '\0' || number[digits] == '.');
}

// As in "Player_Run:2", or in "imp #run 2.aseprite" from Split Tags.
static bool is_named_after(const char *frame, const AsepriteTag *tag)
{
    bool is = is_tag_and_number(frame, tag);
    for (const char *mark = frame; !is && (mark = strchr(mark, '#'));) {
        is = is_tag_and_number(++mark, tag);
    }
    return is;
}

// Moves the tag to the first long enough run of frames, from `start` up to `end`, that are named
// after it. Returns whether there is one.
static bool follow_names(const char *const *names, int start, int end, AsepriteTag *tag)
{
    for (int i = start, run = 0; i < end; i++) {
        run = is_named_after(names[i], tag) ? run + 1 : 0;
        if (run == tag->last - tag->first + 1) {
            tag->first = i + 1 - run;
            tag->last = i;
            return true;
        }
    }
    return false;
}

// Splits "TITLE 12.aseprite", which is what frames are called unless the artist says otherwise.
// Returns the number, or -1 for another kind of name.
static long default_number(const char *name, size_t *title_length)
{
    const char *space = strrchr(name, ' ');
    const size_t digits = space ? strspn(space + 1, DIGITS) : 0;
    *title_length = space ? (size_t)(space - name) : 0;
    return digits && strncmp(space + 1 + digits, ".ase", 4) == 0 ? strtol(space, NULL, 10) : -1;
}

static bool skips_numbers(const char *const *names, int count)
{
    for (int i = 1; i < count; i++) {
        size_t title = 0;
        const long before = default_number(names[i - 1], &title);
        const long number = default_number(names[i], &title);
        if (before >= 0 && number - before > 1 && strncmp(names[i - 1], names[i], title) == 0) {
            return true;
        }
    }
    return false;
}

bool tags_place(const char *path, const char *const *names, AsepriteSheet *sheet, Error *error)
{
    const int count = sheet->frames_count;
    const bool several = strncmp(names[0], names[count - 1], strcspn(names[0], DIGITS)) != 0;
    bool is_split = false;
    for (int i = 0; i < sheet->tags_count; i++) {
        is_split |=
            strchr(names[count - 1], '#') && is_named_after(names[count - 1], &sheet->tags[i]);
    }
    bool any_by_number = false;
    for (int i = 0, previous = -1; i < sheet->tags_count; i++) {
        AsepriteTag *tag = &sheet->tags[i];
        const bool restarts = tag->first <= previous; // Each sprite's tags count from 0.
        previous = tag->first;
        if ((several || is_split) &&
            (follow_names(names, tag->first, MIN(tag->last + 1, count), tag) ||
             follow_names(names, 0, count, tag))) {
            continue;
        }
        any_by_number = true;
        if (tag->last >= count) {
            return fail(error,
                        "the tag \"%s\" ends at frame %d, and the last is %d. Export all frames, "
                        "without Ignore Empty",
                        tag->name, tag->last, count - 1);
        }
        if (is_split) {
            log_warning_once("%s: the tag \"%s\" may show the wrong frames. Export without Split "
                             "Tags and Ignore Empty",
                             path, tag->name);
        } else if (several && restarts) {
            log_warning_once("%s: the sheet seems to hold several sprites or layers, so the tag "
                             "\"%s\" may show the wrong frames. Export each by itself",
                             path, tag->name);
        }
    }
    if (any_by_number && !is_split && skips_numbers(names, count)) {
        log_warning_once("%s: some frames were left out, so tags may show the wrong ones. Export "
                         "without Ignore Empty",
                         path);
    }
    return true;
}
