// Reads a file's lines and the headers of its nodes. body.c reads what is in a node.
#include "yarn/script.h"

#include "base/memory.h"
#include "base/text.h"
#include "yarn/parser.h"

#include <stdlib.h>

// A header is "key: value". Editors add their own, such as "position", which mean nothing in play.
static bool read_header(YarnParser *parser, char *line)
{
    const size_t length = yarn_name_length(line);
    char *value = line + length + yarn_spaces(line + length);
    if (!length || *value != ':') {
        return fail(parser->error, "expected %s, found %s",
                    parser->node.title ? "--- to end the node's headers"
                                       : "a node, which starts like \"title: Start\"",
                    yarn_quote(line).text);
    }
    line[length] = '\0';
    value = yarn_trim(yarn_cut_comment(value + 1));
    if (strcmp(line, "when") == 0 || strcmp(line, "tracking") == 0) {
        return fail(parser->error, "the header \"%s\" isn't supported", line);
    }
    if (strcmp(line, "title") != 0) {
        parser->has_header = true;
        return true;
    }
    if (parser->node.title) {
        return fail(parser->error, "the node %s needs --- and === before the next title",
                    parser->node.title);
    }
    parser->node = (YarnNode){value, parser->file, parser->line, parser->script->steps_count};
    return yarn_check_name(value, "a title", parser->error);
}

static bool read_between_nodes(YarnParser *parser, char *line)
{
    line = yarn_trim(yarn_cut_comment(line));
    if (strcmp(line, "---") != 0) {
        return !line[0] || line[0] == '#' || read_header(parser, line); // A file may have tags.
    }
    parser->is_in_body = true;
    parser->has_header = false;
    parser->onces = 0;
    return parser->node.title ||
           fail(parser->error, "this node needs a header like \"title: Start\" above its ---");
}

static bool read_lines(YarnParser *parser, char *text, const char *end)
{
    while (text < end) {
        char *line = text;
        while (text < end && *text != '\n' && *text != '\r') {
            text++;
        }
        const size_t length = (size_t)(text - line);
        text += text < end ? 1 + (text[0] == '\r' && text[1] == '\n') : 0;
        line[length] = '\0';
        parser->line++;
        if (!yarn_read_characters(line, length, parser->error) ||
            !(parser->is_in_body ? yarn_read_body_line : read_between_nodes)(parser, line)) {
            return false;
        }
    }
    if (parser->node.title) {
        return fail(parser->error, "the file ends in the node %s, which needs %s",
                    parser->node.title, parser->is_in_body ? "=== after it" : "--- and ===");
    }
    return !parser->has_header || fail(parser->error, "the file ends with text that is in no node");
}

static char *keep(YarnScript *script, Bytes bytes)
{
    return APPEND(script->blocks, (char *)bytes.data);
}

bool yarn_add_file(YarnScript *script, const char *file, Bytes bytes, Error *error)
{
    const bool is_text = bytes.size <= MAX_YARN_FILE
                             ? text_to_utf8(&bytes, error)
                             : fail(error, "it is over %d MB; split it", MAX_YARN_FILE >> 20);
    if (!is_text) {
        free(bytes.data);
        return fail(error, "%s: %s", file, error->text);
    }
    const int steps_before = script->steps_count;
    const int nodes_before = script->nodes_count;
    YarnParser parser = {script, error, keep(script, bytes_copy(file, strlen(file)))};
    char *text = keep(script, bytes);
    if (read_lines(&parser, text, text + bytes.size)) {
        return true;
    }
    script->steps_count = steps_before;
    script->nodes_count = nodes_before;
    return fail(error, "%s:%d: %s", file, parser.line, error->text);
}

void yarn_script_free(YarnScript *script)
{
    for (int i = 0; i < script->blocks_count; i++) {
        free(script->blocks[i]);
    }
    free((void *)script->blocks);
    free(script->steps);
    free(script->nodes);
    free(script->variables);
}

static int compare_title(const void *title, const void *node)
{
    return strcmp(title, ((const YarnNode *)node)->title);
}

static int compare_name(const void *name, const void *variable)
{
    return strcmp(name, ((const YarnVariable *)variable)->name);
}

YarnNode *yarn_find_node(const YarnScript *script, const char *title)
{
    const size_t count = (size_t)script->nodes_count;
    return count ? bsearch(title, script->nodes, count, sizeof(YarnNode), compare_title) : NULL;
}

YarnVariable *yarn_find_variable(const YarnScript *script, const char *name)
{
    const size_t count = (size_t)script->variables_count;
    return count ? bsearch(name, script->variables, count, sizeof(YarnVariable), compare_name)
                 : NULL;
}

Hint yarn_hint(const YarnScript *script, const char *name)
{
    enum { MOST_NAMES = 4000 }; // Among more, the search for each warning would take seconds.
    const bool is_variable = name[0] == '$';
    const int count = is_variable ? script->variables_count : script->nodes_count;
    Name nearest = {0};
    for (int i = 0; i < count && count <= MOST_NAMES; i++) {
        names_keep_nearer(&nearest, name,
                          is_variable ? script->variables[i].name : script->nodes[i].title);
    }
    return names_hint(name, nearest.text);
}
