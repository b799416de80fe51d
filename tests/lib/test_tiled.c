#include "tiled_maps.h"

static TiledQuad quad_at(int x, int y)
{
    return tiled_cell_quad(&map, (MapCell){x, y}, tiled_cell(&map.layers[0], x, y));
}

#include "base/path.h"

#define assert_vec2(value, expected_x, expected_y) \
    do {                                           \
        assert_near((value).x, expected_x, 1e-4);  \
        assert_near((value).y, expected_y, 1e-4);  \
    } while (0)

static const TiledTile *tile_in(int layer, int x, int y)
{
    return &map.tiles[tiled_cell(&map.layers[layer], x, y).tile];
}

TEST(every_encoding_gives_the_same_cells)
{
    const char *const maps[] = {
        XML_DATA("encoding='csv'", CSV),
        XML_DATA("", "<tile gid='1'/> <tile/><tile gid='2147483654'/><tile gid='4026531848'/> "),
        XML_DATA("encoding='base64'", "\n  " BASE64 "\n"),
        XML_DATA("encoding='base64' compression='zlib'", ZLIB),
        "<!DOCTYPE map SYSTEM 'map.dtd'>" XML_DATA("encoding='base64' compression='gzip'", GZIP),
        JSON_DATA("'data':[1,0,2147483654,4026531848]"),
        JSON_DATA("'data':['1','0','2147483654','4026531848']"),
        JSON_DATA("'encoding':'base64','compression':'','data':'" BASE64 "'"),
        JSON_DATA("'encoding':'base64','compression':'zlib','data':'" ZLIB "'"),
        JSON_DATA("'encoding':'base64','compression':'gzip','data':'" GZIP "'"),
    };
    for (int i = 0; i < 2 * COUNT(maps); i++) {
        load(maps[i / 2]);
        if (i % 2) {
            make_utf16("maps/map");
            assert_true(reload());
        }
        const TiledCell *cells = map.layers[0].cells;
        assert_true(cells[0].tile == 1 && !cells[0].flip_x && cells[1].tile == 0);
        assert_true(cells[2].flip_x && !cells[2].flip_y && !cells[2].flip_diagonal);
        assert_true(cells[3].flip_x && cells[3].flip_y && cells[3].flip_diagonal);
        assert_vec2(*tile_in(0, 0, 1), 16, 8);
        assert_vec2(*tile_in(0, 1, 1), 48, 8);
        assert_string_equal(map.images[tile_in(0, 0, 0)->image].path, "art/t.png");
        assert_int_equal(tile_in(0, 2, 0)->image, -1);
    }
}

TEST(chunks_merge_at_negative_places_too)
{
    const char *const maps[] = {
        "<map infinite='1' " XML_SIZE ">" XML_TILES "<layer><data encoding='csv'>\n"
        "<chunk x='-4' y='-2' width='2' height='1'>1,2</chunk> "
        "<chunk x='2' y='1' width='1' height='2'>3,4</chunk>\n</data></layer>"
        "<layer width='2' height='2'><data encoding='base64' "
        "compression='zlib'>\n</data></layer></map>",
        JSON(JSON_TILES ",'infinite':true,'layers':[{'type':'tilelayer','chunks':["
                        "{'x':-4,'y':-2,'width':2,'height':1,'data':[1,2]},"
                        "{'x':2,'y':1,'width':1,'height':2,'data':[3,4]}]},"
                        "{'type':'tilelayer','chunks':[]}]"),
    };
    for (int i = 0; i < COUNT(maps); i++) {
        load(maps[i]);
        assert_true(map.x == -4 && map.y == -2 && map.width == 7 && map.height == 5);
        assert_int_equal(tiled_cell(&map.layers[0], -3, -2).tile, 2);
        assert_int_equal(tiled_cell(&map.layers[0], 2, 2).tile, 4);
        assert_int_equal(tiled_cell(&map.layers[0], 0, 0).tile, 0);
        assert_int_equal(tiled_cell(&map.layers[1], 0, 0).tile, 0);
        assert_vec2(quad_at(-3, -2).corner, -48, -16);
    }
}

