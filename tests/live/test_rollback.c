// Lets the bot play whichever game it is built with, and then rolls back to seeded ticks, as often
// as its argument says. Each time, playing on must give the hash of the first time.
#include "recorded_run.h"

enum { STRIDE = 13, STOPS = 130, JSON_EVERY = 40 };

static int rollbacks;

// With caches that have seen nothing of the run.
static uint64_t hash_through_json(int ticks)
{
    cJSON *snapshot = snapshot_write(cJSON_CreateObject(), game);
    char *text = cJSON_PrintUnformatted(snapshot);
    Error error;
    cJSON *parsed = json_parse(text, strlen(text), 1, JSON_STATE, &error);
    Game *other = game_from(parsed);
    Replay *run = &app.recorder->run;
    replay_seek(run, other->ticks);
    for (int i = 0; i < ticks; i++) {
        game_step(other, replay_input(run, other));
    }
    const uint64_t hash = game_hash(other);
    game_free(other);
    cJSON_Delete(parsed);
    cJSON_free(text);
    cJSON_Delete(snapshot);
    return hash;
}

TEST(no_rollback_changes_what_follows)
{
    open_run(0);
    uint64_t hashes[STOPS + 1];
    for (int stop = 1; stop <= STOPS; stop++) {
        let_bot_play(STRIDE);
        hashes[stop] = game_hash(game);
    }
    const int first = (int)history_oldest(&history, &app) / STRIDE + 1;
    assert_true(first < STOPS - 10 * TICKS_PER_SECOND / STRIDE);
    Random random = random_stream(17, "rollbacks");
    for (int i = 0; i < rollbacks; i++) {
        const int stop = random_int(&random, first, STOPS - 5);
        history_seek(&history, &app, (int64_t)stop * STRIDE);
        assert_int_equal(game_hash(game), hashes[stop]);
        if (i % JSON_EVERY == 0) {
            assert_int_equal(hash_through_json(5 * STRIDE), hashes[stop + 5]);
        }
    }
    close_run();
}

int main(int argc, char **argv)
{
    rollbacks = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1000;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(no_rollback_changes_what_follows, end_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
