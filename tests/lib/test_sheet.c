// Native Aseprite files, and sheets that are cut into cells.
#include "aseprite_writer.h"

#include "aseprite/native.h"
#include "base/assets.h"
#include "billboard/atlas.h"
#include "sprite/sheet.h"

#include <stb_image_write.h>

#define RED "\xff\0\0\xff"
#define GREEN "\0\xff\0\xff"
#define BLUE "\0\0\xff\xff"

static SpriteSheet sheet;
static Error error;

static bool decode(void)
{
    sheet_free(&sheet);
    const Bytes copy = bytes_copy(ase.data, ase.size); // So that ASan sees a read past its end.
    const bool ok = aseprite_decode("a.ase", copy, &sheet.aseprite, &sheet.texture.image, &error);
    free(copy.data);
    return ok;
}

// As 0xRRGGBBAA.
static uint32_t pixel_of(int frame, int x, int y)
{
    if (!decode()) {
        FAIL("%s", error.text);
    }
    const AsepriteFrame box = sheet.aseprite.frames[frame];
    const Image *image = &sheet.texture.image;
    const uint8_t *at = image->pixels + (size_t)((box.y + y) * image->width + box.x + x) * 4;
    return (uint32_t)at[0] << 24 | (uint32_t)(at[1] << 16 | at[2] << 8 | at[3]);
}

// A letter for each pixel, with a space between rows. A dot is clear.
static const char *letters_of(int frame)
{
    static char text[64];
    char *end = text;
    pixel_of(frame, 0, 0);
    for (int y = 0; y < sheet.aseprite.frames->height; y++, *end++ = ' ') {
        for (int x = 0; x < sheet.aseprite.frames->width; x++) {
            const uint32_t p = pixel_of(frame, x, y);
            *end++ = ".krgybmcw"[p & 255 ? 1 + (p >> 31) + (p >> 22 & 2) + (p >> 13 & 4) : 0];
        }
    }
    end[-1] = '\0';
    return text;
}

static const char *refusal(void)
{
    assert_false(decode());
    assert_true(!sheet.aseprite.frames && !sheet.texture.image.pixels);
    return error.text;
}

static void start(int width, int height, int depth)
{
    put_header(width, height, depth, 1);
    put_layer((TestLayer){"Body", VISIBLE});
}

TEST(cels_are_raw_compressed_or_linked_and_may_lie_off_the_canvas)
{
    start(2, 2, 32);
    put_chunk(0x7777), put(9, 1); // An unknown kind.
    PUT_CEL(RED GREEN BLUE RED, 0, 2, 2, -1, 1);
    put_tag("Run", 1, 9, ASEPRITE_PINGPONG_REVERSE, 2);
    put_frame(40);
    put_link((TestCel){.x = 1}, 0);
    put_frame(0);
    put_cel_header((TestCel){0, 1, 1}, RAW), put_bytes(BLUE, 4);
    put_frame(5);
    put_link((TestCel){0}, 1);
    assert_string_equal(letters_of(0), ".. g.");
    assert_string_equal(letters_of(1), ".r .b");
    assert_string_equal(letters_of(2), "b. ..");
    assert_string_equal(letters_of(3), "rg br");
    assert_near(aseprite_seconds(&sheet.aseprite, -1), 0.215, 1e-9); // 0 is the header's 70.
    assert_int_equal(aseprite_find_tag(&sheet.aseprite, "run"), 0);
    assert_near(aseprite_seconds(&sheet.aseprite, 0), 0.190, 1e-9); // Frames 3, 2, 1, 2 and 3.
}

