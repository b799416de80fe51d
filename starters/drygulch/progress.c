#include "progress.h"

#include "blueprints/blueprints.h"

#include <cJSON.h>

#define SCREEN_DELAY 1.8f // Seconds.

static const SaveFormat profile_format = {"profile", 1, sizeof(Profile), FIELDS(PROFILE_FIELDS)};

static bool are_scores_full(const Profile *profile)
{
    return profile->best[BEST_SCORES - 1].points > 0;
}

void game_start(Game *game)
{
    const Profile *profile = &game->state.profile;
    save_load(game, &profile_format, &game->state.profile);
    game->state.typed_seed = game->seed;
    run_start(game, game->seed); // Only --scene plays this run. The title starts or loads another.
    game->state.run.flags = profile->can_continue || are_scores_full(profile) ? FLAG_TRIAL : 0;
}

void game_report(const Game *game, cJSON *state)
{
    const Run *run = &game->state.run;
    cJSON_AddNumberToObject(state, "bounties", run->bounties);
    cJSON_AddNumberToObject(state, "gold", run_attribute(run, ATTRIBUTE_GOLD));
    cJSON_AddNumberToObject(state, "hp", run_attribute(run, ATTRIBUTE_HP));
    cJSON_AddNumberToObject(state, "kills", run->kills);
}

uint32_t *game_flags(Game *game)
{
    return &game->state.run.flags;
}

void game_open_screen(Game *game, Screen screen)
{
    game->state.next_screen = screen;
    game->state.next_screen_wait = SCREEN_DELAY;
}

void screen_open(Game *game, Screen screen)
{
    game->state.screen = screen;
    ui_reset(game);
}

int current_bounty(const Game *game)
{
    return clamp_int(game->state.run.bounties, 0, BOUNTIES - 1); // The save may hold any value.
}

int run_attribute(const Run *run, Attribute attribute)
{
    for (int i = 0; i < COUNT(run->kit); i++) {
        if (run->kit[i].attribute == attribute) {
            return run->kit[i].amount;
        }
    }
    return 0;
}

int run_points(const Run *run)
{
    const int64_t points =
        (int64_t)SCORE_BOUNTY * run->bounties + (int64_t)SCORE_KILL * run->kills +
        (int64_t)SCORE_HAT * run_attribute(run, ATTRIBUTE_HAT) + run_attribute(run, ATTRIBUTE_GOLD);
    return (int)MAX(0, MIN(points, INT32_MAX));
}

void run_start(Game *game, uint32_t seed)
{
    game->state.run = (Run){.seed = seed};
    game->state.replaces = (Run){0};
    game->outcome = OUTCOME_PLAYING;
}

static void pack_kit(Game *game)
{
    const Entity hero = entity_with(&game->world, HAS_POCKETS);
    for (Attribute attribute = 1; hero && attribute < ATTRIBUTE_COUNT; attribute++) {
        game->state.run.kit[attribute - 1] =
            (AttributeAmount){attribute, attribute_get(&game->world, hero, attribute)};
    }
}

void run_equip(Game *game, Entity hero)
{
    World *world = &game->world;
    const Run *run = &game->state.run;
    for (int i = 0; i < COUNT(run->kit); i++) {
        attribute_set(world, hero, run->kit[i].attribute, run->kit[i].amount);
    }
    // Play never lowers these, but a file could.
    world->health[hero].max = MAX(world->health[hero].max, HERO_HP);
    world->shoot[hero].damage = MAX(world->shoot[hero].damage, HERO_DAMAGE);
    figure_set_hat(world, hero, outfit_of_hero(world->pockets[hero].hat).hat);
    pack_kit(game);
}

static bool is_same_run(const Run *a, const Run *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

int list_runs(const Profile *profile, Run runs[1 + OTHER_RUNS])
{
    int count = 0;
    if (profile->can_continue) {
        runs[count++] = profile->run;
    }
    for (int i = 0; i < OTHER_RUNS; i++) {
        if (!is_same_run(&profile->others[i], &(Run){0})) {
            runs[count++] = profile->others[i];
        }
    }
    return count;
}

static void add_score(Profile *profile, const Run *run)
{
    Score score = {run_points(run), run->bounties, run->seed};
    for (int i = 0; i < BEST_SCORES; i++) {
        if (score.points > profile->best[i].points) {
            const Score beaten = profile->best[i];
            profile->best[i] = score;
            score = beaten;
        }
    }
}

// Removes `old` from the profile, and puts `latest`, if any, first. If another window has played
// `old` further, nothing matches it, so both runs are kept. No run is listed twice, or the copy
// could be continued after the hero dies.
static void replace_run(Profile *profile, const Run *old, const Run *latest)
{
    Run saved[1 + OTHER_RUNS];
    const int count = list_runs(profile, saved);
    Run kept[2 + OTHER_RUNS] = {latest ? *latest : (Run){0}};
    int end = latest != NULL;
    for (int i = 0; i < count; i++) {
        if (!is_same_run(&saved[i], old) && !(latest && is_same_run(&saved[i], latest))) {
            kept[end++] = saved[i];
        }
    }
    if (end == COUNT(kept)) { // The oldest run no longer fits, so it ends and is scored.
        add_score(profile, &kept[end - 1]);
    }
    profile->can_continue = end > 0;
    profile->run = kept[0];
    memcpy(profile->others, &kept[1], sizeof profile->others);
}

static bool has_run(const Profile *profile, const Run *run)
{
    Run saved[1 + OTHER_RUNS];
    bool found = false;
    for (int i = list_runs(profile, saved) - 1; i >= 0; i--) {
        found |= is_same_run(&saved[i], run);
    }
    return found;
}

// If the run is unchanged since it was saved, but is no longer in the file, then another window has
// ended or continued it. Saving it again would undo that.
static void keep_run(void *profile, const void *context)
{
    const State *state = context;
    if (!is_same_run(&state->run, &state->replaces) || has_run(profile, &state->run)) {
        replace_run(profile, &state->replaces, &state->run);
    }
}

static void keep_score(void *profile, const void *context)
{
    const State *state = context;
    if (!(state->run.flags & FLAG_TRIAL) || !are_scores_full(profile)) {
        add_score(profile, &state->run);
    }
    replace_run(profile, &state->replaces, NULL);
}

// Another window or tab may have saved since this one started, so the file is read again and gets
// the same change. Its contents stay out of the State, because a replay couldn't reproduce them.
static void change_profile(Game *game, SaveChange *change)
{
    pack_kit(game);
    Profile stored = game->state.profile;
    save_change(game, &profile_format, &stored, change, &game->state);
    change(&game->state.profile, &game->state);
}

void run_save(Game *game)
{
    if (!(game->state.run.flags & FLAG_TRIAL)) {
        change_profile(game, keep_run);
        game->state.replaces = game->state.run;
    }
}

void run_finish(Game *game)
{
    change_profile(game, keep_score);
    game->state.replaces = (Run){0};
}

void progress_tick(Game *game)
{
    State *state = &game->state;
    pack_kit(game);
    if (state->next_screen != SCREEN_NONE) {
        state->next_screen_wait -= TICK;
        if (state->next_screen_wait <= 0) {
            screen_open(game, state->next_screen);
            state->next_screen = SCREEN_NONE;
            game->outcome = state->screen == SCREEN_DEAD ? OUTCOME_LOST : game->outcome;
        }
    }
}
