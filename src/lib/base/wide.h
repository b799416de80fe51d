// Only for Windows, which reads narrow paths in the local code page. Ours are UTF-8, so they go to
// its wide functions as UTF-16.
#pragma once

#include "base/file.h"

#include <windows.h>

typedef struct {
    wchar_t text[MAX_PATH_BYTES + 1];
} Wide;

static inline Wide wide_from_utf8(const char *text)
{
    Wide wide = {0};
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, MAX_PATH_BYTES);
    return wide;
}
