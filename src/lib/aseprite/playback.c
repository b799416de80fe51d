// Finds a tag by its name and a direction, and the frame that a tag shows at a given time.
#include "aseprite/aseprite.h"

#include "math/frame_clip.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

#define SEPARATORS " _-"

// What follows `start` in `text`, whatever their case and separators, or NULL.
static const char *after(const char *text, const char *start)
{
    for (;; text++, start++) {
        text += strspn(text, SEPARATORS);
        start += strspn(start, SEPARATORS);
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
    for (int i = 0; i < COUNT(words); i++) {
        const char *rest = after(text, words[i].word);
        if (rest) {
            *x += words[i].x;
            *y += words[i].y;
            return parse_facing(rest, x, y);
        }
    }
    return !*text;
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
        const int rank = 2 * !flipped + !is_plain; // In a tie, art that needs no flip wins.
        if (best < 0 || match > best_match || (match == best_match && rank > best_rank)) {
            best = i;
            best_match = match;
            best_rank = rank;
            *mirror = flipped;
        }
    }
    return best;
}

static FrameClip clip_of(const AsepriteSheet *sheet, int index)
{
    if (index < 0 || index >= sheet->tags_count) {
        return (FrameClip){0, sheet->frames_count, &sheet->frames->milliseconds,
                           sizeof(AsepriteFrame)};
    }
    const AsepriteTag *tag = &sheet->tags[index];
    const bool is_even = tag->milliseconds > 0;
    return (FrameClip){
        .first = tag->first,
        .frames = tag->last - tag->first + 1,
        .durations = is_even ? &tag->milliseconds : &sheet->frames[tag->first].milliseconds,
        .stride = is_even ? 0 : sizeof(AsepriteFrame),
        .backward =
            tag->direction == ASEPRITE_REVERSE || tag->direction == ASEPRITE_PINGPONG_REVERSE,
        .pingpong = tag->direction >= ASEPRITE_PINGPONG,
        .passes = tag->repeat,
    };
}

int aseprite_frame_at(const AsepriteSheet *sheet, int tag, double seconds)
{
    // The extra 0.01 keeps a time on a frame's edge from being rounded to just before it.
    return clip_frame_at(clip_of(sheet, tag), seconds > 0 ? seconds * 1000 + 0.01 : 0);
}

double aseprite_seconds(const AsepriteSheet *sheet, int tag)
{
    return clip_duration(clip_of(sheet, tag)) / 1000;
}
