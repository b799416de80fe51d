#include "yarn/talk.h"

#include "markup/markup.h"
#include "yarn/words.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

// The context, and the talk with its node.
typedef struct {
    YarnContext *context;
    YarnTalk *talk;
    const YarnNode *node;
    const YarnStep *steps; // All the script's.
    Error error;
} Runner;

// Takes the result of a call that was given the runner's error. A mistake never stops the talk.
static bool report(const Runner *runner, const YarnStep *step, bool ok)
{
    if (!ok) {
        log_warning_once("%s:%d: %s", step->file, step->line, runner->error.text);
    }
    return ok;
}

static void move_to(YarnTalk *talk, const YarnScript *script, const YarnNode *node, int index)
{
    SDL_strlcpy(talk->node, node->title, sizeof talk->node);
    talk->step = index - node->first;
    talk->step_hash = script->steps[index].hash;
    talk->node_hash = node->hash;
}

static void run_from(Runner *runner, int index)
{
    move_to(runner->talk, runner->context->script, runner->node, index);
    runner->talk->phase = YARN_RUNNING;
}

void yarn_say(YarnTalk *talk, const char *speaker, const char *text)
{
    YarnTalk said = {YARN_SHOWING}; // The arguments may point into `talk`.
    const bool has_speaker = markup_escape(said.speaker, sizeof said.speaker, speaker);
    if (!markup_escape(said.text, sizeof said.text, text) || !has_speaker) {
        log_warning_once("a line of dialogue is cut short at %d bytes, or its speaker at %d",
                         MAX_YARN_TEXT - 1, MAX_YARN_WORD - 1);
    }
    SDL_utf8strlcpy(said.portrait, speaker, sizeof said.portrait);
    *talk = said;
}

static void show_missing(const YarnScript *script, YarnTalk *talk, const char *title)
{
    Error cause;
    fail(&cause, "there is no dialogue node \"%s\"%s%s%s", title, yarn_hint(script, title).text,
         script->fault.text[0] ? ". It may be in a faulty file: " : "", script->fault.text);
    log_warning_once("%s", cause.text);
    yarn_say(talk, "", cause.text);
}

bool yarn_start(const YarnScript *script, YarnTalk *talk, const char *title)
{
    const YarnNode *node = yarn_find_node(script, title);
    if (!node) {
        show_missing(script, talk, title);
        return false;
    }
    *talk = (YarnTalk){YARN_RUNNING};
    move_to(talk, script, node, node->first);
    return true;
}

static Name once_name(const YarnStep *step)
{
    Name name;
    SDL_snprintf(name.text, sizeof name.text, "once %08x", step->once);
    return name;
}

static bool is_available(Runner *runner, const YarnStep *step)
{
    bool is_true;
    if (step->once && yarn_get(runner->context, once_name(step).text).number != 0) {
        return false;
    }
    report(runner, step, yarn_test(runner->context, step->condition, &is_true, &runner->error));
    return is_true;
}

static void use_up(const Runner *runner, const YarnStep *step)
{
    if (step->once) {
        yarn_set(runner->context, once_name(step).text, yarn_bool(true));
    }
}

static void format(Runner *runner, const YarnStep *step, const char *source, char *text,
                   size_t size)
{
    report(runner, step, yarn_format(runner->context, source, text, size, &runner->error));
}

static void clear_choices(YarnTalk *talk)
{
    memset(talk->choices, 0, sizeof talk->choices);
    talk->choice_count = 0;
}

// Shows a line with the menu that comes straight after it, or else a menu under the last line.
static void show(Runner *runner, int index)
{
    YarnTalk *talk = runner->talk;
    const YarnStep *steps = runner->steps;
    if (steps[index].kind == YARN_LINE) {
        const YarnStep *line = &steps[index++];
        format(runner, line, line->name, talk->speaker, sizeof talk->speaker);
        format(runner, line, line->text, talk->text, sizeof talk->text);
        SDL_utf8strlcpy(talk->portrait, line->portrait[0] ? line->portrait : line->name,
                        sizeof talk->portrait);
        SDL_strlcpy(talk->mood, line->mood, sizeof talk->mood);
    }
    while (steps[index].kind == YARN_GOTO) {
        index = steps[index].target;
    }
    clear_choices(talk);
    const int end = steps[index].kind == YARN_MENU ? steps[index].target : 0;
    for (int i = index + 1; i < end; i = steps[i].target) {
        if (is_available(runner, &steps[i])) {
            YarnChoice *choice = &talk->choices[talk->choice_count++];
            format(runner, &steps[i], steps[i].text, choice->text, sizeof choice->text);
            choice->step = i - runner->node->first;
        }
    }
    talk->phase = YARN_SHOWING;
    talk->seconds = 0;
}

// How unlike the talk's place a step of the edited node is. The same line is best, wherever it is
// now. If that was itself edited, the next best is something to show near where it was.
static int64_t distance(const YarnTalk *talk, const YarnStep *step, int offset)
{
    const bool shows = step->kind == YARN_LINE || step->kind == YARN_MENU;
    const int rank = step->hash == talk->step_hash          ? 0
                     : shows && talk->phase == YARN_SHOWING ? 1
                                                            : 2;
    return ((int64_t)rank << 40) + 2 * llabs((int64_t)offset - talk->step) + (offset < talk->step);
}

