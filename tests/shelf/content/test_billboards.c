// Billboards, and the levels that they stand in, as pixels.
// Label: render
#include "files.h"
#include "screen.h"

enum { WIDTH = 128, HEIGHT = 72, UNIT = 24 }; // Pixels. UNIT is for an orthographic camera.

static uint8_t pixels[HEIGHT][WIDTH][4];
static Frame frame;

// The light is white and even, and the background is black.
static void look_with(Camera lens, vec3s at, float pitch, float yaw, Quality quality)
{
    entity_destroy(world, entity_with(world, HAS_CAMERA));
    const Builder camera = spawn(world);
    ADD(camera, Transform, at, rotation_degrees(pitch, yaw, 0));
    *ADD(camera, Camera, 0) = lens;
    world->sky.sky = world->sky.bounce = world->sky.sun ? 0 : 0xffffff;
    transform_update(world);
    frame = draw(WIDTH, HEIGHT, quality);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

static void look(vec3s at, float pitch, float yaw)
{
    look_with((Camera){.height = (float)HEIGHT / UNIT}, at, pitch, yaw, QUALITY_LOW);
}

// The letter of the nearest colour, at so many pixels right of and above the middle.
static char color_at(int x, int y)
{
    const uint8_t *bytes = pixels[HEIGHT / 2 + y][WIDTH / 2 + x];
    return color_letters[(bytes[0] > 100) | (bytes[1] > 100) << 1 | (bytes[2] > 100) << 2];
}

static int count_of(char color)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += color_at(i % WIDTH - WIDTH / 2, i / WIDTH - HEIGHT / 2) == color;
    }
    return count;
}

// The four quarters of the unit square in the middle, written as put_image() takes them.
static const char *quarters(void)
{
    static char text[6];
    const int step = UNIT / 4;
    snprintf(text, sizeof text, "%c%c %c%c", color_at(-step, step), color_at(step, step),
             color_at(-step, -step), color_at(step, -step));
    return text;
}

// It is one unit square, with its middle at the origin.
static Entity add_figure(const char *animations)
{
    const Builder figure = spawn_at(world, VEC3(0, -0.5f, 0));
    ADD(figure, Sprite, .width = PIXELS_PER_UNIT, .height = PIXELS_PER_UNIT);
    snprintf(ADD(figure, Animation, 0)->animations, SIZE_OF(Animation, animations), "%s",
             animations);
    return built(figure);
}

#define TILE(id, x) "{'id': " #id ", 'x': " #x ", 'y': 0, 'w': 2, 'h': 2},"

TEST(each_face_shows_its_own_tile_upright)
{
    put_image("images/faces.png", "rgrgrgrgrgrg brbgbbbybmbc");
    put_json("levels/cube.json",
             "{'tilesets': [{'type': 'palette', 'tiles': [{'id': 1, 'color': '#ffff00'}]},"
             "{'path': 'images\\\\faces.png', 'tiles': [%s]}], 'layers': ["
             "{'parts': [{'tileset': 1, 'size': 2, 'cells': ["
             "  {'x': 0, 'y': 0, 'z': 0, 'size': 2, 'faces': [1, 20, 3, 40, 5, 60]}]},"
             " {'size': 8, 'cells': [{'x': 6, 'y': 6, 'z': 6, 'faces': [1, 0, 0, 0, 0, 0]}]}]},"
             "{'visible': false, 'parts': [{'size': 4, 'cells': ["
             "  {'x': 0, 'y': 0, 'z': 2, 'size': 2, 'faces': [1, 1, 1, 1, 1, 1]}]}]}]}",
             TILE(1, 0) TILE(20, 2) TILE(3, 4) TILE(40, 6) TILE(5, 8) TILE(60, 10));
    enter_level("cube");
    static const struct {
        float pitch, yaw;
        const char *seen;
    } views[FACE_COUNT] = {{0, 0, "rg br"},   {0, 180, "rg bg"}, {0, 90, "rg bb"},
                           {0, -90, "rg by"}, {-90, 0, "rg bm"}, {90, 0, "rg bc"}};
    for (CellFace face = 0; face < FACE_COUNT; face++) {
        look(VEC3(1, 1, 1), views[face].pitch, views[face].yaw);
        assert_string_equal(quarters(), views[face].seen);
        assert_int_equal(count_of('k'), WIDTH * HEIGHT - 4 * UNIT * UNIT);
    }
    assert_in_range(frame.draw_calls, 1, 2); // One for shadows.

    game_begin(game, SCENE_EMPTY); // That drops the meshes.
    enter_level("cube");
    look(VEC3(6.5f, 6.5f, 6.5f), 0, 0);
    assert_int_equal(count_of('y'), UNIT * UNIT);
    look(VEC3(6.5f, 6.5f, 6.5f), 0, 180);
    assert_int_equal(count_of('y'), 0);
}

