// Turns the text of a line, a choice or a command into what the game gets: it undoes escapes, and
// puts values in place of {expressions}. Even if one of these fails, its result is fit to use.
#pragma once

#include "yarn/expression.h"

// The result is in the markup of ui_label(). A value is always shown as it is, brackets and all.
bool yarn_format(const YarnContext *context, const char *source, char *text, size_t size,
                 Error *error);

// Splits a command's text at spaces, outside quotes and braces. Each argument has its `text`, and
// its `number` too if it is a number, true or false. The rest of the array is unset.
bool yarn_read_arguments(const YarnContext *context, const char *source,
                         YarnValue arguments[MAX_YARN_ARGUMENTS], Error *error);
