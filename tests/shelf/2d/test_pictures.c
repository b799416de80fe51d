// Sprites, maps and text, as pixels.
// Label: render
#include "files.h"
#include "screen.h"

enum { WIDTH = 128, HEIGHT = 72 };

static uint8_t pixels[HEIGHT][WIDTH][4];

// `scale` is pixels for each world unit.
static Frame look(float x, float y, float scale)
{
    entity_destroy(world, entity_with(world, HAS_CAMERA));
    ADD(spawn_at(world, VEC3(x, y)), Camera, .height = HEIGHT / scale);
    transform_update(world);
    const Frame frame = draw(WIDTH, HEIGHT, QUALITY_HIGH);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return frame;
}

// The pixel to the right of and above this point, measured from the middle.
static Color at(int x, int y)
{
    const uint8_t *bytes = pixels[HEIGHT / 2 + y][WIDTH / 2 + x];
    return (Color)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

static int count_of(Color color)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += at(i % WIDTH - WIDTH / 2, i / WIDTH - HEIGHT / 2) == color;
    }
    return count;
}

// Of the 8 by 8 square round the middle.
#define assert_quarters(top_left, top_right, bottom_left, bottom_right)          \
    assert_memory_equal(((Color[]){at(-4, 3), at(3, 3), at(-4, -4), at(3, -4)}), \
                        ((Color[]){top_left, top_right, bottom_left, bottom_right}), 16)

TEST(a_sprite_flips_turns_scales_and_tints)
{
    const Builder builder = spawn(world);
    Sprite *sprite = ADD(builder, Sprite, IMAGE_QUARTERS);
    look(0, 0, 1);
    assert_quarters(RED, GREEN, BLUE, WHITE);
    assert_int_equal(count_of(RED), 16);
    sprite->flip_x = true;
    look(0, 0, 1);
    assert_quarters(GREEN, RED, WHITE, BLUE);
    sprite->flip_y = true;
    look(0, 0, 1);
    assert_quarters(WHITE, BLUE, GREEN, RED);

    ADD(builder, Sprite, IMAGE_QUARTERS, .tint = 0xff00ff);
    ADD(builder, Transform, .rotation = rotation_degrees(0, 0, 90), .scale = {3, 2, 1});
    look(0, 0, 1);
    assert_quarters(0, 0xff00ff, RED, BLUE);
    assert_int_equal(count_of(RED), 16 * 6);

    ADD(builder, Sprite, IMAGE_QUARTERS, .flash = 1, .opacity = 0.2f, .pinned = true);
    look(500, 0, 1);
    assert_quarters(0x333333, 0x333333, 0x333333, 0x333333);
}

TEST(clips_play_and_a_trimmed_frame_mirrors_about_its_anchor)
{
    const Builder builder = spawn(world);
    ADD(builder, Sprite, IMAGE_SHEET, "blink", .anchor = {-1, -1});
    look(0, 0, 1);
    assert_quarters(0, RED, 0, 0);
    step(7);
    sprite_play(world, builder.entity, "blink"); // It is playing, so it must not start again.
    look(0, 0, 1);
    assert_quarters(0, GREEN, 0, 0);
    assert_false(sprite_is_over(game, builder.entity));
    step(6);
    assert_true(sprite_is_over(game, builder.entity));

    world->sprite[builder.entity].anchor = VEC2(0, 1);
    sprite_play_facing(game, builder.entity, "walk", VEC2(-1, 0));
    look(0, 0, 1);
    assert_quarters(0, 0, BLUE, 0);
    sprite_play_facing(game, builder.entity, "walk", VEC2(0, 1));
    assert_string_equal(world->sprite[builder.entity].clip, "walk_up");
}

TEST(layers_and_height_decide_what_is_in_front)
{
    ADD(spawn_at(world, VEC3(0, -1)), Sprite, IMAGE_SHEET, .frame = 0, .y_sorted = true);
    Sprite *green = ADD(spawn(world), Sprite, IMAGE_SHEET, .frame = 1, .y_sorted = true);
    look(0, 0, 1);
    assert_int_equal(at(0, 0), RED);
    green->layer = 1;
    look(0, 0, 1);
    assert_int_equal(at(0, 0), GREEN);
}

