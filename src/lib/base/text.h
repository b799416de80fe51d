// Converts and checks the encoding of text files. Inside the program, all text is UTF-8.
#pragma once

#include "base/file.h"

// Drops a byte-order mark, and converts UTF-16 that has one, such as Notepad's. `bytes` needs
// freeing even if this fails.
bool text_to_utf8(Bytes *bytes, Error *error);

// How many of the first `size` bytes are whole UTF-8 characters, before a zero or a bad byte.
size_t text_valid_bytes(const char *text, size_t size);

// Returns the character at `*text`, or 0 for bad UTF-8, and steps past it. A sequence that is cut
// short ends before the byte that doesn't belong. Don't call it at the final zero.
uint32_t text_next(const char **text);
