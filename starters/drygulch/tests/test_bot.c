// The game's balance, as the bot finds it. With --few it plays whole runs on 6 seeds, and with
// --all on 100.
// Label: play
#include "player.h"

// Nobody may end a tick inside a wall, nor deep inside someone else.
static void check_bodies(void)
{
    EACH (world, e, HAS_COLLIDE | HAS_NAVIGATE) {
        const vec3s at = position_of(world, e);
        if (at.y != 0 || !collide_way_is_clear(game, at, at, 4, LAYER_WALL | LAYER_FENCE)) {
            assert_true(world->snap_tick[e] + 2 >= world->ticks); // A new one is on his way out.
        }
    }
}

TEST(it_collects_the_first_bounty)
{
    int collected = 0;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        begin(seed, SCENE_TITLE);
        autoplay_to(1, seed <= 3 ? check_bodies : NULL);
        collected += game->state.run.bounties;
    }
    printf("The first bounty on %d of 20 seeds\n", collected);
    assert_true(collected >= 18);
}

// Fills in how many runs got at least that many bounties.
static void play_runs(bool frugal, uint32_t seeds, int reached[BOUNTIES + 1])
{
    double winning_ticks = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        begin(seed, SCENE_TITLE);
        bot.frugal = frugal;
        autoplay_to(BOUNTIES + 1, NULL);
        for (int i = 0; i <= game->state.run.bounties; i++) {
            reached[i]++;
        }
        assert_int_equal(game->outcome == OUTCOME_WON, game->state.run.bounties == BOUNTIES);
        winning_ticks += game->outcome == OUTCOME_WON ? game->ticks : 0;
    }
    printf("%s, of %u runs, bounties 1 to 5: %d %d %d %d %d. Minutes to win: %.1f\n",
           frugal ? "Buying nothing" : "Shopping", seeds, reached[1], reached[2], reached[3],
           reached[4], reached[5], winning_ticks / MAX(reached[5], 1) / TICKS_PER_SECOND / 60);
}

TEST(it_wins_some_runs_and_fewer_if_it_buys_nothing)
{
    int shopping[BOUNTIES + 1] = {0};
    int frugal[BOUNTIES + 1] = {0};
    play_runs(false, 100, shopping);
    play_runs(true, 25, frugal);
    assert_true(shopping[1] >= 95);
    assert_in_range(shopping[BOUNTIES], 20, 80);
    assert_true(4 * frugal[BOUNTIES] < shopping[BOUNTIES]);
}

TEST(it_wins_one_of_a_few_runs_and_gets_less_far_if_it_buys_nothing)
{
    int shopping[BOUNTIES + 1] = {0};
    int frugal[BOUNTIES + 1] = {0};
    play_runs(false, 6, shopping);
    play_runs(true, 3, frugal);
    assert_true(shopping[BOUNTIES] >= 1);
    assert_true(2 * frugal[3] < shopping[3]);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest quick[] = {PLAYED(it_collects_the_first_bounty)};
    const struct CMUnitTest few[] = {
        PLAYED(it_wins_one_of_a_few_runs_and_gets_less_far_if_it_buys_nothing)};
    const struct CMUnitTest all[] = {PLAYED(it_wins_some_runs_and_fewer_if_it_buys_nothing)};
    return wants_all(argc, argv) ? cmocka_run_group_tests(all, NULL, NULL)
           : argc > 1            ? cmocka_run_group_tests(few, NULL, NULL)
                                 : cmocka_run_group_tests(quick, NULL, NULL);
}
