#include "platform/host.h"

#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>

#ifdef _WIN32
#include <windows.h>
#endif

void host_attach_console(void)
{
#ifdef _WIN32
    // A stream that already goes to a file or a pipe stays as it is.
    const bool has_output = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    const bool has_errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_output) {
            freopen("CONOUT$", "w", stdout);
        }
        if (!has_errors) {
            freopen("CONOUT$", "w", stderr);
        }
    }
#endif
}

double host_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
