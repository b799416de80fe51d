// Reading a file of sprite animations, and which frame shows when.
#include "memory_files.h"

#include "billboard/animations.h"

#define PATH "animations/bat.json"
#define CLIP(members) "{'name': 'fly', 'frame_width': 8, 'frame_height': 8, " members "}"
#define WITH_CLIP(members) "{'image': 'bat.png', 'animations': [" CLIP(members) "]}"
#define STEADY "'frames': 3, 'speeds': [0.1], 'constant_speed': true"

static Animations animations;
static Error error;

static bool reload(void)
{
    animations_free(&animations);
    return animations_read(PATH, read_from_memory, &animations, &error);
}

static const AnimationStrip *load(const char *text)
{
    put_file(PATH, "%s", text);
    if (!reload()) {
        FAIL("%s", error.text);
    }
    return animations.clips[0].strips;
}

static void assert_lasts(const AnimationStrip *strip, float seconds)
{
    assert_true(strip_is_over(strip, seconds) && !strip_is_over(strip, seconds - 0.001f));
}

TEST(each_mode_shows_its_frames_in_order)
{
    static const struct {
        const char *file;
        const char *frames; // One for each tenth of a second.
        float seconds;
    } cases[] = {
        {WITH_CLIP(STEADY), "0120120120", 0.3f},
        {WITH_CLIP(STEADY ", 'mode': 'oneshot'"), "0122222222", 0.3f},
        {WITH_CLIP(STEADY ", 'mode': 'pingpong'"), "0121012101", 0.4f},
        {WITH_CLIP(STEADY ", 'forward': false"), "2102102102", 0.3f},
        {WITH_CLIP(STEADY ", 'forward': false, 'mode': 'oneshot'"), "2100000000", 0.3f},
        {WITH_CLIP(STEADY ", 'forward': false, 'mode': 'pingpong'"), "2101210121", 0.4f},
        {WITH_CLIP(STEADY ", 'animate': false"), "0000000000", 0},
        {WITH_CLIP("'frames': 3, 'speeds': [0.1, 0.3, 0.2]"), "0111220111", 0.6f},
        {WITH_CLIP("'frames': 3, 'speeds': [0.1, 0.3, 0.2], 'forward': false"), "2211102211", 0.6f},
        {WITH_CLIP("'frames': 3, 'speeds': [0.1, 0.2, 0.1], 'mode': 'pingpong'"), "0112110112",
         0.6f},
        {WITH_CLIP("'frames': 2, 'speeds': [0.1, 9], 'constant_speed': true"), "0101010101", 0.2f},
        {WITH_CLIP("'speeds': [0.1], 'mode': 'pingpong'"), "0000000000", 0.1f},
        {WITH_CLIP("'row': 2"), "0000000000", 0},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const AnimationStrip *strip = load(cases[i].file);
        char frames[11] = "";
        float seconds = 0;
        for (int tick = 0; tick < 60; tick++) {
            const char frame = (char)('0' + strip_frame_at(strip, seconds));
            assert_true(tick % 6 == 0 || frame == frames[tick / 6]);
            frames[tick / 6] = frame;
            seconds += 1.0f / 60;
        }
        assert_string_equal(frames, cases[i].frames);
        assert_lasts(strip, cases[i].seconds);
        assert_in_range(strip_frame_at(strip, NAN), 0, strip->frames - 1);
        assert_in_range(strip_frame_at(strip, INFINITY), 0, strip->frames - 1);
    }
}

TEST(a_variant_overrides_only_what_it_names)
{
    const AnimationStrip *strips =
        load(WITH_CLIP(STEADY ", 'row': 4, 'flip_y': true, 'mirror': true,"
                              "'west': {'column': 3, 'flip_x': true,"
                              "         'speeds': [0.5]}"));
    const AnimationStrip west = strips[FACING_WEST];
    assert_true(west.row == 4 && west.column == 3 && west.frames == 3 && west.flip_x &&
                west.flip_y);
    assert_lasts(&west, 1.5f);
    assert_true(strips[FACING_EAST].column == 3 && !strips[FACING_EAST].flip_x);
    assert_true(strips[FACING_NORTH].column == 0 && !strips[FACING_NORTH].flip_x);
    assert_true(strips[FACING_SOUTH].column == 0 && !strips[FACING_SOUTH].flip_x);
}

