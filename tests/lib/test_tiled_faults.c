#include "tiled_maps.h"

static void assert_refused(const char *text, const char *cause)
{
    put_file("maps/map", "%s", text);
    if (reload()) {
        FAIL("this loaded: %s", text);
    }
    assert_contains(error.text, cause);
    assert_true(strncmp(error.text, "maps/", 5) == 0);
    assert_true(map.layers_count == 0 && !map.tiles);
}

TEST(what_is_not_supported_is_refused_by_name)
{
    assert_refused("<map orientation='oblique'/>", "maps/map: oblique maps aren't supported");
    assert_refused(XML_DATA("encoding='base64' compression='zstd'", ""), "layer \"L\": zstd");
    assert_refused(XML_DATA("encoding='hex'", ""), "\"hex\"");
    assert_refused(XML("<imagelayer><image><data>AA</data></image></imagelayer>"),
                   "embedded images");
    assert_refused(JSON("'layers':[{'type':'sound'}]"), "\"sound\"");
    assert_refused("<tileset/>", "it is a tileset, not a Tiled map");
    assert_refused("{'frames':[],'name':'tilewidth'}", "isn't a Tiled map");
}

TEST(bad_data_is_refused)
{
    assert_refused(XML_DATA("encoding='csv'", "1,2,3"), "has 3 cells, and 2 by 2 needs 4");
    assert_refused(XML_DATA("encoding='csv'", ""), "has 0 cells");
    assert_refused(XML_DATA("encoding='csv'", "1,2;3,4"), "cell 2 of its CSV");
    assert_refused(XML_DATA("encoding='csv'", "1,2,3,4294967296"), "from 0 to 4294967295");
    assert_refused(XML_DATA("", "<tile gid='x'/>"), "must be whole");
    assert_refused(JSON_DATA("'data':[1,2,3,4,5]"), "has 5 cells");
    assert_refused(JSON_DATA("'data':[1,2,3,1.5]"), "must be whole");
    assert_refused(XML_DATA("encoding='base64'", "AAA*"), "isn't base64");
    assert_refused(XML_DATA("encoding='base64'", "AAAA"), "part way through a cell");
    assert_refused(XML_DATA("encoding='base64' compression='gzip'", ZLIB), "gzip data is damaged");
    // Zeros for 1,000 cells, and then gzip data with a wrong checksum.
    assert_refused(
        XML_DATA("encoding='base64' compression='zlib'", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"),
        "doesn't hold 4 cells");
    assert_refused(XML_DATA("encoding='base64' compression='zlib'", "eJxjZIAA"), "damaged");
    assert_refused(XML_DATA("encoding='base64' compression='gzip'",
                            "H4sICAAAAAAC/2EAY2SAADYGhgYOBoYPACK5U0wQAAAA"),
                   "damaged");
    assert_refused(XML("<objectgroup><object gid='3'/></objectgroup>"), "tile 3 is in none");
    assert_refused(XML("<objectgroup><object x='1,5'/></objectgroup>"), "x: expected a number");
    assert_refused(XML("<objectgroup><object><polygon points='0,0 1'/></object></objectgroup>"),
                   "point 2");
    assert_refused(XML("<group tintcolor='red'/>"), "tintcolor: expected #RRGGBB");
    assert_refused(JSON("'layers':7"), "layers: expected a list");
    assert_refused("<map>\n<layer></map>", "line 2, column 10: not valid XML");
}

TEST(entities_and_cycles_are_refused)
{
    assert_refused("<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>" XML("&b;"), "entities");
    assert_refused("<!DOCTYPE map [<!ENTITY a SYSTEM 'other'>]>" XML("&a;"), "entities");
    put_file("maps/a.tx", "<template><object template='a.tx'/></template>");
    assert_refused(XML("<objectgroup><object template='a.tx'/></objectgroup>"), "cycle");
    put_file("maps/a.tsx", "<tileset source='../maps/a.tsx'/>");
    assert_refused(XML("<tileset firstgid='1' source='a.tsx'/>"), "cycle");
    put_file("maps/a.tx", "<template><tileset firstgid='1' source='a.tsx'/><object/></template>");
    put_file("maps/a.tsx", "<tileset><tile id='0'><objectgroup><object template='a.tx'/>"
                           "</objectgroup></tile></tileset>");
    assert_refused(XML("<tileset firstgid='1' source='a.tsx'/>"), "cycle");
    assert_refused(XML("<tileset firstgid='1' source='a.tx'/>"), "maps/a.tx: it is a template");
}

// Valid until the next call.
static const char *repeated(const char *part, int times)
{
    static char text[1 << 16];
    for (int i = 0, length = 0; i < times; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length, "%s", part);
    }
    return text;
}

TEST(absurd_sizes_are_refused)
{
    assert_refused(XML("<layer width='99999' height='99999'/>"), "past the limit of 16777216");
    assert_refused(XML("<layer><data><chunk x='-9999' y='-9999' width='1' height='1'>0</chunk>"
                       "<chunk x='9999' y='9999' width='1' height='1'>0</chunk></data></layer>"),
                   "19999 by 19999 cells");
    assert_refused(XML("<layer x='9999999' width='1' height='1'/>"), "16777216 pixels");
    assert_refused(XML("<tileset firstgid='1'><tile id='999999'/></tileset>"), "more tiles");
    assert_refused(XML("<objectgroup><object x='1e99'/></objectgroup>"), "within 16777216");
    assert_refused(repeated("<group>", 200), "nested deeper");

    put_file("maps/map", XML("%s"), repeated("<tileset/>", TILED_MAX_FILES + 1));
    assert_false(reload());
    assert_contains(error.text, "more tilesets");
}

TEST(no_cut_or_changed_byte_crashes)
{
    const char *const maps[] = {
        XML_DATA("encoding='base64' compression='gzip'", GZIP),
        JSON_DATA("'encoding':'base64','compression':'zlib','data':'" ZLIB "'"),
    };
    int cuts_loaded = 0, changes_loaded = 0;
    stderr_begin();
    for (int i = 0; i < COUNT(maps); i++) {
        for (int at = 0; maps[i][at]; at++) {
            put_file("maps/map", "%.*s", at, maps[i]);
            cuts_loaded += reload();
            for (const char *letter = "09-A"; *letter; letter++) {
                put_file("maps/map", "%.*s%c%s", at, maps[i], *letter, maps[i] + at + 1);
                changes_loaded += reload();
            }
        }
    }
    stderr_end();
    assert_int_equal(cuts_loaded, 0);
    assert_in_range(changes_loaded, 100, 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(what_is_not_supported_is_refused_by_name, tear_down),
        cmocka_unit_test_teardown(bad_data_is_refused, tear_down),
        cmocka_unit_test_teardown(entities_and_cycles_are_refused, tear_down),
        cmocka_unit_test_teardown(absurd_sizes_are_refused, tear_down),
        cmocka_unit_test_teardown(no_cut_or_changed_byte_crashes, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
