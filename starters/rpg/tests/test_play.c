// The quest, as a player meets it.
// Label: play
#include "complete_tables.h"
#include "quest.h"

static Entity first_of(const char *class_name)
{
    Entity found[1] = {0};
    FIND(game, found, .class_name = class_name);
    return found[0];
}

static void clear_foes(void)
{
    EACH (world, e, HAS_DAMAGE_ON_HIT) {
        entity_destroy(world, e);
    }
}

// Just south of it.
static void stand_by(const char *class_name)
{
    const Entity e = first_of(class_name);
    assert_true(e);
    transform_teleport(world, hero, glms_vec3_add(position_of(world, e), VEC3(0, 0, 1.1f)));
    idle(TICK);
}

static void hold(InputAction action, float seconds)
{
    Input input = {0};
    input.values[action] = 255;
    for (int i = 0; i < (int)(seconds * TICKS_PER_SECOND); i++) {
        game_step(game, input);
    }
}

// Returns the first line.
static Line use_and_read(void)
{
    press(INPUT_CONFIRM);
    const Line first = game->state.dialogue[0];
    while (is_talking(game)) {
        press(INPUT_CONFIRM);
    }
    return first;
}

TEST(tables_are_complete_and_four_bits_are_free)
{
    assert_tables_complete();
    assert_in_range(COMPONENT_COUNT, 1, 27);
}

TEST(the_bot_finishes_the_quest_with_no_warning)
{
    for (uint32_t seed = 0; seed < 4; seed++) {
        stderr_begin();
        begin(seed, SCENE_TITLE);
        autoplay(400);
        assert_string_equal(stderr_end(), "");
        if (game->outcome != OUTCOME_WON) {
            const vec3s at = position_of(world, entity_with(world, HAS_HERO));
            FAIL("seed %u: the bot is stuck in %s, at %.1f, %.1f", seed, world->level.name, at.x,
                 at.z);
        }
    }
    click_button("Back to the title");
    click_button("New game");
    assert_int_equal(game->outcome, OUTCOME_PLAYING);
    assert_string_equal(game->state.named_flags.set[0].name, "");
    assert_int_equal(world->hero[entity_with(world, HAS_HERO)].rank, 1);
}

static uint64_t hash_after_playing_on(void)
{
    bot = (Bot){0};
    game_step(game, (Input){0}); // The pointer is hashed too, and the two buttons are apart.
    autoplay(30);
    return game_hash(game);
}

TEST(a_loaded_game_plays_on_as_the_saved_one_did)
{
    static const float moments[] = {5, 50, 105}; // In the village, and in two fights.
    for (int i = 0; i < COUNT(moments); i++) {
        begin_with_saves(3, SCENE_TITLE, scratch_path(""));
        autoplay(moments[i]);
        while (game->state.screen || is_talking(game)) {
            autoplay(1);
        }
        press(INPUT_PAUSE);
        click_button("Save");
        const uint64_t later = hash_after_playing_on();

        begin_with_saves(99, SCENE_TITLE, scratch_path(""));
        click_button("Continue");
        assert_int_equal(hash_after_playing_on(), later);
    }
}

TEST(a_faulty_level_behind_a_door_leaves_the_world_as_it_was)
{
    static const char *const levels[][2] = {
        {"{\"layers\": [", "levels/trial.json: line 1"},
        {"{\"objects\": [{\"type\": \"object\", \"location\": [0, 0, 0], \"properties\": ["
         "{\"key\": \"class\", \"value\": \"bat\"}, {\"key\": \"health.hp\", \"value\": \"x\"}]}]}",
         "levels/trial.json: objects[0]"},
    };
    for (int i = 0; i < COUNT(levels); i++) {
        write_asset("levels/trial.json", levels[i][0]);
        begin_in("village");
        const Entity door = first_of("door");
        strcpy(world->door[door].level, "trial");
        const uint64_t before = game_hash(game);
        stderr_begin();
        dispatch(game, ACTION_TOUCH, door, hero);
        const uint64_t after = game_hash(game);
        stand_by("door");
        hold(INPUT_UP, 1);
        assert_contains(stderr_end(), levels[i][1]);
        assert_int_equal(after, before);
        assert_string_equal(world->level.name, "village");
    }
}

