// Reads what is on one line of a node: words with their speaker, condition and tags, or a command.
#include "base/hash.h"
#include "yarn/parser.h"
#include "yarn/words.h"

#include <SDL_stdinc.h>

static const YarnContext no_script = {0};

char *yarn_trim(char *text)
{
    text += yarn_spaces(text);
    for (size_t length = strlen(text); length && yarn_spaces(text + length - 1); length--) {
        text[length - 1] = '\0';
    }
    return text;
}

char *yarn_cut_comment(char *text)
{
    char *comment = strstr(text, "//");
    if (comment) {
        *comment = '\0';
    }
    return text;
}

bool yarn_check_name(const char *name, const char *what, Error *error)
{
    if (!name[0] || name[yarn_name_length(name)]) {
        return fail(error, "%s has only letters, digits and _, with no digit first, unlike %s",
                    what, yarn_quote(name).text);
    }
    return strlen(name) < MAX_YARN_NAME - 1 ||
           fail(error, "%s has at most %d bytes", what, MAX_YARN_NAME - 2);
}

// The first `end` that is outside quotes, or else the final zero.
static char *find_unquoted(char *at, const char *end)
{
    for (bool is_quoted = false; *at && (is_quoted || !yarn_starts_with(at, end)); at++) {
        is_quoted ^= *at == '"';
        at += is_quoted && *at == '\\' && at[1];
    }
    return at;
}

bool yarn_split_command(char **at, char **name, char **rest, Error *error)
{
    char *end = find_unquoted(*at, ">>");
    *name = *rest = end;
    if (!*end) {
        return fail(error, "%s needs its >> on the same line, outside any quotes",
                    yarn_quote(*at).text);
    }
    *end = '\0';
    *name = yarn_trim(*at + strlen("<<"));
    *at = end + strlen(">>");
    char *space = *name + strcspn(*name, " \t");
    *rest = space + yarn_spaces(space);
    *space = '\0';
    return yarn_check_name(*name, "a command's first word", error);
}

bool yarn_read_condition(YarnParser *parser, const char *name, const char *rest, YarnStep *step)
{
    if (strcmp(name, "once") == 0) {
        // Its place counts too, since a node may have two lines that are the same.
        const uint64_t node = hash_text((uint64_t)parser->onces++, parser->node.title);
        step->once = (uint32_t)hash_number(node, parser->hash) | 1;
        if (!rest[0]) {
            return true;
        }
        name = yarn_skip_word(&rest, "if") ? "if" : "";
    }
    if (strcmp(name, "if") != 0) {
        return fail(parser->error, "expected <<if ...>>, <<once>> or <<once if ...>>; any other "
                                   "command needs a line of its own");
    }
    step->condition = rest + yarn_spaces(rest);
    bool ignored;
    return step->condition[0] ? yarn_test(&no_script, step->condition, &ignored, parser->error)
                              : fail(parser->error, "\"if\" needs a condition after it");
}

// Yarn leaves the meaning of tags to the game, and its tools add their own, such as #line:1a2b.
bool yarn_read_tags(char *at, YarnStep *step, Error *error)
{
    for (at += yarn_spaces(at); *at && !yarn_starts_with(at, "//"); at += yarn_spaces(at)) {
        if (*at != '#' || !yarn_name_length(at + 1)) {
            return fail(error,
                        "expected a #tag or the end of the line, found %s; to show #, write "
                        "\\#",
                        yarn_quote(at).text);
        }
        const char *tag = at;
        at += strcspn(at, " \t");
        if (*at) {
            *at++ = '\0';
        }
        const char **member = yarn_skip_symbol(&tag, "#portrait:") ? &step->portrait
                              : yarn_skip_symbol(&tag, "#mood:")   ? &step->mood
                                                                   : NULL;
        if (member && !yarn_check_name(*member = tag, "a portrait or a mood", error)) {
            return false;
        }
    }
    return true;
}

// Where the words end. `colon` gets the first one that is neither escaped nor in braces.
static char *find_end_of_words(char *at, char **colon)
{
    for (; *at && *at != '#' && !yarn_starts_with(at, "<<") && !yarn_starts_with(at, "//"); at++) {
        if (*at == '\\' && at[1]) {
            at++;
        } else if (*at == '{') {
            at = find_unquoted(at, "}") - 1;
        } else if (*at == ':' && !*colon) {
            *colon = at;
        }
    }
    return at;
}

