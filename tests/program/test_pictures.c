// Screenshots taken with no display, and the assets that they need.
#include "program.h"

#include "core.h"

#include <stb_image.h>

#define TOWN "--stats --seed 1 --scene town --ticks 20"
#define SMALL "--size 160x90 --quality low"

// A blank picture has one colour, and one with only the menus a handful.
static void assert_picture(const char *path, int width, int height, int least_colors)
{
    int found_width = 0;
    int found_height = 0;
    uint8_t *pixels = stbi_load(path, &found_width, &found_height, NULL, 3);
    assert_non_null(pixels);
    bool seen[16][16][16] = {0};
    int colors = 0;
    for (size_t i = 0; i < (size_t)found_width * (size_t)found_height; i++) {
        bool *color = &seen[pixels[3 * i] / 16][pixels[3 * i + 1] / 16][pixels[3 * i + 2] / 16];
        colors += !*color;
        *color = true;
    }
    stbi_image_free(pixels);
    assert_int_equal(found_width, width);
    assert_int_equal(found_height, height);
    assert_in_range(colors, least_colors, sizeof seen);
}

TEST(a_screenshot_has_the_size_that_was_asked_for_and_adds_to_the_stats)
{
    const cJSON *stats = game_line(TOWN " --headless --size 321x200 --screenshot снимок.png");
    assert_picture("снимок.png", 321, 200, 50);
    assert_true(number_in(stats, "draw_calls") >= 1);
    assert_true(number_in(stats, "triangles") >= 1000);
    assert_true(number_in(stats, "frame_ms") > 0);

    game_line(TOWN " --size 1x1 --quality low --screenshot dot.png");
    assert_picture("dot.png", 1, 1, 1);
}

TEST(quality_changes_the_picture_and_not_the_game)
{
    const cJSON *low = game_line(TOWN " --size 160x90 --quality low --screenshot low.png");
    const cJSON *high = game_line(TOWN " --size 160x90 --quality high --screenshot high.png");
    assert_string_equal(text_in(low, "hash"), text_in(high, "hash"));
    assert_int_equal(process_run("cmp low.png high.png").status, 1);
}

TEST(check_pictures_the_file)
{
    game_line("--check \"$ASSETS/models/barrel.vox\" " SMALL " --screenshot barrel.png");
    game_line("--check \"$ASSETS/models/skull.vox\" " SMALL " --screenshot skull.png");
    assert_picture("barrel.png", 160, 90, 5);
    assert_int_equal(process_run("cmp barrel.png skull.png").status, 1);
}

TEST(assets_are_found_from_any_working_directory)
{
    game_line(TOWN " " SMALL " --screenshot here.png");
    shell("mkdir -p decoy/assets/shaders && echo broken >decoy/assets/shaders/canvas.glsl");
    shell("cd decoy && \"$GAME\" " TOWN " " SMALL " --screenshot ../decoy.png");
    shell("cd / && \"$GAME\" " TOWN " " SMALL " --screenshot \"$HOME/root.png\"");
    shell("cmp here.png decoy.png && cmp here.png root.png");
}

TEST(a_copy_in_a_cyrillic_folder_uses_the_assets_beside_it)
{
#define COPY "'мои игры/game' " TOWN " " SMALL " --screenshot copy.png"
    shell("mkdir 'мои игры' && cp -R \"$ASSETS\" \"$PROJECT/assets\" 'мои игры' && cp \"$GAME\" "
          "'мои игры/game'");
    assert_string_equal(process_run(COPY).err, "");
    assert_picture("copy.png", 160, 90, 50);

    // It could have fallen back on the source tree's. This shows that it didn't.
    shell("echo broken >'мои игры/assets/shaders/canvas.glsl'");
    const Result result = process_run(COPY);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "canvas.glsl");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screenshot_has_the_size_that_was_asked_for_and_adds_to_the_stats),
        cmocka_unit_test(quality_changes_the_picture_and_not_the_game),
        cmocka_unit_test(check_pictures_the_file),
        cmocka_unit_test(assets_are_found_from_any_working_directory),
        cmocka_unit_test(a_copy_in_a_cyrillic_folder_uses_the_assets_beside_it),
    };
    return cmocka_run_group_tests(tests, without_display, NULL);
}