static void enter_field(void)
{
    char cells[16 * 16 * 64] = "";
    for (int i = 0; i < 16 * 16; i++) {
        sprintf(strchr(cells, '\0'), "{'x':%d,'y':0,'z':%d,'size':4,'faces':[1,1,1,1,1,1]},",
                i % 16 * 4, i / 16 * 4);
    }
    put_image("images/grass.png", "rrrrr rgggr rgggr rgggr rrrrr");
    put_json("levels/field.json",
             "{'tilesets': [{'path': '../images/grass.png', 'tiles': [{'id': 1, 'x': 1, 'y': 1,"
             " 'w': 3, 'h': 3}, {'id': 2, 'x': 0, 'y': 0, 'w': 5, 'h': 5}]}],"
             " 'layers': [{'parts': [{'size': 64, 'cells': [%s]}]}]}",
             cells);
    enter_level("field");
}

TEST(tiles_never_bleed)
{
    enter_field();
    for (int i = 0; i < 12; i++) {
        const float height = 4.3f + (float)(i * i) / 4;
        look_with((Camera){.fov = 70}, VEC3(30.1f, height, 33.3f), -10 - 6 * (float)i,
                  47 * (float)i, i < 6 ? QUALITY_HIGH : QUALITY_LOW);
        assert_true(count_of('g') > WIDTH * HEIGHT / 3);
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            assert_int_equal(pixels[at / WIDTH][at % WIDTH][0], 0);
        }
    }
}

TEST(every_lamp_lights_a_level)
{
    enter_field();
    world->sky.sun = 1; // So there is no other light.
    for (int i = 0; i < 16; i++) {
        ADD(spawn_at(world, VEC3(2 + 4 * (float)i, 4.5f, 2)), Light, 0xffffff, .range = 2);
    }
    look_with((Camera){.height = HEIGHT / 2.0f}, VEC3(32, 4, 2), -90, 0, QUALITY_LOW);
    for (int i = 0; i < 16; i++) {
        assert_int_equal(color_at(8 * i - 60, 0), 'g');
        assert_int_equal(color_at(8 * i - 60, -10), 'k');
    }
}

