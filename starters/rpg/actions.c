// What triggers, health, chains and dialogue set off: the actions, and the hooks that they call.
#include "core.h"

#include "data/json.h"

#include <SDL_stdinc.h>

// Shows the change as a number that floats up, and over a foe as a bar.
static void flinch(Game *game, Entity e)
{
    World *world = &game->world;
    const Health *health = &world->health[e];
    const long long change = (long long)health->hp - health->noticed;
    const bool is_hero = has(world, e, HAS_HERO);
    const float height = 0.3f + world->collide[e].size.y * 1.3f;

    const Builder number = spawn_at(world, position_of(world, e));
    const Color color = change > 0 ? 0x90f090 : is_hero ? 0xff7068 : UI_TEXT;
    Draw *draw = ADD(number, Draw, WIDGET_TEXT, color, height, .scale = 1.5f);
    SDL_snprintf(draw->text, sizeof draw->text, "%+lld", change);
    ADD(number, Drift, .velocity = {random_float(&world->looks, -1, 1), 2, 0});
    ADD(number, Lifespan, 0.7f);

    if (!is_hero) {
        ADD(builder_for(world, e), Draw, WIDGET_BAR, 0xf05858, height,
            world->collide[e].size.x + 0.3f,
            .value = (float)health->hp / (float)MAX(health->max, 1));
    }
    if (change < 0) {
        sprite_flash(world, e);
        audio_play(game, is_hero ? SOUND_HURT : SOUND_HIT);
        camera_shake(world, is_hero ? 0.15f : 0.05f);
    }
}

// The hero only faints. Its on_death chain runs when the player chooses to go on.
static void die(Game *game, Entity e)
{
    World *world = &game->world;
    const Entity hero = entity_with(world, HAS_HERO);
    if (e == hero) {
        game->state.faints++;
        game_open_screen(game, SCREEN_FAINTED);
        return;
    }
    const Ref dead = ref_to(world, e);
    effects_run(game, chain_named(game, world->rules[e].on_death), e, hero);
    if (!has(world, e, HAS_ONCE) || !flag_is_set(game, world->once[e].flag)) {
        entity_destroy(world, ref_get(world, dead)); // If its flag is set, sys_quest replaces it.
    }
}

// The level is tried first, so that a faulty one leaves the world as it is.
static bool travel(Game *game, const char *level, const char *entrance, const char *where)
{
    if (!level_can_enter(game, level, entrance, where)) {
        return false;
    }
    SDL_utf8strlcpy(game->state.level, level, sizeof game->state.level);
    SDL_utf8strlcpy(game->state.entrance, entrance, sizeof game->state.entrance);
    scene_change(game, SCENE_PLAY);
    return true;
}

static void touch(Game *game, Entity e, Entity hero)
{
    World *world = &game->world;
    if (effects_run(game, chain_named(game, world->rules[e].on_touch), e, hero) &&
        has(world, e, HAS_DOOR)) {
        const vec3s at = position_of(world, e);
        const Where where = where_is("%s: the door at [%g, %g, %g]", level_data(game)->path,
                                     (double)at.x, (double)at.y, (double)at.z);
        travel(game, world->door[e].level, world->door[e].entrance, where.text);
    }
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    switch (action) {
    case ACTION_NONE:
        break;
    case ACTION_TOUCH:
        touch(game, self, other);
        break;
    case ACTION_FLINCH:
        flinch(game, self);
        break;
    case ACTION_DIE:
        die(game, self);
        break;
    case ACTION_QUAKE:
        camera_shake(&game->world, 0.4f);
        break;
    case ACTION_RUN: // In dialogue: <<run pip_gift>>
        effects_run(game, chain_named(game, dialogue_argument(game, 0).text), self,
                    entity_with(&game->world, HAS_HERO));
        break;
    }
}

// A message to the hero is a brief notice. Any other is dialogue, and the game waits for it.
void game_show_message(Game *game, Entity e, const char *text)
{
    State *state = &game->state;
    if (!e || has(&game->world, e, HAS_HERO)) {
        SDL_utf8strlcpy(state->notice, text, sizeof state->notice);
        state->notice_seconds = NOTICE_SECONDS;
        return;
    }
    for (Line *line = state->dialogue; line < state->dialogue + MAX_LINES; line++) {
        if (!line->text[0]) {
            SDL_utf8strlcpy(line->speaker, game->world.rules[e].title, sizeof line->speaker);
            SDL_utf8strlcpy(line->text, text, sizeof line->text);
            return;
        }
    }
    log_warning_once("some dialogue was left out: raise MAX_LINES (%d)", MAX_LINES);
}

bool is_talking(const Game *game)
{
    return dialogue_is_open(game) || game->state.dialogue[0].text[0];
}

void game_start_talk(Game *game, Entity source, const char *node)
{
    dialogue_start(game, node, source);
}

static const Names attribute_names = NAMES(ATTRIBUTES);

// Of one of the hero's attributes, or else of an item that it carries.
static int amount_of(Game *game, const char *name)
{
    const World *world = &game->world;
    const Entity hero = entity_with(world, HAS_HERO);
    const int attribute = names_find(attribute_names, name);
    return attribute >= 0
               ? attribute_get(world, hero, (Attribute)attribute)
               : inventory_count(world, hero, item_named_at(game, name, "amount()")->name);
}

// What dialogue can ask, as in <<if flag("hearth_lit") and amount("gold") > 5>>.
YarnValue game_dialogue_function(Game *game, const char *name, const YarnValue *arguments)
{
    if (strcmp(name, "flag") == 0) {
        return yarn_bool(flag_is_set(game, arguments[0].text));
    }
    if (strcmp(name, "amount") == 0) {
        return yarn_number((float)amount_of(game, arguments[0].text));
    }
    return (YarnValue){0};
}

void game_open_screen(Game *game, Screen screen)
{
    game->state.screen = screen;
    ui_reset(game);
}

bool game_go_to_level(Game *game, const char *level, const char *entrance)
{
    return travel(game, level, entrance, where_is("on the way to \"%s\"", level).text);
}

uint32_t *game_flags(Game *game)
{
    return &game->state.flags;
}

NamedFlags *game_named_flags(Game *game)
{
    return &game->state.named_flags;
}