TEST(groups_pass_down_what_they_have)
{
    const char *const maps[] = {
        XML("<group offsetx='3' opacity='0.5' tintcolor='#80ff00' parallaxx='0.5'>"
            "<properties><property name='wind' type='int' value='4'/></properties>"
            "<group visible='0' offsety='1.5'><objectgroup><object x='1' "
            "y='1'/></objectgroup></group>"
            "<imagelayer name='Sky' class='far' offsetx='4' parallaxx='0.5' tintcolor='#8080ffff' "
            "repeatx='1'><image source='..\\art\\t.png' trans='ff00ff'/></imagelayer></group>"),
        JSON("'layers':[{'type':'group','offsetx':3,'opacity':0.5,'tintcolor':'#80ff00',"
             "'parallaxx':0.5,'properties':[{'name':'wind','type':'int','value':4}],'layers':["
             "{'type':'group','visible':false,'offsety':1.5,'layers':[{'type':'objectgroup',"
             "'objects':[{'x':1,'y':1}]}]},{'type':'imagelayer','name':'Sky','class':'far',"
             "'offsetx':4,'parallaxx':0.5,'tintcolor':'#8080ffff','repeatx':true,"
             "'image':'../art/t.png','transparentcolor':'#ff00ff'}]}]"),
    };
    for (int i = 0; i < COUNT(maps); i++) {
        load(maps[i]);
        assert_int_equal(map.layers_count, 2);
        assert_false(map.layers[0].visible || map.objects[0].visible);
        assert_vec2(map.layers[0].objects[0].position, 4, 2.5);
        const TiledLayer *sky = &map.layers[1];
        assert_true(sky->kind == TILED_IMAGE_LAYER && sky->visible && sky->repeat_x &&
                    !sky->repeat_y);
        assert_string_equal(sky->type, "far");
        assert_vec2(sky->offset, 7, 0);
        assert_vec2(sky->parallax, 0.25, 1);
        assert_int_equal(sky->tint, 0xbf40ff00); // A quarter opaque.
        assert_near(tiled_number(sky->properties, "Wind", 0), 4, 0);
        assert_string_equal(map.images[sky->image].path, "art/t.png");
        assert_true(map.images[sky->image].keyed && map.images[sky->image].key == 0xff00ff);
    }
}

TEST(tilesets_give_rectangles_offsets_and_animations)
{
    put_file(
        "sets/grid.tsx",
        "<tileset tilewidth='20' tileheight='30' margin='1' spacing='2' columns='3' tilecount='6'>"
        "<tileoffset x='2' y='-3'/><image source='../art/t.png'/>"
        "<wangsets><tile id='bad'/></wangsets><tile id='4' class='lava'><animation>"
        "<frame tileid='0' duration='100'/><frame tileid='5' duration='50'/></animation>"
        "<objectgroup><object x='1' y='2' width='3' height='4'/></objectgroup></tile></tileset>");
    put_file("maps/things.tsj", "{'type':'tileset','tilerendersize':'grid','fillmode':"
                                "'preserve-aspect-fit','tiles':[{'id':7,'image':'../art/t.png',"
                                "'imagewidth':99,'imageheight':99,'x':5,'width':32,'height':32}]}");
    load(JSON("'tilesets':[{'firstgid':50,'source':'things.tsj'},{'firstgid':1,'source':"
              "'../sets/grid.tsx'}],'layers':[{'type':'tilelayer','width':2,'height':2,"
              "'data':[5,57,536870913,0]}]"));
    const TiledTile *lava = tile_in(0, 0, 0);
    assert_vec2(*lava, 23, 33);
    assert_string_equal(lava->type, "lava");
    assert_int_equal(lava->shapes_count, 1);
    assert_vec2(lava->shapes[0].center, 2.5, 4);
    const int index = (int)(lava - map.tiles);
    assert_vec2(*tiled_tile_at(&map, index, 0.099), 1, 1);
    assert_vec2(*tiled_tile_at(&map, index, 0.1), 45, 33);
    assert_vec2(*tiled_tile_at(&map, index, 1.5), 1, 1);
    assert_ptr_equal(tiled_tile_at(&map, index + 1, 9), lava + 1);

    assert_vec2(quad_at(0, 0).corner, 2, -25);
    const TiledQuad on_its_side = quad_at(0, 1);
    assert_vec2(on_its_side.corner, 2, -7);
    assert_vec2(tiled_quad_point(on_its_side, VEC2(1, 1)), 32, 13);
    const TiledQuad fitted = quad_at(1, 0);
    assert_vec2(*tile_in(0, 1, 0), 5, 0);
    assert_vec2(fitted.corner, 20, 0);
    assert_vec2(tiled_quad_point(fitted, VEC2(1, 1)), 28, 8);
    assert_int_equal(map.images_count, 1);
}