TEST(hidden_and_reference_layers_are_left_out_and_a_z_index_reorders)
{
    put_header(4, 1, 32, 1);
    const TestLayer layers[] = {{"Shut", 0, GROUP},
                                {"Inner", VISIBLE, GROUP, 1},
                                {"A", VISIBLE, .level = 2},
                                {"Open", VISIBLE, GROUP},
                                {"B", VISIBLE, .level = 1},
                                {"C", VISIBLE},
                                {"Photo", VISIBLE | REFERENCE},
                                {"Sketch", 0}};
    for (int i = 0; i < COUNT(layers); i++) {
        put_layer(layers[i]);
    }
    for (int frame = 0; frame < 2; frame++) {
        PUT_CEL(GREEN GREEN, 5, 2, 1, .x = 1, .z = -frame);
        PUT_CEL(RED RED, 4, 2, 1);
        PUT_CEL(BLUE, 2, 1, 1, .x = 3), PUT_CEL(BLUE, 6, 1, 1), PUT_CEL("damaged", 7, 9, 9);
        put_frame(100);
    }
    assert_string_equal(letters_of(0), "rgg.");
    assert_string_equal(letters_of(1), "rrg.");
}

TEST(opacities_count_as_the_header_says)
{
    static const uint32_t alphas[] = {128, 64, 128, 32};
    for (int flags = 0; flags < 4; flags++) {
        put_header(1, 1, 16, flags);
        put_layer((TestLayer){"Group", VISIBLE, GROUP, .transparency = 127});
        put_layer((TestLayer){"Body", VISIBLE, .level = 1, .transparency = 127});
        PUT_CEL("\x50\xff", 1, 1, 1, .transparency = 127);
        assert_int_equal(pixel_of(0, 0, 0), 0x50505000 | alphas[flags]);
    }
}

TEST(five_blend_modes_work_and_another_warns)
{
    static const uint32_t cases[][2] = {{0, 0x808080ff}, {1, 0x206000ff},  {2, 0xa0e080ff},
                                        {3, 0x40c000ff}, {16, 0xc0ff80ff}, {12, 0x808080ff}};
    for (int i = 0; i < COUNT(cases); i++) {
        start(2, 1, 32);
        put_layer((TestLayer){"Shine", VISIBLE, .mode = (int)cases[i][0]});
        PUT_CEL("\x40\xc0\0\xff", 0, 1, 1);
        PUT_CEL("\x80\x80\x80\xff\x80\x80\x80\xff", 1, 2, 1);
        stderr_begin();
        const uint32_t blended = pixel_of(0, 0, 0);
        assert_int_equal(count_occurrences(stderr_end(), "a.ase: the layer \"Shine\""), i == 5);
        assert_int_equal(blended, cases[i][1]);
        assert_int_equal(pixel_of(0, 1, 0), 0x808080ff); // Over nothing, every mode is normal.
    }
}

TEST(palettes_are_old_or_new_and_a_background_has_no_transparent_index)
{
    put_header(3, 1, 8, 1);
    put_chunk(0x0011), put(2, 1), put_bytes("\0\2\x3f\0\0\0\x3f\0", 8);
    put_layer((TestLayer){"Background", VISIBLE | BACKGROUND});
    put_layer((TestLayer){"Body", VISIBLE});
    PUT_CEL("\0", 0, 1, 1);
    PUT_CEL("\0\0\1", 1, 3, 1);
    put_frame(100);
    put_chunk(0x2019), put(4, 2), put(4, 1), put(12, 1), put(2, 1), put_bytes(BLUE, 4);
    put_string("Sky");
    put_chunk(0x0004), put(2, 1), put_bytes("\1\1\xff\xff\xff", 5); // The new one overrules it.
    put_link((TestCel){0}, 0), put_link((TestCel){1}, 0);
    assert_string_equal(letters_of(0), "r.g");
    assert_string_equal(letters_of(1), "r.b");
}

static void start_tilemap(int tiles)
{
    static const char pixels[] = "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0" RED GREEN BLUE "\0\0\0\0";
    put_header(10, 2, 32, 1);
    put_chunk(0x2023), put(4, 0), put(4, 6), put(4, tiles), put(2, 2), put(2, 2), put(16, 1);
    put_string("Tiles"), put(4, 32 + ZLIB_EXTRA_BYTES), put_zlib(pixels, 32);
    put_layer((TestLayer){"Map", VISIBLE, TILEMAP});
    put_cel_header((TestCel){0, 5, 1}, TILES);
    put(2, 32), put(4, 0x1fffffff), put(4, 0x80000000), put(4, 0x40000000), put(14, 0x20000000);
    put_zlib("\1\0\0\0\1\0\0\x80\1\0\0\x40\1\0\0\xa0\7\0\0\0", 20);
}

