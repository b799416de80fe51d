// Turns the nesting in a node into steps with targets. A choice's body is marked by indentation,
// and an <<if>> or a <<once>> by its closing command.
#include "base/hash.h"
#include "base/memory.h"
#include "yarn/parser.h"

static YarnStep new_step(const YarnParser *parser, YarnStepKind kind)
{
    return (YarnStep){kind, parser->line, parser->file, "", "", "", "", "", .hash = parser->hash};
}

// Returns its index.
static int add_step(YarnParser *parser, YarnStep step)
{
    YarnScript *script = parser->script;
    APPEND(script->steps, step);
    return script->steps_count - 1;
}

static YarnBlock *innermost(YarnParser *parser)
{
    return parser->depth ? &parser->blocks[parser->depth - 1] : NULL;
}

static bool open_block(YarnParser *parser, YarnBlockKind kind)
{
    if (parser->depth == MAX_YARN_DEPTH) {
        return fail(parser->error, "this is nested over %d deep; jump to a new node",
                    MAX_YARN_DEPTH);
    }
    parser->blocks[parser->depth++] = (YarnBlock){kind, parser->line, .branch = -1, .exits = -1};
    return true;
}

// Adds a step that leads to the end of the block. It stands for no line of its own.
static void add_exit(YarnParser *parser, YarnBlock *block, YarnStepKind kind)
{
    YarnStep step = new_step(parser, kind);
    step.target = block->exits;
    step.hash = kind;
    block->exits = add_step(parser, step);
}

// Ends the block's current branch, so that the next step starts another.
static void end_branch(YarnParser *parser, YarnBlock *block)
{
    add_exit(parser, block, YARN_GOTO);
    parser->script->steps[block->branch].target = parser->script->steps_count;
    block->branch = -1;
}

static void close_block(YarnParser *parser)
{
    const YarnBlock *block = &parser->blocks[--parser->depth];
    YarnStep *steps = parser->script->steps;
    const int end = parser->script->steps_count;
    if (block->branch >= 0) {
        steps[block->branch].target = end;
    }
    for (int exit = block->exits; exit >= 0;) {
        const int before = steps[exit].target;
        steps[exit].target = end;
        exit = before;
    }
}

static bool fail_unclosed(YarnParser *parser, const YarnBlock *block)
{
    const char *name = block->kind == YARN_IN_IF ? "if" : "once";
    return fail(parser->error, "the <<%s>> of line %d needs its <<end%s>> before this", name,
                block->line, name);
}

// The innermost menu, or NULL.
static YarnBlock *open_menu(YarnParser *parser)
{
    for (int i = parser->depth - 1; i >= 0; i--) {
        if (parser->blocks[i].kind == YARN_IN_CHOICE) {
            return &parser->blocks[i];
        }
    }
    return NULL;
}

// As in Yarn Spinner, a blank line ends a menu, unless it is indented under the choice.
static void end_menus_at_blank(YarnParser *parser, size_t depth)
{
    for (const YarnBlock *menu;
         (menu = innermost(parser)) && menu->kind == YARN_IN_CHOICE && depth <= menu->depth;) {
        parser->ended = *menu;
        close_block(parser);
    }
}

// Ends each menu that this line is neither under nor the next choice of.
static bool end_menus(YarnParser *parser, const char *line, size_t depth, bool is_choice)
{
    if (parser->ended.line && depth > parser->ended.depth) {
        return fail(parser->error,
                    "a blank line has ended the choice of line %d; delete it, or unindent this",
                    parser->ended.line);
    }
    parser->ended.line = 0;
    for (YarnBlock *menu; (menu = open_menu(parser));) {
        if (memcmp(line, menu->indent, MIN(depth, menu->depth)) != 0) {
            return fail(parser->error, "this line and line %d mix tabs and spaces; use one kind",
                        menu->line);
        }
        if (depth > menu->depth) {
            menu->body_depth = menu->body_depth ? menu->body_depth : depth;
            return depth >= menu->body_depth ||
                   fail(parser->error,
                        "line this up with the choice of line %d, or with the line under that",
                        menu->line);
        }
        if (menu != innermost(parser)) {
            return fail_unclosed(parser, innermost(parser));
        }
        if (is_choice && depth == menu->depth) {
            return true;
        }
        close_block(parser);
    }
    return true;
}

static bool read_choice(YarnParser *parser, char *line, size_t depth)
{
    YarnBlock *menu = innermost(parser);
    if (menu && menu->kind == YARN_IN_CHOICE && depth == menu->depth) {
        end_branch(parser, menu);
    } else if (open_block(parser, YARN_IN_CHOICE)) {
        menu = innermost(parser);
        add_exit(parser, menu, YARN_MENU);
    } else {
        return false;
    }
    YarnStep step = new_step(parser, YARN_CHOICE);
    if (!yarn_read_words(parser, line + depth + strlen("->"), &step)) {
        return false;
    }
    *menu = (YarnBlock){YARN_IN_CHOICE, parser->line,      add_step(parser, step),
                        menu->exits,    menu->choices + 1, line,
                        depth};
    return menu->choices <= MAX_YARN_CHOICES ||
           fail(parser->error, "a menu can have at most %d choices", MAX_YARN_CHOICES);
}

