// What is saved: runs, scores and options, from one window or from several.
// Label: play
#include "player.h"

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

static void copy_file(const char *from, const char *folder, const char *name)
{
    Bytes bytes;
    Error error;
    char path[MAX_PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    assert_true(file_read(from, &bytes, &error) && file_make_folder(folder, &error) &&
                file_write(path, bytes.data, bytes.size, &error));
    free(bytes.data);
}

TEST(a_run_continues_until_it_ends_among_the_scores)
{
    const char *folder = scratch_path("continue");
    begin_with_saves(1, SCENE_TITLE, folder);
    assert_false(has_button("Continue"));
    autoplay_to(1, NULL);
    const int gold = world->pockets[hero()].gold;

    begin_with_saves(3, SCENE_TITLE, folder); // As if it was closed before the reward screen.
    click_button("Continue");
    assert_int_equal(game->state.run.seed, 1);
    assert_int_equal(game->state.run.bounties, 1);
    assert_int_equal(world->pockets[hero()].gold, gold);
    const int points = run_points(&game->state.run);
    health_hit(world, hero(), 9999);
    idle(0.1f);

    begin_with_saves(3, SCENE_TITLE, folder);
    assert_false(has_button("Continue"));
    assert_true(points > SCORE_BOUNTY);
    assert_int_equal(game->state.profile.best[0].points, points);
}

TEST(starting_in_a_scene_leaves_the_saved_run)
{
    const char *folder = scratch_path("trial");
    begin_with_saves(2, SCENE_TOWN, folder);
    begin_with_saves(3, SCENE_TOWN, folder);
    for (int death = 0; death < 2; death++) {
        health_hit(world, hero(), 9999);
        idle(3);
        click_button("Try again");
    }
    begin_with_saves(4, SCENE_TITLE, folder);
    click_button("Continue");
    assert_int_equal(game->state.run.seed, 2);
}

// Opens another window on the same saves. Returns the game that was being played.
static Game *open_another(uint32_t seed, const char *folder)
{
    Game *other = game;
    game = NULL;
    begin_with_saves(seed, SCENE_TITLE, folder);
    return other;
}

TEST(a_second_window_keeps_the_scores_and_the_run_of_the_first)
{
    const char *folder = scratch_path("windows");
    begin_with_saves(2, SCENE_TOWN, folder);
    Game *first = open_another(3, folder);
    run_start(game, 3);

    first->state.run.kills = 5;
    run_finish(first);
    run_start(first, 7);
    run_save(first);
    game_free(first);
    game->state.run.kills = 2;
    run_finish(game);

    begin_with_saves(4, SCENE_TITLE, folder);
    const Profile *profile = &game->state.profile;
    assert_true(profile->best[0].seed == 2 && profile->best[1].seed == 3);
    assert_true(profile->can_continue && profile->run.seed == 7);
}

TEST(runs_from_two_windows_can_each_be_continued_until_they_end)
{
    const char *folder = scratch_path("two runs");
    begin_with_saves(2, SCENE_TITLE, folder);
    Game *first = open_another(3, folder);
    click_button("New game");
    run_start(first, 2);
    for (int bounties = 0; bounties < 3; bounties++) {
        first->state.run.bounties = bounties;
        run_save(first);
        run_save(game);
    }
    game_free(first);

    begin_with_saves(4, SCENE_TITLE, folder);
    Run runs[1 + OTHER_RUNS];
    assert_int_equal(list_runs(&game->state.profile, runs), 2);
    click_button("Continue");
    click_button("2 of 5 bounties, $0");
    assert_int_equal(game->state.run.seed, 2);
    health_hit(world, hero(), 9999);
    idle(3);
    click_button("Try again");

    begin_with_saves(4, SCENE_TITLE, folder);
    assert_int_equal(list_runs(&game->state.profile, runs), 2);
    assert_true(runs[0].seed == 2 && runs[0].bounties == 0 && runs[1].seed == 3);
}

TEST(a_window_that_is_behind_does_not_undo_the_progress_of_another)
{
    const char *folder = scratch_path("behind");
    begin_with_saves(2, SCENE_TOWN, folder);
    Game *ahead = open_another(3, folder);
    ahead->state.run.bounties = 3;
    run_save(ahead);
    game_free(ahead);
    click_button("Continue");
    run_finish(game);

    begin_with_saves(4, SCENE_TITLE, folder);
    click_button("Continue");
    assert_int_equal(game->state.run.bounties, 3);
}

TEST(starting_in_a_scene_pushes_out_no_score)
{
    const char *folder = scratch_path("full");
    begin_with_saves(1, SCENE_POSTER, folder);
    for (int i = 1; i <= BEST_SCORES; i++) {
        game->state.run.kills = i;
        run_finish(game);
    }
    begin_with_saves(2, SCENE_MINE, folder);
    game->state.run.kills = 99;
    health_hit(world, hero(), 9999);
    idle(TICK);
    begin_with_saves(3, SCENE_TITLE, folder);
    assert_int_equal(game->state.profile.best[BEST_SCORES - 1].points, SCORE_KILL);
}

// Kills the hero, and starts the game again as if it had been killed `ticks` later.
static void die_and_restart(int ticks, const char *folder)
{
    game->state.run.kills = 3;
    const int points = run_points(&game->state.run);
    health_hit(world, hero(), 9999);
    for (int i = 0; i < ticks; i++) {
        game_step(game, (Input){0});
    }
    begin_with_saves(9, SCENE_TITLE, folder);
    assert_false(has_button("Continue"));
    assert_int_equal(game->state.profile.best[0].points, points);
    assert_int_equal(game->state.profile.best[1].points, 0);
}

TEST(a_death_is_saved_in_its_own_tick_even_in_a_doorway)
{
    for (int ticks = 1; ticks < 200; ticks += 99) {
        const char *folder = scratch_path(ticks == 1 ? "at once" : ticks == 100 ? "soon" : "late");
        begin_with_saves(2, SCENE_TOWN, folder);
        game_begin(game, SCENE_DESERT);
        idle(TICK);
        const vec3s door = position_of(world, with_chain(CHAIN_ENTER_MINE));
        move_hero_to(glms_vec3_add(door, VEC3(0, 0, 30))); // It is culled until he is near.
        idle(0.5f);
        move_hero_to(door);
        die_and_restart(ticks, folder);
    }
}

TEST(a_run_that_two_windows_saved_alike_dies_once_and_for_all)
{
    const char *folder = scratch_path("twins");
    begin_with_saves(2, SCENE_TOWN, folder);
    Game *twin = open_another(2, folder);
    click_button("Continue");
    twin->state.run.flags = game->state.run.flags = FLAG_ON_THE_HUNT;
    run_save(twin);
    game_free(twin);
    run_save(game);
    die_and_restart(1, folder);
}

TEST(a_title_that_was_left_open_does_not_bring_a_dead_run_back)
{
    const char *folder = scratch_path("stale");
    begin_with_saves(2, SCENE_TOWN, folder);
    Game *dying = open_another(2, folder);
    run_finish(dying);
    game_free(dying);
    click_button("Continue");
    begin_with_saves(2, SCENE_TITLE, folder);
    assert_false(has_button("Continue"));
}

TEST(a_run_that_the_list_has_no_room_for_is_scored)
{
    begin(1, SCENE_POSTER);
    for (uint32_t seed = 1; seed <= 2 + OTHER_RUNS; seed++) {
        run_start(game, seed);
        game->state.run.kills = 1;
        run_save(game);
    }
    assert_int_equal(game->state.profile.best[0].seed, 1);
    assert_int_equal(game->state.profile.best[1].points, 0);
}

#ifndef _WIN32
TEST(games_that_end_at_once_keep_each_others_scores)
{
    const char *folder = scratch_path("together");
    begin_with_saves(1, SCENE_TITLE, folder);
    for (int kills = 1; kills <= BEST_SCORES; kills++) {
        if (fork() == 0) {
            run_start(game, (uint32_t)kills);
            for (game->state.run.kills = 0; game->state.run.kills < 4 * kills;) {
                game->state.run.kills++;
                run_save(game);
            }
            run_finish(game);
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    begin_with_saves(1, SCENE_TITLE, folder);
    assert_false(game->state.profile.can_continue);
    for (int i = 0; i < BEST_SCORES; i++) {
        assert_int_equal(game->state.profile.best[i].seed, BEST_SCORES - i);
    }
}
#endif

TEST(a_new_game_asks_before_it_replaces_a_run)
{
    begin(1, SCENE_TOWN);
    game->state.profile.run.bounties = 2;
    game_begin(game, SCENE_TITLE);
    click_button("New game");
    click_button("Keep it");
    assert_int_equal(game->state.profile.run.bounties, 2);
    click_button("New game");
    click_button("Start over");
    Run runs[1 + OTHER_RUNS];
    assert_int_equal(list_runs(&game->state.profile, runs), 1);
    assert_int_equal(runs[0].bounties, 0);
}

TEST(scores_stay_in_order)
{
    begin(1, SCENE_POSTER);
    const int kills[] = {3, 9, 1, 7, 5, 8, 2};
    for (int i = 0; i < COUNT(kills); i++) {
        game->state.run.kills = kills[i];
        run_finish(game);
    }
    const int best[BEST_SCORES] = {9, 8, 7, 5, 3};
    for (int i = 0; i < BEST_SCORES; i++) {
        assert_int_equal(game->state.profile.best[i].points, best[i] * SCORE_KILL);
    }
}

TEST(options_are_saved_as_they_change_and_those_of_another_window_stay)
{
    const char *folder = scratch_path("options");
    begin_with_saves(1, SCENE_TITLE, folder);
    Game *other = open_another(1, folder);
    other->resources->options.music_volume = 0.25f;
    options_store(other);
    game_free(other);
    click_button("Options");
    click_button("Screen shake");
    Options saved = {.shake = true};
    assert_true(save_load(game, &options_format, &saved));
    assert_true(!saved.shake && saved.music_volume == 0.25f);
}

TEST(a_version_1_profile_opens_whole)
{
    const char *folder = scratch_path("old");
    copy_file(FIXTURES "/version_1/profile.json", folder, "profile.json");
    begin_with_saves(1, SCENE_TITLE, folder);
    const Score best = game->state.profile.best[0];
    assert_true(best.points == 9120 && best.bounties == 5 && best.seed == 7);
    click_button("Continue");
    const Run *run = &game->state.run;
    assert_true(run->seed == 20261225 && run->bounties == 2 && run->kills == 41);
    assert_int_equal(run->flags, FLAG_ON_THE_HUNT);
    const AttributeAmount kit[] = {{ATTRIBUTE_MAX_HP, 120}, {ATTRIBUTE_DAMAGE, 13},
                                   {ATTRIBUTE_HASTE, 15},   {ATTRIBUTE_GOLD, 215},
                                   {ATTRIBUTE_TONIC, 1},    {ATTRIBUTE_DYNAMITE, 4},
                                   {ATTRIBUTE_HAT, 2}};
    for (int i = 0; i < COUNT(kit); i++) {
        assert_int_equal(attribute_get(world, hero(), kit[i].attribute), kit[i].amount);
    }
}

TEST(a_damaged_profile_is_kept_and_an_absurd_one_plays)
{
    const char *folder = scratch_path("bad");
    copy_file(FIXTURES "/cut_short.json", folder, "profile.json");
    stderr_begin();
    begin_with_saves(1, SCENE_TITLE, folder);
    assert_contains(stderr_end(), "profile.json");
    click_button("New game");
    assert_true(file_exists(scratch_path("bad/profile.json.kept-1")));

    copy_file(FIXTURES "/absurd.json", folder, "profile.json");
    begin_with_saves(1, SCENE_TITLE, folder);
    click_button("Continue");
    for (Scene scene = SCENE_TOWN; scene < SCENE_COUNT; scene++) {
        game_begin(game, scene);
        autoplay(0.5f);
        assert_true(!hero() || (world->health[hero()].hp > 0 && world->shoot[hero()].damage > 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_run_continues_until_it_ends_among_the_scores),
        PLAYED(starting_in_a_scene_leaves_the_saved_run),
        PLAYED(a_second_window_keeps_the_scores_and_the_run_of_the_first),
        PLAYED(runs_from_two_windows_can_each_be_continued_until_they_end),
        PLAYED(a_window_that_is_behind_does_not_undo_the_progress_of_another),
        PLAYED(starting_in_a_scene_pushes_out_no_score),
        PLAYED(a_death_is_saved_in_its_own_tick_even_in_a_doorway),
        PLAYED(a_run_that_two_windows_saved_alike_dies_once_and_for_all),
        PLAYED(a_title_that_was_left_open_does_not_bring_a_dead_run_back),
        PLAYED(a_run_that_the_list_has_no_room_for_is_scored),
#ifndef _WIN32
        PLAYED(games_that_end_at_once_keep_each_others_scores),
#endif
        PLAYED(a_new_game_asks_before_it_replaces_a_run),
        PLAYED(scores_stay_in_order),
        PLAYED(options_are_saved_as_they_change_and_those_of_another_window_stay),
        PLAYED(a_version_1_profile_opens_whole),
        PLAYED(a_damaged_profile_is_kept_and_an_absurd_one_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
