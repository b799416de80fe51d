#include "yarn/link.h"

#include "base/format.h"
#include "base/memory.h"
#include "yarn/operators.h"
#include "yarn/words.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

void yarn_warn(YarnScript *script, const YarnStep *step, const char *format, ...)
{
    if (script->warnings++ < MAX_YARN_WARNINGS) {
        Error message;
        FORMAT_INTO(message.text, format);
        log_warning("%s:%d: %s", step->file, step->line, message.text);
    } else if (script->warnings == MAX_YARN_WARNINGS + 1) {
        log_warning("%s: there are more warnings; fix these first", step->file);
    }
}

static int compare_nodes(const void *a, const void *b)
{
    const YarnNode *left = a;
    const YarnNode *right = b;
    const int order = strcmp(left->title, right->title);
    return order ? order : left->first - right->first;
}

// Of nodes with the same title, the first is kept.
static void sort_nodes(YarnScript *script)
{
    YarnNode *nodes = script->nodes;
    qsort(nodes, (size_t)script->nodes_count, sizeof *nodes, compare_nodes);
    int kept = 1;
    for (int i = 1; i < script->nodes_count; i++) {
        const YarnNode *last = &nodes[kept - 1];
        if (strcmp(nodes[i].title, last->title) == 0) {
            yarn_warn(script, &(YarnStep){.line = nodes[i].line, .file = nodes[i].file},
                      "this node is left out, since %s:%d has the title %s too", last->file,
                      last->line, last->title);
        } else {
            nodes[kept++] = nodes[i];
        }
    }
    script->nodes_count = kept;
}

// By name, then declarations first, then in the order of the files.
static int compare_assignments(const void *a, const void *b)
{
    const YarnStep *left = *(const YarnStep *const *)a;
    const YarnStep *right = *(const YarnStep *const *)b;
    const int order = strcmp(left->name, right->name);
    if (order) {
        return order;
    }
    return left->kind != right->kind ? (left->kind == YARN_DECLARE ? -1 : 1) : (int)(left - right);
}

static void list_variables(YarnScript *script)
{
    const YarnStep **sorted = memory_new((size_t)script->steps_count * sizeof(const YarnStep *));
    size_t count = 0;
    for (int i = 0; i < script->steps_count; i++) {
        if (script->steps[i].kind == YARN_DECLARE || script->steps[i].kind == YARN_SET) {
            sorted[count++] = &script->steps[i];
        }
    }
    qsort((void *)sorted, count, sizeof(const YarnStep *), compare_assignments);
    for (size_t i = 0; i < count; i++) {
        const YarnStep *step = sorted[i];
        const bool declares = step->kind == YARN_DECLARE;
        if (i == 0 || strcmp(step->name, sorted[i - 1]->name) != 0) {
            const char *text = step->text;
            YarnVariable variable = {.value = declares ? yarn_read_literal(&text) : (YarnValue){0}};
            SDL_strlcpy(variable.name, step->name, sizeof variable.name);
            APPEND(script->variables, variable);
        } else if (declares) {
            yarn_warn(script, step, "%s is declared already, at %s:%d", step->name,
                      sorted[i - 1]->file, sorted[i - 1]->line);
        }
    }
    free((void *)sorted);
}

// A variable that isn't declared takes the type of what is first put in it.
static void infer_types(YarnScript *script, const YarnContext *context)
{
    for (const YarnStep *step = script->steps; step < script->steps + script->steps_count; step++) {
        YarnValue value;
        Error ignored;
        if (step->kind == YARN_SET && yarn_new_value(context, step, &value, &ignored)) {
            YarnValue *first = &yarn_find_variable(script, step->name)->value;
            first->type = first->type ? first->type : value.type;
        }
    }
}