TEST(ten_thousand_sprites_of_one_atlas_take_one_draw_call)
{
    Random random = {0};
    for (int i = 0; i < 10000; i++) {
        const vec3s position = random_vec3(&random, 30);
        ADD(spawn_at(world, position), Sprite, IMAGE_SHEET, .frame = i % 3, .layer = i * 37 % 101,
            .flip_x = i % 2);
    }
    const Frame frame = look(0, 0, 1);
    assert_int_equal(frame.draw_calls, 1);
    assert_int_equal(frame.triangles, 20000);

    EACH (world, e, HAS_SPRITE) { // Two images in one layer take two, however they are mixed.
        world->sprite[e].layer = 0;
        world->sprite[e].image = e % 2 ? IMAGE_SHEET : IMAGE_QUARTERS;
    }
    assert_int_equal(look(0, 0, 1).draw_calls, 2);
}

TEST(bad_images_and_tags_warn_once_and_show_a_placeholder)
{
    remove(scratch_path("quarters.png"));
    write_file("sheet.json", "{", 1);
    ADD(spawn_at(world, VEC3(-20)), Sprite, IMAGE_QUARTERS, "absent");
    ADD(spawn_at(world, VEC3(20)), Sprite, IMAGE_SHEET, "blink");
    stderr_begin();
    look(0, 0, 1);
    look(0, 0, 1);
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "warning"), 2);
    assert_contains(said, "quarters.png: not found");
    assert_contains(said, "sheet.json");
    assert_int_equal(count_of(0xff00ff), 2 * 128);
}

static void show_map(const char *layers)
{
    write_map(layers);
    begin(1, SCENE_EMPTY);
    assert_true(tilemap_spawn(game, MAP_TEST, VEC3(-4, 4), NULL));
    look(0, 0, 1);
}

TEST(tiles_have_no_seams_and_do_not_shimmer_at_any_scale)
{
    show_map(LAYER("", "1,1,1,1,1,1,1,1"));
    for (int i = 0; i < 30; i++) { // Each red tile has green and blue beside it in the image.
        look(4 + 0.037f * (float)i, 0.013f * (float)i, 1.3f + 0.17f * (float)i);
        assert_int_equal(count_of(RED) + count_of(0), WIDTH * HEIGHT);
        const int reach = (int)(3 * (1.3f + 0.17f * (float)i));
        for (int k = -reach; k < reach; k++) {
            assert_int_equal(at(2 * k, k), RED);
        }
    }
    show_map(LAYER("", "0,0,0,0,5,0,5,0"));
    uint64_t first = 0;
    for (int i = 0; i < 30; i++) { // The same colours in the same amounts, wherever the camera is.
        look(0.173f * (float)i, 0.071f * (float)i, 2.7f);
        uint64_t sum = 0;
        for (int k = 0; k < WIDTH * HEIGHT; k++) {
            sum += at(k % WIDTH - WIDTH / 2, k / WIDTH - HEIGHT / 2);
        }
        first = i ? first : sum;
        assert_in_range(sum, first - 0x200000, first + 0x200000);
    }
    look(0.37f, 0.81f, 3); // At a whole scale, nothing blends at all.
    assert_int_equal(count_of(GREEN), 2 * 12 * 12);
}

TEST(the_picture_follows_changed_tiles_and_blocks_of_plain_colour)
{
    show_map(LAYER("", "1,1,0,0,1,1,0,0"));
    const Entity map = entity_with(world, HAS_TILEMAP);
    tilemap_set(game, map, 0, (MapCell){1, 0}, 4);
    tilemap_set(game, map, 0, (MapCell){0, 1}, 0);
    tilemap_set(game, tilemap_make(game, MAP_BLOCKS, VEC3(20, 0), 3, 3), 0, (MapCell){2, 2}, 1);
    look(0, 0, 1);
    assert_quarters(RED, WHITE, 0, RED);
    assert_int_equal(count_of(0x806040), 6 * 6);
    assert_int_equal(at(32, -13), 0x806040);
}

TEST(an_isometric_map_is_drawn_from_back_to_front)
{
    static const char text[] =
        "<map orientation='isometric' width='2' height='2' tilewidth='4' tileheight='4'>"
        "<tileset firstgid='1' tilewidth='4' tileheight='4'><image "
        "source='quarters.png'/></tileset>"
        "<layer width='2' height='2'><data encoding='csv'>1,2,3,4</data></layer></map>";
    write_file("map.tmx", text, strlen(text));
    tilemap_spawn(game, MAP_TEST, VEC3(-4, 4), NULL);
    look(0, 0, 1);
    assert_memory_equal(((Color[]){at(0, 3), at(3, 1), at(-4, 1), at(0, -1)}),
                        ((Color[]){RED, GREEN, BLUE, WHITE}), 16);
    assert_true(count_of(RED) == 8 && count_of(GREEN) == 12 && count_of(WHITE) == 16);
}