TEST(tiles_flip)
{
    start_tilemap(2);
    assert_string_equal(letters_of(0), "rggrb.br.. b..brg.g..");
}

TEST(damage_is_named)
{
    start_tilemap(2);
    put_tag("run", 0, 0, 0, 0);
    for (ase.size--; ase.size > 0; ase.size--) {
        assert_contains(refusal(), ase.size < 6 ? "a.ase: it isn't an Aseprite file" : "cut short");
    }
    assert_contains(refusal(), "it is empty");
    start(0, 1, 32);
    assert_contains(refusal(), "its header is damaged");
    start(1, 1, 32), put_chunk(0x2005), put(3, 0);
    assert_contains(refusal(), "frame 1: a chunk of type 0x2005 is damaged");
    start(1, 1, 32), PUT_CEL(RED RED, 0, 1, 1);
    assert_contains(refusal(), "frame 1: the pixels of the layer \"Body\" are damaged");
    start(1, 1, 32), PUT_CEL(RED, 0, 2, 1);
    assert_contains(refusal(), "are damaged");
    start(1, 1, 32), PUT_CEL(RED, 1, 1, 1);
    assert_contains(refusal(), "a cel is on layer 2, of 1");
    start(1, 1, 32), PUT_CEL(RED, 0, 1, 1), PUT_CEL(RED, 0, 1, 1);
    assert_contains(refusal(), "has two cels");
    start(1, 1, 32), put_link((TestCel){0}, 0);
    assert_contains(refusal(), "is linked to no earlier one");
    start(1, 1, 32), put_tag("run", 1, 1, 0, 0);
    assert_contains(refusal(), "the tag \"run\" runs from frame 2 to 2, of 1");
    start(1, 1, 32), put_layer((TestLayer){"Map", VISIBLE, TILEMAP});
    assert_contains(refusal(), "the tileset of the layer \"Map\" isn't in the file");
    start_tilemap(3);
    assert_contains(refusal(), "a tileset's pixels are damaged");
}

TEST(what_is_oversized_is_refused_before_it_is_decoded)
{
    start(8193, 1, 32);
    assert_contains(refusal(), "1 frames of 8193x1, and only 0 fit");
    start(1, 1, 32), PUT_CEL(RED, 0, 65535, 65535);
    assert_contains(refusal(), "is 65535x65535, past the limit");
    start_tilemap(INT32_MAX);
    assert_contains(refusal(), "its tilesets have more than the limit");
    start(1, 1, 32), PUT_CEL(RED, 0, 8192, 8192);
    for (int i = 0; i < 4; i++) {
        put_frame(1), put_link((TestCel){0}, i);
    }
    assert_contains(refusal(), "frame 5: its cels have more than the limit");

    start(1, 1, 32);
    for (int i = 1; i < 65535; i++) {
        put_frame(1);
    }
    PUT_CEL(GREEN, 0, 1, 1);
    assert_int_equal(pixel_of(65534, 0, 0), 0x00ff00ff);
    set_number(8, 4, 33 | 33 << 16);
    assert_contains(refusal(), "it has 65535 frames of 33x33, and only 61504 fit");
}

// Returns what it warns of.
static const char *load(SheetSource source)
{
    sheet_free(&sheet);
    stderr_begin();
    sheet = sheet_load(&source);
    return stderr_end();
}

static void save(const char *name)
{
    assert_true(file_write(scratch_path(name), ase.data, ase.size, &error));
}