TEST(an_image_gives_the_size_that_its_tileset_leaves_out)
{
    put_file("maps/t.ppm", "P6 32 24 255 ");
    load(XML("<tileset firstgid='1' tilewidth='16' tileheight='8'><image source='t.ppm'/></tileset>"
             "<layer width='1' height='1'><data encoding='csv'>6</data></layer>"));
    assert_vec2(*tile_in(0, 0, 0), 16, 16);
}

TEST(objects_have_their_anchors_worked_out)
{
    load(XML(
        XML_TILES
        "<tileset firstgid='9' tilewidth='16' tileheight='8' objectalignment='top'>"
        "<tileoffset x='1' y='0'/><image source='../art/t.png' width='16' height='8'/></tileset>"
        "<objectgroup draworder='index'>"
        "<object id='7' x='10' y='20' width='4' height='2' rotation='90'><ellipse/></object>"
        "<object x='10' y='20' gid='2147483650'/>"
        "<object x='10' y='20' gid='9' width='32' height='32'/>"
        "<object x='10' y='20'><polygon points='0,0 -4,1e1 2.5,2'/></object>"
        "<object x='1' y='2'><point/></object>"
        "<object><text wrap='1'>Salt &amp; p\xc3\xa9pper</text></object></objectgroup>"));
    const TiledObject *objects = map.objects;
    assert_true(objects[0].shape == TILED_ELLIPSE && tiled_object(&map, 7) == objects);
    assert_null(tiled_object(&map, 0));
    assert_vec2(objects[0].center, 9, 22);
    assert_true(objects[1].shape == TILED_TILE && objects[1].cell.flip_x &&
                objects[1].cell.tile == 2);
    assert_vec2(objects[1].center, 18, 16);
    assert_vec2(objects[2].corner, -14, 0);
    assert_true(objects[3].shape == TILED_POLYGON && objects[3].points_count == 3);
    assert_vec2(objects[3].points[1], -4, 10);
    assert_vec2(objects[3].center, 9.25, 25);
    assert_int_equal(objects[4].shape, TILED_POINT);
    assert_string_equal(objects[5].text, "Salt & p\xc3\xa9pper");

    load(JSON("'layers':[{'type':'objectgroup','objects':[{'id':1,'y':9,'ellipse':false},"
              "{'id':3,'y':2,'polyline':[{'x':0,'y':0},{'x':4,'y':2}]},{'id':2,'y':2}]}]"));
    assert_true(map.objects[0].id == 3 && map.objects[1].id == 2 && map.objects[2].id == 1);
    assert_true(map.objects[0].shape == TILED_POLYLINE && map.objects[2].shape == TILED_RECTANGLE);
    assert_vec2(map.objects[0].size, 4, 2);
}