TEST(maps_look_as_in_tiled)
{
    show_map(LAYER("", "0,0,0,0,5,0,0,0")); // A large tile stands on its cell's bottom left.
    assert_quarters(RED, GREEN, BLUE, WHITE);
    show_map(LAYER("", "0,0,0,0,2147483653,0,0,0"));
    assert_quarters(GREEN, RED, WHITE, BLUE);
    show_map(LAYER("", "0,0,0,0,2684354565,0,0,0")); // Diagonal, then X: a quarter turn clockwise.
    assert_quarters(BLUE, RED, WHITE, GREEN);
    show_map("<objectgroup><object id='1' gid='5' width='8' height='8' rotation='90'/>"
             "</objectgroup>");
    assert_quarters(BLUE, RED, WHITE, GREEN);
    show_map(LAYER("", "1,1,0,0,1,1,0,0") LAYER("tintcolor='#00ffff'", "0,4,0,0,0,0,0,0")
                 LAYER("visible='0'", "4,4,0,0,4,4,0,0") LAYER("opacity='0.2'", "0,0,0,0,3,0,0,0"));
    assert_quarters(RED, 0x00ffff, 0xcc0033, RED);

    show_map(LAYER("", "2,0,0,0,0,0,0,0"));
    assert_quarters(GREEN, 0, 0, 0);
    step(7);
    look(0, 0, 1);
    assert_quarters(BLUE, 0, 0, 0);

    show_map("<imagelayer repeatx='1'><image source='quarters.png'/></imagelayer>");
    look(-8000, 0, 1);
    assert_quarters(RED, GREEN, BLUE, WHITE);
    assert_int_equal(count_of(RED), WIDTH * 2);

    show_map(LAYER("parallaxx='0.5'", "0,0,0,0,5,0,0,0")); // At rest when its corner is mid-view.
    look(-4 + 100, 0, 1);
    assert_int_equal(at(-50, 3), RED);
    assert_int_equal(at(-51, 3), 0);
    assert_int_equal(look(5000, 0, 1).triangles, 0);
}

static Bytes read_font(void)
{
    Bytes font;
    Error error;
    assert_true(file_read(TRUETYPE_FILE, &font, &error));
    return font;
}

static float width_of(Entity e, const char *text)
{
    text_set(world, e, "%s", text);
    return text_size(game, e).x;
}

TEST(truetype_text_is_kerned_aligned_and_sharp)
{
    const Bytes font = read_font();
    write_file("font.ttf", font.data, font.size);
    free(font.data);
    const Builder sign = spawn(world);
    Text *text = ADD(sign, Text, .font = FONT_FILE, .color = RED);
    const Entity e = sign.entity;
    assert_near(width_of(e, "To"), width_of(e, "T") + width_of(e, "o") - 1, 1e-4);
    assert_near(width_of(e, "é"), width_of(e, "e"), 1e-4);
    assert_near(width_of(e, "i\nTo"), width_of(e, "To"), 1e-4);

    text_set(world, e, "T");
    look(0, 0, 1);
    const int ink = count_of(RED);
    assert_int_equal(ink, 6 + 2 * 6); // A bar, and a stem two wide.
    assert_int_equal(at(0, 2), RED);
    text->align = ALIGN_RIGHT;
    text->outline = BLUE;
    assert_int_equal(look(0, 0, 3).draw_calls, 1);
    assert_int_equal(count_of(RED), 9 * ink);
    assert_int_equal(at(-21, 8), RED);
    assert_int_equal(at(-22, 8), BLUE);
    ADD(sign, Text, "T", FONT_FILE, .align = ALIGN_RIGHT, .color = 0x000000, .outline = 0x000000);
    world->camera[entity_with(world, HAS_CAMERA)].background = RED;
    look(0, 0, 3);
    assert_int_equal(at(-21, 8), 0x000000);
    assert_int_equal(at(-22, 8), COLOR_BLACK);

    stderr_begin();
    text_set(world, e, "%*sé", MAX_TEXT_BYTES - 2, "");
    assert_contains(stderr_end(), "MAX_TEXT_BYTES");
    assert_int_equal(strlen(text->text), MAX_TEXT_BYTES - 2);
}

