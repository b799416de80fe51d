#include "yarn/operators.h"

#include <SDL_stdinc.h>

typedef enum {
    AND,
    OR,
    XOR,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
} Operation;

// A symbol comes before any that it starts with.
static const YarnOperator operators[] = {
    [AND] = {"&&", {"and"}, YARN_LOGIC},        [OR] = {"||", {"or"}, YARN_LOGIC},
    [XOR] = {"^", {"xor"}, YARN_LOGIC},         [EQUAL] = {"==", {"is", "eq"}, YARN_EQUALITY},
    [UNEQUAL] = {"!=", {"neq"}, YARN_EQUALITY}, [AT_MOST] = {"<=", {"lte"}, YARN_ORDER},
    [AT_LEAST] = {">=", {"gte"}, YARN_ORDER},   [LESS] = {"<", {"lt"}, YARN_ORDER},
    [MORE] = {">", {"gt"}, YARN_ORDER},         [PLUS] = {"+", .level = YARN_SUM},
    [MINUS] = {"-", .level = YARN_SUM},         [TIMES] = {"*", .level = YARN_PRODUCT},
    [OVER] = {"/", .level = YARN_PRODUCT},      [MODULO] = {"%", .level = YARN_PRODUCT},
};

const YarnOperator *yarn_read_operator(const char **at, YarnLevel level)
{
    for (const YarnOperator *row = operators; row < operators + COUNT(operators); row++) {
        if (row->level == level &&
            (yarn_skip_symbol(at, row->symbol) || yarn_skip_word(at, row->words[0]) ||
             yarn_skip_word(at, row->words[1]))) {
            return row;
        }
    }
    return NULL;
}

static YarnValue calculate(Operation operation, float a, float b)
{
    // clang-format off
    switch (operation) {
    case AND:      return yarn_bool(a != 0 && b != 0);
    case OR:       return yarn_bool(a != 0 || b != 0);
    case XOR:      return yarn_bool((a != 0) != (b != 0));
    case EQUAL:    return yarn_bool(a == b);
    case UNEQUAL:  return yarn_bool(a != b);
    case AT_MOST:  return yarn_bool(a <= b);
    case AT_LEAST: return yarn_bool(a >= b);
    case LESS:     return yarn_bool(a < b);
    case MORE:     return yarn_bool(a > b);
    case PLUS:     return yarn_number(a + b);
    case MINUS:    return yarn_number(a - b);
    case TIMES:    return yarn_number(a * b);
    case OVER:     return yarn_number(a / b);
    case MODULO:   break;
    }
    // clang-format on
    return yarn_number(fmodf(rintf(a), rintf(b))); // Yarn Spinner rounds both first.
}

// Outside play, a variable has only its first value, so a bad result there proves nothing.
static bool is_in_play(const YarnContext *context)
{
    return context->variables != NULL;
}

static bool operate_on_text(const YarnContext *context, Operation operation, YarnValue *left,
                            const char *right, Error *error)
{
    if (operation != PLUS) {
        *left = yarn_bool((strcmp(left->text, right) == 0) == (operation == EQUAL));
        return true;
    }
    char both[2 * MAX_YARN_WORD];
    const int length = SDL_snprintf(both, sizeof both, "%s%s", left->text, right);
    *left = yarn_text(both);
    return length < MAX_YARN_WORD || !is_in_play(context) ||
           fail(error, "a variable's text is cut off at %d bytes", MAX_YARN_WORD - 1);
}

bool yarn_operate(const YarnContext *context, const YarnOperator *operation, YarnValue *left,
                  YarnValue right, Error *error)
{
    const Operation which = (Operation)(operation - operators);
    const YarnType first = left->type;
    const YarnType type = first == YARN_UNSET ? right.type : first;
    const bool is_allowed = operation->level == YARN_EQUALITY || type == YARN_UNSET ||
                            type == (operation->level == YARN_LOGIC ? YARN_BOOL : YARN_NUMBER) ||
                            (type == YARN_TEXT && which == PLUS);
    if (!is_allowed || !yarn_fits(right, type)) {
        *left = (YarnValue){0};
        return is_allowed
                   ? fail(error, "%s is between %s and %s", operation->symbol, yarn_type_name(type),
                          yarn_type_name(right.type))
                   : fail(error, "%s can't work on %s", operation->symbol, yarn_type_name(type));
    }
    if (type == YARN_TEXT) {
        return operate_on_text(context, which, left, right.text, error);
    }
    if (type == YARN_UNSET && which == PLUS) {
        return true; // It may yet be a number or text.
    }
    *left = calculate(which, left->number, right.number);
    if (isfinite(left->number)) {
        return true;
    }
    *left = yarn_number(0);
    return !is_in_play(context) || fail(error, "it divides by zero, or a number is too large");
}