static bool read_speaker(char *text, char *colon, YarnStep *step, Error *error)
{
    if (colon > text && SDL_isdigit(colon[-1]) && SDL_isdigit(colon[1])) {
        return fail(error, "a colon ends a speaker's name; in a time, write \\:");
    }
    *colon = '\0';
    step->name = yarn_trim(text);
    step->text = yarn_trim(colon + 1);
    char speaker[MAX_YARN_WORD];
    return yarn_format(&no_script, step->name, speaker, sizeof speaker, error) ||
           fail(error, "before the colon is the speaker (for no speaker, write \\:), and there %s",
                error->text);
}

bool yarn_read_words(YarnParser *parser, char *text, YarnStep *step)
{
    Error *error = parser->error;
    char *colon = NULL;
    char *end = find_end_of_words(text, &colon);
    char *tail = end;
    char *name;
    char *rest;
    if (*end == '/' && end > text && end[-1] == ':') {
        return fail(error, "// starts a comment; in an address, write \\/\\/");
    }
    if (*end == '<' && !(yarn_split_command(&tail, &name, &rest, error) &&
                         yarn_read_condition(parser, name, rest, step))) {
        return false;
    }
    if (!yarn_read_tags(tail, step, error)) {
        return false;
    }
    *end = '\0';
    step->text = text = yarn_trim(text);
    if (!text[0]) {
        return fail(error, "there are no words before the tag or the end of the line");
    }
    const bool is_line = step->kind == YARN_LINE;
    char shown[MAX_YARN_TEXT];
    return (!is_line || !colon || read_speaker(text, colon, step, error)) &&
           yarn_format(&no_script, step->text, shown, is_line ? MAX_YARN_TEXT : MAX_YARN_LABEL,
                       error);
}

// Reads "$name = value", with "to", or with an operator such as "+=".
static bool read_assignment(char *text, YarnStep *step, Error *error)
{
    if (text[0] != '$') {
        return fail(error, "expected a $variable, found %s", yarn_quote(text).text);
    }
    char *end = text + 1 + yarn_name_length(text + 1);
    const char *at = end + yarn_spaces(end);
    step->operation = (char)(*at && strchr("+-*/%", *at) && at[1] == '=' ? *at++ : '=');
    if (!yarn_skip_symbol(&at, "=") && !yarn_skip_word(&at, "to")) {
        return fail(error, "expected \"to\" or = after the variable, found %s",
                    yarn_quote(at).text);
    }
    *end = '\0';
    step->name = text;
    step->text = at + yarn_spaces(at);
    return yarn_check_name(text + 1, "a variable's name", error);
}

static bool check_declaration(const YarnStep *step, Error *error)
{
    static const char *const types[] = {
        [YARN_NUMBER] = "number", [YARN_BOOL] = "bool", [YARN_TEXT] = "string"};
    const char *at = step->text;
    const YarnType type = yarn_read_literal(&at).type;
    const bool is_literal = type != YARN_UNSET && step->operation == '=';
    if (is_literal && yarn_skip_word(&at, "as") && !yarn_skip_word(&at, types[type])) {
        return fail(error, "after \"as\", expected the value's type, which is %s", types[type]);
    }
    return (is_literal && !*at) ||
           fail(error, "declare takes one plain value: a number, \"text\" of under 64 bytes, true "
                       "or false. To work one out, use <<set>>");
}

static bool is_unsupported(const char *name)
{
    static const char *const names[] = {"call", "case",  "detour", "endenum",
                                        "enum", "local", "return"};
    for (int i = 0; i < COUNT(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool yarn_read_command(const char *name, char *rest, YarnStep *step, Error *error)
{
    YarnValue values[MAX_YARN_ARGUMENTS];
    if (strcmp(name, "set") == 0) {
        step->kind = YARN_SET;
        return read_assignment(rest, step, error) &&
               yarn_new_value(&no_script, step, values, error);
    }
    if (strcmp(name, "declare") == 0) {
        step->kind = YARN_DECLARE;
        return read_assignment(rest, step, error) && check_declaration(step, error);
    }
    if (strcmp(name, "jump") == 0) {
        step->kind = YARN_JUMP;
        step->name = rest;
        return rest[0] == '{' ? fail(error, "a jump to an {expression} isn't supported")
                              : yarn_check_name(rest, "a title", error);
    }
    if (strcmp(name, "stop") == 0) {
        step->kind = YARN_STOP;
        return !rest[0] || fail(error, "expected >> after stop");
    }
    if (is_unsupported(name)) {
        return fail(error, "<<%s>> isn't supported", name);
    }
    step->kind = strcmp(name, "wait") == 0 ? YARN_WAIT : YARN_COMMAND;
    step->name = name;
    step->text = rest;
    return yarn_read_arguments(&no_script, rest, values, error) &&
           (step->kind == YARN_COMMAND || (values[0].type == YARN_NUMBER && !values[1].type) ||
            fail(error, "wait takes a number of seconds, as in <<wait 0.5>>"));
}
