// A replay of version 0.1.0 of Foxfire, which starts with a snapshot of the fox in a jump.
#include "old_files.h"

TEST(its_fox_becomes_a_character_and_runs_as_it_did)
{
    assert_replay_opens_and_plays(FIXTURES "/foxfire.replay", 3, 400);
    assert_replay_ends_at(FIXTURES "/foxfire.replay", HAS_HERO, VEC3(778.431f, -249), 1);
    assert_replay_ends_at(FIXTURES "/foxfire.replay", HAS_CAMERA, VEC3(778.431f, -249), 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_fox_becomes_a_character_and_runs_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