TEST(walking_follows_the_camera_and_stops_at_the_shore)
{
    begin_in("village");
    const vec3s start = position_of(world, hero);
    hold(INPUT_TURN_LEFT, 180 / 130.0f);
    hold(INPUT_UP, 1);
    assert_true(position_of(world, hero).z > start.z + 4);
    hold(INPUT_UP, 6);
    assert_near(position_of(world, hero).y, start.y, 0);
    assert_near(position_of(world, hero).z, 40, 0.5);
}

TEST(the_gate_opens_only_with_the_key_from_the_chest_and_stays_open)
{
    begin_in("hall");
    clear_foes();
    stand_by("gate");
    assert_contains(use_and_read().text, "Locked");
    hold(INPUT_UP, 2);
    assert_string_equal(world->level.name, "hall");

    visit("crypt");
    clear_foes();
    stand_by("chest");
    use_and_read();
    use_and_read();
    visit("crypt");
    assert_int_equal(carried("iron_key"), 1);
    assert_false(first_of("chest"));
    assert_true(first_of("open_chest"));

    visit("hall");
    clear_foes();
    stand_by("gate");
    use_and_read();
    assert_int_equal(carried("iron_key"), 0);
    hold(INPUT_UP, 1);
    assert_string_equal(world->level.name, "bridge");
    visit("hall");
    assert_false(first_of("gate"));
}

TEST(a_shop_button_works_only_while_all_of_its_price_can_be_paid)
{
    begin_in("village");
    world->hero[hero].gold = 35;
    const int strength = world->hero[hero].strength;
    stand_by("grocer");
    assert_string_equal(use_and_read().speaker, "Nessa the Grocer");
    give("gel", 2);
    assert_false(has_button("Whetstone"));
    give("gel", 1);
    click_button("Whetstone");
    assert_int_equal(world->hero[hero].strength, strength + 1);
    assert_int_equal(world->hero[hero].gold, 5);
    assert_int_equal(carried("gel"), 0);
    assert_false(has_button("Red tonic"));
}

TEST(a_tonic_is_drunk_from_the_pack_but_not_wasted)
{
    begin_in("village");
    give("tonic", 2);
    press(INPUT_PACK);
    assert_false(has_button("Red tonic"));
    world->health[hero].hp = 1;
    click_button("Red tonic");
    assert_int_equal(world->health[hero].hp, 21);
    assert_int_equal(carried("tonic"), 1);
}

TEST(the_ability_drains_a_foe_for_energy_and_then_must_rest)
{
    begin_in("village");
    const Entity foe = add_dummy("skeleton", 3);
    Hero *stats = &world->hero[hero];
    world->health[hero].hp = 5;
    press(INPUT_CAST); // Not learnt yet.
    assert_int_equal(world->health[foe].hp, 24);

    flag_set(game, "can_cast", true);
    for (int i = 0; i < 2; i++) {
        press(INPUT_CAST);
        assert_int_equal(world->health[foe].hp, 14);
        assert_int_equal(world->health[hero].hp, 10);
        assert_int_equal(stats->energy, 5);
    }
    idle(4);
    stats->energy = 3;
    press(INPUT_CAST);
    assert_int_equal(world->health[foe].hp, 14);
    stats->energy = 5;
    press(INPUT_CAST);
    assert_int_equal(world->health[foe].hp, 4);
}

TEST(a_kill_gives_experience_and_a_level_raises_max_hp_for_good)
{
    begin_in("village");
    const int max = world->health[hero].max;
    world->hero[hero].experience = 43;
    const Entity slime = add_dummy("slime", 1.2f);
    world->health[slime].hp = 1;
    hold(INPUT_SWING, 0.1f);
    assert_false(first_of("slime"));
    visit("cave");
    assert_int_equal(world->hero[hero].rank, 2);
    assert_int_equal(world->hero[hero].experience, 2);
    assert_int_equal(world->health[hero].max, max + 5);
}

TEST(a_slime_hurts_on_touch_and_a_hero_who_faints_wakes_in_the_village)
{
    begin_in("cave");
    clear_foes();
    give("gel", 2);
    const int max = world->health[hero].max;
    add_dummy("slime", 0.3f);
    idle(0.5f);
    assert_in_range(max - world->health[hero].hp, 2, 3);

    world->health[hero].hp = 0;
    idle(TICK);
    press(INPUT_PAUSE);
    click_button("Wake up");
    hero = entity_with(world, HAS_HERO);
    assert_string_equal(world->level.name, "village");
    assert_int_equal(world->health[hero].hp, max);
    assert_int_equal(world->hero[hero].gold, 2);
    assert_int_equal(carried("gel"), 2);
}

