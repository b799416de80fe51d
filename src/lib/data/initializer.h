// Tells the members that an initializer sets from those that it leaves out. C fills a left-out
// member with zero, just like a written 0, so a macro such as ADD passes the text of its arguments
// too.
#pragma once

#include "data/fields.h"

// The text of `{...}`, with its macros expanded. A lone 0 is C's way to set nothing.
#define INITIALIZER(...) \
    (sizeof #__VA_ARGS__ == 2 && *#__VA_ARGS__ == '0' ? "{}" : EXPANDED_TEXT({__VA_ARGS__}))
#define EXPANDED_TEXT(...) #__VA_ARGS__

// The text of one of a call's arguments, counted from 0, and of those after it.
const char *initializer_argument(const char *arguments, int index);

// `written` is the struct that `text` gave, and `data` starts as a copy of it. Each member that the
// text leaves out gets its default. It returns false, and does nothing, if the text has no braces,
// as a variable has none.
bool initializer_fill_defaults(Fields fields, void *data, const void *written, const char *text);
