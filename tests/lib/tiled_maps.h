// What the tests of the Tiled loader share. The map is always maps/map, in either format.
#pragma once

#include "memory_files.h"

#include "tiled/grid.h"

// Two by two cells of 16 by 8, and a tileset of four columns and two rows.
#define XML_SIZE "orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='8'"
#define JSON_SIZE "'orientation':'orthogonal','width':2,'height':2,'tilewidth':16,'tileheight':8"
#define XML_TILES                                                                       \
    "<tileset firstgid='1' tilewidth='16' tileheight='8'><image source='../art/t.png' " \
    "width='64' height='16'/></tileset>"
#define JSON_TILES                                                                    \
    "'tilesets':[{'firstgid':1,'tilewidth':16,'tileheight':8,'image':'../art/t.png'," \
    "'imagewidth':64,'imageheight':16}]"

#define XML(inside) "<map " XML_SIZE ">" inside "</map>"
#define JSON(inside) "{" JSON_SIZE "," inside "}"
#define XML_DATA(attributes, data)                                                  \
    XML(XML_TILES "<layer name='L' width='2' height='2'><data " attributes ">" data \
                  "</data></layer>")
#define JSON_DATA(members)                                                                        \
    JSON(JSON_TILES ",'layers':[{'type':'tilelayer','name':'L','width':2,'height':2," members "}" \
                    "]")

// The cells 1, 0, 6 flipped across, and 8 with all four top bits.
#define CSV "1,0,\r\n2147483654,4026531848\n"
#define BASE64 "AQAAAAAAAAAGAACACAAA8A=="
#define ZLIB "eJxjZIAANgaGBg4Ghg8AA+ABgA=="
#define GZIP "H4sICAAAAAAC/2EAY2SAADYGhgYOBoYPACK5U00QAAAA" // With a file name.

static TiledMap map;
static Error error;

static inline bool reload(void)
{
    tiled_free(&map);
    put_file("art/t.png", "x");
    return tiled_load(&(MapSource){"maps/map"}, read_from_memory, &map, &error);
}

static inline void load(const char *text)
{
    put_file("maps/map", "%s", text);
    if (!reload()) {
        FAIL("%s\nin %s", error.text, text);
    }
}

static inline int tear_down(void **unused)
{
    tiled_free(&map);
    return forget_files(unused);
}
