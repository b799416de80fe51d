#include "core.h"

const YarnScript *dialogue_script(Game *game)
{
    YarnScript *script = &game->resources->yarn_script;
    if (!script->is_linked) {
        yarn_load(game, script);
    }
    return script;
}

// An unknown action has had its warning when the file was read.
static void dispatch_command(void *context, const char *name)
{
    Game *game = context;
    const int action = names_find((Names)NAMES(ACTIONS), name);
    if (action >= 0) {
        dispatch(game, (Action)action, ref_get(&game->world, game->dialogue.partner), 0);
    }
}

static YarnContext context_of(Game *game)
{
    return (YarnContext){.script = dialogue_script(game),
                         .variables = game->dialogue.variables,
                         .capacity = MAX_DIALOGUE_VARIABLES,
                         .random = &game->world.play,
                         .game = game,
                         .call = yarn_call_game,
                         .command = dispatch_command};
}

bool dialogue_start(Game *game, const char *title, Entity partner)
{
    game->dialogue.partner = ref_to(&game->world, partner);
    return yarn_start(dialogue_script(game), &game->dialogue.talk, title);
}

void dialogue_say(Game *game, const char *speaker, const char *text)
{
    yarn_say(&game->dialogue.talk, speaker, text);
}

bool dialogue_is_open(const Game *game)
{
    return game->dialogue.talk.phase != YARN_OVER;
}

void dialogue_stop(Game *game)
{
    game->dialogue.talk = (YarnTalk){0};
}

void dialogue_skip(Game *game)
{
    YarnContext context = context_of(game); // One for all, so that a loop of lines ends too.
    YarnTalk *talk = &game->dialogue.talk;
    while (dialogue_is_open(game) && !(talk->phase == YARN_SHOWING && talk->choice_count)) {
        yarn_continue(&context, talk);
    }
    if (dialogue_is_open(game)) {
        talk->typed = MAX_YARN_TEXT;
        ui_reset(game);
    }
}

static bool is_variable(const char *name)
{
    const bool ok = name[0] == '$' && strlen(name) < MAX_YARN_NAME;
    if (!ok) {
        log_warning_once(
            "\"%s\" is no dialogue variable: a name starts with $, and has under %d bytes", name,
            MAX_YARN_NAME);
    }
    return ok;
}

YarnValue dialogue_get(Game *game, const char *name)
{
    const YarnContext context = context_of(game);
    const YarnValue value = is_variable(name) ? yarn_get(&context, name) : (YarnValue){0};
    if (name[0] == '$' && !value.type && !yarn_find_variable(context.script, name)) {
        log_warning_once("the dialogue variable %s is never declared or set", name);
    }
    return value;
}

void dialogue_set(Game *game, const char *name, YarnValue value)
{
    const YarnContext context = context_of(game);
    const YarnVariable *declared = yarn_find_variable(context.script, name);
    if (declared && declared->value.type && declared->value.type != value.type) {
        log_warning_once("the dialogue variable %s holds %s, so it isn't set to %s", name,
                         yarn_type_name(declared->value.type), yarn_type_name(value.type));
    } else if (is_variable(name)) {
        yarn_set(&context, name, value);
    }
}

YarnValue dialogue_argument(const Game *game, int index)
{
    const bool exists = index >= 0 && index < MAX_YARN_ARGUMENTS;
    return exists ? game->dialogue.talk.arguments[index] : (YarnValue){0};
}

void dialogue_update(Game *game)
{
    YarnContext context = context_of(game);
    yarn_update(&context, &game->dialogue.talk, TICK);
}

void dialogue_continue(Game *game)
{
    YarnContext context = context_of(game);
    yarn_continue(&context, &game->dialogue.talk);
}

void dialogue_choose(Game *game, int choice)
{
    YarnContext context = context_of(game);
    yarn_choose(&context, &game->dialogue.talk, choice);
}
