// Linked into sanitizer builds only, so that LeakSanitizer reports our leaks and nobody else's.

// Mesa's drivers keep memory in their own globals. Once unloaded, that memory would look lost.
int dlclose(void *library)
{
    (void)library;
    return 0;
}

const char *__lsan_default_suppressions(void) // NOLINT(clang-diagnostic-reserved-identifier)
{
    return "leak:libdbus-1.so\n"; // SDL's X11 driver never shuts D-Bus down.
}

// Tracking the thread-local data of Mesa's drivers crashes the leak check now and then.
const char *__asan_default_options(void) // NOLINT(clang-diagnostic-reserved-identifier)
{
    return "intercept_tls_get_addr=0:print_suppressions=0";
}
