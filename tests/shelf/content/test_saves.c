// Saving and loading a whole world.
#include "play.h"

#include "app/replay.h"
#include "base/folder.h"

static Error error;

static void begin_in(const char *folder)
{
    begin_with_saves(7, SCENE_EMPTY, scratch_path(folder));
}

// Plays by the world's own dice, so that a loaded game does the same.
static void play(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        Random *dice = &world->play;
        const Entity other = (Entity)random_int(dice, 0, (int)world->last);
        const Builder made = spawn_at(world, random_vec3(dice, 2));
        ADD(made, Lifespan, random_float(dice, 0.1f, 1), ACTION_RING);
        ADD(made, Drift, .velocity = random_vec3(dice, 3), .spin = {10, 20, 30});
        ADD(made, Collide, .layer = LAYER_CRATE, .hits = LAYER_CRATE, .dynamic = i % 2 == 0);
        ADD(made, Trigger, ACTION_ENTER, ACTION_STAY, ACTION_EXIT);
        CHILD (made, eye) {
            ADD(eye, LookAt, ref_to(world, other));
        }
        if (random_chance(dice, 0.3f) && other != made.entity) {
            entity_set_parent(world, made.entity, world->node[other].parent);
        }
        if (entity_alive(world, other) && random_chance(dice, 0.5f)) {
            world->signature[other] ^= random_chance(dice, 0.5f) ? HAS_TRANSFORM : HAS_DRIFT;
        }
        idle(TICK);
    }
}

TEST(playing_on_from_a_save_equals_playing_straight_through)
{
    static mat4s matrices[ENTITY_SLOTS];
    for (int ticks = 0; ticks < 120; ticks += 38) {
        begin_in("straight");
        play(ticks);
        transform_teleport(world, world->last, VEC3(1, 2, 3)); // As if in the middle of a tick.
        assert_true(world_save(game, "slot"));
        const uint64_t saved = game_hash(game);
        memcpy(matrices, world->matrix, sizeof matrices);
        play(60);
        const uint64_t later = game_hash(game);

        for (int fresh = 0; fresh < 2; fresh++) { // With the caches of the later game, and without.
            if (fresh) {
                begin_with_saves(99, SCENE_EMPTY, scratch_path("straight"));
            }
            const uint32_t scenes = game->resources->scenes;
            assert_true(world_save_exists(game, "slot") && world_load(game, "slot"));
            assert_int_not_equal(game->resources->scenes, scenes);
            assert_int_equal(game_hash(game), saved);
            assert_memory_equal(matrices, world->matrix, sizeof matrices);
            play(60);
            assert_int_equal(game_hash(game), later);
        }
    }
    assert_true(game->state.dispatched[ACTION_EXIT] > 0);
}

// Loads the version 1 fixture, with each `from` in it changed to `to`.
static bool load_edited(const char *from, const char *to)
{
    Bytes bytes;
    assert_true(file_read(FIXTURES "/saves/version_1.world.json", &bytes, &error));
    assert_true(file_make_folder(scratch_path("edited"), &error));
    FILE *out = fopen(scratch_path("edited/a.world.json"), "wb");
    const char *text = (const char *)bytes.data;
    assert_contains(text, from);
    for (const char *at; (at = strstr(text, from)); text = at + strlen(from)) {
        fprintf(out, "%.*s%s", (int)(at - text), text, to);
    }
    fputs(text, out);
    fclose(out);
    free(bytes.data);
    return world_load(game, "a");
}

// The fixture lacks some of the game's fields and components, and has others in another order.
TEST(version_1_loads_after_the_game_has_changed)
{
    begin_in("edited");
    stderr_begin();
    assert_true(load_edited("\"armor\"", "\"armour\""));
    assert_int_equal(count_occurrences(stderr_end(), "\"armour\" is unknown"), 1);
    stderr_begin();
    assert_true(load_edited("\"health\"", "\"hunger\""));
    assert_int_equal(count_occurrences(stderr_end(), "\"hunger\" is unknown"), 2);
    assert_int_equal(world->health[1].hp, 0);

    assert_true(load_edited("\"format\"", "\"format\""));
    assert_int_equal(game->ticks, 600);
    assert_int_equal(game->state.dispatched[ACTION_ENTER], 3);
    assert_int_equal(world->count, 3);
    assert_int_equal(world->node[1].first_child, 4);
    assert_int_equal(ref_get(world, world->look_at[4].target), 3);
    assert_near(world->look_at[4].quickness, 60, 0);
    assert_near(position_of(world, 4).x, 5, 0);
    assert_false(has(world, 3, HAS_HEALTH));
    assert_int_equal(world->health[3].hp, 2);
    assert_int_equal(entity_create(world), 5);
    assert_int_equal(entity_create(world), 2);
    assert_int_equal(entity_create(world), 6);
}

static void remove_entry(const char *path, void *unused)
{
    (void)unused;
    folder_entry_remove(path);
}