TEST(every_facing_shows_its_variant_from_every_side)
{
    // A variant is one row, with a white mark on its right.
    put_image("images/ways.png", "kw rw gw bw yw");
    static const struct {
        const char *variants;
        const char *away, *rightward, *toward, *leftward;
    } files[] = {
        {"'row': 1, 'mirror': true", "rw", "rw", "rw", "rw"},
        {"'north': {'row': 1}, 'east': {'row': 2}", "rw", "gw", "rw", "gw"},
        {"'north': {'row': 1}, 'east': {'row': 2}, 'mirror': true", "rw", "gw", "wr", "wg"},
        {"'north': {'row': 1}, 'east': {'row': 2}, 'south': {'row': 3}, 'west': {'row': 4},"
         "'mirror': true",
         "rw", "gw", "bw", "yw"},
    };
    static const vec3s compass[4] = {{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}};
    // For a camera that looks north, east, south and west: which way each of those shows.
    static const char *const shown[4] = {"^>v<", "<^>v", "v<^>", ">v<^"};
    for (int i = 0; i < COUNT(files); i++) {
        const Where name = where_is("ways_%d", i);
        put_json(where_is("animations/%s.json", name.text).text,
                 "{'image': 'ways', 'animations': [{'name': 'idle', 'frame_width': 2,"
                 " 'frame_height': 1, %s}]}",
                 files[i].variants);
        const Entity e = add_figure(name.text);
        for (int view = 0; view < 4 * 4 * 3; view++) {
            const int facing = view % 4;
            const int camera = view / 4 % 4;
            const int askew = 40 * (view / 16 - 1);
            transform_set_rotation(world, e, rotation_facing(compass[facing]));
            look(VEC3(0), -30, (float)(askew - 90 * camera));
            const char way = shown[camera][facing];
            const char *wanted = way == '^'   ? files[i].away
                                 : way == '>' ? files[i].rightward
                                 : way == 'v' ? files[i].toward
                                              : files[i].leftward;
            assert_string_equal(quarters() + 3, wanted);
        }
        entity_destroy(world, e);
    }
}

TEST(version_1_plays_on_as_the_camera_turns)
{
    put_image("images/frames.png", "rgb ymc");
    assert_string_equal(checked(billboards_check, FIXTURES "/animations/version_1.json"),
                        "{\"format\": \"animations\", \"animations\": 2}\n");
    draw(WIDTH, HEIGHT, QUALITY_LOW);
    const Animation animation = world->animation[entity_with(world, HAS_ANIMATION)];
    world_clear(world);
    const Entity e = add_figure(animation.animations);
    for (const char *wanted = "rmbmrm"; *wanted; wanted++) {
        look(VEC3(0), 0, *wanted == 'm' ? 90 : 0);
        assert_int_equal(color_at(0, 0), *wanted);
        idle(0.25f);
    }
    for (const char *wanted = "cmmmm"; *wanted; wanted++) {
        animation_play(world, e, "fall");
        look(VEC3(0), 0, 0);
        assert_int_equal(color_at(0, 0), *wanted);
        assert_int_equal(animation_is_over(game, e), strlen(wanted) <= 2);
        idle(0.25f);
    }
    assert_true(animation_has(game, e, "walk") && !animation_has(game, e, "swim"));
}

TEST(regions_of_an_atlas_flip_and_share_a_draw_call)
{
    put_image("images/things.png", "mmmmmm mmmrgm mmmbwm my.mmm");
    put_json("images/atlas.json", "{'image': 'things.png', 'regions': ["
                                  "{'name': 'pair', 'x': 1, 'y': 1, 'w': 4, 'h': 2},"
                                  "{'name': 'half', 'x': 1, 'y': 3, 'w': 2, 'h': 1}]}");
    put_json("animations/flips.json", "{'image': 'pair', 'animations': [%s %s %s]}",
             "{'name': 'plain', 'column': 1, 'frame_width': 2, 'frame_height': 2},",
             "{'name': 'x', 'column': 1, 'frame_width': 2, 'frame_height': 2, 'flip_x': true},",
             "{'name': 'y', 'column': 1, 'frame_width': 2, 'frame_height': 2, 'flip_y': true}");
    const Entity e = add_figure("flips");
    static const char *const clips[][3] = {
        {"plain", "rg bw", "gr wb"}, {"x", "gr wb", "rg bw"}, {"y", "bw rg", "wb gr"}};
    for (int i = 0; i < 2 * COUNT(clips); i++) {
        animation_play(world, e, clips[i / 2][0]);
        world->sprite[e].flip_x = i % 2;
        look(VEC3(0), 0, 0);
        assert_string_equal(quarters(), clips[i / 2][1 + i % 2]);
        assert_int_equal(count_of('m'), 0);
    }
    const int draw_calls = frame.draw_calls;
    ADD(spawn_at(world, VEC3(0, -0.5f, 1)), Sprite, .region = "half",
        .height = PIXELS_PER_UNIT / 2);
    look(VEC3(0), 0, 0);
    assert_string_equal(quarters(), "wb yr");
    assert_int_equal(frame.draw_calls, draw_calls);
}