TEST(an_instance_overrides_its_template_which_overrides_its_tile)
{
    put_file("sets/loot.tsj",
             "{'tilewidth':8,'tileheight':8,'image':'../art/t.png','columns':2,"
             "'tilecount':2,'tiles':[{'id':1,'type':'loot','properties':["
             "{'name':'a','value':1},{'name':'b','value':1},{'name':'c','value':1}]}]}");
    put_file("sets/coin.tx", "<template><tileset firstgid='1' source='loot.tsj'/>"
                             "<object name='Coin' gid='2' width='4' height='4'><properties>"
                             "<property name='a' value='2'/><property name='b' value='2'/>"
                             "<property name='chime' type='file' value='ding.ogg'/>"
                             "</properties></object></template>");
    load(JSON(JSON_TILES ",'layers':[{'type':'objectgroup','objects':["
                         "{'template':'../sets/coin.tx','properties':[{'name':'a','value':3}]},"
                         "{'template':'./../sets/coin.tx','class':'gem','width':6,'gid':3}]}]"));
    const TiledObject *coin = &map.objects[0], *gem = &map.objects[1];
    assert_string_equal(coin->name, "Coin");
    assert_string_equal(coin->type, "loot");
    assert_vec2(map.tiles[coin->cell.tile], 8, 0);
    assert_near(tiled_number(coin->properties, "a", 0), 3, 0);
    assert_near(tiled_number(coin->properties, "b", 0), 2, 0);
    assert_near(tiled_number(coin->properties, "c", 0), 1, 0);
    assert_string_equal(tiled_text(coin->properties, "chime", ""), "sets/ding.ogg");
    assert_string_equal(gem->type, "gem");
    assert_vec2(gem->size, 6, 4);
    assert_vec2(map.tiles[gem->cell.tile], 32, 0);
    assert_int_equal(files[find_file("sets/coin.tx")].reads, 1);
}

TEST(properties_read_alike_in_every_version)
{
    const char *const maps[] = {
        XML("<properties><property name='max_speed' type='float' value='2.5'/>"
            "<property name='dark' type='bool' value='true'/><property name='sign'>a\nb</property>"
            "<property name='fog' type='color' value='#40112233'/><property name='door' "
            "type='class'>"
            "<properties><property name='key' type='int' value='3'/></properties></property>"
            "</properties><objectgroup/>"),
        JSON("'version':'1.10','layers':[{'type':'objectgroup'}],'properties':["
             "{'name':'max_speed','value':2.5},{'name':'dark','value':true},"
             "{'name':'sign','value':'a\\nb'},{'name':'fog','value':'#40112233'},"
             "{'name':'door','type':'class','value':{'key':3}}]"),
        JSON("'version':1,'layers':[{'type':'objectgroup'}],'properties':{'max_speed':'2.5',"
             "'dark':'true','sign':'a\\nb','fog':'#40112233','door':{'key':3}}"),
    };
    for (int i = 0; i < COUNT(maps); i++) {
        load(maps[i]);
        assert_near(tiled_number(map.properties, "maxSpeed", 0), 2.5, 0);
        assert_string_equal(tiled_text(map.properties, "max_speed", ""), "2.5");
        assert_near(tiled_number(map.properties, "dark", 0), 1, 0);
        assert_near(tiled_number(map.properties, "door.key", 0), 3, 0);
        assert_near(tiled_number(map.properties, "absent", 7), 7, 0);
        assert_string_equal(tiled_text(map.properties, "sign", ""), "a\nb");
        assert_int_equal(tiled_color(map.properties, "fog", 0), 0xbf112233);
    }
    stderr_begin();
    const float number = tiled_number(map.properties, "fog", 7);
    assert_contains(stderr_end(), "\"fog\" is \"#40112233\", not a number");
    assert_near(number, 7, 0);

    load(JSON("'tilesets':[{'firstgid':1,'tiles':{'1':{'type':'ice'}},'tileproperties':"
              "{'1':{'grip':0.5}}}],'layers':[{'type':'objectgroup'}]"));
    assert_string_equal(map.tiles[2].type, "ice");
    assert_near(tiled_number(map.tiles[2].properties, "grip", 0), 0.5, 0);
}

