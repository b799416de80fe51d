// Reads the smallest pieces of Yarn's syntax. Those that take `at` step past what they find, and
// otherwise leave it alone.
#pragma once

#include "yarn/value.h"

// The spaces and tabs that `text` starts with.
static inline size_t yarn_spaces(const char *text)
{
    return strspn(text, " \t");
}

static inline bool yarn_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// The bytes of the name that `text` starts with: letters of any language, digits and underscores,
// with no digit first.
size_t yarn_name_length(const char *text);

// Spaces may come first. A word must be a whole name, and one that is NULL or "" is never found.
bool yarn_skip_symbol(const char **at, const char *symbol);
bool yarn_skip_word(const char **at, const char *word);

// A number, true, false or text in quotes. If there is none, or it is too long, the result is
// unset.
YarnValue yarn_read_literal(const char **at);

// For messages: the start of `text`, in quotes.
Name yarn_quote(const char *text);
