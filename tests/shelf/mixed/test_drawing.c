// Shapes and text with no entity, and canvases of other sizes.
// Label: render
#include "../2d/files.h"
#include "screen.h"

enum { WIDTH = 320, HEIGHT = 180, HALF_WHITE = 0x7fffffff }; // On black, the last gives 128.

static uint8_t pixels[HEIGHT][WIDTH][4];
static Frame picture;
static Frame *const frame = &picture;
static Canvas *canvas;

static void begin_sized(int width, int height)
{
    transform_update(world);
    assert_true(game->resources->painter.program || painter_open(&game->resources->painter));
    assert_true(surface_fit(&surface, width, height, 0));
    picture = frame_begin(surface.framebuffer, width, height);
    picture.game = game;
    canvas = &game->resources->canvas;
    canvas_clear(canvas);
}

static void begin_picture(void)
{
    begin_sized(WIDTH, HEIGHT);
}

static void end_picture(void)
{
    game_paint(game, frame);
    memset(pixels, 0, sizeof pixels);
    frame_bind(frame);
    glPixelStorei(GL_PACK_ROW_LENGTH, WIDTH);
    glReadPixels(0, 0, MIN(WIDTH, surface.width), MIN(HEIGHT, surface.height), GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

// From the bottom left.
static Color pixel(int x, int y)
{
    return (Color)(pixels[y][x][0] << 16 | pixels[y][x][1] << 8 | pixels[y][x][2]);
}

// What the green channel shows.
typedef struct {
    double area;   // In wholly lit pixels.
    int brightest; // From 0 to 255.
    int partial;   // Pixels that are neither dark nor the brightest.
    int left, right, bottom, top;
} Blot;

static Blot measure(void)
{
    Blot blot = {.left = WIDTH, .bottom = HEIGHT};
    int counts[256] = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int x = i % WIDTH, y = i / WIDTH, value = pixels[y][x][1];
        if (value) {
            counts[value]++;
            blot = (Blot){blot.area + value / 255.0,
                          MAX(blot.brightest, value),
                          blot.partial + 1,
                          MIN(blot.left, x),
                          MAX(blot.right, x + 1),
                          MIN(blot.bottom, y),
                          y + 1};
        }
    }
    blot.partial -= counts[blot.brightest];
    return blot;
}

static Blot finish_picture(void)
{
    end_picture();
    return measure();
}

#define BLOT_OF(call) (begin_picture(), call, finish_picture())

// A world unit is a pixel, and the origin is at the bottom left.
static Entity add_flat_camera(void)
{
    const Builder camera = spawn_at(world, VEC3(WIDTH / 2.0f, HEIGHT / 2.0f, 0));
    ADD(camera, Camera, .height = HEIGHT);
    return camera.entity;
}

// It stands 2 above the origin and looks along -Z. At a distance of 9, a unit is 10 pixels.
static void add_deep_camera(void)
{
    ADD(spawn_at(world, VEC3(0, 2, 0)), Camera, .fov = 90);
    world->sky.background = 0x100000;
}

static void add_block(vec3s at, vec3s size)
{
    const Builder block = spawn(world);
    ADD(block, Transform, at, .scale = size);
    ADD(block, Render, MODEL_CUBE, .material = MATERIAL_UNLIT, .palette = {BLUE});
}

static void write_font(void)
{
    Bytes font;
    Error error;
    assert_true(file_read(TRUETYPE_FILE, &font, &error));
    write_file("font.ttf", font.data, font.size);
    free(font.data);
}

static const vec3s middle = {160, 90, 0};
static const vec2s notched[] = {{-30, -30}, {30, -30}, {30, 0}, {0, 0}, {0, 30}, {-30, 30}};

TEST(each_shape_covers_its_true_area_with_smooth_edges)
{
    add_flat_camera();
    const Blot disc = BLOT_OF(draw_circle(frame, middle, 40, (Pen){WHITE}));
    assert_near(disc.area, GLM_PI * 40 * 40, 2);
    assert_in_range(disc.partial, 200, 330);
    assert_near(BLOT_OF(draw_circle(frame, middle, 40, (Pen){WHITE, 4})).area, GLM_PI * 80 * 4, 2);
    assert_near(BLOT_OF(draw_circle(frame, middle, 40, (Pen){WHITE, .blur = 4})).area, disc.area,
                20);
    assert_near(BLOT_OF(draw_circle(frame, middle, 4, (Pen){WHITE, 20})).area, GLM_PI * 14 * 14, 2);
    assert_near(BLOT_OF(draw_rect(frame, middle, VEC2(80, 40), (Pen){WHITE, .corner = 10})).area,
                3200 - (4 - GLM_PI) * 100, 2);
    assert_near(BLOT_OF(draw_rect(frame, middle, VEC2(80, 40), (Pen){WHITE, .degrees = 30})).area,
                3200, 3);
    assert_near(BLOT_OF(draw_line(frame, middle, VEC3(240, 150, 0), (Pen){WHITE, 6})).area,
                600 + GLM_PI * 9, 3);
    assert_near(BLOT_OF(draw_line(frame, middle, VEC3(240, 150, 0), (Pen){WHITE, 0.25f})).area, 25,
                1);
    assert_near(BLOT_OF(draw_line(frame, middle, middle, (Pen){WHITE, 10})).area, GLM_PI * 25, 1);

    const Blot pie = BLOT_OF(draw_arc(frame, middle, 40, 90, 180, (Pen){WHITE}));
    assert_near(pie.area, GLM_PI * 400, 4);
    assert_true(pie.left == 120 && pie.right == 160 && pie.bottom == 90 && pie.top == 130);
    assert_near(BLOT_OF(draw_arc(frame, middle, 40, 0, -270, (Pen){WHITE, 4})).area,
                GLM_PI * (60 * 4 + 4), 4);
    const Blot turned =
        BLOT_OF(draw_polygon(frame, middle, notched, 6, (Pen){WHITE, .degrees = 20}));
    assert_near(turned.area, 2700, 3);
    assert_in_range(turned.partial, 200, 300);
}

TEST(edges_on_whole_pixels_are_sharp)
{
    add_flat_camera();
    const Blot frame_only = BLOT_OF(draw_rect(frame, middle, VEC2(80, 40), (Pen){WHITE, 2}));
    assert_near(frame_only.area, 80 * 40 - 76 * 36, 0);
    assert_true(frame_only.partial == 0 && frame_only.left == 120 && frame_only.top == 110);
    const Blot corner = BLOT_OF(draw_polygon(frame, middle, notched, 6, (Pen){WHITE}));
    assert_near(corner.area, 2700, 0.1);
    assert_int_equal(pixel(159, 119), WHITE);
    assert_int_equal(pixel(160, 90), 0);
}

// Round the origin in order, so the edges can't cross. Returns its area.
static double make_star(Random *random, vec2s *points, int count)
{
    const float way = random_chance(random, 0.5f) ? 1 : -1;
    for (int i = 0; i < count; i++) {
        const vec2s spoke = {random_float(random, 30, 80), 0};
        points[i] = glms_vec2_rotate(spoke, way * 2 * GLM_PIf * (float)i / (float)count);
    }
    double area = 0;
    for (int i = 0; i < count; i++) {
        area += glms_vec2_cross(points[i], points[(i + 1) % count]) / 2;
    }
    return fabs(area);
}

TEST(translucent_shapes_have_no_darker_joins_and_no_holes)
{
    add_flat_camera();
    Random random = {7};
    for (int count = 3; count < 24; count++) {
        vec2s points[24];
        const double area = make_star(&random, points, count);
        const Blot filled = BLOT_OF(draw_polygon(frame, middle, points, count, (Pen){HALF_WHITE}));
        assert_int_equal(filled.brightest, 128);
        assert_near(filled.area * 255 / 128, area, 8);

        // An opaque outline shows what is covered, however often.
        const Blot solid = BLOT_OF(draw_polygon(frame, middle, points, count, (Pen){WHITE, 5}));
        const Blot half = BLOT_OF(draw_polygon(frame, middle, points, count, (Pen){HALF_WHITE, 5}));
        assert_int_equal(half.brightest, 128);
        assert_near(half.area * 255 / 128, solid.area, 3);
    }
    const Blot arc = BLOT_OF(draw_arc(frame, middle, 30, 0, 180, (Pen){HALF_WHITE, 20}));
    assert_int_equal(arc.brightest, 128);
    assert_near(arc.area * 255 / 128, GLM_PI * (600 + 100), 5);
    const vec3s there_and_back[] = {middle, {200, 90, 0}, {200, 90, 0}, middle};
    const Blot twice = BLOT_OF(draw_path(frame, there_and_back, 4, (Pen){HALF_WHITE, 8}));
    assert_int_equal(twice.brightest, 128);
    assert_near(twice.area * 255 / 128, 320 + GLM_PI * 16, 2);
}

TEST(a_written_zero_and_bad_numbers_draw_nothing)
{
    add_flat_camera();
    const float fade = 0;
    const vec2s broken[] = {{0, 0}, {NAN, 5}, {INFINITY, 9}};
    begin_picture();
    draw_circle(frame, middle, 40, (Pen){WHITE, .width = fade});
    draw_line(frame, middle, VEC3(0), (Pen){WHITE, 0});
    draw_arc(frame, middle, 40, 30, 30, (Pen){WHITE, 3});
    draw_arc(frame, middle, 40, NAN, 30, (Pen){WHITE});
    draw_circle(frame, middle, -4, (Pen){WHITE});
    draw_circle(frame, VEC3(NAN, 0, 0), 4, (Pen){WHITE});
    draw_rect(frame, middle, VEC2(0, 9), (Pen){WHITE});
    draw_polygon(frame, middle, broken, 3, (Pen){WHITE});
    draw_polygon(frame, middle, broken, 3, (Pen){WHITE, 2});
    draw_polygon(frame, middle, NULL, 0, (Pen){WHITE});
    draw_path(frame, NULL, 0, (Pen){WHITE});
    draw_text(frame, middle, (Lettering){WHITE, .size = fade}, "Gone");
    canvas_box(canvas, (Rect){9, 9, 90, 90}, (Pen){WHITE, .width = fade});
    canvas_path(canvas, NULL, 0, (Pen){WHITE});
    assert_near(finish_picture().area, 0, 0);

    const Pen kept = {WHITE};
    assert_near(BLOT_OF(draw_rect(frame, middle, VEC2(10, 10), kept)).area, 100, 0);
}

TEST(crossed_edges_warn_and_thin_spikes_do_not)
{
    add_flat_camera();
    vec2s points[24];
    stderr_begin();
    for (int size = 1; size < 80; size += 6) {
        for (int i = 0; i < 24; i++) {
            points[i] =
                glms_vec2_rotate(VEC2((float)size / (i % 2 ? 30 : 1), 0), (float)i * GLM_PIf / 12);
        }
        const Blot star = BLOT_OF(draw_polygon(frame, middle, points, 24, (Pen){WHITE}));
        assert_true(star.right - star.left <= 2 * size + 10);
    }
    const vec2s line[] = {{0, 0}, {20, 10}, {60, 30}, {40, 20}};
    BLOT_OF(draw_polygon(frame, middle, line, 4, (Pen){WHITE}));
    const vec2s ring[] = {{-30, -30}, {30, -30}, {30, 30}, {-30, 30}, {-30, -30}, // Then its hole.
                          {-10, -10}, {-10, 10}, {10, 10}, {10, -10}, {-10, -10}};
    assert_near(BLOT_OF(draw_polygon(frame, middle, ring, 10, (Pen){WHITE})).area, 3200, 20);
    assert_int_equal(pixel(160, 90), 0);
    assert_string_equal(stderr_end(), "");

    const vec2s bow_tie[] = {{-32, 32}, {32, 32}, {-32, -32}, {32, -32}}; // Its area adds up to 0.
    stderr_begin();
    BLOT_OF(draw_polygon(frame, middle, bow_tie, 4, (Pen){WHITE}));
    assert_contains(stderr_end(), "its edges cross");
}

TEST(a_dark_scene_darkens_all_but_what_is_unlit)
{
    add_flat_camera();
    scene_darken(world, 0x404040);
    assert_int_equal(BLOT_OF(draw_circle(frame, middle, 9, (Pen){WHITE})).brightest, 0x40);
    assert_int_equal(BLOT_OF(draw_text(frame, middle, (Lettering){WHITE}, "H")).brightest, 0x40);
    assert_int_equal(BLOT_OF(draw_circle(frame, middle, 9, (Pen){WHITE, .unlit = true})).brightest,
                     255);
    assert_int_equal(
        BLOT_OF(draw_text(frame, middle, (Lettering){WHITE, .unlit = true}, "H")).brightest, 255);
    assert_int_equal(BLOT_OF(canvas_circle(canvas, VEC2(99, 99), 9, (Pen){WHITE})).brightest, 255);
}

TEST(a_polygon_may_have_points_up_to_the_limit)
{
    add_flat_camera();
    static vec2s points[MAX_POLYGON_POINTS + 1];
    for (int i = 0; i < COUNT(points); i++) { // Seven petals.
        const float angle = 2 * GLM_PIf * (float)i / MAX_POLYGON_POINTS;
        points[i] = glms_vec2_rotate(VEC2(60 + 20 * sinf(7 * angle), 0), angle);
    }
    assert_near(BLOT_OF(draw_polygon(frame, middle, points, MAX_POLYGON_POINTS, (Pen){WHITE})).area,
                GLM_PI * (3600 + 200), 10);
    for (int i = 0; i < MAX_POLYGON_POINTS / 2; i++) { // A coiled ribbon, 4 wide.
        const float angle = 0.03f * (float)i;
        points[i] = glms_vec2_rotate(VEC2(22 + 2 * angle, 0), angle);
        points[MAX_POLYGON_POINTS - 1 - i] = glms_vec2_rotate(VEC2(18 + 2 * angle, 0), angle);
    }
    assert_near(BLOT_OF(draw_polygon(frame, middle, points, MAX_POLYGON_POINTS, (Pen){WHITE})).area,
                4 * 30.69 * (20 + 30.69), 10);
    stderr_begin();
    assert_near(BLOT_OF(draw_polygon(frame, middle, points, COUNT(points), (Pen){WHITE})).area, 0,
                0);
    assert_contains(stderr_end(), "raise MAX_POLYGON_POINTS");
}

TEST(shapes_go_among_sprites_by_layer_and_share_a_draw_call)
{
    add_flat_camera();
    begin_picture();
    for (int i = 0; i < 300; i++) {
        draw_circle(frame, middle, 3, (Pen){RED, .layer = i % 5});
        draw_line(frame, middle, VEC3((float)i, 0, 0), (Pen){GREEN});
        draw_polygon(frame, middle, notched, 6, (Pen){BLUE});
    }
    end_picture();
    assert_int_equal(frame->draw_calls, 1);

    const Builder sprite = spawn(world);
    ADD(sprite, Transform, middle, .scale = {8, 8, 1});
    ADD(sprite, Sprite, IMAGE_QUARTERS, .layer = 2);
    begin_picture();
    draw_circle(frame, VEC3(150, 100, 0), 3, (Pen){0x030303, .layer = 3});
    draw_circle(frame, VEC3(150, 100, 0), 6, (Pen){0x020202, .layer = 2});
    draw_circle(frame, middle, 80, (Pen){0x010101, .layer = 1});
    draw_circle(frame, VEC3(140, 110, 0), 2, (Pen){BLUE, .blend = BLEND_ADD, .layer = 2});
    end_picture();
    assert_int_equal(pixel(150, 100), 0x030303);
    assert_int_equal(pixel(154, 100), 0x020202);
    assert_int_equal(pixel(135, 100), RED);
    assert_int_equal(pixel(100, 100), 0x010101);
    assert_int_equal(pixel(140, 110), RED | BLUE);
}

TEST(a_call_after_every_system_is_sorted_darkened_and_under_the_effects)
{
    add_flat_camera();
    scene_darken(world, 0x808080);
    screen_effect(game, FX_VIGNETTE, .amount = 9, .color = BLUE);
    const Builder sprite = spawn(world);
    ADD(sprite, Transform, middle, .scale = {8, 8, 1});
    ADD(sprite, Sprite, IMAGE_QUARTERS, .layer = 2);
    ADD(spawn_at(world, VEC3(20, 20, 0)), Draw, WIDGET_BAR, GREEN, .scale = 2, .value = 1);
    begin_picture();
    game_draw(game, frame);
    draw_rect(frame, middle, VEC2(WIDTH, HEIGHT), (Pen){WHITE, .layer = 1});
    painter_flush(&game->resources->painter, frame);
    draw_circle(frame, VEC3(300, 20, 0), 5, (Pen){RED}); // A flush puts it over all that.
    painter_flush(&game->resources->painter, frame);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(pixel(150, 100), 0x800000);
    assert_int_equal(pixel(200, 90), 0x808080);
    assert_int_equal(pixel(2, 2), BLUE);
    assert_int_equal(pixel(20, 21), GREEN);
    assert_int_equal(pixel(300, 20), RED);
}

TEST(a_shape_follows_its_entity_and_scrolls_with_the_sprites)
{
    const Entity camera = add_flat_camera();
    const Builder holder = spawn(world);
    ADD(holder, Transform, middle, rotation_degrees(0, 0, 90), {2, 1, 1});
    const Blot oval =
        BLOT_OF(draw_circle(frame, VEC3(10, 0, 0), 20, (Pen){WHITE, .entity = holder.entity}));
    assert_near(oval.area, GLM_PI * 800, 8);
    assert_true(oval.left == 140 && oval.right == 180 && oval.bottom == 70 && oval.top == 150);

    transform_teleport(world, camera, VEC3(170.7f, 90.2f, 0));
    const Blot square = BLOT_OF(draw_rect(frame, VEC3(160, 90, 9000), VEC2(8, 8), (Pen){WHITE}));
    assert_true(square.partial == 0 && square.left == 156 - 11 && square.bottom == 86);
}

static double column_area(int x)
{
    double area = 0;
    for (int y = 0; y < HEIGHT; y++) {
        area += pixels[y][x][1] / 255.0;
    }
    return area;
}

TEST(a_line_in_3d_keeps_its_width_and_is_cut_at_the_near_plane)
{
    add_deep_camera();
    for (int way = 0; way < 2; way++) { // It runs level with the eye, from behind it to far ahead.
        const vec3s ends[] = {{3, 2, 50}, {3, 2, -90}};
        const Blot rail = BLOT_OF(draw_line(frame, ends[way], ends[!way], (Pen){WHITE, 8}));
        assert_true(rail.left == 161 && rail.right == WIDTH);
        assert_near(column_area(170), 4, 0.02); // A canvas unit is half a pixel.
        assert_near(column_area(WIDTH - 1), 4, 0.02);
    }
    assert_near(BLOT_OF(draw_line(frame, VEC3(-3, 2, 5), VEC3(3, 2, 1), (Pen){WHITE})).area, 0, 0);

    // A floor that reaches behind the eye fills the picture below its far edge.
    const Blot floor =
        BLOT_OF(draw_rect(frame, VEC3(0), VEC2(900, 36), (Pen){HALF_WHITE, .normal = {0, 1, 0}}));
    assert_near(floor.area * 255 / 128, WIDTH * 80, 8);
    assert_int_equal(floor.brightest, 128);
    const Blot beam =
        BLOT_OF(draw_arc(frame, VEC3(1, 0, 1), 7, 50, 100, (Pen){HALF_WHITE, .normal = {0, 1, 0}}));
    assert_true(beam.area > 1000 && beam.brightest == 128);
    const Blot ring =
        BLOT_OF(draw_circle(frame, VEC3(0), 9, (Pen){HALF_WHITE, 8, .normal = {0, 1, 0}}));
    assert_true(ring.brightest == 128 && ring.top == 72 && ring.left == 0 && ring.right == WIDTH);
}

TEST(a_scene_hides_wires_unless_they_are_on_top_or_on_its_surface)
{
    add_deep_camera();
    const vec3s center = {0, 2, -10};
    const Blot box = BLOT_OF(draw_wire_box(frame, center, VEC3(4, 2, 2), (Pen){WHITE, 4}));
    assert_true(box.left == 139 && box.right == 181 && box.bottom == 79 && box.top == 101);
    const Blot ball = BLOT_OF(draw_wire_sphere(frame, center, 6, (Pen){WHITE, 4}));
    assert_near(ball.right - ball.left, 2 * 90 * 6 / 8.0 + 2, 1.5); // Where its tangents touch.
    assert_int_equal(pixel(160, 120), WHITE);
    assert_int_equal(pixel(190, 90), WHITE);

    const vec3s from = {-4, 0, -12}, to = {5, 0, -30};
    const double line = BLOT_OF(draw_line(frame, from, to, (Pen){WHITE, 12})).area;
    const Pen decal = {WHITE, .normal = {0, 1, 0}};
    const double disc = BLOT_OF(draw_circle(frame, from, 3, decal)).area;
    add_block(VEC3(0, -0.5f, -30), VEC3(90, 1, 90)); // The ground that they lie on.
    for (Quality quality = QUALITY_HIGH; quality <= QUALITY_LOW; quality++) {
        assert_near(
            BLOT_OF((frame->quality = quality, draw_line(frame, from, to, (Pen){WHITE, 12}))).area,
            line, 0.1);
        assert_near(BLOT_OF((frame->quality = quality, draw_circle(frame, from, 3, decal))).area,
                    disc, 0.1);
    }
    add_block(VEC3(-20, 2, -5), VEC3(40, 40, 0.1f)); // A wall before the left half.
    const Blot hidden = BLOT_OF(draw_wire_box(frame, center, VEC3(4, 2, 2), (Pen){WHITE, 4}));
    assert_in_range(hidden.left, 158, 162);
    assert_int_equal(hidden.right, box.right);
    assert_near(
        BLOT_OF(draw_wire_box(frame, center, VEC3(4, 2, 2), (Pen){WHITE, 4, .on_top = true})).area,
        box.area, 0.1);
}

TEST(shapes_on_the_canvas_keep_their_order_anchor_and_clip)
{
    const Blot pie = BLOT_OF(canvas_arc(canvas, VEC2(320, 180), 80, 90, 180, (Pen){WHITE}));
    assert_true(pie.left == 120 && pie.right == 160 && pie.bottom == 90 && pie.top == 130);
    assert_near(BLOT_OF(canvas_polygon(canvas, VEC2(320, 180), notched, 6, (Pen){WHITE})).area, 675,
                0.1);
    assert_int_equal(pixel(165, 85), 0); // The notch is below, since Y is down.
    assert_near(BLOT_OF(canvas_line(canvas, VEC2(100, 50), VEC2(300, 50), (Pen){WHITE, 8})).area,
                400 + GLM_PI * 4, 1);

    begin_sized(WIDTH, 144); // 80 units wider than the canvas on each side.
    canvas->anchor = VEC2(1, 1);
    canvas_box(canvas, (Rect){540, 260, 50, 100}, (Pen){GREEN});
    canvas_rect(canvas, (Rect){540, 310, 25, 50}, RED);
    canvas_circle(canvas, VEC2(550, 350), 5, (Pen){BLUE});
    const Blot box = finish_picture();
    assert_true(box.left == 280 && box.right == 300 && box.bottom == 0 && box.top == 40);
    assert_int_equal(pixel(284, 14), RED);
    assert_int_equal(pixel(284, 4), BLUE);
}

TEST(text_on_the_canvas_is_where_it_was_measured_to_be)
{
    write_font();
    static uint8_t plain[HEIGHT][WIDTH][4];
    begin_sized(640, 360);
    canvas_text(canvas, VEC2(20, 300), (TextStyle){WHITE, GREEN, .scale = 2}, "Wide é\nText");
    assert_true(finish_picture().area > 500);
    memcpy(plain, pixels, sizeof pixels);
    begin_sized(640, 360);
    canvas_write(canvas, VEC2(20, 300), (Lettering){WHITE, .size = 24, .outline = GREEN},
                 "Wide é\n%s", "Text");
    end_picture();
    assert_memory_equal(plain, pixels, sizeof pixels);

    for (FontId font = 0; font < FONT_COUNT; font++) {
        const char *text = "AVATAR HH";
        const float width = fonts_width(game, font, 48, text, 9);
        assert_near(fonts_width(game, font, 48, text, 1) + fonts_width(game, font, 48, text + 1, 8),
                    width, 1e-3);
        assert_near(fonts_measure(game, font, 48, text).x, width, 4);
        const Blot run = BLOT_OF(
            canvas_run(canvas, VEC2(100, 100), (Lettering){WHITE, font, 48}, "AVATAR HHHH", 9));
        assert_near(run.left, 50, 2);
        assert_near(run.right, 50 + width / 2, 3);
        assert_near(run.bottom, HEIGHT - (100 + fonts_line(game, font, 48).ascent) / 2, 1);
    }
}

TEST(text_is_sharp_at_any_scale_and_its_sizes_share_the_atlas)
{
    write_font();
    add_flat_camera();
    const GlyphAtlas *atlas = &game->resources->fonts.atlas;
    // Both round to 20 pixels, so they show the same texels, unscaled.
    const Blot exact = BLOT_OF(draw_text(frame, middle, (Lettering){WHITE, FONT_FILE, 20}, "H"));
    const Blot nearly = BLOT_OF(
        canvas_write(canvas, VEC2(99.3f, 80.9f), (Lettering){WHITE, FONT_FILE, 40.7f}, "H"));
    assert_near(nearly.area, exact.area, 0.01);
    assert_int_equal(nearly.partial, exact.partial);
    assert_int_equal(atlas->count, 1);

    stderr_begin();
    int refills = 0;
    for (int i = 0; i < 120; i++) { // One text zooms, and then stops, among others that stay.
        const int before = atlas->count;
        begin_picture();
        draw_text(frame, middle, (Lettering){RED, FONT_FILE, 8 + 4 * (float)MIN(i, 100)},
                  "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        draw_text(frame, middle, (Lettering){WHITE, FONT_FILE, 20, .layer = 1}, "H");
        canvas_write(canvas, VEC2(0), (Lettering){RED, FONT_FILE, 30}, "Score");
        game_paint(game, frame);
        refills += atlas->count < before;
        assert_true(i <= 101 || atlas->count == before);
    }
    assert_string_equal(stderr_end(), "");
    assert_in_range(refills, 1, 4);
    assert_near(BLOT_OF(draw_text(frame, middle, (Lettering){WHITE, FONT_FILE, 20}, "H")).area,
                exact.area, 0);
}

TEST(text_in_a_3d_world_is_a_label_of_one_size)
{
    add_deep_camera();
    const Lettering label = {WHITE, .size = 24};
    const Blot close = BLOT_OF(draw_text(frame, VEC3(1, 2, -9), label, "H"));
    const Blot distant = BLOT_OF(draw_text(frame, VEC3(10, 2, -90), label, "H"));
    assert_true(close.left == 170 && close.top - close.bottom == FONT_CAP_HEIGHT);
    assert_true(distant.left == 170 && distant.area == close.area);
    assert_near(BLOT_OF(draw_text(frame, VEC3(1, 2, 9), label, "H")).area, 0, 0);
}

TEST(a_small_canvas_scales_by_whole_pixels_and_the_pointer_agrees)
{
    canvas_shape = (CanvasShape){{80, 45}, {108, 60}, true, 1};
    static const int cases[][3] = {{320, 180, 4}, {319, 179, 3}, {301, 100, 2}, {113, 171, 1}};
    for (int i = 0; i < 2 * COUNT(cases); i++) {
        const int width = cases[i / 2][0], height = cases[i / 2][1], scale = cases[i / 2][2];
        canvas_shape.density = i % 2 ? 1.5f : 1;
        const vec2s size = glms_vec2_divs(VEC2((float)width, (float)height), canvas_shape.density);
        for (int anchor = -1; anchor <= 1; anchor++) {
            begin_sized(width, height);
            canvas->anchor = VEC2((float)anchor, (float)anchor);
            canvas_box(canvas, (Rect){30, 20, 7, 5}, (Pen){WHITE});
            const Blot box = finish_picture();
            assert_near(box.area, 35 * scale * scale, 0);
            assert_int_equal(box.partial, 0);
            const vec2s corner = {(float)box.left, (float)(height - box.top)};
            const vec2s at = canvas_from_window(glms_vec2_divs(corner, canvas_shape.density), size);
            assert_near(at.x - canvas_margin(size).x * (float)anchor, 30, 1.01 / scale);
            assert_near(at.y - canvas_margin(size).y * (float)anchor, 20, 1.01 / scale);
        }
    }
    assert_near(canvas_pixel_scale(VEC2(40, 45)), 0.5, 0); // Too small a window shows it all.

    // Sprites stay exact too, through the dark and an effect, wherever the camera is.
    ADD(spawn_at(world, VEC3(0.3f, -0.6f, 0)), Camera, .height = CANVAS_HEIGHT);
    ADD(spawn(world), Sprite, IMAGE_QUARTERS);
    scene_darken(world, WHITE);
    screen_effect(game, FX_VIGNETTE);
    begin_sized(319, 179);
    const Blot quarters = finish_picture();
    assert_true(quarters.area == 2 * 12 * 12 && quarters.partial == 0);
    canvas_shape.whole_pixels = false;
    canvas_shape.density = 1;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(each_shape_covers_its_true_area_with_smooth_edges),
        FILED(edges_on_whole_pixels_are_sharp),
        FILED(translucent_shapes_have_no_darker_joins_and_no_holes),
        FILED(a_written_zero_and_bad_numbers_draw_nothing),
        FILED(crossed_edges_warn_and_thin_spikes_do_not),
        FILED(a_dark_scene_darkens_all_but_what_is_unlit),
        FILED(a_polygon_may_have_points_up_to_the_limit),
        FILED(shapes_go_among_sprites_by_layer_and_share_a_draw_call),
        FILED(a_call_after_every_system_is_sorted_darkened_and_under_the_effects),
        FILED(a_shape_follows_its_entity_and_scrolls_with_the_sprites),
        FILED(a_line_in_3d_keeps_its_width_and_is_cut_at_the_near_plane),
        FILED(a_scene_hides_wires_unless_they_are_on_top_or_on_its_surface),
        FILED(shapes_on_the_canvas_keep_their_order_anchor_and_clip),
        FILED(text_on_the_canvas_is_where_it_was_measured_to_be),
        FILED(text_is_sharp_at_any_scale_and_its_sizes_share_the_atlas),
        FILED(text_in_a_3d_world_is_a_label_of_one_size),
        FILED(a_small_canvas_scales_by_whole_pixels_and_the_pointer_agrees),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
