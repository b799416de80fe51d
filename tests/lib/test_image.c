// Image files as cameras and old paint programs save them.
#include "test.h"

#include "image/image.h"

#include <stb_image_write.h>

enum { WIDTH = 24, HEIGHT = 16, BLOCK = 8 };

static uint8_t file[4096];
static size_t size;
static Error error;

static void append(void *context, void *data, int count)
{
    (void)context;
    assert_true(size + (size_t)count <= sizeof file);
    memcpy(file + size, data, (size_t)count);
    size += (size_t)count;
}

static void insert(size_t at, const void *data, size_t count)
{
    memmove(file + at + count, file + at, size - at);
    memcpy(file + at, data, count);
    size += count;
}

// Six grey blocks, "abc" above "def", each 40 lighter than the last.
static void write_photo(bool is_png, bool little_endian, uint8_t orientation)
{
    uint8_t greys[HEIGHT][WIDTH];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        greys[i / WIDTH][i % WIDTH] =
            (uint8_t)(20 + 40 * (i / WIDTH / BLOCK * 3 + i % WIDTH / BLOCK));
    }
    // clang-format off
    const uint8_t tiffs[2][34] = { // A header, a count, another tag, and the orientation.
        {'M', 'M', 0, 42, 0, 0, 0, 8,  0, 2,  1, 0, 0, 3, 0, 0, 0, 1, 0, 3, 0, 0,  1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation},
        {'I', 'I', 42, 0, 8, 0, 0, 0,  2, 0,  0, 1, 3, 0, 1, 0, 0, 0, 3, 0, 0, 0,  0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0}};
    // clang-format on
    size = 0;
    if (is_png) {
        assert_true(stbi_write_png_to_func(append, NULL, WIDTH, HEIGHT, 1, greys, 0));
        insert(33, "\0\0\0\042eXIfcrc.", 12);
        insert(41, tiffs[little_endian], 34);
    } else {
        assert_true(stbi_write_jpg_to_func(append, NULL, WIDTH, HEIGHT, 1, greys, 95));
        insert(20, "\xff\xe1\0\006http\xff\xe1\0\052Exif\0\0", 18); // After an XMP segment.
        insert(38, tiffs[little_endian], 34);
    }
}

static void assert_blocks(const char *expected)
{
    Image image;
    assert_true(image_decode((Bytes){file, size}, &image, &error));
    char blocks[16] = "";
    for (int y = BLOCK / 2, length = 0; y < image.height; y += BLOCK) {
        for (int x = BLOCK / 2; x < image.width; x += BLOCK) {
            blocks[length++] = (char)('a' + image.pixels[(size_t)4 * (y * image.width + x)] / 40);
        }
        blocks[length++] = '/';
    }
    assert_string_equal(blocks, expected);
    assert_int_equal(image_measure((Bytes){file, size}).width, image.width);
    free(image.pixels);
}

TEST(a_photo_is_turned_upright)
{
    static const char *const shown[] = {"abc/def/",  "abc/def/",  "cba/fed/",  "fed/cba/",
                                        "def/abc/",  "ad/be/cf/", "da/eb/fc/", "fc/eb/da/",
                                        "cf/be/ad/", "abc/def/"};
    for (int orientation = 0; orientation < COUNT(shown); orientation++) { // 0 and 9 mean nothing.
        for (int form = 0; form < 4; form++) {
            write_photo(form / 2, form % 2, (uint8_t)orientation);
            assert_blocks(shown[orientation]);
        }
    }
}

TEST(a_photo_with_damaged_exif_data_still_loads)
{
    write_photo(false, true, 6);
    memset(file + 38 + 4, 0xff, 4);
    assert_blocks("abc/def/");
}

TEST(a_bmp_may_be_run_length_encoded)
{
    // From the bottom: a run of colour 1, and then the colours 0, 1, 1 and 0, one by one.
    static const uint8_t runs[2][12] = {{4, 1, 0, 0, 0, 4, 0, 1, 1, 0, 0, 1},
                                        {4, 0x11, 0, 0, 0, 4, 0x01, 0x10, 0, 1}};
    for (int is_rle4 = 0; is_rle4 < 2; is_rle4++) {
        const uint8_t header[62] = {'B',
                                    'M',
                                    74,
                                    [10] = 62,
                                    [14] = 40,
                                    [18] = 4,
                                    [22] = 2,
                                    [26] = 1,
                                    [28] = is_rle4 ? 4 : 8,
                                    [30] = is_rle4 ? 2 : 1,
                                    [34] = 12,
                                    [46] = 2,
                                    [56] = 200,
                                    [58] = 100}; // Red, and blue.
        size = 0;
        insert(0, header, sizeof header);
        insert(size, runs[is_rle4], sizeof runs[0]);
        Image image;
        assert_true(image_decode((Bytes){file, size}, &image, &error));
        assert_true(image.width == 4 && image.height == 2);
        for (size_t i = 0; i < 8; i++) {
            assert_memory_equal(image.pixels + 4 * i,
                                i == 0 || i == 3 ? "\xc8\0\0\xff" : "\0\0\x64\xff", 4);
        }
        free(image.pixels);
        assert_false(image_decode((Bytes){file, sizeof header + 3}, &image, &error));
        assert_contains(error.text, "cut short");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_photo_is_turned_upright),
        cmocka_unit_test(a_photo_with_damaged_exif_data_still_loads),
        cmocka_unit_test(a_bmp_may_be_run_length_encoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