TEST(fainting_in_a_doorway_loses_nothing)
{
    begin_in("village");
    give("gel", 2);
    world->health[hero].hp = 0;
    transform_teleport(world, hero, position_of(world, first_of("door")));
    idle(0.1f);
    hero = entity_with(world, HAS_HERO);
    assert_string_equal(world->level.name, "cave");
    assert_int_equal(carried("gel"), 2);
    assert_true(has_button("Wake up"));
}

TEST(a_villager_walks_in_all_four_directions)
{
    begin_in("village");
    const Entity child = first_of("child");
    uint32_t seen = 0;
    for (int i = 0; i < 600; i++) {
        idle(0.1f);
        if (strcmp(world->animation[child].clip, "walk") == 0) {
            seen |= 1U << facing_seen(matrix_column(&world->matrix[child], 2), VEC3(1, 0, 0));
        }
    }
    assert_int_equal(seen, 0xf);
}

TEST(a_villager_does_not_shove_a_hero_who_stands_in_its_way)
{
    begin_in("village");
    stand_by("child");
    const vec3s start = position_of(world, hero);
    idle(120);
    assert_near(level_distance(start, position_of(world, hero)), 0, 0.01);
}

TEST(escape_closes_a_dialogue_and_does_not_pause)
{
    begin_in("village");
    const Entity speaker = add_dummy("slime", 5);
    game_show_message(game, speaker, "One.");
    game_show_message(game, speaker, "Two.");
    press(INPUT_PAUSE);
    idle(TICK);
    assert_string_equal(game->state.dialogue[0].text, "");
    assert_int_equal(game->state.screen, SCREEN_NONE);
    press(INPUT_PAUSE);
    assert_int_equal(game->state.screen, SCREEN_PAUSE);
}

TEST(a_conversation_reads_and_changes_the_quest_and_outlasts_a_save)
{
    begin_with_saves(1, SCENE_PLAY, scratch_path(""));
    visit("village");
    flag_set(game, "hearth_lit", true);
    give("gel", 2);
    const int gold = world->hero[hero].gold;
    stand_by("child");
    press(INPUT_CONFIRM);
    idle(2);
    assert_string_equal(game->dialogue.talk.speaker, "Pip");
    click_button("I have some of him here.");
    press(INPUT_PAUSE); // It skips the typing, but no choice.
    assert_true(world_save(game, SAVE_SLOT));
    begin_with_saves(2, SCENE_TITLE, scratch_path(""));
    assert_true(world_load(game, SAVE_SLOT));
    click_button("Here you are.");
    assert_int_equal(carried("gel"), 1);
    assert_int_equal(world->hero[hero].gold, gold + 1);
    press(INPUT_PAUSE);
    assert_false(is_talking(game));

    press(INPUT_CONFIRM);
    idle(2);
    assert_true(has_button("Very squishy.") && !has_button("I have some of him here."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(tables_are_complete_and_four_bits_are_free),
        PLAYED(the_bot_finishes_the_quest_with_no_warning),
        PLAYED(a_loaded_game_plays_on_as_the_saved_one_did),
        PLAYED(a_faulty_level_behind_a_door_leaves_the_world_as_it_was),
        PLAYED(walking_follows_the_camera_and_stops_at_the_shore),
        PLAYED(the_gate_opens_only_with_the_key_from_the_chest_and_stays_open),
        PLAYED(a_shop_button_works_only_while_all_of_its_price_can_be_paid),
        PLAYED(a_tonic_is_drunk_from_the_pack_but_not_wasted),
        PLAYED(the_ability_drains_a_foe_for_energy_and_then_must_rest),
        PLAYED(a_kill_gives_experience_and_a_level_raises_max_hp_for_good),
        PLAYED(a_slime_hurts_on_touch_and_a_hero_who_faints_wakes_in_the_village),
        PLAYED(fainting_in_a_doorway_loses_nothing),
        PLAYED(a_villager_walks_in_all_four_directions),
        PLAYED(a_villager_does_not_shove_a_hero_who_stands_in_its_way),
        PLAYED(a_conversation_reads_and_changes_the_quest_and_outlasts_a_save),
        PLAYED(escape_closes_a_dialogue_and_does_not_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
