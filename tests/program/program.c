// Runs commands for the tests here, each with a time limit.
#define _XOPEN_SOURCE 700

#include "program.h"

#include <sys/wait.h>
#include <unistd.h>

enum { LIMIT_SECONDS = 180, MAX_COMMAND = 1024 };

// Declares `name`, and fills it from the variable arguments that follow `format`.
#define FORMATTED(name, format)                      \
    char name[MAX_COMMAND];                          \
    va_list arguments;                               \
    va_start(arguments, format);                     \
    vsnprintf(name, sizeof name, format, arguments); \
    va_end(arguments)

static int enter_scratch(void)
{
    setenv("GAME", PROGRAM, 1);
    setenv("ASSETS", STARTER_ASSETS, 1);
    setenv("PROJECT", SOURCE_ASSETS "/..", 1);
    setenv("HOME", scratch_path(""), 1);
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    unsetenv("XDG_RUNTIME_DIR"); // Where Wayland would look for a display.
    setenv("XDG_CACHE_HOME", scratch_path("cache"), 1);
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    return chdir(scratch_path(""));
}

int without_display(void **unused)
{
    (void)unused;
    unsetenv("DISPLAY");
    return enter_scratch();
}

int with_display(void **unused)
{
    (void)unused;
    const char *authority = getenv("XAUTHORITY");
    if (!authority || !strstr(authority, "xvfb-run")) {
        print_error("This test moves the mouse and presses keys, so run it under xvfb-run\n");
        return -1;
    }
    return enter_scratch();
}

static Process start_shell(const char *line)
{
    Process process = {.out = tmpfile(), .err = tmpfile()};
    process.id = fork();
    assert_true(process.id >= 0);
    if (process.id == 0) {
        dup2(fileno(process.out), STDOUT_FILENO);
        dup2(fileno(process.err), STDERR_FILENO);
        alarm(LIMIT_SECONDS); // It lasts through exec.
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    return process;
}

Process process_start(const char *command)
{
    char line[MAX_COMMAND + 32];
    snprintf(line, sizeof line, "exec env %s", command);
    return start_shell(line);
}

bool process_is_running(Process process)
{
    siginfo_t ended = {0};
    waitid(P_PID, (id_t)process.id, &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid == 0;
}

static void read_and_close(FILE *file, char *text, size_t size)
{
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

Result process_finish(Process process)
{
    int status = 0;
    assert_int_equal(waitpid(process.id, &status, 0), process.id);
    Result result = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
    read_and_close(process.out, result.out, sizeof result.out);
    read_and_close(process.err, result.err, sizeof result.err);
    return result;
}

Result process_run(const char *format, ...)
{
    FORMATTED(command, format);
    return process_finish(process_start(command));
}

const char *shell(const char *format, ...)
{
    static Result result;
    FORMATTED(line, format);
    result = process_finish(start_shell(line));
    if (result.status != 0) {
        FAIL("%s: exit status %d\n%s%s", line, result.status, result.out, result.err);
    }
    return result.out;
}

const cJSON *game_line(const char *format, ...)
{
    FORMATTED(flags, format);
    const Result result = process_run("\"$GAME\" %s", flags);
    assert_string_equal(result.err, "");
    return line_of(result);
}

const cJSON *line_of(Result result)
{
    static cJSON *lines[8];
    static int next;
    cJSON **line = &lines[next++ % COUNT(lines)];
    cJSON_Delete(*line);
    *line = cJSON_ParseWithOpts(result.out, NULL, true);
    if (result.status != 0 || !*line || count_occurrences(result.out, "\n") != 1) {
        FAIL("expected a line of JSON; exit status %d\n%s%s", result.status, result.out,
             result.err);
    }
    return *line;
}

double number_in(const cJSON *object, const char *key)
{
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    if (!cJSON_IsNumber(member)) {
        FAIL("there is no number \"%s\"", key);
    }
    return cJSON_GetNumberValue(member);
}

const char *text_in(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    if (!text) {
        FAIL("there is no text \"%s\"", key);
    }
    return text;
}

void assert_one_error(Result result, int status, const char *subject, const char *cause)
{
    if (result.status != status || result.out[0] || count_occurrences(result.err, "\n") != 1 ||
        strncmp(result.err, "error: ", strlen("error: ")) != 0) {
        FAIL("expected one error about %s, and exit status %d; found %d\n%s%s", subject, status,
             result.status, result.out, result.err);
    }
    assert_contains(result.err, subject);
    assert_contains(result.err, cause);
}
