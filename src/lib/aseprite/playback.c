// From a name and a direction to a tag, and from a tag and a time to a frame.
#include "aseprite/aseprite.h"

#include <SDL_stdinc.h>
#include <math.h>

#define SEPARATORS " _-"

static const char *skip_separators(const char *text)
{
    while (*text && SDL_strchr(SEPARATORS, *text)) {
        text++;
    }
    return text;
}

// What follows `start` in `text`, whatever their case and separators, or NULL.
static const char *after(const char *text, const char *start)
{
    for (;; text++, start++) {
        text = skip_separators(text);
        start = skip_separators(start);
        if (!*start) {
            return text;
        }
        if (SDL_tolower((uint8_t)*text) != SDL_tolower((uint8_t)*start)) {
            return NULL;
        }
    }
}

int aseprite_find_tag(const AsepriteSheet *sheet, const char *name)
{
    for (int i = 0; i < sheet->tags_count; i++) {
        const char *rest = after(sheet->tags[i].name, name);
        if (rest && !*rest) {
            return i;
        }
    }
    return -1;
}

// Adds up words such as "down" and "left". Fails if there is anything else.
static bool parse_facing(const char *text, int *x, int *y)
{
    static const struct {
        const char *word;
        int x, y;
    } words[] = {{"left", -1, 0}, {"right", 1, 0}, {"up", 0, -1},    {"down", 0, 1},
                 {"west", -1, 0}, {"east", 1, 0},  {"north", 0, -1}, {"south", 0, 1}};
    while (*text) {
        const char *rest = NULL;
        int i = 0;
        while (i < COUNT(words) && !(rest = after(text, words[i].word))) {
            i++;
        }
        if (!rest) {
            return false;
        }
        *x += words[i].x;
        *y += words[i].y;
        text = rest;
    }
    return true;
}

int aseprite_find_facing(const AsepriteSheet *sheet, const char *name, float x, float y,
                         bool *mirror)
{
    int best = -1;
    float best_match = 0;
    int best_rank = 0;
    *mirror = x < 0;
    for (int i = 0; i < sheet->tags_count; i++) {
        const char *rest = after(sheet->tags[i].name, name);
        int across = 0, down = 0;
        if (!rest || !parse_facing(rest, &across, &down)) {
            continue;
        }
        const bool is_plain = across == 0 && down == 0;
        across += is_plain;
        const bool flipped = (float)across * x < 0;
        const float match = (fabsf((float)across * x) + (float)down * y) /
                            sqrtf((float)(across * across + down * down));
        const int rank = 2 * !flipped + !is_plain; // Settles ties: art that was drawn for it wins.
        if (best < 0 || match > best_match || (match == best_match && rank > best_rank)) {
            best = i;
            best_match = match;
            best_rank = rank;
            *mirror = flipped;
        }
    }
    return best;
}

// A tag as a run of steps, each of which shows one frame.
typedef struct {
    int start, way; // The first frame, and 1 or -1.
    int frames;
    int round;     // Steps until it is back at the start. A ping-pong shows its ends once.
    int64_t steps; // In all, or 0 if it loops.
} Run;

static Run run_of(const AsepriteSheet *sheet, int index)
{
    if (index < 0 || index >= sheet->tags_count) {
        return (Run){0, 1, sheet->frames_count, sheet->frames_count};
    }
    const AsepriteTag *tag = &sheet->tags[index];
    const int frames = tag->last - tag->first + 1;
    const bool backward =
        tag->direction == ASEPRITE_REVERSE || tag->direction == ASEPRITE_PINGPONG_REVERSE;
    Run run = {backward ? tag->last : tag->first, backward ? -1 : 1, frames, frames,
               (int64_t)tag->repeat * frames};
    if (tag->direction >= ASEPRITE_PINGPONG && frames > 1) {
        run.round = 2 * frames - 2;
        run.steps = tag->repeat ? (int64_t)tag->repeat * (frames - 1) + 1 : 0;
    }
    return run;
}

static int frame_of(Run run, int step)
{
    return run.start + run.way * (step < run.frames ? step : run.round - step);
}

// Of the first `steps`.
static double milliseconds(const AsepriteSheet *sheet, Run run, int64_t steps)
{
    int64_t total = 0;
    for (int step = 0; step < run.round; step++) {
        const int64_t showings = steps / run.round + (step < steps % run.round);
        total += showings * sheet->frames[frame_of(run, step)].milliseconds;
    }
    return (double)total;
}

int aseprite_frame_at(const AsepriteSheet *sheet, int tag, double seconds)
{
    const Run run = run_of(sheet, tag);
    // The nudge keeps a time that should be on a frame's edge from being rounded to just before it.
    const double time = seconds > 0 ? seconds * 1000 + 0.01 : 0;
    if (run.steps && time >= milliseconds(sheet, run, run.steps)) {
        return frame_of(run, (int)((run.steps - 1) % run.round));
    }
    double left = fmod(time, milliseconds(sheet, run, run.round));
    int step = 0;
    while (step < run.round - 1 && left >= sheet->frames[frame_of(run, step)].milliseconds) {
        left -= sheet->frames[frame_of(run, step++)].milliseconds;
    }
    return frame_of(run, step);
}

double aseprite_seconds(const AsepriteSheet *sheet, int tag)
{
    const Run run = run_of(sheet, tag);
    return milliseconds(sheet, run, run.steps ? run.steps : run.round) / 1000;
}
