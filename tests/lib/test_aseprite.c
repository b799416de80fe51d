#include "memory_files.h"

#include "aseprite/aseprite.h"

#define BOX "'frame':{'x':0,'y':0,'w':8,'h':8}"
#define FRAME(name) "{'filename':'" name "'," BOX "}"
#define FOUR "'frames':[" FRAME("a 0") "," FRAME("a 1") "," FRAME("a 2") "," FRAME("a 3") "]"
#define TAG(name, from, to) "{'name':'" name "','from':" #from ",'to':" #to "}"
#define TAGGED(tags) "{" FOUR ",'meta':{'frameTags':[" tags "]}}"

static AsepriteSheet sheet;
static Error error;

static bool reload(void)
{
    aseprite_free(&sheet);
    return aseprite_load("art/hero.json", read_from_memory, &sheet, &error);
}

static void load(const char *text)
{
    put_file("art/hero.json", "%s", text);
    put_file("art/hero.png", "x");
    if (!reload()) {
        FAIL("%s", error.text);
    }
}

static int tear_down(void **unused)
{
    aseprite_free(&sheet);
    return forget_files(unused);
}

TEST(frames_keep_their_order_and_their_trim)
{
    load("{'frames':{'z':{'frame':{'x':1,'y':2,'w':3,'h':4},'spriteSourceSize':{'x':5,'y':6},"
         "'sourceSize':{'w':16,'h':17},'duration':5},'a':{" BOX ",'duration':6},'a':{" BOX "}},"
         "'meta':{'slices':[{'name':'hit','keys':[{'bounds':{'x':-1,'y':2,'w':3,'h':4}}]}]}}");
    make_utf16("art/hero.json");
    assert_true(reload());
    assert_int_equal(sheet.frames_count, 3);
    assert_memory_equal(sheet.frames, (&(AsepriteFrame){1, 2, 3, 4, 16, 17, 5, 6, 5}),
                        sizeof *sheet.frames);
    assert_int_equal(sheet.frames[2].full_width, 8);
    assert_true(sheet.slices_count == 1 && sheet.slices[0].x == -1 && sheet.slices[0].height == 4);
    assert_near(aseprite_seconds(&sheet, -1), 0.111, 1e-9);
    assert_int_equal(aseprite_frame_at(&sheet, -1, 1 / 60.0), 2); // One tick crosses two frames.
    assert_int_equal(aseprite_frame_at(&sheet, -1, 111000.005), 1);
    assert_int_equal(aseprite_frame_at(&sheet, -1, -3), 0);
}

TEST(tags_play_in_four_directions_and_stop_after_their_repeats)
{
    const struct {
        const char *direction;
        int last, repeat;
        const char *frames;
        double seconds;
    } cases[] = {
        {"forward", 3, 0, "1231231231", 0.3},  {"forward", 3, 2, "1231233333", 0.6},
        {"reverse", 3, 0, "3213213213", 0.3},  {"reverse", 3, 1, "3211111111", 0.3},
        {"pingpong", 3, 0, "1232123212", 0.4}, {"pingpong", 3, 2, "1232111111", 0.5},
        {"pingpong", 3, 3, "1232123333", 0.7}, {"pingpong_reverse", 3, 0, "3212321232", 0.4},
        {"pingpong", 1, 3, "1111111111", 0.3}, {"pingpong_reverse", 2, 2, "2122222222", 0.3},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char text[1024], repeat[32], played[11] = {0};
        snprintf(repeat, sizeof repeat, ",'repeat':'%d'", cases[i].repeat);
        snprintf(text, sizeof text, TAGGED("{'name':'t','from':1,'to':%d,'direction':'%s'%s}"),
                 cases[i].last, cases[i].direction, cases[i].repeat ? repeat : "");
        load(text);
        for (int step = 0; step < 10; step++) {
            played[step] = (char)('0' + aseprite_frame_at(&sheet, 0, (float)step * 6 / 60));
        }
        assert_string_equal(played, cases[i].frames);
        assert_near(aseprite_seconds(&sheet, 0), cases[i].seconds, 1e-9);
    }
}

static void assert_facing(const char *name, float x, float y, int tag, bool mirrored)
{
    bool mirror = !mirrored;
    assert_int_equal(aseprite_find_facing(&sheet, name, x, y, &mirror), tag);
    assert_int_equal(mirror, mirrored);
}

TEST(tags_are_found_by_name_and_by_facing)
{
    load(TAGGED(
        TAG("Walk Left", 0, 3) "," TAG("walk_north", 0, 1) "," TAG("WalkDownRight", 2, 2) "," TAG(
            "walker", 3, 3) "," TAG("idle", 0, 0) "," TAG("idle", 1,
                                                          1) "," TAG("run-east", 0,
                                                                     0) "," TAG("run-west", 0, 0)));
    assert_int_equal(aseprite_find_tag(&sheet, "walk_left"), 0);
    assert_int_equal(aseprite_find_tag(&sheet, "IDLE"), 4);
    assert_int_equal(aseprite_find_tag(&sheet, "walk"), -1);
    assert_facing("walk", -1, 0, 0, false);
    assert_facing("walk", 5, 0, 0, true);
    assert_facing("walk", -0.2f, -1, 1, false);
    assert_facing("walk", -1, 1, 2, true);
    assert_facing("run", -1, 0, 7, false);
    assert_facing("idle", -1, 0, 4, true);
    assert_facing("swim", 1, 0, -1, false);
}