TEST(a_plain_image_is_cut_into_cells_and_given_clips)
{
    static const uint8_t greys[18 * 12];
    assert_true(stbi_write_png(scratch_path("pack.png"), 18, 12, 1, greys, 0));
    const SheetClip *clips = SHEET_CLIPS({"idle", 0, 1}, {"hit", 3, 5, 20, ASEPRITE_REVERSE, 1});
    assert_string_equal(load((SheetSource){"pack.png", {4, 3}, {1, 2}, {2, 1}, .clips = clips}),
                        "");
    assert_int_equal(sheet.aseprite.frames_count, 3 * 2);
    assert_memory_equal(&sheet.aseprite.frames[5], ((int[]){13, 6, 4, 3, 4, 3}), 6 * sizeof(int));
    assert_int_equal(aseprite_frame_at(&sheet.aseprite, 0, 0.35), 1);
    assert_int_equal(aseprite_frame_at(&sheet.aseprite, 1, 0.03), 4);
    assert_int_equal(aseprite_frame_at(&sheet.aseprite, 1, 9), 3);

    assert_contains(load((SheetSource){"pack.png", {9, 6}, .clips = clips}),
                    "pack.png: the clip \"hit\" runs from cell 3 to 5");
    assert_int_equal(aseprite_frame_at(&sheet.aseprite, 1, 0), 3);
    assert_contains(load((SheetSource){"pack.png", {16}}), "makes 0 cells of 16x0");
    assert_contains(load((SheetSource){"pack.png", {16, 16}}), "it is 18x12, which makes 0 cells");
    assert_int_equal(sheet.aseprite.frames->width, 18);
    assert_contains(load((SheetSource){"pack.png", .border = {9, 1, 9, 1}}), "leaves no middle");
}

TEST(a_native_file_is_a_sheet_with_a_border_or_else_the_placeholder)
{
    start(12, 10, 32);
    put_nine_slice("panel", (const int[]){1, 0, 10, 9, 2, 3, 4, 5});
    put_tag("idle", 0, 0, 0, 0), put_tag("run", 0, 0, 0, 0), put_frame(30);
    save("ui.aseprite");
    assert_string_equal(load((SheetSource){"ui.aseprite", .clips = SHEET_CLIPS({"run", 1, 1})}),
                        "");
    assert_memory_equal(&sheet.border, (&(SheetBorder){2, 3, 4, 1}), sizeof sheet.border);
    assert_memory_equal(&sheet.skin, (&(AsepriteBox){1, 0, 10, 9}), sizeof sheet.skin);
    assert_near(aseprite_seconds(&sheet.aseprite, aseprite_find_tag(&sheet.aseprite, "run")), 0.03,
                1e-9);
    assert_true(aseprite_find_tag(&sheet.aseprite, "idle") >= 0);
    load((SheetSource){"ui.aseprite", {4, 5}});
    assert_int_equal(sheet.aseprite.frames_count, 6);

    BillboardAtlas atlas = {0};
    const AtlasRegion region = atlas_find(&atlas, "ui.aseprite", NULL, NULL);
    assert_true(region.image != ATLAS_PLACEHOLDER && region.w == 12 && region.h == 10);
    atlas_free(&atlas);

    ase.size--;
    save("cut.ase");
    const char *said = load((SheetSource){"cut.ase", {64, 64}, .border = {9, 9, 9, 9}});
    assert_contains(said, "cut.ase: frame 2: the file is damaged or cut short");
    assert_int_equal(count_occurrences(said, "warning"), 1);
    assert_true(sheet.is_placeholder && sheet.aseprite.frames->width == 16);
}

int main(void)
{
    assets_add_folder(scratch_path("."));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cels_are_raw_compressed_or_linked_and_may_lie_off_the_canvas),
        cmocka_unit_test(hidden_and_reference_layers_are_left_out_and_a_z_index_reorders),
        cmocka_unit_test(opacities_count_as_the_header_says),
        cmocka_unit_test(five_blend_modes_work_and_another_warns),
        cmocka_unit_test(palettes_are_old_or_new_and_a_background_has_no_transparent_index),
        cmocka_unit_test(tiles_flip),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(what_is_oversized_is_refused_before_it_is_decoded),
        cmocka_unit_test(a_plain_image_is_cut_into_cells_and_given_clips),
        cmocka_unit_test(a_native_file_is_a_sheet_with_a_border_or_else_the_placeholder),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    sheet_free(&sheet);
    return failures;
}