TEST(a_diagonal_shows_the_side_without_flicker)
{
    for (int degrees = 0; degrees < 360; degrees++) {
        const float yaw = glm_rad((float)degrees);
        const vec3s right = level_turn(VEC3(1, 0, 0), yaw);
        assert_int_equal(facing_seen(level_turn(VEC3(1, 0, 1), yaw), right), FACING_EAST);
        assert_int_equal(facing_seen(level_turn(VEC3(-1, 0, -1), yaw), right), FACING_WEST);
    }
}

TEST(it_reads_files_as_people_write_them)
{
    static const char text[] =
        "\xef\xbb\xbf{ // A bat.\r\n'Animations': [{'mode': 'PingPong', 'speeds': [1, 0.5,],\r\n"
        "'frameWidth': 16.0, 'FRAME_HEIGHT': 8, /* two */ 'frames': 2, 'name': 'fly',},],\r\n"
        "'image': 'art\\\\bat.png',}";
    for (int utf16 = 0; utf16 < 2; utf16++) {
        put_file(PATH, "%s", text + (utf16 ? 3 : 0));
        if (utf16) {
            make_utf16(PATH);
        }
        stderr_begin();
        assert_true(reload());
        assert_string_equal(stderr_end(), "");
        const AnimationStrip *strip = animations_find(&animations, "Fly")->strips;
        assert_true(strip->mode == ANIMATION_PINGPONG && strip->frame_width == 16);
        assert_lasts(strip, 1.5f);
    }
    stderr_begin();
    load(WITH_CLIP("'nort': {}, 'east': {'flipp_x': true}"));
    const char *warnings = stderr_end();
    assert_contains(warnings, "[0]: \"nort\" is unknown, and ignored; the nearest is \"north\"");
    assert_contains(warnings, PATH ": animations[0].east: \"flipp_x\" is unknown");
}

static void assert_refused(const char *cause)
{
    assert_false(reload());
    assert_contains(error.text, PATH ": ");
    assert_contains(error.text, cause);
    assert_true(!animations.clips && !animations.image[0]);
}

TEST(a_fault_says_where_it_is_and_what_was_expected)
{
    static const char *const faults[][2] = {
        {"{'image': 'a',\n animations: []}", "line 2, column 2: expected a name in double quotes"},
        {"{'version': 2}", "version 2, from a newer game"},
        {"{'animations': []}", "image: expected text of 1 to 255 bytes, found nothing"},
        {"{'image': 'a', 'animations': []}", "animations: expected at least one animation"},
        {"{'image': 'a', 'animations': [{'name': 'a'}]}", "animations[0].frame_width: expected"},
        {"{'image': 'a', 'animations': [" CLIP("") "," CLIP("") "]}",
         "animations[1].name: \"fly\" is given twice"},
        {WITH_CLIP("'frames': 129"), "frames: expected a whole number from 1 to 128, found 129"},
        {WITH_CLIP("'frames': 2, 'speeds': [1]"), "speeds[1]: expected seconds from 0.001"},
        {WITH_CLIP("'frames': 2, 'north': {'row': 1}"), "animations[0].speeds[0]: expected"},
        {WITH_CLIP("'speeds': [-1]"), "found -1"},
        {WITH_CLIP("'mode': 'lop'"), "found \"lop\"; the nearest is \"loop\""},
        {WITH_CLIP("'south': {'row': -1}"), "animations[0].south.row: expected a whole number"},
        {WITH_CLIP("'east': 3"), "animations[0].east: expected an object, found 3"},
    };
    for (int i = 0; i < COUNT(faults); i++) {
        put_file(PATH, "%s", faults[i][0]);
        assert_refused(faults[i][1]);
    }
    char clips[2 * MAX_ANIMATIONS + 1] = "";
    for (int i = 0; i < 2 * MAX_ANIMATIONS; i++) {
        clips[i] = "0,"[i % 2];
    }
    put_file(PATH, "{'image': 'a', 'animations': [%s 0]}", clips);
    assert_refused("it has 257 items, and the limit leaves room for 256");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_shows_its_frames_in_order),
        cmocka_unit_test(a_variant_overrides_only_what_it_names),
        cmocka_unit_test(a_diagonal_shows_the_side_without_flicker),
        cmocka_unit_test(it_reads_files_as_people_write_them),
        cmocka_unit_test(a_fault_says_where_it_is_and_what_was_expected),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    animations_free(&animations);
    return failures;
}