TEST(a_bad_font_warns_once_and_gives_the_built_in_one)
{
    for (int damaged = 0; damaged < 2; damaged++) {
        const Bytes font = read_font();
        write_file("font.ttf", font.data, font.size / 2);
        free(font.data);
        assert_true(damaged || remove(scratch_path("font.ttf")) == 0);
        begin(1, SCENE_EMPTY);
        ADD(spawn(world), Text, "T", FONT_FILE);
        stderr_begin();
        look(0, 0, 1);
        look(0, 0, 1);
        const char *said = stderr_end();
        assert_int_equal(count_occurrences(said, "warning"), 1);
        assert_contains(said, damaged ? "font.ttf: the font is cut short" : "font.ttf: not found");
        assert_int_equal(count_of(WHITE), 5 + 6);
    }
}

// Replaces the image with one of grey pixels, and starts again.
static void write_greys(int width, int height, const uint8_t *greys)
{
    assert_true(stbi_write_png(scratch_path("quarters.png"), width, height, 1, greys, 0));
    begin(1, SCENE_EMPTY);
}

TEST(a_sprite_of_an_odd_size_is_centred_and_crisp)
{
    write_greys(1, 1, (uint8_t[]){255});
    const Builder square = spawn(world);
    ADD(square, Transform, .scale = {8, 8, 1});
    ADD(square, Sprite, IMAGE_QUARTERS);
    look(0, 0, 1);
    assert_quarters(WHITE, WHITE, WHITE, WHITE);
    assert_int_equal(count_of(WHITE), 8 * 8);

    write_greys(3, 1, (uint8_t[]){255, 0x80, 255});
    Sprite *sprite = ADD(spawn(world), Sprite, IMAGE_QUARTERS);
    for (int scale = 1; scale <= 4; scale++) {
        for (int flip = 0; flip < 2; flip++) { // Its middle texel stays on the entity.
            sprite->flip_x = sprite->flip_y = flip;
            look(0, 0, (float)scale);
            assert_int_equal(at(0, 0), 0x808080);
            assert_int_equal(count_of(0x808080), scale * scale);
            assert_int_equal(count_of(WHITE), 2 * scale * scale);
        }
    }
}

TEST(art_that_is_shown_small_is_averaged)
{
    uint8_t greys[32 * 32];
    for (int i = 0; i < COUNT(greys); i++) {
        greys[i] = i % 8 ? 0 : 240; // Thin lines, which single samples would hit or miss.
    }
    write_greys(32, 32, greys);
    ADD(spawn(world), Sprite, IMAGE_QUARTERS);
    look(0, 0, 0.125f);
    assert_int_equal(count_of(0x1e1e1e), 4 * 4);
}

TEST(particles_are_squares_in_front_of_the_sprites)
{
    ADD(spawn(world), Sprite, IMAGE_QUARTERS, .layer = 5);
    particles_emit(world, VEC3(2, 2), 1, (EmitParticles){0xffff00, .size = 4});
    look(0, 0, 1);
    assert_quarters(RED, 0xffff00, BLUE, WHITE);
    assert_int_equal(count_of(0xffff00), 4 * 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(a_sprite_flips_turns_scales_and_tints),
        FILED(clips_play_and_a_trimmed_frame_mirrors_about_its_anchor),
        FILED(layers_and_height_decide_what_is_in_front),
        FILED(ten_thousand_sprites_of_one_atlas_take_one_draw_call),
        FILED(bad_images_and_tags_warn_once_and_show_a_placeholder),
        FILED(tiles_have_no_seams_and_do_not_shimmer_at_any_scale),
        FILED(maps_look_as_in_tiled),
        FILED(the_picture_follows_changed_tiles_and_blocks_of_plain_colour),
        FILED(an_isometric_map_is_drawn_from_back_to_front),
        FILED(truetype_text_is_kerned_aligned_and_sharp),
        FILED(a_bad_font_warns_once_and_gives_the_built_in_one),
        FILED(a_sprite_of_an_odd_size_is_centred_and_crisp),
        FILED(art_that_is_shown_small_is_averaged),
        FILED(particles_are_squares_in_front_of_the_sprites),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
