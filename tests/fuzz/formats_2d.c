// Tiled's maps and Aseprite's sheets and files, in place of the 2D starter's first level and its
// sprites, and fonts, images and markup.
#include "drive.h"
#include "fuzz.h"

#include "aseprite/native.h"
#include "markup/paragraph.h"
#include "truetype/truetype.h"

#include <stdlib.h>

#define MAP_FILE "maps/meadow.tmx" // The loader tells XML from JSON by content.
#define SHEET_FILE "sprites/things.json"
#define NATIVE_FILE "sprites/hero.aseprite"

static void play(Game *game)
{
    game_begin(game, SCENE_MEADOW);
    drive_bot(game, 4);
    drive_draw(game);
}

static void ask_about(const TiledMap *map, TiledProperties properties)
{
    for (int i = 0; i < MIN(properties.count, 8); i++) {
        const char *name = properties.list[i].name;
        tiled_color(properties, name, 0);
        tiled_text(properties, name, "");
        tiled_number(properties, name, 0);
        tiled_object(map, i);
    }
}

static void edit(Game *game, const TiledMap *map)
{
    const Entity e = entity_with(&game->world, HAS_TILEMAP);
    for (int i = 0; i < 8; i++) {
        const MapCell cell = {map->x + i % 2, map->y + i / 4};
        tilemap_paint(game, e, 0, cell, i % (map->terrains_count + 1));
        const Box round = {tilemap_cell_center(game, e, cell), {8, 8, 1}};
        collide_is_clear(game, convex_flat(convex_box(round)), ~0U);
    }
}

static bool try_map(void)
{
    Game *game = drive_new(1, "");
    const TiledMap *map = &maps_get(game, MAP_MEADOW)->map;
    const bool loaded = map->layers_count > 0;
    if (loaded) {
        tiled_print_summary(map);
        ask_about(map, map->properties);
        play(game);
        edit(game, map);
    }
    game_free(game);
    return loaded;
}

static bool try_frames(ImageId image, const char *clip)
{
    Game *game = drive_new(1, "");
    SpriteSheet *sheet = image_sheet(game, image);
    const AsepriteSheet *data = &sheet->aseprite;
    const bool loaded = !sheet->is_placeholder;
    for (int tag = -1; loaded && tag < data->tags_count; tag++) {
        const double seconds = aseprite_seconds(data, tag);
        for (int thirds = 0; thirds < 5; thirds++) {
            const int frame = aseprite_frame_at(data, tag, seconds * thirds / 3);
            if (frame < 0 || frame >= data->frames_count) {
                abort();
            }
        }
    }
    if (loaded) {
        bool mirror;
        aseprite_seconds(data, -1);
        aseprite_find_facing(data, "walk", -1, 1, &mirror);
        const Builder camera = spawn(&game->world);
        ADD(camera, Camera, .height = 100);
        ADD(camera, Sprite, image);
        sprite_play(&game->world, camera.entity, clip);
        drive_bot(game, 2);
        canvas_nine_slice(&game->resources->canvas, image, (Rect){0, 0, 50, 50}, (ImageStyle){0});
        drive_draw(game);
    }
    game_free(game);
    return loaded;
}

static bool try_sheet(void)
{
    return try_frames(IMAGE_THINGS, "beetle");
}

static bool try_native(void)
{
    Bytes bytes;
    Error error;
    file_read(NATIVE_FILE, &bytes, &error);
    // A game takes far longer than the parser, so only a small file that loads is played.
    AsepriteSheet sheet;
    Image image;
    const bool loaded = aseprite_decode(NATIVE_FILE, bytes, &sheet, &image, &error);
    aseprite_free(&sheet);
    free(image.pixels);
    free(bytes.data);
    return loaded && (image.width * image.height > 1 << 14 || try_frames(IMAGE_HERO, "run"));
}

static bool try_font(void)
{
    Bytes bytes;
    Typeface face;
    Error error;
    file_read("input", &bytes, &error);
    if (!typeface_parse("input", bytes, &face, &error)) {
        return false;
    }
    static GlyphAtlas atlas;
    Painter painter = {0};
    Frame frame = frame_begin(0, CANVAS_WIDTH, CANVAS_HEIGHT);
    const View view = {.right = {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, frame.canvas_size};
    const PatchQueue queue = patches_begin(&painter, view, &frame);
    const mat4s matrix = glms_mat4_identity();
    typeface_draw(&queue, &atlas,
                  (TypefaceText){&face, "ABACBCD To\né漢\xef\xbf\xbf🤠", ALIGN_LEFT, 24, 24},
                  &matrix, (SpritePatch){0});
    painter_close(&painter);
    glyph_atlas_free(&atlas);
    typeface_free(&face);
    return true;
}

static bool try_image(void)
{
    Bytes bytes;
    Error error;
    file_read("input", &bytes, &error);
    // Measuring reads the EXIF data. Only a BMP's decoding has code of ours, and a large one is
    // slow.
    const Image size = image_measure(bytes);
    const bool is_small_bmp = bytes.data[0] == 'B' && size.width <= 256 && size.height <= 256;
    Image image = {0};
    const bool loaded = is_small_bmp ? image_decode(bytes, &image, &error) : size.width > 0;
    free(image.pixels);
    free(bytes.data);
    return loaded;
}

static int find_any_image(const char *name)
{
    return (int)strlen(name) % 3 - 1;
}

static float measure_bytes(const void *font, const MarkupPiece *piece)
{
    (void)font;
    return (float)piece->bytes;
}

// Any text is valid, and wrapping must lose none of it.
static bool try_markup(void)
{
    Bytes bytes;
    Error error;
    file_read("input", &bytes, &error);
    const Markup markup = {(const char *)bytes.data, true, .find_image = find_any_image};
    Paragraph paragraph = {markup, (float)(bytes.size % 80), ALIGN_CENTER, measure_bytes};
    int length = 0;
    while (paragraph_next(&paragraph)) {
        length += paragraph.piece.length;
    }
    if (length != markup_length(markup)) {
        abort();
    }
    char escaped[64];
    markup_escape(escaped, sizeof escaped, markup.rest);
    free(bytes.data);
    return true;
}

const Format formats[] = {
    {"tmx", MAP_FILE, try_map},          {"tmj", MAP_FILE, try_map},
    {"aseprite", SHEET_FILE, try_sheet}, {"ase", NATIVE_FILE, try_native},
    {"font", "input", try_font},         {"image", "input", try_image},
    {"markup", "input", try_markup},     {0},
};
