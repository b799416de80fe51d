// The files that a designer writes, and saved worlds, in the RPG starter. All but a level are tried
// in assets/levels/yard.json, beside this file, which is small and so is quick to load.
#include "drive.h"
#include "fuzz.h"

#include <stdlib.h>

static Game *new_game(const char *level)
{
    assets_add_folder(PROJECT "/tests/fuzz/assets");
    Game *game = drive_new(1, "saves");
    snprintf(game->state.level, sizeof game->state.level, "%s", level);
    return game;
}

// The hero uses what is near, fights, and looks in the pack.
static void play(Game *game)
{
    static const InputAction actions[] = {INPUT_CONFIRM, INPUT_SWING, INPUT_CAST, INPUT_PACK,
                                          INPUT_CONFIRM};
    drive_bot(game, 3);
    drive_draw(game);
    for (int i = 0; i < COUNT(actions); i++) {
        drive_press(game, actions[i]);
    }
    drive_draw(game);
}

// Returns the hero.
static Entity enter_yard(Game *game)
{
    game_begin(game, SCENE_PLAY);
    game->world.ticks = 10 * TICKS_PER_SECOND; // At first, monsters leave the hero alone.
    return entity_with(&game->world, HAS_HERO);
}

// Each of the next five starts with --check, which says whether the file is sound.

static bool try_entity(void)
{
    Game *game = new_game("yard");
    Error error;
    const bool loaded = game_check(game, STARTER_ASSETS "/entities/input.json", &error);
    if (loaded) {
        const vec3s at = position_of(&game->world, enter_yard(game));
        class_spawn(game, "input", glms_vec3_add(at, VEC3(0, 0, 0.5f)));
        play(game);
    }
    game_free(game);
    return loaded;
}

static bool try_level(void)
{
    Game *game = new_game("input");
    Error error;
    const bool loaded = game_check(game, STARTER_ASSETS "/levels/input.json", &error);
    if (loaded) {
        game_begin(game, SCENE_PLAY);
        play(game);
    }
    game_free(game);
    return loaded;
}

static bool try_animations(void)
{
    Game *game = new_game("yard");
    World *world = &game->world;
    Error error;
    const bool loaded = game_check(game, STARTER_ASSETS "/animations/input.json", &error);
    for (int i = 0; loaded && i < 3; i++) { // The check has spawned each clip, from each side.
        EACH (world, e, HAS_ANIMATION) {
            world->animation[e].seconds = (float)(i * i * i) * 0.3f;
            animation_is_over(game, e);
        }
        drive_draw(game);
    }
    game_free(game);
    return loaded;
}

// The hero carries the item "prize", which the input may define too.
static bool try_chain(void)
{
    Game *game = new_game("yard");
    World *world = &game->world;
    Error error;
    const bool loaded = game_check(game, STARTER_ASSETS "/chains/input.json", &error);
    if (loaded) {
        const Entity hero = enter_yard(game);
        const Entity foe = entity_with(world, HAS_BRAIN);
        inventory_add(world, hero, item_named(game, "prize"), 2);
        world->hero[hero].gold = 50;
        world->health[hero].hp--;
        for (int i = 0; i < 2; i++) { // The second time, it finds what the first has changed.
            effects_can_run(game, chain_named(game, "input"), foe, hero);
            effects_run(game, chain_named(game, "input"), foe, hero);
        }
        play(game);
    }
    game_free(game);
    return loaded;
}

// Two of its nodes are played, with and without skipping.
static bool try_dialogue(void)
{
    static const InputAction actions[] = {INPUT_CONFIRM, INPUT_CONFIRM, INPUT_DOWN,
                                          INPUT_CONFIRM, INPUT_PAUSE,   INPUT_DOWN,
                                          INPUT_CONFIRM, INPUT_PAUSE};
    Game *game = new_game("yard");
    Error error;
    const bool loaded = game_check(game, STARTER_ASSETS "/dialogue/pip.yarn", &error);
    if (loaded) {
        const Entity hero = enter_yard(game);
        const YarnScript *script = dialogue_script(game);
        for (int node = 0; node < MIN(script->nodes_count, 2); node++) {
            dialogue_start(game, script->nodes[node].title, hero);
            for (int i = 0; i < COUNT(actions) && dialogue_is_open(game); i++) {
                drive_press(game, actions[i]);
            }
        }
        drive_draw(game);
    }
    game_free(game);
    return loaded;
}

static bool try_world(void)
{
    Game *game = new_game("yard");
    const bool loaded = world_load(game, SAVE_SLOT);
    if (loaded) {
        drive_draw(game);
        play(game);
        if (!world_save(game, "output")) {
            abort(); // The player would lose all that follows.
        }
    }
    game_free(game);
    return loaded;
}

const Format formats[] = {
    {"entity", "entities/input.json", try_entity},
    {"level", "levels/input.json", try_level},
    {"animations", "animations/input.json", try_animations},
    {"chain", "chains/input.json", try_chain},
    {"dialogue", "dialogue/pip.yarn", try_dialogue},
    {"world", SAVE_SLOT ".world.json", try_world},
    {0},
};
