// Writes GIFs, and reads them back with stb_image.
#include "test.h"

#include "base/assets.h"
#include "base/memory.h"
#include "dev.h"

#include <stb_image.h>

typedef struct {
    uint8_t *pixels; // RGBA, with the top row first.
    int *milliseconds;
    int width, height, count;
    size_t bytes;
} Film;

static Error error;

static Film read_gif(const char *path)
{
    Bytes bytes;
    assert_true(file_read(path, &bytes, &error));
    Film film = {.bytes = bytes.size};
    film.pixels = stbi_load_gif_from_memory(bytes.data, (int)bytes.size, &film.milliseconds,
                                            &film.width, &film.height, &film.count, &(int){0}, 4);
    assert_non_null(film.pixels);
    assert_memory_equal(bytes.data + 16, "NETSCAPE2.0\3\1\0\0", 15); // It loops for ever.
    free(bytes.data);
    return film;
}

static void film_free(Film film)
{
    stbi_image_free(film.pixels);
    stbi_image_free(film.milliseconds);
}

// Stripes that stand still, and a block of 200 other colours that moves.
static void paint(uint8_t *pixel, int x, int y, int picture)
{
    const int inside = x - 10 * picture;
    const bool is_block = inside >= 0 && inside < 20 && y < 10;
    pixel[0] = (uint8_t)(is_block ? inside * 12 + 1 : 255);
    pixel[1] = (uint8_t)(y * 13);
    pixel[2] = is_block ? 7 : 201;
}

TEST(up_to_255_colours_come_back_exactly)
{
    enum { WIDTH = 90, HEIGHT = 16, PICTURES = 4 };
    GifWriter *gif = gif_begin(WIDTH, HEIGHT);
    for (int picture = 0; picture < PICTURES; picture++) {
        uint8_t(*pixels)[4] = memory_new(sizeof *pixels * WIDTH * HEIGHT);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            paint(pixels[i], i % WIDTH, HEIGHT - 1 - i / WIDTH, picture);
        }
        gif_add(gif, pixels[0], 5);
    }
    assert_true(gif_save(gif, scratch_path("a.gif"), &error));
    const Film film = read_gif(scratch_path("a.gif"));
    assert_int_equal(film.count, PICTURES);
    for (int i = 0; i < PICTURES * WIDTH * HEIGHT; i++) {
        uint8_t expected[4] = {[3] = 255};
        paint(expected, i % WIDTH, i / WIDTH % HEIGHT, i / WIDTH / HEIGHT);
        assert_memory_equal(film.pixels + (size_t)i * 4, expected, 4);
    }
    film_free(film);
}

static Flags foxfire(uint32_t ticks, int width, int height)
{
    assets_add_folder(STARTER_ASSETS);
    assets_add_folder(SOURCE_ASSETS);
    return (Flags){.headless = true,
                   .autoplay = true,
                   .has_ticks = true,
                   .ticks = ticks,
                   .scene = SCENE_MEADOW,
                   .width = width,
                   .height = height,
                   .gif = scratch_path("run.gif")};
}

TEST(six_seconds_of_foxfire_are_clean_and_under_3_mb)
{
    Flags flags = foxfire(358, 640, 360); // The last picture is of this tick.
    flags.screenshot = scratch_path("last.png");
    assert_int_equal(dev_run(flags, "test"), 0);
    const Film film = read_gif(flags.gif);
    assert_int_equal(film.count * film.milliseconds[0], 6000);
    assert_in_range(film.bytes, 1, 3000000);

    const size_t size = (size_t)640 * 360 * 4;
    uint8_t *truth = stbi_load(flags.screenshot, &(int){0}, &(int){0}, &(int){0}, 4);
    const uint8_t *last = film.pixels + (size_t)(film.count - 1) * size;
    int worst = 0;
    for (size_t i = 0; i < size; i++) {
        worst = MAX(worst, abs(last[i] - truth[i]));
    }
    assert_in_range(worst, 0, 16);
    stbi_image_free(truth);
    film_free(film);
}

TEST(the_shortest_and_smallest_runs_have_a_picture)
{
    for (uint32_t ticks = 0; ticks < 5; ticks++) {
        const Flags flags = foxfire(ticks, 1, 1);
        assert_int_equal(dev_run(flags, "test"), 0);
        const Film film = read_gif(flags.gif);
        assert_int_equal(film.count, ticks < 4 ? 1 : 2);
        film_free(film);
    }
}

TEST(a_path_that_would_lose_something_is_refused_before_play)
{
    Flags flags = foxfire(1, 16, 9);
    flags.record = flags.gif;
    stderr_begin();
    assert_int_equal(dev_run(flags, "test"), 1);
    assert_contains(stderr_end(), "the GIF would replace this file");
    flags.gif = scratch_path("missing/run.gif");
    stderr_begin();
    assert_int_equal(dev_run(flags, "test"), 1);
    assert_contains(stderr_end(), "missing/run.gif: can't write");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_to_255_colours_come_back_exactly),
        cmocka_unit_test(six_seconds_of_foxfire_are_clean_and_under_3_mb),
        cmocka_unit_test(the_shortest_and_smallest_runs_have_a_picture),
        cmocka_unit_test(a_path_that_would_lose_something_is_refused_before_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