bool yarn_fail_missing(const YarnContext *context, const char *name, Error *error)
{
    if (!context->missing->text[0]) {
        SDL_strlcpy(context->missing->text, name, sizeof context->missing->text);
    }
    return name[0] == '$' ? fail(error, "%s is never declared or set", name)
                          : fail(error, "there is no node \"%s\"", name);
}

static bool count_visits(const YarnContext *context, const char *name, YarnValue title,
                         YarnValue *result, Error *error)
{
    const float visits = title.text[0] == '$' ? 0 : yarn_get(context, title.text).number;
    *result = strcmp(name, "visited") == 0 ? yarn_bool(visits > 0) : yarn_number(visits);
    if (title.type != YARN_TEXT) {
        return fail(error, "%s() needs a node's title in quotes", name);
    }
    if (!context->missing) {
        return true;
    }
    YarnNode *node = yarn_find_node(context->script, title.text);
    if (!node) {
        return yarn_fail_missing(context, title.text, error);
    }
    node->is_counted = true;
    return true;
}

static float roll(const YarnContext *context, float low, float high)
{
    const int least = (int)glm_clamp(fminf(low, high), -1e9f, 1e9f);
    const int most = (int)glm_clamp(fmaxf(low, high), -1e9f, 1e9f);
    return (float)(context->random ? random_int(context->random, least, most) : least);
}

typedef enum {
    VISITED,
    VISITED_COUNT,
    DICE,
    RANDOM_RANGE,
    ROUND,
    FLOOR,
    CEIL,
    LEAST,
    MOST
} Function;
static const struct {
    const char *name;
    int count;
} functions[] = {
    [VISITED] = {"visited", 1}, [VISITED_COUNT] = {"visited_count", 1},
    [DICE] = {"dice", 1},       [RANDOM_RANGE] = {"random_range", 2},
    [ROUND] = {"round", 1},     [FLOOR] = {"floor", 1},
    [CEIL] = {"ceil", 1},       [LEAST] = {"min", 2},
    [MOST] = {"max", 2},
};

static float apply(const YarnContext *context, Function function, float a, float b)
{
    // clang-format off
    switch (function) {
    case DICE:         return roll(context, 1, fmaxf(a, 1));
    case RANDOM_RANGE: return roll(context, a, b);
    case ROUND:        return rintf(a); // A half goes to the even number, as in Yarn Spinner.
    case FLOOR:        return floorf(a);
    case CEIL:         return ceilf(a);
    case LEAST:        return fminf(a, b);
    default:           return fmaxf(a, b);
    }
    // clang-format on
}

bool yarn_call(const YarnContext *context, const char *name, const YarnValue *arguments, int count,
               YarnValue *result, Error *error)
{
    *result = (YarnValue){0};
    for (int i = 0; i < COUNT(functions); i++) {
        if (strcmp(name, functions[i].name) != 0) {
            continue;
        }
        if (count != functions[i].count) {
            return fail(error, "%s() takes %d, not %d, in its brackets", name, functions[i].count,
                        count);
        }
        if (i == VISITED || i == VISITED_COUNT) {
            return count_visits(context, name, arguments[0], result, error);
        }
        *result =
            yarn_number(apply(context, (Function)i, arguments[0].number, arguments[1].number));
        return (yarn_fits(arguments[0], YARN_NUMBER) && yarn_fits(arguments[1], YARN_NUMBER)) ||
               fail(error, "%s() works only on numbers", name);
    }
    if (context->call) {
        *result = context->call(context->game, name, arguments);
    }
    return !context->script || result->type != YARN_UNSET ||
           fail(error, "the game has no function %s()", name);
}
