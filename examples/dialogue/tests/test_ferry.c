// Plays the story with keys, the mouse, a gamepad and a finger.
#include "fingers.h"
#include "pad.h"
#include "play.h"

#include "base/memory.h"

static const YarnTalk *talk(void)
{
    return &game->dialogue.talk;
}

static bool has_choices(void)
{
    return talk()->choice_count && talk()->typed >= MAX_YARN_TEXT;
}

// Presses Confirm until there is a choice to make, or the story is over.
static void read_on(void)
{
    while (dialogue_is_open(game) && !has_choices()) {
        press(INPUT_CONFIRM);
    }
    idle(TICK);
}

static void pick(const char *start)
{
    read_on();
    for (int i = 0; i < talk()->choice_count; i++) {
        if (strncmp(talk()->choices[i].text, start, strlen(start)) == 0) {
            press(INPUT_CONFIRM);
            return;
        }
        press(INPUT_DOWN);
    }
    FAIL("there is no choice \"%s\" after \"%s\"", start, talk()->text);
}

static int coins(void)
{
    return (int)dialogue_get(game, "$coins").number;
}

TEST(a_line_types_itself_and_a_press_finishes_it_and_the_next_goes_on)
{
    begin(1, SCENE_PIER);
    press(INPUT_CONFIRM); // A press in a line's first tick is the one that began the talk.
    idle(9 * TICK);
    assert_string_equal(talk()->speaker, "Quill");
    assert_near(talk()->typed, 10, 0.01);
    idle(20 * TICK);
    assert_int_equal((int)talk()->typed, strlen("Last ferry of the night!")); // It pauses there.
    press(INPUT_CONFIRM);
    assert_contains(talk()->text, "Last ferry");
    press(INPUT_CONFIRM);
    assert_string_equal(talk()->text, "You count your purse twice. It has 2 [coin] both times.");
}

TEST(the_keys_reach_the_best_ending_with_no_warning)
{
    stderr_begin();
    begin(1, SCENE_PIER);
    static const char *const path[] = {"Would two", "Your lantern", "Let me try", "Talk to",
                                       "The moon",  "Why do you",   "Come with"};
    for (int i = 0; i < COUNT(path); i++) {
        pick(path[i]);
    }
    read_on();
    assert_int_equal(talk()->choice_count, 2); // To pay or to walk: the rest are used up.
    assert_int_equal(coins(), 3);
    pick("Pay");
    read_on();
    assert_string_equal(stderr_end(), "");
    assert_true(game->state.is_lit && game->state.is_fox_aboard && game->state.sailed > 16);
    assert_int_equal(game->outcome, OUTCOME_WON);

    click_button("Another night");
    assert_int_equal(coins(), 2);
    assert_true(dialogue_is_open(game));
}

TEST(the_mouse_a_gamepad_and_a_finger_each_walk_home)
{
    static const char walk[] = "Walk home the long way.";
    begin(1, SCENE_PIER);
    while (!has_choices()) {
        press_at(INPUT_CLICK, VEC2(20, 200));
    }
    click_button(walk);
    assert_contains(talk()->text, "nineteen miles");
    read_on();
    assert_int_equal(game->outcome, OUTCOME_LOST);

    pad_plug_in();
    begin(1, SCENE_PIER);
    while (!has_choices()) {
        pad_tap(SDL_CONTROLLER_BUTTON_A);
    }
    for (int i = 1; i < talk()->choice_count; i++) {
        pad_tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    pad_tap(SDL_CONTROLLER_BUTTON_A);
    pad_unplug();
    assert_contains(talk()->text, "nineteen miles");

    fingers_begin(1, SCENE_PIER);
    while (!has_choices()) {
        finger_tap(VEC2(320, 320));
    }
    finger_tap_widget(walk);
    assert_contains(talk()->text, "nineteen miles");
}

TEST(a_copy_from_the_middle_of_a_talk_plays_on_the_same_with_fresh_caches)
{
    begin(7, SCENE_PIER);
    pick("Talk to");
    idle(0.3f);
    Game *copy = memcpy(memory_new(sizeof *game), game, sizeof *game);
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        *game = *copy;
        game_drop_caches(game);
        pick("The moon");
        read_on();
        hashes[i] = game_hash(game);
    }
    free(copy);
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_equal(coins(), 3);
}

static void write_yarn(const char *text)
{
    Error error;
    assert_true(file_make_folder(scratch_path("dialogue"), &error));
    assert_true(file_write(scratch_path("dialogue/more.yarn"), text, strlen(text), &error));
    assets_add_folder(scratch_path(""));
    game_drop_caches(game);
}

TEST(check_names_what_the_game_lacks_and_a_faulty_file_gives_a_placeholder)
{
    Error error;
    begin(1, SCENE_PIER);
    write_yarn("title: More\n---\n<<cast_of>>\nFenn: A #mood:cross\nB #portrait:tom\n[icon=gem/]\n"
               "<<jump Pier>>\n===\n");
    stdout_begin();
    stderr_begin();
    const bool ok = game_check(game, scratch_path("dialogue/more.yarn"), &error);
    const char *said = stderr_end();
    assert_contains(stdout_end(), "\"nodes\":1,\"speakers\":[\"Fenn\"],\"lines\":3,\"choices\":0");
    assert_true(ok);
    assert_contains(said, "more.yarn:3: ACTIONS in ids.h has no action \"cast_of\"; the nearest");
    assert_contains(said, "more.yarn:4: the portrait has no clip \"cross\"");
    assert_contains(said, "more.yarn:5: IMAGES in ids.h has no portrait \"tom\"");
    assert_contains(said, "more.yarn:6: IMAGES in ids.h has no icon \"gem\"");
    assert_int_equal(count_occurrences(said, "\n"), 4); // The jump is into the other file.

    write_yarn("title: More\n---\n<<if>>\n===\n");
    stderr_begin();
    const bool started = dialogue_start(game, "More", 0);
    assert_contains(stderr_end(), "dialogue/more.yarn:3: \"if\" needs a condition");
    assert_false(started);
    assert_contains(talk()->text, "dialogue/more.yarn:3:");
    read_on();
    assert_true(dialogue_start(game, "Pier", 0));
}

// As when the pause menu that hid the box is closed.
TEST(a_press_that_works_a_button_does_not_also_work_the_box)
{
    begin(1, SCENE_PIER);
    idle(3);
    game->input.pressed = 1U << INPUT_CONFIRM;
    assert_true(BUTTON(game, {0, 0, 60, 20}, "Resume"));
    RUN(sys_dialogue);
    assert_contains(talk()->text, "Last ferry");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_line_types_itself_and_a_press_finishes_it_and_the_next_goes_on),
        PLAYED(the_keys_reach_the_best_ending_with_no_warning),
        PLAYED(the_mouse_a_gamepad_and_a_finger_each_walk_home),
        PLAYED(a_copy_from_the_middle_of_a_talk_plays_on_the_same_with_fresh_caches),
        PLAYED(check_names_what_the_game_lacks_and_a_faulty_file_gives_a_placeholder),
        PLAYED(a_press_that_works_a_button_does_not_also_work_the_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
