#include "audio/notes.h"

#include "base/memory.h"

#include <string.h>

#define SPACES " \t\r\n"

typedef struct {
    Melody *melody;
    const char *at;
    int first_held; // The notes from this one on are still sounding.
    int bars, bar_start, bar_length;
    bool has_repeat;
    Error mistake; // Empty until the first one.
} Reader;

// Returns -1, and doesn't advance, if there is no note at `*text`.
static int read_key(const char **text)
{
    static const int semitones_above_c[] = {9, 11, 0, 2, 4, 5, 7};
    const char *at = *text;
    if (*at < 'A' || *at > 'G') {
        return -1;
    }
    int key = semitones_above_c[*at++ - 'A'];
    if (*at == '#' || *at == 'b') {
        key += *at++ == '#' ? 1 : -1;
    }
    if (strspn(at, "0123456789") != 1) {
        return -1;
    }
    *text = at + 1;
    return key + 12 * (*at - '0' + 1);
}

static void skip_typo(Reader *reader)
{
    const int length = (int)strcspn(reader->at, SPACES "-.|+:");
    if (!reader->mistake.text[0]) {
        fail(&reader->mistake, "bar %d, step %d: expected a note such as C4 or F#3, not \"%.*s\"",
             reader->bars + 1, reader->melody->steps - reader->bar_start + 1, MAX(length, 1),
             reader->at);
    }
    reader->at += length;
}

// Moves past `mark` and returns true, if only spaces come before it.
static bool skip_mark(Reader *reader, char mark)
{
    reader->at += strspn(reader->at, SPACES);
    const bool found = *reader->at == mark;
    reader->at += found;
    return found;
}

static void read_chord(Reader *reader)
{
    Melody *melody = reader->melody;
    reader->first_held = melody->notes_count;
    do {
        reader->at += strspn(reader->at, SPACES);
        const int key = read_key(&reader->at);
        const Note note = {key, melody->steps, 1, melody->notes_count - reader->first_held};
        if (key < 0) {
            skip_typo(reader);
        } else {
            APPEND(melody->notes, note);
        }
    } while (skip_mark(reader, '+'));
}

static void end_bar(Reader *reader)
{
    const int length = reader->melody->steps - reader->bar_start;
    if (length == 0) {
        return;
    }
    if (++reader->bars == 1) {
        reader->bar_length = length;
    } else if (length != reader->bar_length && !reader->mistake.text[0]) {
        fail(&reader->mistake, "bar %d has %d steps, but bar 1 has %d", reader->bars, length,
             reader->bar_length);
    }
    reader->bar_start = reader->melody->steps;
}

static void start_repeat(Reader *reader)
{
    if (reader->has_repeat && !reader->mistake.text[0]) {
        fail(&reader->mistake, "bar %d: a track can have only one repeat sign (|:)",
             reader->bars + 1);
    }
    reader->has_repeat = true;
    reader->melody->intro_steps = reader->melody->steps;
    reader->melody->intro_notes = reader->melody->notes_count;
}

bool notes_parse(const char *text, Melody *melody, Error *error)
{
    *melody = (Melody){0};
    Reader reader = {.melody = melody, .at = text};
    while (!skip_mark(&reader, '\0')) {
        if (skip_mark(&reader, '|')) {
            end_bar(&reader);
            continue;
        }
        if (skip_mark(&reader, ':')) {
            start_repeat(&reader);
            continue;
        }
        if (skip_mark(&reader, '-')) {
            for (int i = reader.first_held; i < melody->notes_count; i++) {
                melody->notes[i].length++;
            }
        } else if (skip_mark(&reader, '.')) {
            reader.first_held = melody->notes_count;
        } else {
            read_chord(&reader);
        }
        melody->steps++;
    }
    end_bar(&reader);
    return !reader.mistake.text[0] || fail(error, "%s", reader.mistake.text);
}