static bool add_test(YarnParser *parser, const char *name, const char *rest)
{
    YarnStep step = new_step(parser, YARN_IF);
    const bool ok = yarn_read_condition(parser, name, rest, &step);
    innermost(parser)->branch = add_step(parser, step);
    return ok;
}

// For <<elseif>>, <<else>>, <<endif>> and <<endonce>>.
static bool continue_block(YarnParser *parser, const char *name, const char *rest)
{
    YarnBlock *block = innermost(parser);
    const bool is_else = strcmp(name, "else") == 0;
    const bool is_elseif = strcmp(name, "elseif") == 0;
    const YarnBlockKind kind = strcmp(name, "endonce") == 0 ? YARN_IN_ONCE : YARN_IN_IF;
    if (!block || block->kind == YARN_IN_CHOICE) {
        return fail(parser->error, "<<%s>> has no <<%s>> before it%s", name,
                    kind == YARN_IN_IF ? "if" : "once", block ? " under the same choice" : "");
    }
    if (block->kind != kind && !is_else) {
        return fail_unclosed(parser, block);
    }
    if (rest[0] && !is_elseif) {
        return fail(parser->error, "expected >> after %s%s", name,
                    is_else ? "; for another test, write <<elseif ...>>" : "");
    }
    if (!is_else && !is_elseif) {
        close_block(parser);
        return true;
    }
    if (block->branch < 0) {
        return fail(parser->error, "<<%s>> can't come after <<else>>", name);
    }
    end_branch(parser, block);
    return is_else || add_test(parser, "if", rest);
}

static bool read_command(YarnParser *parser, char *text)
{
    char *name;
    char *rest;
    YarnStep step = new_step(parser, YARN_COMMAND);
    if (!yarn_split_command(&text, &name, &rest, parser->error) ||
        !yarn_read_tags(text, &step, parser->error)) {
        return false;
    }
    if (strcmp(name, "if") == 0 || strcmp(name, "once") == 0) {
        return open_block(parser, name[0] == 'i' ? YARN_IN_IF : YARN_IN_ONCE) &&
               add_test(parser, name, rest);
    }
    if (strcmp(name, "else") == 0 || strcmp(name, "elseif") == 0 || strcmp(name, "endif") == 0 ||
        strcmp(name, "endonce") == 0) {
        return continue_block(parser, name, rest);
    }
    const bool ok = yarn_read_command(name, rest, &step, parser->error);
    add_step(parser, step);
    return ok;
}

static bool end_node(YarnParser *parser, char *rest)
{
    if (yarn_trim(yarn_cut_comment(rest))[0]) {
        return fail(parser->error, "a node ends with === alone on its line");
    }
    for (; parser->depth; close_block(parser)) {
        if (innermost(parser)->kind != YARN_IN_CHOICE) {
            return fail_unclosed(parser, innermost(parser));
        }
    }
    YarnScript *script = parser->script;
    parser->node.count = add_step(parser, new_step(parser, YARN_STOP)) + 1 - parser->node.first;
    for (int i = parser->node.first; i < script->steps_count; i++) {
        const YarnStep *step = &script->steps[i];
        parser->node.hash = (uint32_t)hash_number(parser->node.hash, step->hash);
    }
    APPEND(script->nodes, parser->node);
    parser->node = (YarnNode){0};
    parser->ended.line = 0;
    parser->is_in_body = false;
    return true;
}

bool yarn_read_body_line(YarnParser *parser, char *line)
{
    const size_t depth = yarn_spaces(line);
    char *text = yarn_trim(line);
    if (!text[0]) {
        end_menus_at_blank(parser, depth);
        return true;
    }
    if (yarn_starts_with(text, "//")) {
        return true;
    }
    parser->hash = (uint32_t)hash_text(0, text);
    if (yarn_starts_with(text, "===")) {
        return end_node(parser, text + strlen("==="));
    }
    if (strcmp(text, "---") == 0) {
        return fail(parser->error, "the node %s needs === before the next one starts",
                    parser->node.title);
    }
    if (yarn_starts_with(text, "\u3000")) {
        return fail(parser->error, "it is indented with a wide space; use plain ones, or tabs");
    }
    if (yarn_starts_with(text, "=>")) {
        return fail(parser->error, "line groups (=>) aren't supported; a choice starts with ->");
    }
    const bool is_choice = yarn_starts_with(text, "->");
    if (!end_menus(parser, line, depth, is_choice)) {
        return false;
    }
    if (is_choice) {
        return read_choice(parser, line, depth);
    }
    if (yarn_starts_with(text, "<<")) {
        return read_command(parser, text);
    }
    YarnStep step = new_step(parser, YARN_LINE);
    const bool ok = yarn_read_words(parser, text, &step);
    add_step(parser, step);
    return ok;
}
