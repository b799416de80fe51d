// A recursive descent parser that works out each value as it goes.
#include "yarn/expression.h"

#include "yarn/operators.h"

#include <SDL_stdinc.h>

typedef struct {
    const YarnContext *context;
    const char *at;
    int depth;
    bool ok;
    Error *error; // The first one. After a mistake in a name or a type, it reads on.
    Error latest;
} Evaluator;

// Where the variable is, or the first free place, or NULL.
static YarnVariable *place_of(const YarnContext *context, const char *name)
{
    for (int i = 0; i < context->capacity; i++) {
        YarnVariable *variable = &context->variables[i];
        if (!variable->name[0] || strcmp(variable->name, name) == 0) {
            return variable;
        }
    }
    return NULL;
}

YarnValue yarn_get(const YarnContext *context, const char *name)
{
    const YarnVariable *variable = place_of(context, name);
    if (!variable || !variable->name[0]) {
        variable = context->script ? yarn_find_variable(context->script, name) : NULL;
    }
    return variable ? variable->value : (YarnValue){0};
}

void yarn_set(const YarnContext *context, const char *name, YarnValue value)
{
    YarnVariable *variable = place_of(context, name);
    if (!variable) {
        log_warning_once("dialogue can't remember %s: raise MAX_DIALOGUE_VARIABLES (%d)", name,
                         context->capacity);
        return;
    }
    SDL_strlcpy(variable->name, name, sizeof variable->name);
    variable->value = value;
}

// Takes the result of a call that was given `latest` for its error.
static void note(Evaluator *evaluator, bool ok)
{
    if (evaluator->ok && !ok) {
        *evaluator->error = evaluator->latest;
        evaluator->ok = false;
    }
}

static YarnValue expected(Evaluator *evaluator, const char *what)
{
    const char *found = evaluator->at + yarn_spaces(evaluator->at);
    note(evaluator,
         *found ? fail(&evaluator->latest, "expected %s, found %s", what, yarn_quote(found).text)
                : fail(&evaluator->latest, "expected %s before the end", what));
    evaluator->at = "";
    return (YarnValue){0};
}

static YarnValue read_level(Evaluator *evaluator, YarnLevel level);

static YarnValue read_variable(Evaluator *evaluator, const char *name)
{
    const YarnContext *context = evaluator->context;
    if (context->missing && !yarn_find_variable(context->script, name)) {
        note(evaluator, yarn_fail_missing(context, name, &evaluator->latest));
    }
    return yarn_get(context, name);
}

static YarnValue read_call(Evaluator *evaluator, const char *name)
{
    YarnValue arguments[MAX_YARN_ARGUMENTS] = {0};
    int count = 0;
    while (!yarn_skip_symbol(&evaluator->at, ")")) {
        if (count == MAX_YARN_ARGUMENTS || (count && !yarn_skip_symbol(&evaluator->at, ","))) {
            return expected(evaluator, ")");
        }
        arguments[count++] = read_level(evaluator, YARN_LOGIC);
    }
    YarnValue result;
    note(evaluator,
         yarn_call(evaluator->context, name, arguments, count, &result, &evaluator->latest));
    return result;
}

static YarnValue read_operand(Evaluator *evaluator)
{
    if (yarn_skip_symbol(&evaluator->at, "(")) {
        const YarnValue value = read_level(evaluator, YARN_LOGIC);
        return yarn_skip_symbol(&evaluator->at, ")") ? value : expected(evaluator, ")");
    }
    const char *start = evaluator->at += yarn_spaces(evaluator->at);
    const YarnValue literal = yarn_read_literal(&evaluator->at);
    if (literal.type != YARN_UNSET) {
        return literal;
    }
    if (*start == '"') {
        return expected(evaluator, "text of under 64 bytes between two \"");
    }
    const bool is_variable = *start == '$';
    const size_t length = is_variable + yarn_name_length(start + is_variable);
    const char *after = start + length;
    if (length == is_variable || (!is_variable && !yarn_skip_symbol(&after, "("))) {
        return expected(evaluator, "a $variable, a number, \"text\", true or false");
    }
    char name[MAX_YARN_NAME] = "";
    if (length >= sizeof name) {
        return expected(evaluator, "a shorter name");
    }
    memcpy(name, start, length);
    evaluator->at = after;
    return is_variable ? read_variable(evaluator, name) : read_call(evaluator, name);
}

