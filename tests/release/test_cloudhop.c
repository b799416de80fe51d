// A replay of version 0.1.0 of Cloudhop, which starts with a snapshot of the player in a jump.
#include "old_files.h"

TEST(its_player_becomes_a_character_and_reaches_the_lift_as_it_did)
{
    assert_replay_opens_and_plays(FIXTURES "/cloudhop.replay", 3, 420);
    assert_replay_ends_at(FIXTURES "/cloudhop.replay", HAS_PLAYER, VEC3(9.482f, 0.45f, 0), 0.2f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_player_becomes_a_character_and_reaches_the_lift_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
