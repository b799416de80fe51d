// The world save and the replay that version 0.1.0 of the RPG wrote.
#include "old_files.h"

#include "com_save.h"

TEST(its_world_opens_whole_and_the_quest_can_be_won)
{
    copy_to_scratch(FIXTURES "/quest.world.json");
    begin_with_saves(1, SCENE_TITLE, scratch_path(""));
    stderr_begin();
    const bool loaded = world_load(game, SAVE_SLOT);
    assert_string_equal(stderr_end(), "");
    assert_true(loaded);
    assert_int_equal(game->ticks, 5003);
    assert_string_equal(world->level.name, "crypt");
    const Entity hero = entity_with(world, HAS_HERO);
    assert_int_equal(inventory_count(world, hero, "gel"), 10);

    assert_int_equal(remove(scratch_path("quest.world.json")), 0);
    assert_true(world_save(game, SAVE_SLOT));
    assert_written_again(FIXTURES "/quest.world.json");

    stderr_begin();
    autoplay(300);
    assert_string_equal(stderr_end(), "");
    assert_int_equal(game->outcome, OUTCOME_WON);
}

TEST(its_replay_opens_whole_and_plays_to_the_end)
{
    assert_replay_opens_and_plays(FIXTURES "/rpg.replay", 5, 1500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(its_world_opens_whole_and_the_quest_can_be_won),
        cmocka_unit_test(its_replay_opens_whole_and_plays_to_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