TEST(a_world_loads_without_the_values_that_do_not_fit_and_is_kept)
{
    static const char *const cases[][3] = {
        {"\"count\": 1", "\"count\": 99999", "contacts.count: expected a whole number from 0"},
        {"\"hp\": 2", "\"hp\": []", "entities[].components.health.hp: expected"},
        {"\"outcome\": \"playing\"", "\"outcome\": 1.5", "game.outcome: expected one of"},
        {"\"scene\": \"empty\"", "\"scene\": \"moon\"", "game.scene: expected one of"},
        {"\"health\"", "\"thirst\"", "\"thirst\" is unknown"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        begin_in("edited");
        folder_visit(scratch_path("edited"), remove_entry, NULL);
        stderr_begin();
        assert_true(load_edited(cases[i][0], cases[i][1]));
        assert_true(world_save(game, "a"));
        assert_contains(stderr_end(), cases[i][2]);
        assert_int_equal(game->ticks, 600);
        assert_int_equal(world->count, 3);
        Bytes kept;
        assert_true(file_read(scratch_path("edited/a.world.json.kept-1"), &kept, &error));
        assert_contains((const char *)kept.data, cases[i][1]);
        assert_false(file_exists(scratch_path("edited/a.world.json.kept-2")));
        free(kept.data);
    }
}

TEST(a_protected_world_is_replaced_only_by_play_that_went_on_from_it)
{
    for (int loads = 0; loads < 2; loads++) {
        const char *folder = loads ? "resumed" : "trial";
        begin_in(folder);
        play(3);
        assert_true(world_save(game, "a"));

        begin_in(folder);
        save_folder_open(scratch_path(folder));
        save_folder_protect();
        assert_true(!loads || world_load(game, "a"));
        play(5);
        stderr_begin();
        assert_true(world_save(game, "a"));
        assert_int_equal(count_occurrences(stderr_end(), "stays as it is"), !loads);

        save_folder_open(scratch_path(folder));
        assert_true(world_load(game, "a"));
        assert_int_equal(game->ticks, loads ? 8 : 3);
    }
}

TEST(a_damaged_or_newer_file_is_kept_and_changes_nothing)
{
    static const char *const cases[][3] = {
        {"\"version\": 1", "\"version\": 2", "from a newer game"},
        {"[5, 2]", "[5, 2", "line "},
        {"[5, 2]", "[5, 5]", "free[1]: index 5 is listed twice"},
        {"[5, 2]", "[5, 1]", "free[1]: index 1 is listed twice"},
        {"[5, 2]", "[5, 0]", "expected an index from 1 to 5, found 0"},
        {"[5, 2]", "[5, 99999]", "free[1]: expected a whole number from 0 to"},
        {"[5, 2]", "[]", "entities[2].slot: expected an index from 1 to 3, found 4"},
        {"[5, 2]", "7", "free: expected a list"},
        {"[4, 3]", "[4, 4]", "4 is no entity, or has a parent already"},
        {"[4, 3]", "[2]", "2 is no entity"},
        {"[4, 3]", "[4, 9]", "9 is no entity, but entity 1 has it as a child"},
        {"[4, 3]", "[1]", "entity 1 is under itself"},
        {"\"children\": []", "\"children\": [1]", "1 is no entity, or has a parent already"},
        {"\"generation\": 13", "\"generation\": 0", "expected a generation"},
    };
    begin_in("edited");
    folder_visit(scratch_path("edited"), remove_entry, NULL);
    play(10);
    const uint64_t hash = game_hash(game);
    for (int i = 0; i < COUNT(cases); i++) {
        stderr_begin();
        assert_false(load_edited(cases[i][0], cases[i][1]));
        assert_contains(stderr_end(), cases[i][2]);
        assert_int_equal(game_hash(game), hash);
        assert_false(world_save_exists(game, "a"));
        assert_int_equal(remove(scratch_path("edited/a.world.json.kept-1")), 0);
    }
    assert_false(world_load(game, "a"));
    assert_false(game->resources->unrepeatable);
}

TEST(a_failed_save_keeps_the_old_file)
{
    begin_in("kept");
    play(5);
    assert_true(world_save(game, "a"));
    const uint64_t hash = game_hash(game);
    world->trigger[1].on_enter = ACTION_COUNT;
    stderr_begin();
    assert_false(world_save(game, "a"));
    assert_contains(stderr_end(), "not saved");
    assert_true(game->resources->unrepeatable);
    assert_true(world_load(game, "a"));
    assert_int_equal(game_hash(game), hash);
}

TEST(a_recording_ends_where_a_world_is_loaded)
{
    for (uint32_t load_at = 30; load_at < 200; load_at += 120) {
        begin_in("recorded");
        Replay replay;
        replay_start(&replay, game, SCENE_EMPTY, "test");
        stderr_begin();
        for (uint32_t tick = 0; tick < 400; tick++) {
            press(tick % 2 ? INPUT_UP : INPUT_DOWN);
            assert_true(tick != 10 || world_save(game, "a"));
            assert_true(tick != load_at || world_load(game, "a"));
            replay_record(&replay, game);
        }
        replay_finish(&replay, game);
        assert_int_equal(count_occurrences(stderr_end(), "the recording ends at tick"), 1);
        assert_true(replay_save(&replay, scratch_path("run.replay"), &error));
        replay_free(&replay);

        assert_true(replay_load(&replay, scratch_path("run.replay"), &error));
        assert_int_equal(replay.ticks, load_at - 30);
        begin(7, SCENE_EMPTY);
        while (game->ticks < replay.ticks) {
            game_step(game, replay_input(&replay, game));
            assert_true(game->ticks != 11 || world_save(game, "a"));
            assert_true(replay_verify(&replay, game));
        }
        replay_free(&replay);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(playing_on_from_a_save_equals_playing_straight_through),
        PLAYED(version_1_loads_after_the_game_has_changed),
        PLAYED(a_world_loads_without_the_values_that_do_not_fit_and_is_kept),
        PLAYED(a_protected_world_is_replaced_only_by_play_that_went_on_from_it),
        PLAYED(a_damaged_or_newer_file_is_kept_and_changes_nothing),
        PLAYED(a_failed_save_keeps_the_old_file),
        PLAYED(a_recording_ends_where_a_world_is_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
