// Images with no entity, sheets of cells, and large art that is shown small, as pixels.
// Label: render
#include "files.h"
#include "screen.h"

static uint8_t pixels[CANVAS_HEIGHT][CANVAS_WIDTH][4];

static Frame begin_picture(void)
{
    Painter *painter = &game->resources->painter;
    assert_true(painter->program || painter_open(painter));
    assert_true(surface_fit(&surface, CANVAS_WIDTH, CANVAS_HEIGHT, 0));
    Frame frame = frame_begin(surface.framebuffer, CANVAS_WIDTH, CANVAS_HEIGHT);
    frame.game = game;
    return frame;
}

// Paints what was drawn and what is on the canvas, and clears that.
static void end_picture(Frame frame)
{
    transform_update(world);
    game_paint(game, &frame);
    glReadPixels(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    canvas_clear(&game->resources->canvas);
}

// From the middle of the picture, with Y down.
static Color at(int x, int y)
{
    const uint8_t *bytes = pixels[CANVAS_HEIGHT / 2 - 1 - y][CANVAS_WIDTH / 2 + x];
    return (Color)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

// Of those within 32 pixels of the middle.
static int count_of(Color color)
{
    int count = 0;
    for (int i = 0; i < 64 * 64; i++) {
        count += at(i % 64 - 32, i / 64 - 32) == color;
    }
    return count;
}

#define assert_quarters(...)                                                     \
    assert_memory_equal(((Color[]){at(-2, -2), at(1, -2), at(-2, 1), at(1, 1)}), \
                        ((Color[]){__VA_ARGS__}), 16)

static const vec2s middle = {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f};

static void show(bool on_canvas, ImageId image, ImageStyle style)
{
    Frame frame = begin_picture();
    if (on_canvas) {
        canvas_image(&game->resources->canvas, image, middle, style);
    } else {
        draw_image(&frame, image, VEC3(0, 0), style);
    }
    end_picture(frame);
}

TEST(a_style_means_the_same_in_the_world_and_on_the_canvas)
{
    for (int on_canvas = 0; on_canvas < 2; on_canvas++) {
        show(on_canvas, IMAGE_QUARTERS, (ImageStyle){0});
        assert_quarters(RED, GREEN, BLUE, WHITE);
        assert_int_equal(count_of(RED), 16);
        show(on_canvas, IMAGE_QUARTERS, IMAGE_STYLE(.degrees = 90, .flip_x = true, .scale = 2));
        assert_quarters(RED, BLUE, GREEN, WHITE);
        assert_int_equal(count_of(RED), 64);
        show(on_canvas, IMAGE_CELLS, IMAGE_STYLE(3, .anchor = {-1, 1}, .stretch = {3, 1}));
        assert_quarters(0, 0, 0, WHITE);
        assert_true(at(11, 3) == WHITE && count_of(WHITE) == 12 * 4);
        show(on_canvas, IMAGE_SHEET, IMAGE_STYLE(2, .flip_x = true, .opacity = 0.2f)); // Trimmed.
        assert_quarters(0x000033, 0, 0x000033, 0);
        show(on_canvas, IMAGE_QUARTERS, IMAGE_STYLE(.opacity = 0));
        assert_quarters(0, 0, 0, 0);
        show(on_canvas, image_named("no such image"), IMAGE_STYLE(0));
        assert_int_equal(count_of(0xff00ff), 128);
    }
}

TEST(images_sort_among_sprites_and_then_in_the_order_of_the_calls)
{
    ADD(spawn(world), Sprite, IMAGE_CELLS, .layer = 1, .anchor = {1, 0});
    Frame frame = begin_picture();
    draw_image(&frame, IMAGE_CELLS, VEC3(0, 2), (ImageStyle){1, .layer = 1});
    draw_image(&frame, IMAGE_CELLS, VEC3(0, 0), (ImageStyle){2});
    draw_image(&frame, IMAGE_QUARTERS, VEC3(0, -4), (ImageStyle){.tint = 0x000000});
    end_picture(frame);
    assert_quarters(GREEN, GREEN, RED, 0);
}

TEST(a_nine_slice_keeps_its_border_and_fills_its_rectangle)
{
    Canvas *canvas = &game->resources->canvas;
    const Rect area = {middle.x - 20, middle.y - 10, 40, 20};
    canvas_nine_slice(canvas, IMAGE_SKIN, area, (ImageStyle){.scale = 2});
    end_picture(begin_picture());
    assert_true(at(-20, -10) == RED && at(19, 9) == WHITE);
    assert_true(count_of(RED) == 8 * 8 && count_of(GREEN) == 32 * 8 && count_of(WHITE) == 32 * 12);
    canvas_nine_slice(canvas, IMAGE_QUARTERS, area, (ImageStyle){0}); // It has no border.
    end_picture(begin_picture());
    assert_int_equal(count_of(RED), 20 * 10);
    canvas_nine_slice(canvas, IMAGE_SKIN, (Rect){middle.x, middle.y, 7, 7},
                      (ImageStyle){.scale = 9});
    end_picture(begin_picture());
    assert_true(count_of(RED) == 4 * 4 && count_of(0) == 64 * 64 - 7 * 7);
}

TEST(a_tick_can_measure_cells_and_play_their_clips)
{
    assert_true(glms_vec2_eqv(image_size(game, IMAGE_CELLS), VEC2(4, 4)));
    assert_int_equal(image_cell_count(game, image_named("cells")), 4);
    assert_int_equal(image_border(game, IMAGE_SKIN).right, 3);
    assert_int_equal(image_cell_at(game, IMAGE_CELLS, "", 0.25f), 2);
    assert_near(image_clip_seconds(game, IMAGE_CELLS, "walk_right"), 0.15, 1e-6);

    const Builder hero = spawn(world);
    const Sprite *sprite = ADD(hero, Sprite, IMAGE_CELLS);
    sprite_play_facing(game, hero.entity, "walk", VEC2(-1, 0));
    step(4);
    assert_true(sprite->flip_x && sprite_frame(game, hero.entity) == 2);
    assert_false(sprite_is_over(game, hero.entity));
    assert_int_equal(image_sheet(game, IMAGE_CELLS)->texture.id, 0);

    sprite_play(world, hero.entity, "fly");
    stderr_begin();
    assert_true(sprite_is_over(game, hero.entity));
    assert_contains(stderr_end(), "quarters.png: it has no tag \"fly\"");
}

// Thin green lines, in a cell that lies at odd texels among red ones.
static void write_large_sheet(int side, int margin)
{
    const int whole = side + 2 * margin;
    uint8_t(*texels)[3] = calloc((size_t)whole * (size_t)whole, 3);
    for (int i = 0; i < whole * whole; i++) {
        const div_t place = div(i, whole);
        const bool is_inside =
            MIN(place.quot, place.rem) >= margin && MAX(place.quot, place.rem) < margin + side;
        texels[i][is_inside] = !is_inside ? 255 : place.rem % 4 ? 0 : 240;
    }
    assert_true(stbi_write_bmp(scratch_path("large.bmp"), whole, whole, 3, texels));
    free(texels);
    game->resources->images.sheets[0] =
        sheet_load(&(SheetSource){"large.bmp", {side, side}, {margin, margin}});
}

TEST(large_art_neither_flickers_nor_takes_in_its_neighbours_as_it_shrinks_and_turns)
{
    write_large_sheet(512, 37);
    for (int step = 0; step < 16; step++) { // From 1/8 of its size to 1/123.
        const float scale = 0.125f / powf(1.2f, (float)step);
        show(step % 2, 0, IMAGE_STYLE(.scale = scale, .degrees = 0.7f * (float)step));
        assert_int_equal(at(0, 0), 60 << 8);
        assert_int_equal(count_of(60 << 8) + count_of(0), 64 * 64);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(a_style_means_the_same_in_the_world_and_on_the_canvas),
        FILED(images_sort_among_sprites_and_then_in_the_order_of_the_calls),
        FILED(a_nine_slice_keeps_its_border_and_fills_its_rectangle),
        FILED(a_tick_can_measure_cells_and_play_their_clips),
        FILED(large_art_neither_flickers_nor_takes_in_its_neighbours_as_it_shrinks_and_turns),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