TEST(a_sheet_of_several_sprites_is_mapped_or_warned_about)
{
#define TWO_TAGS "],'meta':{'frameTags':[" TAG("cat", 0, 0) "," TAG("dog", 0, 1) "]}}"
    stderr_begin();
    load("{'frames':[" FRAME("cat:0") "," FRAME("dog:0") "," FRAME("dog:1") TWO_TAGS);
    const AsepriteTag dog = sheet.tags[1];
    load("{'frames':[" FRAME("pet 0.ase") "," FRAME("pet 1.ase") TWO_TAGS);
    assert_string_equal(stderr_end(), "");
    assert_true(dog.first == 1 && dog.last == 2);

    stderr_begin();
    load("{'frames':[" FRAME("a 0.ase") "," FRAME("b 0.ase") "," FRAME("b 1.ase") TWO_TAGS);
    assert_contains(stderr_end(), "\"dog\" may show the wrong frames");
}

TEST(the_image_is_looked_for_beside_the_sheet)
{
    put_file("art/all.png", "x");
    put_file("images/far.png", "x");
    const char *const cases[][2] = {{"G:\\\\Art\\\\all.png", "art/all.png"},
                                    {"/Users/ann/all.png", "art/all.png"},
                                    {"../images/far.png", "images/far.png"},
                                    {"renamed.png", "art/hero.png"}};
    for (int i = 0; i < COUNT(cases); i++) {
        char text[1024];
        snprintf(text, sizeof text, "{" FOUR ",'meta':{'image':'%s'}}", cases[i][0]);
        load(text);
        assert_string_equal(sheet.image, cases[i][1]);
    }
    forget_files(NULL);
    put_file("art/hero.json", "{" FOUR "}");
    stderr_begin();
    const bool loaded = reload();
    assert_contains(stderr_end(), "art/hero.png: not found");
    assert_true(loaded);
}

TEST(a_bad_sheet_is_refused_with_its_cause)
{
    const char *const cases[][2] = {
        {"{'frames':[]}", "art/hero.json: it has no frames"},
        {"{'frames':[{", "line 1"},
        {"{'frames':[{" BOX "},{}]}", "frames[1].frame.x: expected a whole number"},
        {"{'frames':[{" BOX ",'duration':1e9}]}",
         "duration: expected a whole number from 1 to 65535"},
        {"{'frames':[{" BOX ",'rotated':true}]}", "rotated frames aren't supported"},
        {TAGGED(TAG("run", 2, 4)), "\"run\" ends at frame 4, and the last is 3"},
        {TAGGED(TAG("run", 2, 1)), "frameTags[0].to: expected"},
        {TAGGED("{'direction':'up'}"), "expected one of forward, reverse"},
        {"{" FOUR ",'meta':{'frameTags':3}}", "frameTags: expected a list"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        put_file("art/hero.json", "%s", cases[i][0]);
        assert_false(reload());
        assert_contains(error.text, cases[i][1]);
        assert_null(sheet.frames);
    }
    put_file("art/hero.json", TAGGED(TAG("%0*d", 0, 0)), ASEPRITE_MAX_NAME_BYTES + 1, 0);
    assert_false(reload());
    assert_contains(error.text, "longer than the limit");
}

TEST(split_tags_find_their_frames_by_name)
{
    // The tags overlap, one's name starts the other's, and the sprite had untagged frames.
    stderr_begin();
    load(
        "{'frames':[" FRAME("imp #hop 2 0.aseprite") "," FRAME("imp #hop 2 1.aseprite") "," FRAME("imp #hop 0.aseprite") "," FRAME("imp #hop 1.aseprite") "," FRAME(
            "imp #end 0.aseprite") "],'meta':{'frameTags':[" TAG("hop 2", 2,
                                                                 3) "," TAG("hop", 3,
                                                                            4) "," TAG("end", 9,
                                                                                       9) "]}}");
    assert_string_equal(stderr_end(), "");
    for (int i = 0; i < 3; i++) {
        assert_int_equal(sheet.tags[i].first, 2 * i);
        assert_int_equal(sheet.tags[i].last, MIN(2 * i + 1, 4));
    }
}

TEST(frames_that_ignore_empty_left_out_are_noticed)
{
    stderr_begin();
    load("{'frames':[" FRAME("imp 0.aseprite") "," FRAME("imp 2.aseprite") "," FRAME(
        "imp 3.aseprite") "],'meta':{'frameTags':[" TAG("hop", 2, 2) "]}}");
    assert_contains(stderr_end(), "without Ignore Empty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(frames_keep_their_order_and_their_trim, tear_down),
        cmocka_unit_test_teardown(tags_play_in_four_directions_and_stop_after_their_repeats,
                                  tear_down),
        cmocka_unit_test_teardown(tags_are_found_by_name_and_by_facing, tear_down),
        cmocka_unit_test_teardown(a_sheet_of_several_sprites_is_mapped_or_warned_about, tear_down),
        cmocka_unit_test_teardown(the_image_is_looked_for_beside_the_sheet, tear_down),
        cmocka_unit_test_teardown(a_bad_sheet_is_refused_with_its_cause, tear_down),
        cmocka_unit_test_teardown(split_tags_find_their_frames_by_name, tear_down),
        cmocka_unit_test_teardown(frames_that_ignore_empty_left_out_are_noticed, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