static YarnValue read_signed(Evaluator *evaluator)
{
    const char **at = &evaluator->at;
    const bool negates = yarn_skip_symbol(at, "-");
    if (!negates && !yarn_skip_symbol(at, "!") && !yarn_skip_word(at, "not")) {
        return read_operand(evaluator);
    }
    const YarnValue value = read_level(evaluator, YARN_SIGN);
    if (!yarn_fits(value, negates ? YARN_NUMBER : YARN_BOOL)) {
        note(evaluator, fail(&evaluator->latest, "%s can't work on %s", negates ? "-" : "not",
                             yarn_type_name(value.type)));
    }
    return negates ? yarn_number(-value.number) : yarn_bool(value.number == 0);
}

static YarnValue read_level(Evaluator *evaluator, YarnLevel level)
{
    if (level == YARN_SIGN) {
        const YarnValue value = ++evaluator->depth > MAX_YARN_DEPTH
                                    ? expected(evaluator, "fewer brackets")
                                    : read_signed(evaluator);
        evaluator->depth--;
        return value;
    }
    YarnValue value = read_level(evaluator, level + 1);
    const YarnOperator *last = NULL;
    for (const YarnOperator *next; (next = yarn_read_operator(&evaluator->at, level));) {
        // Unlike most languages, Yarn doesn't do "and" before "or", so either reading would
        // surprise.
        if (level == YARN_LOGIC && last && next != last) {
            note(evaluator, fail(&evaluator->latest, "it mixes \"%s\" with \"%s\"; add brackets",
                                 last->words[0], next->words[0]));
        }
        last = next;
        const YarnValue right = read_level(evaluator, level + 1);
        note(evaluator, yarn_operate(evaluator->context, next, &value, right, &evaluator->latest));
    }
    return value;
}

bool yarn_evaluate(const YarnContext *context, const char **at, char end, YarnValue *value,
                   Error *error)
{
    Evaluator evaluator = {context, *at, .ok = true, .error = error};
    *value = read_level(&evaluator, YARN_LOGIC);
    evaluator.at += yarn_spaces(evaluator.at);
    if (*evaluator.at != end) {
        expected(&evaluator, *evaluator.at == '=' ? "== to compare" : end ? "}" : "an operator");
    }
    *at = evaluator.at;
    return evaluator.ok;
}

bool yarn_test(const YarnContext *context, const char *condition, bool *is_true, Error *error)
{
    YarnValue value = yarn_bool(true);
    const bool ok =
        !condition[0] ||
        (yarn_evaluate(context, &condition, '\0', &value, error) &&
         (yarn_fits(value, YARN_BOOL) ||
          fail(error, "a condition must be true or false, not %s", yarn_type_name(value.type))));
    *is_true = ok && value.number != 0;
    return ok;
}

bool yarn_new_value(const YarnContext *context, const YarnStep *step, YarnValue *value,
                    Error *error)
{
    const char *text = step->text;
    YarnValue given;
    *value = yarn_get(context, step->name);
    if (!yarn_evaluate(context, &text, '\0', &given, error)) {
        return false;
    }
    if (!yarn_fits(given, value->type)) {
        return fail(error, "%s holds %s, not %s", step->name, yarn_type_name(value->type),
                    yarn_type_name(given.type));
    }
    if (step->operation == '=') {
        *value = given;
        return true;
    }
    const char symbol[] = {step->operation, '\0'};
    const char *at = symbol;
    const YarnLevel level = strchr("+-", symbol[0]) ? YARN_SUM : YARN_PRODUCT;
    return yarn_operate(context, yarn_read_operator(&at, level), value, given, error);
}