TEST(a_billboard_stands_upright_or_faces_the_camera_or_neither)
{
    put_image("images/square.png", "g");
    Sprite *sprite = ADD(spawn(world), Sprite, .region = "square", .width = PIXELS_PER_UNIT);
    static const int areas[] = {[BILLBOARD_Y] = UNIT * UNIT / 2,
                                [BILLBOARD_FULL] = UNIT * UNIT,
                                [BILLBOARD_NONE] = UNIT * UNIT / 4};
    for (int kind = 0; kind < COUNT(areas); kind++) {
        sprite->billboard = (BillboardKind)kind;
        look(VEC3(0), -60, 60);
        assert_near(count_of('g'), areas[kind], 12);
    }
}

TEST(what_is_missing_warns_once_and_shows_a_placeholder)
{
    put_image("images/dot.png", "g");
    put_json(
        "animations/long.json",
        "{'image': 'dot', 'animations': [{'name': 'run', 'frame_width': 2, 'frame_height': 1}]}");
    put_json("animations/bad.json", "{'image': 3}");
    put_json("images/atlas.json",
             "{'regions': [{'name': 'coin', 'image': 'dot.png', 'x': 0, 'y': 0, 'w': 1, 'h': 1}]}");
    static const char *const cases[][4] = {
        {"long", "run", "", "animations/long.json: \"run\" needs 2x1 pixels, and dot has 1x1"},
        {"long", "rum", "", "\"rum\" is unknown, and ignored; the nearest is \"run\""},
        {"bad", "", "", "animations/bad.json: image: expected text"},
        {"absent", "", "", "animations/absent.json: not found"},
        {"", "", "con", "nor is \"con\" in images/atlas.json, where the nearest is \"coin\""},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const Entity e = add_figure(cases[i][0]);
        animation_play(world, e, cases[i][1]);
        snprintf(world->sprite[e].region, sizeof world->sprite[e].region, "%s", cases[i][2]);
        stderr_begin();
        look(VEC3(0), 0, 0);
        look(VEC3(0), 0, 0);
        assert_int_equal(count_occurrences(stderr_end(), cases[i][3]), 1);
        assert_int_equal(count_of('m'), UNIT * UNIT / 2);
        entity_destroy(world, e);
    }
}

TEST(large_art_is_averaged)
{
    static uint8_t greys[256 * 256];
    for (int i = 0; i < COUNT(greys); i++) {
        greys[i] = i % 4 ? 0 : 240; // Thin lines, which single samples would hit or miss.
    }
    assert_true(stbi_write_png(scratch_path("images/lines.png"), 256, 256, 1, greys, 0));
    ADD(spawn(world), Sprite, .region = "lines", .width = PIXELS_PER_UNIT, .unlit = true);
    look(VEC3(0, 0.5f, 5), 0, 0);
    for (int x = -UNIT / 2; x < UNIT / 2; x++) {
        assert_in_range(pixels[HEIGHT / 2][WIDTH / 2 + x][0], 59, 61);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(large_art_is_averaged),
        FILED(each_face_shows_its_own_tile_upright),
        FILED(tiles_never_bleed),
        FILED(every_lamp_lights_a_level),
        FILED(every_facing_shows_its_variant_from_every_side),
        FILED(version_1_plays_on_as_the_camera_turns),
        FILED(regions_of_an_atlas_flip_and_share_a_draw_call),
        FILED(a_billboard_stands_upright_or_faces_the_camera_or_neither),
        FILED(what_is_missing_warns_once_and_shows_a_placeholder),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