// These are plain text to Yarn, but were most likely meant as something else.
static bool looks_intended(const YarnStep *step, Error *error)
{
    const char *start = step->name[0] ? step->name : step->text;
    if (yarn_skip_symbol(&start, "\u2192") || yarn_skip_symbol(&start, "\u2013>") ||
        yarn_skip_symbol(&start, "\u2014>") || yarn_skip_symbol(&start, "-->")) {
        return fail(error, "this is shown as a line; a choice starts with a plain ->");
    }
    return (!strstr(step->text, ">>") && !yarn_skip_symbol(&start, "<set ") &&
            !yarn_skip_symbol(&start, "<jump ")) ||
           fail(error, "this is shown as a line; a command goes between << and >>");
}

static bool check_step(const YarnContext *context, const YarnStep *step, Error *error)
{
    const YarnScript *script = context->script;
    char text[MAX_YARN_TEXT];
    YarnValue values[MAX_YARN_ARGUMENTS];
    switch (step->kind) {
    case YARN_LINE:
    case YARN_CHOICE:
        return yarn_format(context, step->name, text, sizeof text, error) &&
               yarn_format(context, step->text, text, sizeof text, error) &&
               looks_intended(step, error);
    case YARN_MENU: {
        const YarnStep *after = &script->steps[step->target];
        return step[1].target != step->target || after->kind != YARN_MENU ||
               fail(error, "this choice is alone in its menu; a blank line parts it from line %d",
                    after->line);
    }
    case YARN_SET:
        return yarn_new_value(context, step, values, error);
    case YARN_JUMP:
        return yarn_find_node(script, step->name) || yarn_fail_missing(context, step->name, error);
    case YARN_COMMAND:
    case YARN_WAIT:
        return yarn_read_arguments(context, step->text, values, error);
    default:
        return true;
    }
}

// The node's jump, if it always takes it before anything is shown or asked. Otherwise NULL.
static const YarnStep *immediate_jump(const YarnScript *script, const YarnNode *node)
{
    const YarnStep *step = &script->steps[node->first];
    while (step->kind == YARN_SET || step->kind == YARN_DECLARE) {
        step++;
    }
    return step->kind == YARN_JUMP ? step : NULL;
}

// Each walk marks the nodes that it passes, and stops at any that is marked already.
static void find_endless_loops(YarnScript *script)
{
    int *walks = memory_new((size_t)script->nodes_count * sizeof *walks);
    for (int walk = 1; walk <= script->nodes_count; walk++) {
        const YarnNode *node = &script->nodes[walk - 1];
        const YarnStep *jump = NULL;
        while (node && !walks[node - script->nodes]) {
            walks[node - script->nodes] = walk;
            jump = immediate_jump(script, node);
            node = jump ? yarn_find_node(script, jump->name) : NULL;
        }
        if (node && jump && walks[node - script->nodes] == walk) {
            yarn_warn(script, jump, "this jump goes round for ever, and shows nothing");
        }
    }
    free(walks);
}

static void warn_of(YarnScript *script, const YarnStep *step, const Error *error, Name missing)
{
    // A hint looks at every name, so it is left out of the warnings that aren't shown.
    const bool hints = missing.text[0] && strstr(error->text, missing.text) &&
                       script->warnings < MAX_YARN_WARNINGS;
    yarn_warn(script, step, "%s%s", error->text, hints ? yarn_hint(script, missing.text).text : "");
}

void yarn_link(YarnScript *script, YarnContext context)
{
    script->is_linked = true;
    if (!script->nodes_count) {
        return;
    }
    Name missing = {0};
    context =
        (YarnContext){script, .game = context.game, .call = context.call, .missing = &missing};
    sort_nodes(script);
    list_variables(script);
    infer_types(script, &context);
    for (const YarnStep *step = script->steps; step < script->steps + script->steps_count; step++) {
        Error error;
        bool ignored;
        missing = (Name){0};
        if (!yarn_test(&context, step->condition, &ignored, &error)) {
            warn_of(script, step, &error, missing);
        }
        missing = (Name){0};
        if (!check_step(&context, step, &error)) {
            warn_of(script, step, &error, missing);
        }
    }
    find_endless_loops(script);
}