TEST(what_is_missing_warns_once_and_the_map_still_loads)
{
    stderr_begin();
    load(XML(XML_TILES
             "<tileset firstgid='20' source='gone.tsx'/>"
             "<layer name='L' width='2' height='2'><data encoding='csv'>9,10,25,1</data></layer>"
             "<imagelayer><image source='gone.png'/></imagelayer><objectgroup>"
             "<object template='gone.tx' x='5'/><object template='gone.tx'/></objectgroup>"));
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "\n"), 4);
    assert_contains(said, "maps/gone.tsx");
    assert_contains(said, "maps/gone.png");
    assert_contains(said, "maps/gone.tx");
    assert_contains(said, "maps/map: layer \"L\": tile 9 ");
    assert_int_equal(tile_in(0, 0, 0)->image, -1);
    assert_string_equal(map.images[tile_in(0, 0, 1)->image].path, "maps/gone.tsx");
    assert_vec2(map.objects[0].position, 5, 0);
}

TEST(a_path_has_one_spelling)
{
    const char *const cases[][3] = {
        {"a/b/map", "../../../c//./d", "../c/d"},
        {"../map", "../x", "../../x"},
        {"map", "..x/y..", "..x/y.."},
        {"/a/map", "../x", "/x"},
        {"a\\map", "b\\x", "a/b/x"},
        {"a/map", "/x", "/x"},
        {"a/map", "C:\\x", "C:/x"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const Path path = path_beside(cases[i][0], cases[i][1]);
        assert_string_equal(path.text, cases[i][2]);
    }
}

// The tileset was saved with an image of 32 by 16: two columns and two rows.
static const char *load_with_image(int width, int height)
{
    put_file("art/now.pgm", "P5 %d %d 255\n", width, height);
    stderr_begin();
    load(XML(
        "<tileset firstgid='1' name='T' tilewidth='16' tileheight='8' tilecount='4' columns='2'>"
        "<image source='../art/now.pgm' width='32' height='16'/></tileset>"
        "<tileset firstgid='5' tilewidth='32' tileheight='16'><tile id='0'>"
        "<image source='../art/now.pgm' width='32' height='16'/></tile></tileset>"
        "<layer width='2' height='2'><data encoding='csv'>3,5,0,0</data></layer>"));
    return stderr_end();
}

TEST(an_image_that_has_changed_size_decides_the_tiles)
{
    assert_string_equal(load_with_image(32, 24), "");
    assert_int_equal(map.tiles[6].y, 16);
    assert_int_equal(map.tiles[6].image, 0);
    assert_int_equal(map.tiles[tiled_cell(map.layers, 1, 0).tile].height, 24);

    assert_contains(load_with_image(32, 8), "tile 3 is no longer in its tileset");
    assert_int_equal(map.tiles[tiled_cell(map.layers, 0, 0).tile].image, -1);

    assert_contains(load_with_image(48, 16), "tileset \"T\": its image is now 3 tiles wide, not 2");
    assert_int_equal(map.tiles[tiled_cell(map.layers, 0, 0).tile].x, 32);
}

TEST(a_blend_mode_warns)
{
    stderr_begin();
    load(XML("<objectgroup name='Fog' mode='multiply'/><objectgroup mode='normal'/>"));
    const char *said = stderr_end();
    assert_contains(said, "layer \"Fog\": the blend mode \"multiply\"");
    assert_int_equal(count_occurrences(said, "\n"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_encoding_gives_the_same_cells, tear_down),
        cmocka_unit_test_teardown(chunks_merge_at_negative_places_too, tear_down),
        cmocka_unit_test_teardown(groups_pass_down_what_they_have, tear_down),
        cmocka_unit_test_teardown(tilesets_give_rectangles_offsets_and_animations, tear_down),
        cmocka_unit_test_teardown(an_image_gives_the_size_that_its_tileset_leaves_out, tear_down),
        cmocka_unit_test_teardown(objects_have_their_anchors_worked_out, tear_down),
        cmocka_unit_test_teardown(an_instance_overrides_its_template_which_overrides_its_tile,
                                  tear_down),
        cmocka_unit_test_teardown(properties_read_alike_in_every_version, tear_down),
        cmocka_unit_test_teardown(what_is_missing_warns_once_and_the_map_still_loads, tear_down),
        cmocka_unit_test_teardown(a_path_has_one_spelling, tear_down),
        cmocka_unit_test_teardown(an_image_that_has_changed_size_decides_the_tiles, tear_down),
        cmocka_unit_test_teardown(a_blend_mode_warns, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