// Finds the talk's place, which has moved if the node was edited. Returns false if the node is
// gone.
static bool locate(Runner *runner)
{
    YarnTalk *talk = runner->talk;
    const YarnNode *node = runner->node = yarn_find_node(runner->context->script, talk->node);
    if (!node || (node->hash == talk->node_hash && talk->step >= 0 && talk->step < node->count)) {
        return node != NULL;
    }
    const YarnStep *steps = &runner->steps[node->first];
    int best = 0;
    for (int i = 1; i < node->count; i++) {
        best = distance(talk, &steps[i], i) < distance(talk, &steps[best], best) ? i : best;
    }
    if (best > 0 && steps[best].kind == YARN_MENU && steps[best - 1].kind == YARN_LINE &&
        steps[best].hash != talk->step_hash) {
        best--; // A menu is shown with its question.
    }
    move_to(talk, runner->context->script, node, node->first + best);
    if (talk->phase == YARN_SHOWING) {
        show(runner, node->first + best);
    }
    return true;
}

// As in Yarn Spinner, a visit counts when the node is left.
static void count_visit(const Runner *runner)
{
    const char *title = runner->node->title;
    if (runner->node->is_counted) {
        yarn_set(runner->context, title, yarn_number(yarn_get(runner->context, title).number + 1));
    }
}

static void jump(Runner *runner, const YarnStep *step)
{
    count_visit(runner);
    runner->node = yarn_find_node(runner->context->script, step->name);
    if (runner->node) {
        run_from(runner, runner->node->first);
    } else {
        show_missing(runner->context->script, runner->talk, step->name);
    }
}

// The game may save, load, or start or stop a talk, so the talk has already moved past the step.
static void command(Runner *runner, const YarnStep *step)
{
    const YarnContext *context = runner->context;
    YarnTalk *talk = runner->talk;
    report(runner, step, yarn_read_arguments(context, step->text, talk->arguments, &runner->error));
    if (step->kind == YARN_WAIT) {
        YarnTalk waiting = {YARN_WAITING, .seconds = talk->arguments[0].number};
        move_to(&waiting, context->script, runner->node, runner->node->first + talk->step);
        *talk = waiting;
    } else {
        context->command(context->game, step->name);
        memset(talk->arguments, 0, sizeof talk->arguments);
    }
}

static void run_step(Runner *runner, int index)
{
    YarnTalk *talk = runner->talk;
    const YarnStep *step = &runner->steps[index];
    YarnValue value;
    switch (step->kind) {
    case YARN_LINE:
    case YARN_IF:
        if (!is_available(runner, step)) {
            run_from(runner, step->kind == YARN_IF ? step->target : index + 1);
            return;
        }
        use_up(runner, step);
        if (step->kind == YARN_LINE) {
            talk->typed = 0;
            show(runner, index);
            return;
        }
        break;
    case YARN_MENU:
        show(runner, index);
        if (!talk->choice_count) {
            run_from(runner, step->target);
        }
        return;
    case YARN_GOTO:
        run_from(runner, step->target);
        return;
    case YARN_SET:
        report(runner, step, yarn_new_value(runner->context, step, &value, &runner->error));
        yarn_set(runner->context, step->name, value);
        break;
    case YARN_JUMP:
        jump(runner, step);
        return;
    case YARN_COMMAND:
    case YARN_WAIT:
        run_from(runner, index + 1);
        command(runner, step);
        return;
    case YARN_STOP:
        count_visit(runner);
        *talk = (YarnTalk){0};
        return;
    case YARN_CHOICE:
    case YARN_DECLARE:
        break;
    }
    run_from(runner, index + 1);
}

static void run(Runner *runner)
{
    YarnTalk *talk = runner->talk;
    while (talk->phase == YARN_RUNNING) {
        if (!locate(runner)) {
            show_missing(runner->context->script, talk, talk->node);
            return;
        }
        const int index = runner->node->first + talk->step;
        if (runner->context->steps++ < MAX_YARN_STEPS) {
            run_step(runner, index);
        } else {
            report(runner, &runner->steps[index],
                   fail(&runner->error, "the dialogue is stopped, since it loops without end"));
            *talk = (YarnTalk){0};
        }
    }
}

static Runner runner_for(YarnContext *context, YarnTalk *talk)
{
    return (Runner){context, talk, .steps = context->script->steps};
}

void yarn_update(YarnContext *context, YarnTalk *talk, float seconds)
{
    Runner runner = runner_for(context, talk);
    if (talk->phase == YARN_SHOWING) {
        locate(&runner); // If the node is gone, the line stays: the next save may bring it back.
        talk->seconds += seconds;
    } else if (talk->phase == YARN_WAITING) {
        talk->seconds -= seconds;
        talk->phase = talk->seconds > seconds / 2 ? YARN_WAITING : YARN_RUNNING;
    }
    run(&runner);
}

void yarn_continue(YarnContext *context, YarnTalk *talk)
{
    Runner runner = runner_for(context, talk);
    if (talk->phase == YARN_SHOWING && !talk->node[0]) {
        *talk = (YarnTalk){0};
    } else if (talk->phase == YARN_WAITING || (talk->phase == YARN_SHOWING && !locate(&runner))) {
        talk->phase = YARN_RUNNING;
    } else if (talk->phase == YARN_SHOWING && !talk->choice_count) {
        const int index = runner.node->first + talk->step;
        run_from(&runner, index + (runner.steps[index].kind == YARN_LINE));
    }
    run(&runner);
}

void yarn_choose(YarnContext *context, YarnTalk *talk, int choice)
{
    Runner runner = runner_for(context, talk);
    if (talk->phase != YARN_SHOWING || !locate(&runner)) {
        yarn_continue(context, talk);
        return;
    }
    const int step = choice >= 0 && choice < talk->choice_count ? talk->choices[choice].step : -1;
    if (step >= 0 && step < runner.node->count) {
        use_up(&runner, &runner.steps[runner.node->first + step]);
        clear_choices(talk);
        run_from(&runner, runner.node->first + step);
        run(&runner);
    }
}
